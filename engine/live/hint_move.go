package live

import "slices"

// moveHints has a hint for each target of a move. speeds is indexed by the foes' positions.
func (t *trial) moveHints(user *pokemon, id moveID, speeds []SpeedHint) []MoveHint {
	targets := t.targetsOf(user, id)
	hints := make([]MoveHint, len(targets))
	for i, target := range targets {
		u := use{user, target, id}
		hints[i] = t.moveHint(u)
		if hints[i].Verdict == NoEffect && t.worksAfterAnOpening(u, speeds) {
			hints[i].Verdict = NeedsFoeFirst
		}
	}
	return hints
}

// targetsOf lists whom a move can be aimed at or would hit. It is one nil if that is nobody else.
func (t *trial) targetsOf(user *pokemon, id moveID) []*pokemon {
	s := t.enter(t.plainWorld(nil))
	h := t.begin(use{user: user, move: id})
	s.shape(h)
	foes, ally := t.known.foesOf(user), t.known.allyOf(user)
	switch aimed := h.activeMove.target; {
	case ally != nil && aimed == atAlly:
		return []*pokemon{ally}
	case ally != nil && aimed == atAllyOrUser:
		return []*pokemon{user, ally}
	case ally != nil && (aimed == atOne || aimed == atOthers):
		return append(foes, ally)
	case aimed == atOne, aimed == atOneFoe, aimed == atAttacker, aimed == atRandomFoe, aimed.isSpread():
		return foes
	}
	return []*pokemon{nil}
}

func (t *trial) moveHint(u use) MoveHint {
	plain := t.plainWorld(u.target)
	hint, items := t.describe(u, plain)
	worlds := t.worlds(plain)
	figures := MoveHint{Power: emptyRange, Accuracy: emptyRange, Damage: emptyRange}
	var stopping []world
	for _, w := range worlds {
		if !t.measure(&figures, u, w, items) {
			stopping = append(stopping, w)
		}
	}
	if len(stopping) == len(worlds) {
		hint.Verdict, hint.Multiplier, hint.HitsSubstitute = NoEffect, 0, false
	} else {
		hint.Accuracy = figures.Accuracy
		if hint.Damaging {
			hint.Power, hint.Damage = figures.Power, figures.Damage
		}
	}
	if stopping != nil {
		hint.Verdict = max(hint.Verdict, MayNotWork)
		t.explain(&hint, u, plain, stopping, items)
	}
	return hint
}

// describe fills in what is known of a move as it begins, and lists the target's possible items that bear on it.
func (t *trial) describe(u use, plain world) (MoveHint, []itemID) {
	s := t.enter(plain)
	h := t.begin(u)
	s.shape(h)
	hint := MoveHint{
		Name: h.name, Type: h.typ, Damaging: !h.isStatus(), Priority: h.priority,
		Spread:     s.isDoubles() && h.activeMove.target.isSpread(),
		Multiplier: 1, Power: exactly(h.power), Accuracy: exactly(100),
	}
	if u.target == nil {
		return hint, []itemID{noItem}
	}
	hint.Target = u.user.targetFor(u.target)
	hint.HitsSubstitute = hint.Damaging && h.meetsSubstitute()
	hint.Accuracy = exactly(s.hitChance(h))
	if hint.Damaging && h.fixedDamage == nil && !h.has(oneHitKO) {
		doublings := s.doublingsOf(h)
		hint.Multiplier = float64(int(1)<<max(0, doublings)) / float64(int(1)<<max(0, -doublings))
	}
	if plain.subject == 0 {
		return hint, []itemID{noItem}
	}
	items := t.foes[u.target.position].items
	if len(items) == 1 {
		return hint, items
	}
	return hint, slices.DeleteFunc(slices.Clone(items), func(id itemID) bool { return !s.mayBearOn(id, h) })
}

// mayBearOn spares the cost of trying an item of the target's that can make no difference.
func (s *sim) mayBearOn(id itemID, h hit) bool {
	switch {
	case id == noItem:
		return true
	case id == anyItem:
		return h.hasOwnRules()
	case id == itemBrightPowder:
		return h.accuracy != alwaysHits
	case id.is(shieldsAbility):
		return h.has(ignoresAbility)
	case id.is(ignoresSunAndRain):
		return s.weatherForMove(h.target) != NoCondition
	case h.isStatus():
		return false
	case id == itemChoiceScarf:
		return h.powerFrom != nil
	case id == itemFocusSash:
		return h.target.atFullHP()
	case id == itemAssaultVest:
		return h.defendingStat() == SpDefense || h.modify != nil
	case id.is(halvesOneHit):
		return items[id].halves == h.typ
	}
	return true
}

// hasOwnRules reports whether a move's working or its damage can go by more than its figures.
func (m *move) hasOwnRules() bool { return m.goesByMoment() || m.hasOwnDamage() }

func (m *move) hasOwnDamage() bool {
	return m.powerFrom != nil || m.powerFactor != nil || m.fixedDamage != nil || m.modify != nil
}

// measure widens a hint's figures to cover a world with each item and either luck, and reports whether the move works
// with any. Only noItem and anyItem decide that, and they come first.
func (t *trial) measure(hint *MoveHint, u use, w world, items []itemID) (works bool) {
	m := &t.sim.mechanics.moves[u.move]
	lastTwist := twist(0)
	if m.hasOwnDamage() && !m.isStatus() {
		lastTwist = everyTwist
	}
	for i, item := range items {
		if i > 0 && item != anyItem && !works {
			break
		}
		w.item = item
		for _, w.luck = range [...]extremeDice{leastLuck, mostLuck} {
			if w.luck == mostLuck && i > 0 && item.onlyWeakens(m) {
				continue
			}
			for w.twists = 0; w.twists <= lastTwist; w.twists++ {
				works = hint.cover(t.try(u, w)) || works
			}
		}
	}
	return works
}

// onlyWeakens is about the tellingItems. An umbrella can also keep the weather from weakening a hit.
func (id itemID) onlyWeakens(m *move) bool {
	return !m.hasOwnRules() && !id.is(ignoresSunAndRain|shieldsAbility)
}

func (hint *MoveHint) cover(got tried) (worked bool) {
	if got.worked {
		hint.Accuracy.widen(exactly(got.accuracy))
		hint.Power.widen(exactly(got.power))
		hint.Damage.widen(got.damage)
	}
	return got.worked
}

// explain says why a move fails in some worlds. A reason that is certain is better than an ability that is possible.
func (t *trial) explain(hint *MoveHint, u use, plain world, stopping []world, items []itemID) {
	works := func(w world) bool { return !slices.Contains(stopping, w) && t.measure(&MoveHint{}, u, w, items) }
	if !works(plain) {
		hint.Failure = t.failure(u, plain)
		return
	}
	hint.Failure = t.failure(u, stopping[0])
	for _, w := range stopping {
		for position, id := range w.abilities {
			alone := plain
			alone.abilities[position] = id
			if alone != plain && !slices.Contains(hint.StoppedBy, id.name()) && !works(alone) {
				hint.StoppedBy = append(hint.StoppedBy, id.name())
			}
		}
	}
}
