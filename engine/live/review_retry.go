package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// errRetry is wrapped by the error for a battle that cannot be taken up at that point.
var errRetry = errors.New("the battle cannot be taken up there")

// Retry is the point at which a [Replay] leaves the battle that it began as. The guess is stored, and not made again,
// so that the computer players are free to change.
type Retry struct {
	// Steps is how many of the choices come before it, and Seed gives the dice from then on.
	Steps int    `json:"steps"`
	Seed  uint64 `json:"seed,string"`
	// Guess, unless it is nil, takes the place of the team that Side faces. Brought has those known to have been brought.
	Side    Side  `json:"side,omitempty"`
	Guess   []Set `json:"guess,omitempty"`
	Brought []int `json:"brought,omitempty"`
}

// Rewind returns the battle as it stood before a turn, with other dice. Both teams are the real ones.
func (b *Battle) Rewind(turn int, seed uint64) (*Battle, error) {
	return b.retry(turn, &Retry{Seed: seed})
}

// Retry is [Battle.Rewind] for a side whose foe has secrets to keep. The foe's team is a guess that fits all that the
// battle showed, before that turn and after it. Nothing that happens from then on depends on the real one, though the
// stored form still holds it.
func (r Reviewer) Retry(b *Battle, side Side, turn int, seed uint64) (*Battle, error) {
	if side >= Nobody {
		return nil, fmt.Errorf("%w: a spectator has no side", errRetry)
	}
	d := newDice(seed)
	h := r.searcher().lookBack(b, side, d)
	sets := h.draw(d)
	retry := &Retry{Side: side, Seed: d.source.Uint64()}
	for slot := range h.foes {
		retry.Guess = append(retry.Guess, sets[slot].asSet(b.sim.mechanics))
		if h.cameOut.has(slot) {
			retry.Brought = append(retry.Brought, slot)
		}
	}
	return b.retry(turn, retry)
}

func (b *Battle) retry(turn int, retry *Retry) (*Battle, error) {
	past, err := newRecap(b)
	if err != nil || turn < 1 || turn > past.turns() {
		return nil, fmt.Errorf("%w: it has no turn %d of its own", errRetry, turn)
	}
	retry.Steps = past.starts[turn-1]
	stored := b.replay
	stored.Choices, stored.Retry = stored.Choices[:retry.Steps], retry
	return stored.Play()
}

// takeUp plays a battle that has just begun as far as a retry, and goes over to that.
func (b *Battle) takeUp(choices [][2]Choice, retry *Retry) error {
	if retry.Steps < 0 || retry.Steps > len(choices) || retry.Side >= Nobody {
		return errRetry
	}
	if err := b.catchUp(choices[:retry.Steps]); err != nil {
		return err
	}
	if b.sim.asking != askingMoves {
		return fmt.Errorf("%w: no turn begins at step %d", errRetry, retry.Steps+1)
	}
	b.replay.Retry = retry
	if retry.Guess == nil {
		b.sim.dice = newDice(retry.Seed)
		return nil
	}
	return b.replaceFoes(retry)
}

// replaceFoes goes on in a battle that the side's seat has imagined, which is why no secret can come with it.
func (b *Battle) replaceFoes(retry *Retry) (err error) {
	st := newSeat(b, retry.Side)
	if len(retry.Guess) != len(st.foes) {
		return fmt.Errorf("%w: the guess has %d Pokémon, and needs %d", errRetry, len(retry.Guess), len(st.foes))
	}
	var sets [MaxTeam]pokemon
	var brought slotSet
	for slot, set := range retry.Guess {
		if sets[slot], err = newPokemon(set, b.sim.mechanics); err != nil {
			return fmt.Errorf("%w: %w", errTeam, err)
		}
		brought |= slotSet(count(slices.Contains(retry.Brought, slot))) << slot
	}
	st.expect(brought)
	s := st.imagine(&sets, newDice(retry.Seed))
	s.log = st.logFor(s)
	b.sim = s
	return nil
}

// logFor returns the log of a battle that the seat has imagined between two turns. There each foe is who it seemed.
func (st *seat) logFor(s *sim) *log {
	notes, foe := *st.truth.log, st.who.Foe()
	notes.races, notes.racer = [len(notes.races)]race{}, 0
	for slot, seen := range st.foes {
		r := s.member(foe, slot).ref
		notes.slots[r], notes.shown[r], notes.deduced[r] = uint8(slot), seen.shown, seen.deduced
		notes.stays[r] = shownStay{as: r, before: seen.shown, percent: seen.percent}
	}
	for position := range s.positions {
		r, stay := s.at(foe, position).ref, st.truth.log.stays[st.truth.at(foe, position).ref]
		stay.as = r
		notes.stays[r] = stay
	}
	return &notes
}

// asSet returns a set that would make a guessed Pokémon.
func (p *pokemon) asSet(mech *mechanics) Set {
	set := Set{
		Species: cmp.Or(p.firstSpecies.facts().comesFrom, p.firstSpecies).name(),
		Level:   p.level,
		Ability: p.ability.name(),
		Item:    p.item.name(),
		Tera:    teraName(p.teraType),
		EVs:     &Spread{},
		IVs:     &Spread{},

		StatPoints: mech.statPoints,
	}
	if p.nature != (nature{}) {
		set.Nature = natureNames[5*int(p.nature.raises-Attack)+int(p.nature.lowers-Attack)]
	}
	for stat, training := range p.training {
		set.IVs[stat] = min(MaxIVs, int(training))
		trained := int(training) - set.IVs[stat]
		if set.EVs[stat] = 4 * trained; mech.statPoints {
			set.EVs[stat] = (trained + 1) / 2
		}
	}
	for _, m := range p.moves {
		if m.id != noMove {
			set.Moves = append(set.Moves, m.id.name())
		}
	}
	return set
}
