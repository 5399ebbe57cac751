package live

// seat is one side's place at a battle. It is the only part of the players and the hints that reads the real state.
// It copies what the side knows, field by field, and draws the rest, so a new field stays secret until it is named here.
//
// The foe is taken at face value: one under an Illusion is whoever it looks like, and has that one's slot.
type seat struct {
	who       Side
	truth     *sim
	chronicle *chronicle
	// foes has an entry for each slot of the other team, numbered as in events and views.
	foes []sighting
	// out is the slot of the foe at each position, once team preview is over.
	out [MaxPositions]int
	// refs turns a ref of the real state into that of an imagined one.
	refs [2*MaxTeam + 1]ref
}

// sighting is what a side knows of one member of the other team.
type sighting struct {
	shown
	*clues
	deduced deduction
	// species is what it was brought as. Both it and level are 0 until it has been shown.
	species speciesID
	level   int
	fainted bool
	// comesOut is set only in hindsight, for one that is known to have been brought.
	comesOut bool
}

func newSeat(b *Battle, who Side) *seat {
	truth, foe := b.sim, who.Foe()
	st := &seat{who: who, truth: truth, chronicle: readChronicle(truth.mechanics, truth.log.events)}
	st.foes = make([]sighting, truth.sides[foe].roster)
	for r := range st.refs {
		st.refs[r] = ref(r)
	}
	for slot := range st.foes {
		p := truth.member(foe, slot)
		known := truth.log.slots[p.ref]
		st.foes[known] = st.sight(p, &st.chronicle.team[foe][known])
		st.refs[p.ref] = truth.member(foe, int(truth.log.slots[truth.faceOf(p).ref])).ref
	}
	if truth.asking != askingPreview {
		st.placeFoes()
	}
	return st
}

func (st *seat) sight(p *pokemon, c *clues) sighting {
	seen := sighting{shown: st.truth.log.shown[p.ref], clues: c, deduced: st.truth.log.deduced[p.ref], fainted: p.fainted}
	if seen.form != 0 {
		seen.species, seen.level = seen.form, p.level
	}
	if seen.seen {
		seen.species = p.firstSpecies.outward()
	}
	return seen
}

// placeFoes finds the slots of the foes that are out. One that looks like its partner, or like one that has fainted,
// is an Illusion of someone's. It takes the slot of another member, and still passes for what it looks like.
func (st *seat) placeFoes() {
	foe := st.who.Foe()
	var taken slotSet
	var clashes []*pokemon
	for position := range st.truth.positions {
		p := st.truth.at(foe, position)
		slot := int(st.truth.deref(st.refs[p.ref]).slot)
		if taken.has(slot) || st.foes[slot].fainted != p.fainted {
			clashes = append(clashes, p)
			continue
		}
		st.out[position] = slot
		taken |= 1 << slot
	}
	for _, p := range clashes {
		spare := st.spareSlot(taken)
		st.foes[spare] = st.foes[st.truth.deref(st.refs[p.ref]).slot]
		st.foes[spare].fainted = false
		st.out[p.position] = spare
		st.refs[p.ref] = st.truth.member(foe, spare).ref
		taken |= 1 << spare
	}
}

// spareSlot returns the member that is likeliest to be under an Illusion.
func (st *seat) spareSlot(taken slotSet) int {
	spare, best := 0, -1
	for slot, seen := range st.foes {
		likely := 2*count(seen.species.canHave(abilityIllusion)) + count(!seen.seen)
		if likely > best && !seen.fainted && !taken.has(slot) {
			spare, best = slot, likely
		}
	}
	return spare
}

// bareSets is the guess that each foe has no ability, item or move but those that it has shown, with the training of a
// set that gives none. Change an entry's ability, item, nature or training to suppose more.
func (st *seat) bareSets() (sets [MaxTeam]pokemon) {
	for slot, seen := range st.foes {
		p := &sets[slot]
		p.firstSpecies, p.teraType = seen.species, noType
		// This cannot fail, since the level is in range and all else is left out.
		_ = p.train(Set{Level: max(1, seen.level)}, st.truth.mechanics)
		p.own = p.formOf(seen.species)
		p.form = p.own
	}
	return sets
}

// imagine returns a battle that the seat cannot tell from the real one. It has the dice d, and no log.
//
// sets is the guess at what each foe was brought as, by slot. Whatever has been shown overrides it. What nobody is
// told is drawn: exact HP, counters, who was left out, and the moves that the foe has still to make this turn.
func (st *seat) imagine(sets *[MaxTeam]pokemon, d *seededDice) *sim {
	truth := st.truth
	s := newSim(truth.rules, d)
	s.turn, s.asking, s.midTurn = truth.turn, truth.asking, truth.midTurn
	s.over, s.winner = truth.over, truth.winner
	s.lastMove, s.lastSuccess, s.clock = truth.lastMove, truth.lastSuccess, truth.clock

	im := imagining{seat: st, s: s, sets: sets, dice: d}
	im.copyOwnSide()
	im.drawFoes()
	im.guessSecretStats()
	im.copyField()
	im.drawCounters()
	for i := range s.pokemon {
		if p := &s.pokemon[i]; p.ref != 0 {
			s.refresh(p)
			p.retype()
		}
	}
	s.refreshField()
	if s.asking == askingPreview {
		return s
	}
	s.updateSpeeds()
	for _, p := range s.actives() {
		s.restrict(p)
	}
	im.drawQueue()
	return s
}

// imagining is a battle that a seat is putting together.
type imagining struct {
	*seat
	s    *sim
	sets *[MaxTeam]pokemon
	dice *seededDice
}

func (im *imagining) copyOwnSide() {
	im.s.sides[im.who] = im.truth.sides[im.who]
	for slot := range im.s.sides[im.who].roster {
		p := im.s.member(im.who, slot)
		*p = *im.truth.member(im.who, slot)
		p.hiddenForbidden, p.trappedBy = 0, cause{}
		p.conditions = im.knownConditions(&p.conditions, true)
		im.renameAttackers(p)
	}
}

// knownConditions leaves out what the seat cannot know of. Nobody knows of a flinch until it has cost a move.
func (im *imagining) knownConditions(held *conditionList, own bool) (known conditionList) {
	for _, c := range held.all() {
		if c.id != NoCondition && c.id != Flinch && (own || conditions[c.id].seen != private) {
			c.source = im.refs[c.source]
			known.add(c)
		}
	}
	return known
}

func (im *imagining) renameAttackers(p *pokemon) {
	for i := range p.blows {
		p.blows[i].from = im.refs[p.blows[i].from]
	}
	hurtBy := p.thisTurn.hurtBy
	p.thisTurn.hurtBy = 0
	for r, known := range im.refs {
		p.thisTurn.hurtBy |= hurtBy >> r & 1 << known
	}
}

func (im *imagining) copyField() {
	s, truth := im.s, im.truth
	s.weather, s.terrain = truth.weather, truth.terrain
	s.weather.source, s.terrain.source = im.refs[s.weather.source], im.refs[s.terrain.source]
	s.field = im.knownConditions(&truth.field, false)
	for who := range Nobody {
		s.sides[who].conditions = im.knownConditions(&truth.sides[who].conditions, who == im.who)
		for position := range s.positions {
			s.sides[who].spots[position] = im.knownConditions(&truth.sides[who].spots[position], who == im.who)
		}
	}
}

// drawQueue rebuilds what is left of the turn. All can see which foes have yet to act, but not how.
func (im *imagining) drawQueue() {
	s, foe := im.s, im.who.Foe()
	var pending [MaxPositions]actionKind
	for _, a := range im.truth.queue.all() {
		p := im.truth.deref(a.who)
		switch {
		case p == nil || p.side != foe || a.kind == actEnter || a.kind == actReplace:
			a.who, a.other, a.firstTarget = im.refs[a.who], im.refs[a.other], im.refs[a.firstTarget]
			s.queue.push(a)
		case !p.active:
		case a.kind == actMove:
			pending[p.position] = a.place
		case a.kind == actSwitch:
			pending[p.position] = actMove
		}
	}
	for position, place := range pending {
		if place != 0 {
			p := s.at(foe, position)
			id, target := im.drawMove(p)
			s.queueMove(p, id, target)
			s.queue.moveOf(p).place = place
		}
	}
	s.reorder()
}

// drawMove draws what a foe chose this turn. An attack is three times as likely as any other move.
func (im *imagining) drawMove(p *pokemon) (moveID, Target) {
	if id, target := p.lockedMove(); id != noMove {
		return id, target
	}
	chosen, total := moveStruggle, 0
	for slot, m := range p.moves {
		if m.pp == 0 || p.forbidden&(1<<slot) != 0 {
			continue
		}
		weight := 1 + 2*count(!im.s.mechanics.moves[m.id].isStatus())
		if total += weight; im.dice.below(total) < weight {
			chosen = m.id
		}
	}
	return chosen, NoTarget
}
