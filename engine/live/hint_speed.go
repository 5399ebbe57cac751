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

	// The order with the foe at its slowest is the one that the rest are exceptions to.
	var usual Order
	t.eachSpeedWorld(func(_ abilityID, _ itemID, foe *fighter) {
		speed := s.speed(foe)
		if hint.Foe == emptyRange || speed < hint.Foe.Min {
			usual = t.order()
		}
		hint.Foe.widen(speed)
	})

	var blamed []abilityID
	t.eachSpeedWorld(func(ability abilityID, item itemID, foe *fighter) {
		if t.order() == usual || slices.Contains(blamed, ability) {
			return
		}
		name := items[item].name
		if item == noItem || len(t.items) == 1 {
			name = foe.ownAbility().name
			blamed = append(blamed, ability)
		}
		if !slices.Contains(hint.DependsOn, name) {
			hint.DependsOn = append(hint.DependsOn, name)
		}
	})
	hint.Order = usual
	if hint.DependsOn != nil {
		hint.Order = EitherFirst
	}
	return hint
}

// eachSpeedWorld enters each world that fits who has moved first so far.
func (t *trial) eachSpeedWorld(visit func(ability abilityID, item itemID, foe *fighter)) {
	for i, ability := range t.abilities {
		for _, item := range t.items {
			if !t.orderTells || t.seat.fitsOrder(ability, item) {
				_, foe := t.enter(i, item, leastLuck)
				visit(ability, item, foe)
			}
		}
	}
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
