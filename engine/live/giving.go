package live

import "slices"

// longTurns is how long weather, terrain and screens last with the item that extends them.
const longTurns = 8

// give starts a condition of any kind: on a Pokémon, where it stands, on its side, or on the field.
func (s *sim) give(p *pokemon, c Condition, by cause) outcome {
	switch c.kind() {
	case statusKind:
		return s.inflict(p, c, by)
	case volatileKind:
		return s.addVolatile(p, c, by)
	case weatherKind:
		return s.setWeather(c, by)
	case terrainKind:
		return s.setTerrain(c, by)
	default:
		return s.addToField(p, c, by)
	}
}

// newMemory returns a condition as it begins. If an item extends it, its amount is the turns that this adds.
func (s *sim) newMemory(c Condition, by cause) memory {
	m := memory{id: c, turns: conditions[c].turns, source: by.source}
	if source := s.deref(by.source); source != nil && slices.Contains(items[source.item].extends, c) && s.itemWorks(source) {
		m.turns, m.amount = longTurns, longTurns-usualFieldTurns
	}
	return m
}

// inflict gives a status to a Pokémon that has none.
func (s *sim) inflict(p *pokemon, status Condition, by cause) outcome {
	if p.hp > 0 && p.status != NoCondition {
		if by.told {
			s.noteCondition(AlreadyHas, p, p.status, cause{})
		}
		return failed
	}
	return s.setStatus(p, status, by)
}

// setStatus gives a status in place of any other.
func (s *sim) setStatus(p *pokemon, status Condition, by cause) outcome {
	if p.hp == 0 || s.isRefused(p, status, by) {
		return failed
	}
	p.status = status
	p.statusTurns = 0
	p.sleptByFoe = by.isFromFoeOf(p)
	s.refresh(p)
	s.noteCondition(Began, p, status, by)
	s.run(conditions[status].start, p)
	s.afterCondition(p, status, by)
	return worked
}

// isRefused reports whether a Pokémon's type or any effect keeps a status or other condition from it.
func (s *sim) isRefused(p *pokemon, c Condition, by cause) bool {
	refuser, refused := s.refuserOf(p, c, by)
	if refused && by.told {
		s.noteCondition(Unaffected, p, c, refuser)
	}
	return refused
}

func (s *sim) refuserOf(p *pokemon, c Condition, by cause) (refuser cause, refused bool) {
	source := s.deref(by.source)
	if p.typeRefuses(c) && (c != Poison && c != BadPoison || source == nil || !s.has(source, poisonsAnyType)) {
		return cause{}, true
	}
	for _, l := range s.listeners(evTryCondition, p, source) {
		if s.inForce(&l) && l.hook.do.(conditionCheck)(s, l.holder, p, c, by) {
			return l.cause(), true
		}
	}
	if c == Sleep && s.rules.SleepClause && by.isFromFoeOf(p) && s.foeHasPutToSleep(p.side) {
		return p.byOwn(SleepClause), true
	}
	return cause{}, false
}

func (p *pokemon) typeRefuses(c Condition) bool {
	switch c {
	case Burn:
		return p.is(fire)
	case Freeze:
		return p.is(ice)
	case Paralysis:
		return p.is(electric)
	case Poison, BadPoison:
		return p.is(poison) || p.is(steel)
	case Trapped:
		return p.is(ghost)
	default:
		return false
	}
}

func (s *state) foeHasPutToSleep(who Side) bool {
	for position := range s.sides[who].size {
		if p := s.at(who, position); p.hp > 0 && p.status == Sleep && p.sleptByFoe {
			return true
		}
	}
	return false
}

func (s *sim) afterCondition(p *pokemon, c Condition, by cause) {
	for _, l := range s.listeners(evCondition, p, s.deref(by.source)) {
		if s.inForce(&l) {
			l.hook.do.(conditionEvent)(s, l.holder, p, c, by)
		}
	}
}

// cure ends a Pokémon's status, and reports whether it had one.
func (s *sim) cure(p *pokemon, by cause) bool {
	if p.hp == 0 || p.status == NoCondition {
		return false
	}
	s.noteCondition(Ended, p, p.status, by)
	p.status = NoCondition
	s.refresh(p)
	return true
}

// addVolatile gives a Pokémon a condition that it loses when it leaves.
func (s *sim) addVolatile(p *pokemon, c Condition, by cause) outcome {
	rule := &conditions[c]
	if p.hp == 0 {
		return failed
	}
	if held := p.condition(c); held != nil {
		return rule.renew(s, p, held, by)
	}
	if s.isRefused(p, c, by) {
		return stopped
	}
	held := s.hold(&p.conditions, p, c, by)
	if held == nil {
		return failed
	}
	s.refresh(p)
	s.noteBegan(p, held, by)
	s.run(rule.start, p)
	s.afterCondition(p, c, by)
	return worked
}

func (e *effect) renew(s *sim, p *pokemon, held *memory, by cause) outcome {
	if e.again == nil {
		return failed
	}
	return e.again(s, p, held, by)
}

// hold puts a new condition in a list and sets it up. It returns nil if it was refused.
func (s *sim) hold(list *conditionList, p *pokemon, c Condition, by cause) *memory {
	held := list.add(s.newMemory(c, by))
	if setUp := conditions[c].setUp; held != nil && setUp != nil && !setUp(s, p, held, by) {
		list.remove(c)
		return nil
	}
	return held
}

// removeVolatile ends a Pokémon's condition, and reports whether it had it. The cause is none if its time ran out.
func (s *sim) removeVolatile(p *pokemon, c Condition, by cause) bool {
	if p.hp == 0 || !p.has(c) {
		return false
	}
	s.noteEnded(p, c, by)
	s.run(conditions[c].end, p)
	s.forget(p, c)
	return true
}

// forget takes a condition away with no event and none of what its ending does.
func (s *sim) forget(p *pokemon, c Condition) {
	p.conditions.remove(c)
	s.refresh(p)
	if conditions[c].traits&shedsFlying != 0 {
		p.retype()
	}
}

// listFor returns where a condition of the field is kept, or of a Pokémon's side or position.
func (s *state) listFor(p *pokemon, c Condition) *conditionList {
	switch c.kind() {
	case sideKind:
		return &s.sideOf(p).conditions
	case spotKind:
		return s.spotOf(p)
	default:
		return &s.field
	}
}

// addToField starts a condition of the field, or of a Pokémon's side or position.
func (s *sim) addToField(p *pokemon, c Condition, by cause) outcome {
	list := s.listFor(p, c)
	if held := list.find(c); held != nil {
		return conditions[c].renew(s, p, held, by)
	}
	held := s.hold(list, p, c, by)
	if held == nil {
		return failed
	}
	held.since = s.tick()
	s.refreshField()
	s.noteBegan(p, held, by)
	s.run(conditions[c].start, p)
	if s.heard.has(evFieldCondition) {
		s.afterFieldCondition(p.side, c, by)
	}
	return worked
}

func (s *sim) afterFieldCondition(who Side, c Condition, by cause) {
	for _, p := range s.bySpeed(s.actives()) {
		if p.side != who && c.kind() != fieldKind {
			continue
		}
		for _, l := range s.listeners(evFieldCondition, p, nil) {
			if s.inForce(&l) {
				l.hook.do.(conditionEvent)(s, l.holder, p, c, by)
			}
		}
	}
}

// removeFromField ends a condition of the field, or of a Pokémon's side or position, and reports whether it was there.
func (s *sim) removeFromField(p *pokemon, c Condition, by cause) bool {
	list := s.listFor(p, c)
	if !list.has(c) {
		return false
	}
	s.noteEnded(p, c, by)
	s.run(conditions[c].end, p)
	list.remove(c)
	s.refreshField()
	return true
}

// removeAllFromSide ends some conditions of a Pokémon's side, and reports whether any was there.
func (s *sim) removeAllFromSide(p *pokemon, list []Condition, by cause) bool {
	removed := false
	for _, c := range list {
		removed = s.removeFromField(p, c, by) || removed
	}
	return removed
}

// run calls a reaction that may be nil.
func (s *sim) run(do reaction, p *pokemon) {
	if do != nil {
		do(s, p)
	}
}
