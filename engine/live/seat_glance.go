package live

import "math/bits"

// offerTo is [Battle.Offered], position by position.
func offerTo(b *Battle, who Side) (o offer) {
	for position := range b.sim.positions {
		o[position] = b.sim.seemingOptionsOf(b.sim.at(who, position))
	}
	return o
}

// strikeOutIfRefused tries a choice as a person would, and reports whether it was refused. If so, it takes from the
// offer what the refusal has shown to be forbidden.
func (o *offer) strikeOutIfRefused(b *Battle, who Side, choice Choice) bool {
	for position := range b.sim.positions {
		deed := choice.At(position).Plain()
		if b.sim.optionsOf(b.sim.at(who, position)).deeds.has(deed) {
			continue
		}
		o[position].deeds &^= 1 << deed
		if _, switches := deed.Switch(); switches {
			o[position].deeds &^= switchDeeds
		}
		return true
	}
	return false
}

const switchDeeds deedSet = (1<<MaxTeam - 1) << firstSwitch

// glanceAt sets an adviser up with what its side sees at a glance: its own team, the field, and the looks of the foes
// that are out, or of all at team preview. It is far cheaper than a seat's imagining, since it reads no
// events. So it is good for trying one's own move, but not for playing on: counters and timers are blank.
func (a *adviser) glanceAt(b *Battle) {
	truth, s := b.sim, &a.sim
	s.reset(truth.rules)
	s.turn, s.asking, s.lastMove = truth.turn, truth.asking, truth.lastMove
	s.weather.id, s.terrain.id = truth.weather.id, truth.terrain.id
	s.field.copyLooks(&truth.field)

	s.sides[a.who] = truth.sides[a.who]
	for slot := range s.sides[a.who].roster {
		*s.member(a.who, slot) = *truth.member(a.who, slot)
	}
	s.glanceAtFoes(truth, a.who.Foe())
	for position := range s.positions {
		p := s.at(a.who, position)
		p.statusTurns, p.conditions = 0, conditionList{}
		p.copyLooks(truth.at(a.who, position))
		s.refresh(p)
	}
	s.refreshField()
}

// copyLooks adds the conditions that all know of, with no more than their layers.
func (l *conditionList) copyLooks(held *conditionList) {
	for _, c := range held.all() {
		if c.id == NoCondition || c.id == Flinch || conditions[c.id].seen == private {
			continue
		}
		looks := memory{id: c.id, move: c.move, source: 1, amount: 1}
		if c.id.IsHazard() || c.id == Stockpile {
			looks.count = c.count
		}
		l.add(looks)
	}
}

// copyLooks takes a substitute to be whole.
func (p *pokemon) copyLooks(truth *pokemon) {
	p.conditions.copyLooks(&truth.conditions)
	if substitute := p.condition(Substitute); substitute != nil {
		substitute.amount = int16(p.share(4))
	}
}

// glanceAtFoes numbers the foes by position. Those on the bench are blank but for the sleep that the clause counts.
func (s *sim) glanceAtFoes(truth *sim, foe Side) {
	sd, whole := &s.sides[foe], &truth.sides[foe]
	sd.conditions.copyLooks(&whole.conditions)
	sd.roster, sd.size = whole.roster, whole.size
	for slot := range sd.roster {
		p := s.member(foe, slot)
		p.ref, p.side, p.slot, p.position = ref(int(foe)*MaxTeam+slot+1), foe, uint8(slot), uint8(slot)
		sd.party[slot] = uint8(slot)
	}
	if s.asking == askingPreview {
		for slot := range sd.roster {
			s.dress(s.member(foe, slot), truth.shownOf(truth.member(foe, slot)), truth.member(foe, slot).level)
		}
		return
	}

	benched := bits.OnesCount8(uint8(whole.standing))
	for position := range s.positions {
		p, out := s.member(foe, position), truth.at(foe, position)
		sd.spots[position].copyLooks(&whole.spots[position])
		if p.fainted = out.fainted; !p.fainted {
			s.glanceAtFoe(p, truth, out)
			sd.standing |= 1 << position
			benched--
		}
	}
	sd.standing |= (1<<benched - 1) << s.positions
	for slot := range whole.roster {
		if known := &truth.log.shown[truth.member(foe, slot).ref]; known.status == Sleep && known.percent > 0 && benched > 0 {
			sleeper := s.member(foe, s.positions)
			sleeper.hp, sleeper.status, sleeper.sleptByFoe = 1, Sleep, true
		}
	}
}

func (s *sim) glanceAtFoe(p *pokemon, truth *sim, out *pokemon) {
	known, face := *truth.shownOf(out), truth.faceOf(out)
	known.ability, known.abilityKnown = truth.shownAbility(out)
	if face == out {
		known.form = out.species.outward()
	}
	s.dress(p, &known, face.level)
	p.active, p.status, p.stages, p.lastMove = true, out.status, out.stages, out.lastMove
	p.hp = max(1, p.maxHP()*out.percent()/100)
	p.copyLooks(out)
	seems := truth.shownTyping(out)
	p.types, p.addedType = typePair{seems[0], seems[1]}, seems[2]
	if out.terastallized {
		p.terastallized, p.teraType = true, out.teraType
	}
	s.refresh(p)
	p.retype()
}

// dress makes a Pokémon what it has been seen to be. It has middling training, the ability of its species if there is
// only one, and some item.
func (s *sim) dress(p *pokemon, known *shown, level int) {
	p.level, p.firstSpecies, p.teraType, p.addedType = level, known.form, noType, noType
	for stat := range p.training {
		p.training[stat] = MaxIVs + defaultEVs/4
	}
	p.form = p.formOf(known.form)
	if possible := known.form.facts().abilities; known.abilityKnown {
		p.ability = known.ability
	} else if len(possible) == 1 {
		p.ability = possible[0]
	}
	if p.item = known.item; !known.itemKnown {
		p.item = itemLeftovers
	}
	for slot, id := range known.moves[:MaxMoves] {
		p.moves[slot].id = id
	}
	p.own = p.form
	p.hp = p.maxHP()
	p.retype()
}

// hasShownMove reports whether one of a side's own Pokémon has been seen to have a move.
func hasShownMove(b *Battle, own ref, id moveID) bool {
	return b.sim.shownOf(b.sim.deref(own)).moves.has(id) || b.sim.log.stays[own].copied.has(id)
}
