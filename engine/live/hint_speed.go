package live

import (
	"fmt"
	"slices"
)

// pace is how a foe compares in one world, over all the Speed stats that fit.
type pace struct {
	ability abilityID
	item    itemID
	speed   Range
	order   Order
	// mayTie means that the order holds except at one end of the range.
	mayTie bool
}

func (t *trial) speedHint(own, foe *pokemon) SpeedHint {
	s := t.enter(t.plainWorld(foe))
	hint := SpeedHint{
		Own: s.speedOf(s.deref(own.ref)), Foe: emptyRange, TrickRoom: s.field.has(TrickRoom),
		Changes: append(s.speedChanges(s.deref(own.ref)), s.speedChanges(s.deref(foe.ref))...),
	}

	if t.borrowed[own.position].secret {
		hint.Own = 0
	}

	paces := t.paces(own, foe)
	usual := slices.MinFunc(paces, func(a, b pace) int { return a.oddity() - b.oddity() })
	// Moving first can prove an item that has never been shown.
	proven := !slices.ContainsFunc(paces, func(p pace) bool { return p.item != itemChoiceScarf })
	if scarf := (SpeedChange{foe.side, itemChoiceScarf.name(), true}); proven && !slices.Contains(hint.Changes, scarf) {
		hint.Changes = append(hint.Changes, scarf)
	}
	blame := func(name string) {
		if usual.order != EitherFirst && !slices.Contains(hint.DependsOn, name) {
			hint.DependsOn = append(hint.DependsOn, name)
		}
	}
	for _, p := range paces {
		hint.Foe.widen(p.speed)
		switch {
		case p.order == usual.order && p.mayTie:
			blame("exactly your Speed")
		case p.order == usual.order, slices.Contains(hint.DependsOn, p.ability.name()):
		case p.item != usual.item && p.item != noItem:
			blame(p.item.name())
		default:
			blame(p.ability.name())
		}
	}
	hint.Order, hint.Usual = usual.order, usual.order
	if hint.DependsOn != nil {
		hint.Order = EitherFirst
	}
	return hint
}

// oddity is lowest for the world that the others are exceptions to.
func (p pace) oddity() int {
	const hurrying eventSet = 1<<evSpeed | 1<<evPriority | 1<<evBracket
	return 2*count(abilities[p.ability].hears&hurrying != 0) + count(p.item != noItem)
}

// paces has an entry for each ability and item that fit who has moved first so far.
func (t *trial) paces(own, foe *pokemon) (paces []pace) {
	su, w := &t.foes[foe.position], t.plainWorld(foe)
	for row, ability := range su.abilities {
		for column, stats := range su.speeds[row] {
			if w.item = speedItems[column]; column == 0 {
				w.item = su.items[0]
			} else if !slices.Contains(su.items[1:], w.item) {
				continue
			}
			if w.abilities[foe.position] = ability; !stats.isEmpty() {
				paces = append(paces, t.paceIn(w, own, stats))
			}
		}
	}
	return paces
}

func (t *trial) paceIn(w world, own *pokemon, stats Range) pace {
	s := t.enter(w)
	own, foe := s.deref(own.ref), s.deref(w.subject)
	s.updateSpeeds()
	s.queueMove(own, plainAttack, NoTarget)
	s.queueMove(foe, plainAttack, NoTarget)
	at := func(least bool) (speed int, order Order) {
		foe.stats[Speed] = int16(stats.end(!least))
		if b := &t.borrowed[own.position]; b.secret {
			own.stats[Speed] = b.speedBeside(foe, least)
			s.queue.moveOf(own).speed = int32(s.actionSpeed(own))
		}
		theirs := s.queue.moveOf(foe)
		theirs.speed = int32(s.actionSpeed(foe))
		return s.speedOf(foe), orderOf(s.queue.moveOf(own).lead(theirs))
	}
	least, slowest := at(true)
	most, fastest := at(false)

	p := pace{ability: foe.ability, item: w.item, speed: Range{least, most}, order: slowest}
	switch {
	case slowest == fastest:
	case slowest == SpeedTie:
		p.order, p.mayTie = fastest, true
	case fastest == SpeedTie:
		p.mayTie = true
	default:
		p.order = EitherFirst
	}
	return p
}

func orderOf(lead int) Order {
	switch {
	case lead > 0:
		return YouFirst
	case lead < 0:
		return FoeFirst
	}
	return SpeedTie
}

// speedChanges finds what changes a Pokémon's Speed, by taking each thing away in turn.
func (s *sim) speedChanges(p *pokemon) (changes []SpeedChange) {
	side := &s.sideOf(p).conditions
	whole, held, speed := *p, *side, s.speedOf(p)
	without := func(name string) {
		s.refresh(p)
		if other := s.speedOf(p); other != speed {
			changes = append(changes, SpeedChange{Side: p.side, Name: name, Faster: speed > other})
		}
		*p, *side = whole, held
		s.refresh(p)
	}
	if stage := p.stages[Speed]; stage != 0 {
		p.stages[Speed] = 0
		without(fmt.Sprintf("%+d %v", stage, Speed))
	}
	p.status = NoCondition
	without(whole.status.String())
	p.item = noItem
	without(whole.item.name())
	p.ability = noAbility
	without(whole.ability.name())
	for _, c := range held.all() {
		side.remove(c.id)
		without(c.id.String())
	}
	return changes
}
