package live

import "slices"

// record adds an event about a Pokémon, or about the field if p is nil, and returns it to be filled in.
func (s *sim) record(kind EventKind, p *pokemon, by cause) *Event {
	// An ability that ends was named as it began, and may be one that its bearer is losing.
	if ends := kind == WoreOff || kind == Ended && p == nil; !ends {
		s.learnFrom(by)
	}
	s.log.events = append(s.log.events, Event{Kind: kind, Side: Nobody, Cause: s.spell(by), Why: s.wordsOf(by, kind)})
	event := &s.log.events[len(s.log.events)-1]
	if p == nil {
		return event
	}
	face, stay := s.faceOf(p), &s.log.stays[p.ref]
	// Regenerator may heal with no event, and then that shows only when its bearer comes back.
	if p.active && !p.recalled || kind == Healed || kind == Revived {
		stay.percent = p.percent()
	}
	if p.active || kind == Revived {
		s.learnLooks(p)
	}
	event.Side = p.side
	event.Slot = int(s.log.slots[face.ref])
	event.Position = s.positionOf(p)
	event.Pokemon = face.publicName()
	event.Percent = stay.percent
	return event
}

// learnFrom marks the ability or item that an event names as shown. A berry acts only once it is eaten, and may have
// been another's, so it says nothing of what is held.
func (s *sim) learnFrom(by cause) {
	switch owner := s.deref(by.owner); {
	case by.kind == causeAbility:
		s.learnAbility(owner, abilityID(by.id))
	case by.kind == causeItem && !by.isBerry() && by.isItem(owner.item) && owner.item != s.log.stays[owner.ref].spent:
		s.learnItem(owner, owner.item, owner.item)
	}
}

// spell turns the ids of a cause into the names that an event shows.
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
	spelt.Side, spelt.Pokemon = owner.side, s.faceOf(owner).publicName()
	spelt.Position = s.positionOf(owner)
	return spelt
}

func (s *state) positionOf(p *pokemon) int {
	if int(p.position) >= s.positions {
		return Benched
	}
	return int(p.position)
}

func (s *sim) recordCondition(kind EventKind, p *pokemon, c Condition, by cause) {
	s.record(kind, p, by).Condition = c
	if kind == Ended && c.IsStatus() {
		s.learn(p, func(known *shown) { known.status = NoCondition })
	}
}

func (s *sim) recordName(kind EventKind, p *pokemon, name string, by cause) {
	item := byName.items[name]
	event := s.record(kind, p, by)
	event.Name = name
	event.Why = items[item].words[kind]
	switch stay := &s.log.stays[p.ref]; kind {
	case ItemShown:
		s.learnItem(p, item, item)
	case ItemUsed, ItemLost:
		s.learnItem(p, item, noItem)
		stay.spent = item
	case ItemGained:
		s.learnItem(p, noItem, item)
		stay.spent = noItem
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
	if inUse := kind == UsedMove || kind == CouldNotMove; !inUse || s.move == nil || isOwnChoice(s.move.via) {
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
}

// isOwnChoice reports whether a move that was brought about in this way must be one of its user's. One that is copied,
// sent back or carried on with need not be.
func isOwnChoice(via cause) bool {
	return !via.isSet() || via.kind == causeMove && !via.isMove(moveCopycat) && !via.isMove(moveMetronome)
}

func (s *sim) recordFailure(h hit, said int) {
	// Protean and a redirection come before the move has done anything.
	explains := func(e Event) bool { return e.Kind != DrewMove && (e.Kind != TypeChanged || e.Cause.Ability == "") }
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
	// A type that is added leaves an Illusion's other types as they seem.
	stay := &s.log.stays[p.ref]
	if p.addedType == noType {
		stay.retyped, stay.mirrors = true, false
	}
	if by.isMove(moveReflectType) && s.moveTarget.illusion != 0 {
		stay.mirrors, stay.mirrored = true, s.shownTyping(s.moveTarget)
	}
	event := s.record(TypeChanged, p, by)
	types := s.shownTyping(p)
	event.Name = types.String()
	event.Type = types[0]
}

func (s *sim) recordAbility(p *pokemon, id abilityID, model *pokemon, by cause) {
	if model != nil {
		s.learnAbility(model, id)
	}
	s.recordNewAbility(p, id, true, model, by)
}

// recordSwappedAbilities shows both abilities, unless allies trade them. Then it tells only what was known.
func (s *sim) recordSwappedAbilities(a, b *pokemon, by cause) {
	s.learnFrom(by)
	if !a.isAllyOf(b) {
		s.learnAbility(a, a.ability)
		s.learnAbility(b, b.ability)
	}
	ofA, knownOfA := s.shownAbility(a)
	ofB, knownOfB := s.shownAbility(b)
	s.recordNewAbility(a, ofB, knownOfB, b, by)
	s.recordNewAbility(b, ofA, knownOfA, a, by)
}

func (s *sim) recordNewAbility(p *pokemon, id abilityID, known bool, model *pokemon, by cause) {
	event := s.record(AbilityChanged, p, by)
	event.Name = id.name()
	if model != nil {
		event.Target = p.targetFor(model)
	}
	stay := &s.log.stays[p.ref]
	stay.ability, stay.abilityChanged, stay.abilityKnown = id, true, known
}

func (s *sim) recordForm(kind EventKind, p *pokemon, by cause) {
	event := s.record(kind, p, by)
	if kind == Terastallized {
		event.Type = p.teraType
	}
	if s.faceOf(p) != p {
		event.Name = s.shownOf(p).form.name()
		return
	}
	event.Name = p.looksAs(p.species).name()

	was, form := s.shownOf(p).form, p.looksAs(p.own.species)
	s.learn(p, func(known *shown) { known.form = form })
	// A lasting form with an ability of its own gives that away.
	own := form.facts().abilities
	if was != form && len(own) == 1 && (kind == MegaEvolved || !slices.Contains(was.facts().abilities, own[0])) {
		s.learn(p, func(known *shown) { known.ability, known.abilityKnown = own[0], true })
		s.log.stays[p.ref].abilityChanged = false
	}
}

func (s *sim) recordTransformed(p, model *pokemon, by cause) {
	event := s.record(Transformed, p, by)
	event.Name = model.species.outward().name()
	event.Target = p.targetFor(model)
	event.Stages = p.stages
	stay := &s.log.stays[p.ref]
	stay.abilityChanged = true
	stay.ability, stay.abilityKnown = s.shownAbility(model)
	stay.copied = shownMoves{}
}

func (s *sim) recordUnmasked(p, lookedLike *pokemon, by cause) {
	s.learnWhoItIs(p)
	s.log.deduced[lookedLike.ref] = deduction{}
	event := s.record(Unmasked, p, by)
	event.Name = lookedLike.publicName()
	event.Amount = int(s.log.slots[lookedLike.ref])
	if p.looksAs(p.species) != s.shownOf(p).form {
		s.recordForm(FormChanged, p, cause{})
	}
}

func (s *sim) recordSentOut(p *pokemon, draggedBy cause) {
	s.learnArrival(p)
	event := s.record(SentOut, p, draggedBy)
	event.Name = s.shownOf(p).form.name()
	event.Condition = p.status
	if p.terastallized {
		event.Amount, event.Type = 1, p.teraType
	}
}

func (s *sim) recordRevived(p *pokemon, by cause) {
	s.learnForm(p)
	s.record(Revived, p, by).Name = s.shownOf(p).form.name()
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
