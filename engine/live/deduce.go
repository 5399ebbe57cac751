package live

// What does not happen tells something too: a Pokémon that came out in silence has no Intimidate, and one that
// Earthquake hit has no Levitate. The log keeps such things for the hints.

// deductions is what each side has worked out about the other, beyond what the events have shown.
type deductions struct {
	// deduced is indexed by the ref of whoever a Pokémon is taken for, and races by its own.
	deduced [2*MaxTeam + 1]deduction
	races   [2*MaxTeam + 1]race
	// racer is whoever is taking the turn that its Speed gave it.
	racer ref
}

// deduction is what the other side has worked out about a Pokémon in one form.
type deduction struct {
	form speciesID
	// since is the turn in which it was first looked at in that form.
	since int
	// ruledOut has a bit for each place in the form's list of abilities.
	ruledOut uint8
	// entered means that it has come out with nothing to keep an ability silent.
	entered bool
	// itemless means that a move has failed for want of an item.
	itemless bool
	// statsMixed means that a move such as Speed Swap has changed its stats during this stay.
	statsMixed bool
	speeds     speedBounds
}

// deductionOf starts afresh when the form has changed, since its abilities and stats have too.
func (s *sim) deductionOf(p *pokemon) deduction {
	d, form := s.log.deduced[s.faceOf(p).ref], s.shownOf(p).form
	if d.form != form {
		return deduction{form: form, since: s.turn, speeds: anySpeeds()}
	}
	return d
}

// deduceAbout returns a Pokémon's deduction, to be added to.
func (s *sim) deduceAbout(p *pokemon) *deduction {
	d := &s.log.deduced[s.faceOf(p).ref]
	if d.form != s.shownOf(p).form {
		*d = s.deductionOf(p)
	}
	return d
}

// deduceFromEntry comes once the newcomers' abilities have had their turn. It has a bit for each one's place.
func (s *sim) deduceFromEntry(newcomers int) {
	for _, p := range s.actives() {
		if newcomers&(1<<p.place()) == 0 {
			continue
		}
		d := s.deduceAbout(p)
		d.statsMixed = false
		d.entered = d.entered || len(s.foesOf(p)) > 0 && !s.gasIsOut() && !p.has(GastroAcid)
	}
}

// launchAndDeduce is launch for a battle that has a log.
func (s *sim) launchAndDeduce(h hit) outcome {
	s.deduceFromOrder(h)
	foes := s.foesOf(h.user)
	var stoppers [MaxPositions]uint8
	for i, foe := range foes {
		stoppers[i] = s.abilitiesThatStop(h, foe)
	}

	said := s.said()
	result := s.launch(h)
	for i, foe := range foes {
		if stoppers[i] != 0 && h.hasStruck(foe) {
			s.deduceAbout(foe).ruledOut |= stoppers[i]
		}
	}
	switch h.id {
	case movePoltergeist:
		if result == failed && s.said() == said && h.target != nil && h.target.active {
			s.deduceAbout(h.target).itemless = true
		}
	case moveSpeedSwap, movePowerSplit, moveGuardSplit:
		for _, p := range s.actives() {
			if result == worked && (p == h.user || h.hasStruck(p)) {
				s.deduceAbout(p).statsMixed = true
			}
		}
	default:
	}
	return result
}

func (m *activeMove) hasStruck(p *pokemon) bool { return m.struck&(1<<p.place()) != 0 }

// abilitiesThatStop has a bit for each ability that a foe may be hiding, and that would keep a move from it.
func (s *sim) abilitiesThatStop(h hit, foe *pokemon) (set uint8) {
	if _, known := s.shownAbility(foe); known || s.log.stays[foe.ref].abilityChanged {
		return 0
	}
	possible := s.shownOf(foe).form.facts().abilities
	// A status move counts as having struck all its targets if it works on one.
	if spread := h.activeMove.target.isSpread(); len(possible) < 2 || spread && h.isStatus() || !spread && h.target != foe {
		return 0
	}
	ruledOut := s.deduceAbout(foe).ruledOut
	for place, id := range possible {
		if ruledOut&(1<<place) == 0 && id.mayStop(h) && !s.wouldStrike(h, foe, id) && s.wouldStrike(h, foe, noAbility) {
			set |= 1 << place
		}
	}
	return set
}

// mayStop spares most abilities the cost of being tried.
func (id abilityID) mayStop(h hit) bool {
	e := &abilities[id]
	return e.hears.has(evTryHit) || e.hears.has(evTryMove) || e.traits&levitates != 0 ||
		h.isStatus() && (e.hears.has(evTryCondition) || e.hears.has(evTryStages))
}

// wouldStrike plays a move against a foe that has an ability, and no item but one that it has shown. It then puts the
// battle back as it was.
func (s *sim) wouldStrike(h hit, foe *pokemon, ability abilityID) bool {
	before := *s
	foe.ability, foe.item = ability, s.shownOf(foe).item
	s.refresh(foe)
	s.log, s.dice = nil, leastLuck
	s.launch(h)
	struck := h.hasStruck(foe)
	*s = before
	return struck
}
