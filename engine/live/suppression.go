package live

// This file is the one place that knows when an ability or item does nothing: off the field, or under Gastro Acid,
// Neutralizing Gas, Mold Breaker, Klutz or Magic Room.

// abilityWorks reports whether a Pokémon's ability is in force, whatever move is in progress.
func (s *state) abilityWorks(p *pokemon) bool {
	if s.traits&(neutralizes|suppressesAbility) == 0 && !p.transformed {
		return p.active
	}
	switch {
	case !p.active, p.transformed && p.ability.is(idleInACopy):
		return false
	case p.ability.is(permanent):
		return true
	case p.traits&suppressesAbility != 0:
		return false
	}
	return p.traits&neutralizes != 0 || s.abilityIsShielded(p) || p.has(Commanding) || !s.gasIsOut()
}

func (s *state) gasIsOut() bool {
	for _, p := range s.actives() {
		if p.traits&(neutralizes|suppressesAbility) == neutralizes && !p.transformed && !p.abilityMemory.ended {
			return true
		}
	}
	return false
}

func (s *state) abilityIsShielded(p *pokemon) bool {
	return p.traits&shieldsAbility != 0 && s.itemWorks(p)
}

// moveIgnoresAbilityOf reports whether the move in progress would ignore a breakable ability of a Pokémon.
func (s *sim) moveIgnoresAbilityOf(p *pokemon) bool {
	m := s.move
	return m != nil && m.has(ignoresAbility) && m.user != p && m.user.active && !s.abilityIsShielded(p)
}

// abilityCounts reports whether a Pokémon's ability is in force, and is not ignored by the move in progress.
func (s *sim) abilityCounts(p *pokemon, id abilityID) bool {
	return s.abilityWorks(p) && (!s.moveIgnoresAbilityOf(p) || !id.is(breakable))
}

// itemWorks reports whether a Pokémon's item is in force.
func (s *state) itemWorks(p *pokemon) bool {
	if s.field.used == 0 && p.traits&suppressesItems == 0 {
		return p.active
	}
	if p.item == itemRedOrb || p.item == itemBlueOrb {
		return true
	}
	return p.active && !s.field.has(MagicRoom) && (p.item.facts().ignoresKlutz || !s.fumblesItems(p))
}

func (s *state) fumblesItems(p *pokemon) bool {
	return p.traits&suppressesItems != 0 && s.abilityWorks(p)
}

// hasAbility reports whether a Pokémon has an ability in force, even if the move in progress ignores it.
func (s *state) hasAbility(p *pokemon, id abilityID) bool {
	return p.ability == id && s.abilityWorks(p)
}

// holds reports whether a Pokémon has an item in force.
func (s *state) holds(p *pokemon, id itemID) bool { return p.item == id && s.itemWorks(p) }

// has reports whether anything in force gives a Pokémon a trait.
func (s *sim) has(p *pokemon, t trait) bool { return p.traits&t != 0 && s.giverOf(p, t).isSet() }

// giverOf returns the condition, ability or item that gives a Pokémon a trait, if one does.
func (s *sim) giverOf(p *pokemon, t trait) cause {
	for _, c := range p.conditions.all() {
		if conditions[c.id].traits&t != 0 {
			return p.byOwn(c.id)
		}
	}
	switch {
	case abilities[p.ability].traits&t != 0 && s.abilityCounts(p, p.ability):
		return p.byAbility()
	case items[p.item].traits&t != 0 && s.itemWorks(p):
		return p.byItem()
	}
	return cause{}
}

// inForce reports whether a listener still acts, now that its turn has come.
func (s *sim) inForce(l *listener) bool {
	e, p := l.hook.effect, l.holder
	switch e.kind {
	case causeAbility:
		return s.abilityCounts(p, abilityID(e.id))
	case causeItem:
		return p.item == itemID(e.id) && s.itemWorks(p)
	default:
		return s.conditionActs(Condition(e.id), p)
	}
}

func (s *sim) conditionActs(c Condition, p *pokemon) bool {
	switch c.kind() {
	case statusKind:
		return p.status == c
	case volatileKind:
		return p.has(c)
	case sideKind:
		return s.sideOf(p).conditions.has(c)
	case spotKind:
		return s.spotOf(p).has(c)
	case weatherKind:
		return s.activeWeather() == c
	case terrainKind:
		return s.terrain.id == c
	default:
		return s.field.has(c)
	}
}
