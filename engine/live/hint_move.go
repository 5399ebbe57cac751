package live

import "slices"

// foesGo is what the foe has done in the turn when a move is tried. Sucker Punch and Counter each work after only one.
type foesGo uint8

const (
	aboutToAttack foesGo = iota
	struckPhysically
	struckSpecially
)

// attempt is one try of a move, in one world.
type attempt struct {
	move    moveID
	ability int
	item    itemID
	luck    extremeDice
	foesGo  foesGo
}

// foesGoes lists them by luck. The first after which a move works is the one that counts: a move such as Avalanche is
// weakest before the foe's attack, and strongest after it.
func foesGoes(luck extremeDice) [3]foesGo {
	if luck == mostLuck {
		return [...]foesGo{struckPhysically, struckSpecially, aboutToAttack}
	}
	return [...]foesGo{aboutToAttack, struckPhysically, struckSpecially}
}

func (t *trial) moveHint(id moveID) MoveHint {
	hint := t.describe(id)
	var stoppers []abilityID
	firstStopper := 0
	for ability, possible := range t.abilities {
		if t.worksAgainst(id, ability) {
			t.measure(&hint, id, ability)
			continue
		}
		if stoppers == nil {
			firstStopper = ability
		}
		stoppers = append(stoppers, possible)
	}
	if hint.Damage == emptyRange {
		hint.Damage = Range{}
	}
	if stoppers == nil {
		return hint
	}

	hint.Verdict = MayNotWork
	if len(stoppers) == len(t.abilities) {
		hint.Verdict = NoEffect
		if t.worksAfterAnOpening(id) {
			hint.Verdict = NeedsFoeFirst
		}
		hint.Multiplier = 0
		hint.HitsSubstitute = false
	}
	// A reason that is certain is better than an ability that is only possible.
	if t.worksAgainst(id, t.plain()) {
		hint.Failure = t.failure(id, firstStopper)
		hint.StoppedBy = abilityNames(stoppers)
	} else {
		hint.Failure = t.failure(id, t.plain())
	}
	return hint
}

// describe fills in what is known of a move as it begins.
func (t *trial) describe(id moveID) MoveHint {
	s, m := &t.sim, &t.sim.move
	hint := MoveHint{Name: moves[id].name, Multiplier: 1, Accuracy: emptyRange, Damage: emptyRange}
	var own, foe *fighter
	for ability := range t.abilities {
		own, foe = t.enter(ability, t.items[0], leastLuck)
		s.beginMove(own, id, id)
		if m.target == atFoe {
			hint.Accuracy.widen(min(100, s.hitChance(own, foe)))
		} else {
			hint.Accuracy.widen(100)
		}
	}
	hint.Type = m.typ
	hint.Priority = own.priority(id)
	hint.Damaging = m.category != statusMove
	hint.HitsSubstitute = hint.Damaging && s.behindSubstitute(foe)
	hint.Power = exactly(m.power)
	if hint.Damaging && m.fixedDamage == nil {
		hint.Multiplier = float64(int(1)<<(s.doublings(foe)+2)) / 4
	}
	return hint
}

// canWork reports whether the move may work as things stand.
func (t *trial) canWork(id moveID) bool {
	for ability := range t.abilities {
		if t.worksAgainst(id, ability) {
			return true
		}
	}
	return false
}

// worksAgainst reports whether the move works in any world in which the foe has that ability.
func (t *trial) worksAgainst(id moveID, ability int) bool {
	return slices.ContainsFunc(t.decidingItems(), func(item itemID) bool {
		return t.try(id, ability, item, leastLuck) || t.hp.Min != t.hp.Max && t.try(id, ability, item, mostLuck)
	})
}

// measure widens a hint's power and damage to cover the worlds in which the foe has that ability.
func (t *trial) measure(hint *MoveHint, id moveID, ability int) {
	if !hint.Damaging {
		return
	}
	for _, item := range t.items {
		for _, luck := range [...]extremeDice{leastLuck, mostLuck} {
			if !t.try(id, ability, item, luck) {
				continue
			}
			if hint.Damage == emptyRange {
				hint.Power = emptyRange
			}
			hint.Power.widen(t.sim.move.power)
			// The foe's HP afterwards would not do, since a berry may have healed it.
			foe := &t.foes[ability].pokemon
			hurt := *foe
			hurt.hp = max(0, t.foesHP(luck)-t.sim.move.dealt)
			hint.Damage.widen(foe.percent() - hurt.percent())
		}
	}
}

// try reports whether the move works after any go of the foe's, and leaves t.sim as it then is.
func (t *trial) try(id moveID, ability int, item itemID, luck extremeDice) bool {
	for _, foesGo := range foesGoes(luck) {
		if t.sim.useMove(t.begin(attempt{id, ability, item, luck, foesGo})) {
			return true
		}
	}
	return false
}

// failure returns the event that tells why a move does not work.
func (t *trial) failure(id moveID, ability int) Event {
	// If it fails in one go for want of the right moment, another has the reason that lasts.
	for _, foesGo := range foesGoes(leastLuck) {
		own := t.begin(attempt{id, ability, t.items[0], leastLuck, foesGo})
		t.log.events = append(t.log.events[:0], Event{Kind: UsedMove})
		t.sim.log = &t.log
		t.sim.useMove(own)
		if i := slices.IndexFunc(t.log.events, tellsWhyNot); i >= 0 {
			return t.log.events[i]
		}
	}
	return *t.sim.record(MoveFailed, t.known.fighter(t.who), cause{})
}

func tellsWhyNot(e Event) bool {
	return slices.Contains([]EventKind{Unaffected, AlreadyHas, StatAtLimit, StatKept}, e.Kind)
}

// foesHP is one end of the range. The more HP the foe has within its percentage, the less of that a hit takes.
func (t *trial) foesHP(luck extremeDice) int {
	if luck == mostLuck {
		return t.hp.Min
	}
	return t.hp.Max
}

// begin sets an attempt up as far as the start of the move, and returns its user.
func (t *trial) begin(a attempt) *fighter {
	s := &t.sim
	own, foe := t.enter(a.ability, a.item, a.luck)
	foe.hp = t.foesHP(a.luck)
	blowDamage := 1
	if a.luck == mostLuck {
		blowDamage = own.hp
	}
	if moves[a.move].category != statusMove {
		foe.substitute = 0
	}

	// Struggle stands for any attack.
	s.sideOf(own).pending = a.move
	s.sideOf(foe).pending = struggle
	if a.foesGo != aboutToAttack {
		if moves[a.move].category == statusMove && s.nextToMove() == foe {
			// By then it will have a last move, which Encore needs.
			foe.lastMove = struggle + 1
			foe.moves[0], foe.pp[0] = foe.lastMove, 1
		}
		s.sideOf(foe).pending = noMove
		own.thisTurn.struck = blow{damage: blowDamage, category: physical, fromSlot: foe.slot}
		if a.foesGo == struckSpecially {
			own.thisTurn.struck.category = special
		}
	}
	s.sideOf(own).pending = noMove
	own.movesTried++
	s.beginMove(own, a.move, a.move)
	return own
}
