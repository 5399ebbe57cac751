package live

import "slices"

// record adds an event about a Pokémon, or about the field if p is nil, and returns it to be filled in.
func (s *sim) record(kind EventKind, p *pokemon, by cause) *Event {
	s.learnFrom(by)
	event := Event{Kind: kind, Side: Nobody, Cause: s.spell(by), Why: s.wordsOf(by, kind)}
	if p != nil {
		face := s.faceOf(p)
		event.Side = p.side
		event.Slot = int(s.log.slots[face.ref])
		event.Position = int(p.position)
		if int(p.position) >= s.positions {
			event.Position = Benched
		}
		event.Pokemon = face.firstSpecies.name()
		event.Percent = p.percent()
		s.learnLooks(p)
	}
	s.log.events = append(s.log.events, event)
	return &s.log.events[len(s.log.events)-1]
}

// learnFrom notes that to name an ability or an item is to show it.
func (s *sim) learnFrom(by cause) {
	switch owner := s.deref(by.owner); {
	case by.kind == causeAbility:
		s.learnAbility(owner, abilityID(by.id))
	case by.kind == causeItem && owner.item == itemID(by.id):
		s.learnItem(owner, owner.item)
	}
}

func (s *sim) spell(by cause) Cause {
	var spelt Cause
	switch by.kind {
	case causeMove:
		spelt.Move = moveID(by.id).name()
	case causeAbility:
		spelt.Ability = abilityID(by.id).name()
	case causeItem:
		spelt.Item = itemID(by.id).name()
	default:
		return Cause{Side: Nobody, Condition: Condition(by.id)}
	}
	owner := s.deref(by.owner)
	spelt.Side, spelt.Pokemon = owner.side, s.faceOf(owner).firstSpecies.name()
	return spelt
}

func (s *sim) recordCondition(kind EventKind, p *pokemon, c Condition, by cause) {
	s.record(kind, p, by).Condition = c
	if kind == Ended && c.IsStatus() {
		s.shownOf(p).status = NoCondition
	}
}

func (s *sim) recordName(kind EventKind, p *pokemon, name string, by cause) {
	event, item := s.record(kind, p, by), byName.items[name]
	event.Name, event.Why = name, items[item].words[kind]
	switch kind {
	case ItemShown:
		s.learnItem(p, item)
	case ItemUsed, ItemLost:
		s.learnItem(p, item)
		// In a swap it may hold the other's already.
		if known := s.shownOf(p); known.item == item || p.item == noItem {
			known.item = noItem
		}
	case ItemGained:
		known := s.shownOf(p)
		known.item, known.itemKnown = item, true
	default:
	}
}

func (s *sim) recordStat(kind EventKind, p *pokemon, stat Stat, amount int8, by cause) {
	event := s.record(kind, p, by)
	event.Stat = stat
	event.Amount = int(amount)
}

func (s *sim) recordHP(kind EventKind, p *pokemon, before int, by cause) {
	change := p.percent() - percentOf(before, p.maxHP())
	s.record(kind, p, by).Amount = max(change, -change)
}

func (s *sim) recordMove(kind EventKind, p *pokemon, id moveID, by cause) *Event {
	event := s.record(kind, p, by)
	event.Name = id.name()
	if kind != UsedMove {
		s.learnMove(p, id)
	}
	return event
}

func (s *sim) recordUse(h hit) {
	via := h.via
	if via.kind == causeCondition {
		via = cause{}
	}
	event := s.recordMove(UsedMove, h.user, h.id, via)
	if aimed := h.activeMove.target; s.isDoubles() && h.target != nil && (aimed.isChosen() || aimed == atRandomFoe) {
		event.Target = h.user.targetFor(h.target)
	}
	// A move that is copied or sent back says nothing of what its user knows.
	if via.kind != causeAbility && !via.isMove(moveCopycat) {
		s.learnMove(h.user, h.id)
	}
}

func (s *sim) recordFailure(h hit, said int) {
	explains := func(e Event) bool { return e.Kind != TypeChanged && e.Kind != DrewMove }
	if !slices.ContainsFunc(s.log.events[said:], explains) {
		s.record(MoveFailed, h.user, cause{}).Why = whyFailed(h)
	}
}

// bearerOf returns whom an event about a condition names, which is nobody for one of the whole field.
func bearerOf(c Condition, p *pokemon) *pokemon {
	if c.kind() == fieldKind {
		return nil
	}
	return p
}

func (s *sim) recordBegan(p *pokemon, held *memory, by cause) {
	if seen := conditions[held.id].seen; seen != public && seen != brief {
		return
	}
	event := s.record(Began, bearerOf(held.id, p), by)
	event.Condition = held.id
	event.Name = held.move.name()
	if held.id.IsHazard() || held.id == Stockpile {
		event.Amount = max(1, int(held.count))
	}
}

func (s *sim) recordEnded(p *pokemon, c Condition, by cause) {
	if conditions[c].seen == public {
		s.record(Ended, bearerOf(c, p), by).Condition = c
	}
}

func (s *sim) recordTypes(p *pokemon, by cause) {
	s.log.stays[p.ref].retyped = true
	event := s.record(TypeChanged, p, by)
	event.Name = p.typing.String()
	event.Type = p.typing[0]
}

func (s *sim) recordAbility(p *pokemon, id abilityID, by cause) {
	s.record(AbilityChanged, p, by).Name = id.name()
	stay := &s.log.stays[p.ref]
	stay.ability, stay.abilityChanged = id, true
}

func (s *sim) recordForm(kind EventKind, p *pokemon, by cause) {
	event := s.record(kind, p, by)
	if kind == Terastallized {
		event.Type = p.teraType
	}
	if face := s.faceOf(p); face != p {
		event.Name = face.own.species.name()
		return
	}
	event.Name = p.species.name()

	known, stay := s.shownOf(p), &s.log.stays[p.ref]
	if own := p.own.species.facts().abilities; known.form != p.own.species && len(own) == 1 && (kind == MegaEvolved || !slices.Contains(known.form.facts().abilities, own[0])) {
		known.ability, known.abilityKnown = own[0], true
		stay.abilityChanged = false
	}
	known.form = p.own.species
}

func (s *sim) recordTransformed(p, model *pokemon, by cause) {
	// It has transformed already, though it still has its own ability.
	if known := s.shownOf(p); by.kind == causeAbility && !s.log.stays[p.ref].abilityChanged {
		known.ability, known.abilityKnown = p.ability, true
	}
	event := s.record(Transformed, p, by)
	event.Name = model.species.name()
	event.Target = p.targetFor(model)
	event.Stages = p.stages
	stay := &s.log.stays[p.ref]
	stay.ability, stay.abilityChanged = s.shownAbility(model)
	stay.copied = shownMoves{}
}

func (s *sim) recordUnmasked(p, lookedLike *pokemon, by cause) {
	s.learnWhoItIs(p)
	event := s.record(Unmasked, p, by)
	event.Name = lookedLike.firstSpecies.name()
	event.Amount = int(s.log.slots[lookedLike.ref])
}

func (s *sim) recordSentOut(p *pokemon, draggedBy cause) {
	s.learnArrival(p)
	event := s.record(SentOut, p, draggedBy)
	event.Name = s.shownOf(p).form.name()
	event.Condition = p.status
}

func (s *sim) recordPassed(p *pokemon, by cause) {
	if p.stages != (stages{}) {
		s.noteStages(p, by)
	}
	for i, c := range p.conditions.all() {
		if conditions[c.id].seen == public && c.id != NoCondition {
			s.recordBegan(p, &p.conditions.list[i], by)
		}
	}
}

func (s *sim) recordStrength(h hit) {
	result := h.result()
	if result.critical {
		s.record(CriticalHit, h.target, cause{})
	}
	switch {
	case h.hit > 1 && !h.has(splitsHits):
	case result.doublings > 0:
		s.record(SuperEffective, h.target, cause{}).Amount = 1 << result.doublings
	case result.doublings < 0:
		s.record(Resisted, h.target, cause{}).Amount = 1 << -result.doublings
	}
}
