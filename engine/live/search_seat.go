package live

import (
	"slices"
	"strings"
)

// seat is one side's place at a battle. It is the only part of the search and the hints that reads the real state.
// It copies what the seat knows, field by field, and draws the rest, so a new field stays secret until it is named here.
type seat struct {
	who     Side
	truth   *sim
	history *history
	// likely lists, for each foe that has come out, the rentals that fit best what it has shown.
	likely [MaxTeam][]*rental
}

// seatWithoutRentals guesses that a foe has nothing but what it has shown.
func seatWithoutRentals(b *Battle, who Side) *seat {
	return &seat{who: who, truth: &b.sim, history: readHistory(b.sim.log.events)}
}

func newSeat(b *Battle, who Side) *seat {
	st := seatWithoutRentals(b, who)
	for slot, c := range st.history.team[who.Foe()] {
		if c.seen {
			st.likely[slot] = st.likelyRentals(slot)
		}
	}
	return st
}

// likelyRentals keeps the closest sets even if none fits, since a team need not be made of rentals.
func (st *seat) likelyRentals(slot int) []*rental {
	foe := st.who.Foe()
	p, c := &st.truth.sides[foe].team[slot], &st.history.team[foe][slot]
	var likely []*rental
	fewest := 0
	sets := loadRentals().bySpecies[p.species]
	for i := range sets {
		set := &sets[i].ready
		misfits := count(set.level != p.level) +
			count(st.truth.log.shown[foe][slot].ability && set.ability != p.ability) +
			count(c.firstItem != noItem && set.item != c.firstItem) +
			count(c.choseFreely && set.heldItem().locksChoice())
		for _, m := range c.moves {
			misfits += count(set.slotOf(m.id) < 0)
		}
		if likely == nil || misfits < fewest {
			likely, fewest = nil, misfits
		}
		if misfits == fewest {
			likely = append(likely, &sets[i])
		}
	}
	return likely
}

// count is 1 for true and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (it *item) locksChoice() bool { return strings.HasPrefix(it.name, "Choice ") }

// guess draws a state that the seat cannot tell from the real one.
func (st *seat) guess(d *seededDice) state {
	truth := &st.truth.state
	s := st.ownHalf()
	s.sides[st.who.Foe()] = st.guessFoes(d)

	// Nobody is told these, even about their own Pokémon.
	for who := range s.sides {
		sd := &s.sides[who]
		for slot := range sd.size {
			st.history.team[who][slot].guessSleep(sd.member(slot), d)
		}
		st.history.activeOf(Side(who)).stay.guessCounters(&sd.active, &truth.sides[who].active, d)
	}

	// After U-turn, all can see whether the foe has still to move, but not how.
	if foe := st.who.Foe(); truth.sides[foe].pending != noMove {
		s.sides[foe].pending = s.guessPending(foe, d)
	} else if f := s.fighter(foe); s.midTurn && f.rampage.move != noMove {
		f.rampage.turns++
		f.thisTurn.rampaged = true
	}
	return s
}

// ownHalf returns the field and the seat's own side.
func (st *seat) ownHalf() state {
	truth := &st.truth.state
	s := state{
		turn: truth.turn, midTurn: truth.midTurn,
		weather: truth.weather, weatherTurns: truth.weatherTurns,
		terrain: truth.terrain, terrainTurns: truth.terrainTurns,
	}
	s.sides[st.who] = truth.sides[st.who]
	return s
}

// seenFoes draws the other side as far as it has come out, all on the bench. Each screen is on its last turn.
func (st *seat) seenFoes(d *seededDice) side {
	foe := st.who.Foe()
	truth := &st.truth.sides[foe]
	sd := side{
		size: truth.size, standing: truth.standing, mustSwitch: truth.mustSwitch,
		conditions: truth.conditions, hazards: truth.hazards, wishHP: truth.wishHP,
	}
	for slot := range sd.size {
		if st.history.team[foe][slot].seen {
			sd.team[slot] = st.guessSeen(slot, d)
		}
	}
	for screen := Reflect; screen <= AuroraVeil; screen++ {
		sd.conditions[screen] = min(1, sd.conditions[screen])
	}
	return sd
}

// guessFoes draws the other side. Those that have not come out are any rentals that can be dealt.
func (st *seat) guessFoes(d *seededDice) side {
	foe := st.who.Foe()
	truth := &st.truth.sides[foe]
	sd := st.seenFoes(d)
	for slot := range sd.size {
		for sd.team[slot].number == 0 {
			p := &loadRentals().draw(d).ready
			if !slices.ContainsFunc(sd.team[:], func(other pokemon) bool { return other.number == p.number }) {
				sd.team[slot] = *p
			}
		}
	}
	sd.active = st.guessActive(&sd.team[truth.active.slot], d)

	// The turns left of a screen would give Light Clay away.
	for screen := Reflect; screen <= AuroraVeil; screen++ {
		if truth.conditions[screen] == 0 {
			continue
		}
		raised := st.history.screens[foe][screen]
		age := st.screenAge(raised)
		lasts := fieldTurns
		if age >= fieldTurns || sd.team[raised.slot].heldItem().extendsScreens {
			lasts = longScreenTurns
		}
		sd.conditions[screen] = uint8(lasts - age)
	}
	return sd
}

// screenAge counts the ends of turns that a screen has been up for.
func (st *seat) screenAge(raised screenClue) int {
	return st.history.turn - raised.turn + count(!st.truth.midTurn)
}
