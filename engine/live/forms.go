package live

// replaceAbility gives a Pokémon another ability until it leaves, unless either is permanent or an item shields it.
func (s *sim) replaceAbility(p *pokemon, id abilityID, by cause) outcome {
	return s.giveAbility(p, id, nil, by)
}

// takeAbilityFrom is replaceAbility with the ability of another Pokémon, which that shows.
func (s *sim) takeAbilityFrom(p, model *pokemon, by cause) outcome {
	return s.giveAbility(p, model.ability, model, by)
}

func (s *sim) giveAbility(p *pokemon, id abilityID, model *pokemon, by cause) outcome {
	if p.hp == 0 || id.is(permanent) || p.ability.is(permanent) {
		return failed
	}
	if s.abilityIsShielded(p) {
		s.note(Unaffected, p, p.byItem())
		return stopped
	}
	s.noteAbility(p, id, model, by)
	s.setAbility(p, id)
	s.startAbility(p)
	return worked
}

// swapAbilities has two Pokémon trade abilities.
func (s *sim) swapAbilities(a, b *pokemon, by cause) outcome {
	if a.fainted || b.fainted || a.ability.is(noSkillSwap) || b.ability.is(noSkillSwap) {
		return failed
	}
	for _, p := range [...]*pokemon{b, a} {
		if s.abilityIsShielded(p) {
			s.note(Unaffected, p, p.byItem())
			return stopped
		}
	}
	ofA, ofB := a.ability, b.ability
	s.noteSwappedAbilities(a, b, by)
	s.endAbility(a)
	s.endAbility(b)
	s.putAbility(a, ofB)
	s.putAbility(b, ofA)
	s.startAbility(b)
	s.startAbility(a)
	return worked
}

// setAbility ends a Pokémon's ability, and puts in another that has yet to start.
func (s *sim) setAbility(p *pokemon, id abilityID) {
	s.endAbility(p)
	s.putAbility(p, id)
}

func (s *sim) putAbility(p *pokemon, id abilityID) {
	p.ability = id
	p.abilityMemory = effectMemory{since: s.tick()}
	s.refresh(p)
}

func (s *sim) startAbility(p *pokemon) {
	if s.abilityWorks(p) {
		s.run(abilities[p.ability].start, p)
	}
}

func (s *sim) endAbility(p *pokemon) { s.run(abilities[p.ability].end, p) }

// setForm makes a Pokémon another species, with that one's types and stats.
func (p *pokemon) setForm(id speciesID) {
	p.form = p.formOf(id)
	p.addedType = noType
	p.speed = int(p.stats[Speed])
	p.retype()
}

// changeForm changes a Pokémon's form until it leaves.
func (s *sim) changeForm(p *pokemon, id speciesID, by cause) {
	if p.species != id {
		p.setForm(id)
		s.noteForm(FormChanged, p, by)
	}
}

// keepForm changes a Pokémon's form for the rest of the battle. It keeps its ability, and the HP that it has lost.
func (s *sim) keepForm(kind EventKind, p *pokemon, id speciesID, by cause) {
	lost := p.maxHP() - p.hp
	p.setForm(id)
	p.adoptForm()
	if p.hp > 0 {
		p.hp = max(1, p.maxHP()-lost)
	}
	s.noteForm(kind, p, by)
}

// adoptForm makes the present form the one that a Pokémon returns to.
func (p *pokemon) adoptForm() {
	p.own.species = p.species
	p.own.types = p.types
	p.own.weight = p.weight
	p.own.stats = p.stats
}

// evolve is keepForm, and gives the new form's ability too.
func (s *sim) evolve(kind EventKind, p *pokemon, id speciesID, by cause) {
	s.keepForm(kind, p, id, by)
	p.own.ability = id.facts().abilities[0]
	if p.hp == 0 || kind == Terastallized && p.ability.is(permanent) {
		return
	}
	if p.illusion != 0 && kind != Terastallized {
		// The illusion outlives the ability, which so must not end.
		p.ability = noAbility
	}
	s.setAbility(p, p.own.ability)
	s.startAbility(p)
}

// formForItem returns the form whose type Arceus or Silvally has with its item. Any other Pokémon is as its set says.
func (p *pokemon) formForItem() speciesID {
	family, form := p.firstSpecies.facts().family, p.item.facts().form
	switch {
	case family != speciesArceus && family != speciesSilvally:
		return p.firstSpecies
	case form != 0 && form.facts().family == family:
		return form
	}
	return family
}

// crown gives Zacian and Zamazenta the form and the move that their items do, as the battle begins.
func (s *sim) crown(p *pokemon) {
	var form speciesID
	var signature moveID
	switch {
	case p.species == speciesZacian && p.item == itemRustedSword:
		form, signature = speciesZacianCrowned, moveBehemothBlade
	case p.species == speciesZamazenta && p.item == itemRustedShield:
		form, signature = speciesZamazentaCrowned, moveBehemothBash
	default:
		return
	}
	p.setForm(form)
	p.adoptForm()
	p.ability = form.facts().abilities[0]
	p.own.ability = p.ability
	if slot := p.slotOf(moveIronHead); slot >= 0 {
		p.moves[slot] = s.mechanics.fullSlot(signature)
	}
}

func (p *pokemon) megaFromStone(mech *mechanics) speciesID {
	for _, mega := range p.item.facts().megas {
		if mega.from == p.species || mech.anyFormHoldsStone && mega.from == p.family() && len(p.item.facts().boundForms) == 0 {
			return mega.to
		}
	}
	return 0
}

func (s *state) canMega(p *pokemon) bool { return p.mega != 0 && !s.sideOf(p).usedMega }

func (s *state) canTera(p *pokemon) bool {
	return p.teraType != noType && !s.sideOf(p).usedTera && (!p.transformed || !p.species.changesOnTera())
}

func (id speciesID) changesOnTera() bool {
	return id.facts().family == speciesOgerpon || id.facts().family == speciesTerapagos
}

func (s *sim) megaEvolve(p *pokemon) {
	if !s.canMega(p) {
		return
	}
	s.sideOf(p).usedMega = true
	// It counts as having acted, which matters to Truant.
	p.result = worked
	p.revertsOnFainting = s.mechanics.megaEndsOnFainting
	s.evolve(MegaEvolved, p, p.mega, p.byItem())
	s.react(evMega, p)
}

var teraForms = map[speciesID]speciesID{
	speciesOgerpon:            speciesOgerponTealTera,
	speciesOgerponWellspring:  speciesOgerponWellspringTera,
	speciesOgerponHearthflame: speciesOgerponHearthflameTera,
	speciesOgerponCornerstone: speciesOgerponCornerstoneTera,
	speciesTerapagosTerastal:  speciesTerapagosStellar,
}

func (s *sim) terastallize(p *pokemon) {
	if looksLike := s.deref(p.illusion); looksLike != nil && looksLike.species.changesOnTera() {
		s.unmask(p, cause{})
	}
	s.sideOf(p).usedTera = true
	p.terastallized = true
	p.addedType = noType
	p.retype()
	switch {
	case p.species.changesOnTera() && teraForms[p.species] != 0:
		p.revertsOnFainting = true
		s.evolve(Terastallized, p, teraForms[p.species], cause{})
	case p.species == speciesMorpekoHangry && !p.transformed:
		p.revertsOnFainting = true
		s.keepForm(Terastallized, p, p.species, cause{})
	default:
		s.noteForm(Terastallized, p, cause{})
	}
	s.react(evTera, p)
}

// transform makes a Pokémon a copy of another until it leaves, and reports whether it could.
func (s *sim) transform(p, model *pokemon, by cause) bool {
	switch {
	case model.fainted, model.has(Substitute), p.illusion != 0, model.illusion != 0, p.transformed, model.transformed:
		return false
	case p.isStellar(), model.species.changesOnTera() && (p.terastallized || model.terastallized):
		return false
	}
	p.setForm(model.species)
	p.transformed = true
	p.types = model.types
	p.addedType = model.addedType
	p.weight = model.weight
	p.stats = model.stats
	if p.terastallized && p.teraType != Stellar {
		p.addedType = noType
	}
	p.retype()
	p.timesHit = model.timesHit
	for slot, m := range model.moves {
		p.borrowMove(slot, m.id, min(5, s.mechanics.moves[m.id].pp))
	}
	p.stages = model.stages
	s.noteTransformed(p, model, by)
	s.copyFocus(p, model, by)

	hadIt := p.ability == model.ability
	s.setAbility(p, model.ability)
	if !hadIt {
		s.startAbility(p)
	}
	return true
}

// copyFocus copies what raises the chance of a critical hit, which goes wherever stages are copied.
func (s *sim) copyFocus(p, model *pokemon, by cause) {
	focuses := [...]Condition{DragonCheer, FocusEnergy}
	for _, c := range focuses {
		s.removeVolatile(p, c, by)
	}
	for _, c := range focuses {
		if held := model.condition(c); held != nil && s.addVolatile(p, c, by) == worked {
			p.condition(c).count = held.count
		}
	}
}

// unmask ends a Pokémon's illusion, if it has one.
func (s *sim) unmask(p *pokemon, by cause) {
	if lookedLike := s.deref(p.illusion); lookedLike != nil {
		p.illusion = 0
		s.noteUnmasked(p, lookedLike, by)
	}
}
