package live

import (
	"slices"
	"sync"
)

// trial asks the rules what would happen, in each world that fits what a seat knows. The worlds differ in the foe's
// ability, item and exact HP. Hints come from these alone, so they need no rules of their own and can tell no secret.
type trial struct {
	seat      *seat
	who       Side
	abilities []abilityID
	items     []itemID
	// orderTells means that some pairs of those may be ruled out by who has moved first.
	orderTells bool
	// hp is the foe's.
	hp Range

	// known is the battle without the foe's secrets, and foes has the foe as it would be with each of the abilities,
	// and last with only what it is known to have.
	known state
	foes  []fighter

	sim sim
	log log
}

func newTrial(st *seat) *trial {
	foe := st.who.Foe()
	truth := &st.truth.sides[foe]
	// What these dice draw is either put right below, or has no bearing on one move.
	d := newDice(0)
	t := &trial{seat: st, who: st.who, abilities: st.possibleAbilities(foe), items: st.possibleItems(), known: st.ownHalf()}
	t.narrowByOrder()

	sd := &t.known.sides[foe]
	*sd = st.seenFoes(d)
	bare := sd.team[truth.active.slot]
	t.hp = hpRange(bare.percent(), bare.maxHP())
	t.foes = make([]fighter, len(t.abilities)+1)
	for i := range t.foes {
		switch {
		case i < len(t.abilities):
			bare.ability = t.abilities[i]
		case len(t.abilities) > 1:
			bare.ability = noAbility
		}
		t.foes[i] = st.guessActive(&bare, d)
		st.history.activeOf(foe).stay.guessCounters(&t.foes[i], &truth.active, d)
	}
	return t
}

// plain is the place in t.foes of the foe that has no ability but a certain one.
func (t *trial) plain() int { return len(t.abilities) }

// decidingItems are enough to tell whether a move works. An item decides that only by being there or by its Speed, so
// none and the first stand for all.
func (t *trial) decidingItems() []itemID { return t.items[:min(2, len(t.items))] }

// enter sets the world up in which the foe has one of its possible abilities, and an item.
func (t *trial) enter(ability int, item itemID, luck extremeDice) (own, foe *fighter) {
	s := &t.sim
	s.state = t.known
	s.dice, s.log, s.move, s.fallingCount = luck, nil, moveUse{}, 0
	own, foe = s.fighter(t.who), s.fighter(t.who.Foe())
	*foe = t.foes[ability]
	foe.item = item
	return own, foe
}

// extremeDice make a move hit for the least damage, or for the most. Nothing else happens by chance.
type extremeDice bool

const (
	leastLuck extremeDice = false
	mostLuck  extremeDice = true
)

func (most extremeDice) pick(d draw, n int) int {
	switch d {
	case drawProtect:
		return 0
	case drawAccuracy:
		// Only a later hit of a move such as Triple Axel is drawn out of more than 100.
		return (n - 1) * count(n > 100 && most == leastLuck)
	case drawDamage, drawLoadedDice:
		return (n - 1) * count(most == leastLuck)
	case drawHits, drawTie:
		return (n - 1) * count(most == mostLuck)
	default:
		return n - 1
	}
}

// possibleItems lists what the active foe may hold. Of unshown items it keeps none, and those that bear on a hint.
func (st *seat) possibleItems() []itemID {
	foe := st.truth.fighter(st.who.Foe())
	if st.truth.log.shown[foe.side][foe.slot].item {
		return []itemID{foe.item}
	}
	possible := slices.Clone(tellingItems())
	if st.history.activeOf(foe.side).choseFreely {
		possible = slices.DeleteFunc(possible, func(id itemID) bool { return items[id].locksChoice() })
	}
	return possible
}

// speedItems is noItem, which stands for all that leave Speed alone, and then those that change it.
var speedItems = sync.OnceValue(func() []itemID {
	return slices.DeleteFunc(slices.Clone(tellingItems()), func(id itemID) bool { return id != noItem && items[id].speed == nil })
})

// tellingItems is noItem, then those that change their holder's Speed, and then those that change what a hit does to it.
var tellingItems = sync.OnceValue(func() []itemID {
	telling := []itemID{noItem}
	for id := range items {
		if it := &items[id]; it.speed != nil {
			telling = slices.Insert(telling, 1, itemID(id))
		} else if it.defense != nil || it.endures {
			telling = append(telling, itemID(id))
		}
	}
	return telling
})
