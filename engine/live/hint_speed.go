package live

import (
	"fmt"
	"slices"
)

func (t *trial) speedHint() SpeedHint {
	s := &t.sim
	hint := SpeedHint{Foe: emptyRange}

	own, foe := t.enter(t.plain(), t.items[0], leastLuck)
	hint.Own = s.speed(own)
	hint.Changes = append(s.speedChanges(own), s.speedChanges(foe)...)
	plain := t.order()

	var seen Order
	for ability, possible := range t.abilities {
		byAbility := plain
		for i, item := range t.items {
			_, foe = t.enter(ability, item, leastLuck)
			hint.Foe.widen(s.speed(foe))
			order := t.order()
			if seen != 0 && order != seen {
				seen = EitherFirst
			} else {
				seen = order
			}

			name := items[item].name
			if i == 0 {
				name = abilities[possible].name
			}
			if order != byAbility && !slices.Contains(hint.DependsOn, name) {
				hint.DependsOn = append(hint.DependsOn, name)
			}
			if i == 0 {
				byAbility = order
			}
		}
	}
	if hint.Order = seen; seen != EitherFirst {
		hint.DependsOn = nil
	}
	return hint
}

// order asks the rules who is faster in the present world, with a tie drawn each way.
func (t *trial) order() Order {
	t.sim.dice = leastLuck
	first := t.sim.faster()
	t.sim.dice = mostLuck
	switch {
	case t.sim.faster() != first:
		return SpeedTie
	case first == t.who:
		return YouFirst
	}
	return FoeFirst
}

// speedChanges finds what changes a fighter's Speed, by taking each thing away in turn.
func (s *sim) speedChanges(f *fighter) (changes []SpeedChange) {
	whole, speed := *f, s.speed(f)
	without := func(name string) {
		if other := s.speed(f); other != speed {
			changes = append(changes, SpeedChange{Side: f.side, Name: name, Faster: speed > other})
		}
		*f = whole
	}
	if stage := f.stages[Speed]; stage != 0 {
		f.stages[Speed] = 0
		without(fmt.Sprintf("%+d %v", stage, Speed))
	}
	f.status = NoCondition
	without(whole.status.String())
	f.item = noItem
	without(whole.heldItem().name)
	f.ability = noAbility
	without(whole.ownAbility().name)
	return changes
}
