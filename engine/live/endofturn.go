package live

// phase is when something happens at the end of a turn.
type phase uint8

const (
	lastOfAll phase = iota // for what names no phase
	weatherPhase
	futurePhase
	wishPhase
	recoveryPhase // the sea of fire, Grassy Terrain, Shed Skin and Leftovers, in those tiers
	aquaRingPhase
	ingrainPhase
	leechSeedPhase
	poisonPhase
	burnPhase
	cursePhase
	bindingPhase
	grindingPhase
	tauntPhase
	encorePhase
	disablePhase
	magnetRisePhase
	healBlockPhase
	throatChopPhase
	yawnPhase
	perishPhase
	roostPhase
	sidePhase
	fieldPhase
	latePhase // Uproar, Speed Boost and Toxic Orb, in those tiers
	formPhase
)

func (p phase) rank() int {
	if p == lastOfAll {
		return -int(formPhase) - 1
	}
	return -int(p)
}

// endTurn runs the effects of the end of a turn, and counts down whatever lasts for some turns.
func (s *sim) endTurn() {
	s.move, s.moveTarget = nil, nil
	s.updateSpeeds()
	list := s.appendCountdowns(s.crowd[:0])
	if s.heard.has(evTurnEnd) {
		for p := range s.everyoneOut() {
			list = s.appendAllAbout(list, evTurnEnd, p)
		}
	}
	s.runInTurn(list, evTurnEnd)
}

// appendAllAbout adds the hooks that a Pokémon bears, and those of its position, its side and the field, all at its Speed.
func (s *sim) appendAllAbout(list []listener, ev event, p *pokemon) []listener {
	if p.hears.has(ev) {
		list = appendBorneBy(list, ev, p, asSubject)
	}
	if !s.heardByField.has(ev) {
		return list
	}
	l := p.listening()
	list = appendConditions(list, ev, s.spotOf(p), l, asSubject)
	list = appendConditions(list, ev, &s.sideOf(p).conditions, l, asSubject)
	return s.appendField(list, ev, l)
}

func (s *sim) appendCountdowns(list []listener) []listener {
	anyone := listener{holder: s.at(0, 0)}
	list = appendCountdownsOf(list, s.field.all(), anyone)
	if s.weather.id != NoCondition {
		// Even a weather that has no end takes its turn here.
		anyone.hook = &conditions[s.weather.id].countdown
		list = append(list, anyone)
	}
	list = appendCountdownsOf(list, []memory{s.terrain}, anyone)
	for who := range Nobody {
		list = appendCountdownsOf(list, s.sides[who].conditions.all(), listener{holder: s.at(who, 0)})
		for position := range s.positions {
			p := s.at(who, position)
			l := p.listening()
			list = appendCountdownsOf(list, p.conditions.all(), l)
			list = appendCountdownsOf(list, s.spotOf(p).all(), l)
		}
	}
	return list
}

func appendCountdownsOf(list []listener, held []memory, l listener) []listener {
	for i := range held {
		if held[i].turns > 0 {
			l.hook = &conditions[held[i].id].countdown
			list = append(list, l)
		}
	}
	return list
}

// runInTurn runs the hooks of several Pokémon as one list. Anyone that a hook knocks out faints before the next.
func (s *sim) runInTurn(list []listener, ev event) {
	s.sortListeners(list, ev)
	for i := range list {
		l := &list[i]
		e := l.hook.effect
		switch {
		case l.hook == &e.countdown:
			if ended := s.countDown(l.holder, Condition(e.id)); ended && !s.over {
				continue
			}
		case l.holder.fainted && (e.kind != causeCondition || Condition(e.id).kind() != spotKind):
			continue
		case e.kind == causeCondition && Condition(e.id).kind() == volatileKind && !s.inForce(l):
			// It has ended, and nobody faints yet: all whose perish count runs out go down together.
			continue
		case e.kind == causeAbility && l.since != l.holder.abilityMemory.since, !s.inForce(l):
		default:
			l.hook.do.(reaction)(s, l.holder)
		}
		if s.resolveFaints() {
			return
		}
	}
}

// countDown takes a turn off a condition, and reports whether that ended it.
func (s *sim) countDown(p *pokemon, c Condition) bool {
	var held *memory
	switch c.kind() {
	case weatherKind:
		return s.passWeather(c)
	case terrainKind:
		held = &s.terrain
	case volatileKind:
		held = p.condition(c)
	default:
		held = s.listFor(p, c).find(c)
	}
	if held == nil || held.id != c {
		return false
	}
	if held.turns--; held.turns > 0 {
		return false
	}
	switch c.kind() {
	case terrainKind:
		s.endTerrain(cause{})
	case volatileKind:
		s.removeVolatile(p, c, cause{})
	default:
		s.removeFromField(p, c, cause{})
	}
	return true
}

func (s *sim) passWeather(weather Condition) (ended bool) {
	if s.weather.turns == 1 {
		s.endWeather(cause{})
		return true
	}
	s.weather.turns = max(1, s.weather.turns) - 1
	active := s.activeWeather() != NoCondition
	if active && s.heard.has(evWeather) {
		s.everyoneReacts(evWeather)
	}
	if active || weather == weather.plain() && weather != Sandstorm && weather != Snow {
		s.update()
	}
	return false
}
