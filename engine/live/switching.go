package live

// switchTo replaces a Pokémon by its player's choice. The newcomer's entry is an action of its own.
func (s *sim) switchTo(leaving, coming *pokemon, a *action) {
	if coming.active {
		return
	}
	if leaving.hp > 0 && a.kind == actSwitch {
		s.update()
	}
	if s.trade(leaving, coming, a.move, cause{}) {
		s.queueInOrder(actEnter, coming)
	}
}

// trade takes one Pokémon off the field and sends another out in its place, and reports whether it could.
func (s *sim) trade(leaving, coming *pokemon, after moveID, draggedBy cause) bool {
	if leaving.hp > 0 {
		leaving.recalled = true
		s.react(evExit, leaving)
		if leaving.hp == 0 {
			return false
		}
		if !draggedBy.isSet() && leaving.active {
			s.noteWithdrew(leaving, after)
		}
		s.endAbilityAndItem(leaving)
		s.queue.cancelAll(leaving)
		passOn(leaving, coming, after)
		leaving.leftLookingLike = leaving.illusion
		s.clearStay(leaving)
	}
	leaving.active = false

	party := &s.sideOf(leaving).party
	leaving.position, coming.position = coming.position, leaving.position
	party[leaving.position], party[coming.position] = leaving.slot, coming.slot
	s.sendOut(coming, draggedBy)

	if after == moveBatonPass || after == moveShedTail {
		s.notePassed(coming, leaving.byMove(after))
		for _, c := range coming.conditions.all() {
			s.run(conditions[c.id].passed, coming)
		}
	}
	return true
}

// passOn hands over what Baton Pass or Shed Tail leaves for the newcomer.
func passOn(leaving, coming *pokemon, after moveID) {
	if after == moveBatonPass {
		coming.stages = leaving.stages
	}
	for _, c := range leaving.conditions.all() {
		passes := after == moveBatonPass && !conditions[c.id].notPassed || after == moveShedTail && c.id == Substitute
		if passes && c.id != NoCondition {
			coming.conditions.add(c)
		}
	}
}

func (s *sim) endAbilityAndItem(p *pokemon) {
	s.endAbility(p)
	if end := items[p.item].end; end != nil && s.itemWorks(p) {
		end(s, p)
	}
}

// clearStay has a Pokémon that leaves or faints forget its time on the field.
func (s *sim) clearStay(p *pokemon) {
	for other := range s.everyoneOut() {
		if other.has(Trapped) && other.condition(Trapped).source == p.ref {
			s.removeVolatile(other, Trapped, cause{})
		}
	}
	moves := p.moves
	for slot := range moves {
		if p.borrowed&(1<<slot) != 0 {
			moves[slot] = p.own.moves[slot]
		}
		moves[slot].used = false
	}
	p.form = p.own
	p.moves = moves
	p.borrowed = 0
	p.speed = int(p.stats[Speed])
	p.stay = stay{addedType: noType}
	p.conditions.clear()
	if !s.mechanics.rageOutlastsSwitch {
		p.timesHit = 0
	}
	s.refresh(p)
	p.retype()
}

// sendOut puts a Pokémon on the field, at the position that it has in its party.
func (s *sim) sendOut(p *pokemon, draggedBy cause) {
	p.active = true
	p.justArrived = true
	p.illusion, p.leftLookingLike = p.leftLookingLike, 0
	p.speed = int(p.stats[Speed])
	p.abilityMemory = effectMemory{since: s.tick()}
	p.itemMemory = effectMemory{}
	s.refresh(p)
	s.react(evArrival, p)
	s.noteSentOut(p, draggedBy)
}

// enter sets off hazards, abilities and items for a Pokémon and for all who came out with it.
func (s *sim) enter(first *pokemon) {
	newcomers := 1 << first.place()
	for s.queue.next() == actEnter {
		newcomers |= 1 << s.deref(s.queue.remove(0).who).place()
	}
	if s.heard.has(evEntry) {
		s.runEntries(newcomers)
	}
	if s.log != nil {
		s.deduceFromEntry(newcomers)
	}
}

// runEntries is given a bit for each newcomer's place.
func (s *sim) runEntries(newcomers int) {
	list := s.crowd[:0]
	for p := range s.everyoneOut() {
		if p.hears.has(evEntry) {
			list = appendBorneBy(list, evEntry, p, onSameSide)
		}
		if newcomers&(1<<p.place()) != 0 {
			list = s.appendAllAbout(list, evEntry, p)
		}
	}
	s.runInTurn(list, evEntry)
}

// dragOutAll replaces at random each Pokémon that a move or a Red Card has forced out.
func (s *sim) dragOutAll() {
	s.dragging = false
	for p := range s.everyoneOut() {
		if p.dragged {
			p.dragged = false
			s.dragOut(p)
		}
	}
}

func (s *sim) dragOut(p *pokemon) {
	bench := make([]*pokemon, 0, MaxTeam)
	for slot := range MaxTeam {
		if s.bench(p.side).has(slot) {
			bench = append(bench, s.member(p.side, slot))
		}
	}
	if p.hp == 0 || len(bench) == 0 || s.has(p, anchored) {
		return
	}
	by := p.byOwn(Trapped)
	// A Red Card is not the doing of the move that it answers.
	if s.move != nil && s.move.user != p {
		by = s.move.cause()
	}
	if coming := oneOf(s, drawDrag, bench); s.trade(p, coming, noMove, by) {
		s.enter(coming)
	}
}

// forceOut marks a Pokémon to be dragged out once the move is over, and reports whether nothing holds it there.
func (s *sim) forceOut(p *pokemon) bool {
	if s.has(p, anchored) {
		s.note(Unaffected, p, s.giverOf(p, anchored))
		return false
	}
	p.dragged, s.dragging = true, true
	return true
}

// fleeIfHalved has a Pokémon with Emergency Exit or its like ask for a switch, if it has just fallen to half its HP.
func (s *sim) fleeIfHalved(p *pokemon, hpBefore int) {
	if p.traits&fleesAtHalf == 0 || !p.fellToHalf(hpBefore) || !s.has(p, fleesAtHalf) {
		return
	}
	if !s.canSwitch(p.side) || p.dragged || p.mustSwitch {
		return
	}
	for other := range s.everyoneOut() {
		other.cancelSwitch()
	}
	p.eject()
	s.announce(p, p.byAbility(), "calls {it} back at half HP")
}

// revive brings back a Pokémon that has fainted, with half its HP.
func (s *sim) revive(user, fallen *pokemon) {
	s.sideOf(fallen).standing |= 1 << fallen.slot
	fallen.fainted, fallen.falling = false, false
	fallen.hp = fallen.share(2)
	s.noteRevived(fallen, user.byMove(moveRevivalBlessing))
	if int(fallen.position) < s.positions {
		// Its place was never filled, so it comes straight back out.
		fallen.cancelSwitch()
		s.queue.push(action{kind: actReplace, who: fallen.ref, other: fallen.ref, speed: int32(s.actionSpeed(fallen))})
	}
	s.removeFromField(user, RevivalBlessing, cause{})
}

// swapPlaces has a Pokémon and its ally change positions. Each then meets whatever waits at the other's.
func (s *sim) swapPlaces(p, ally *pokemon, by cause) {
	party := &s.sideOf(p).party
	p.position, ally.position = ally.position, p.position
	party[p.position], party[ally.position] = p.slot, ally.slot
	s.findWhoIsOut()
	s.note(SwappedPlaces, p, by)
	for _, moved := range [...]*pokemon{ally, p} {
		waiting := make([]listener, 0, usualListeners)
		waiting = appendConditions(waiting, evEntry, s.spotOf(moved), listener{holder: moved}, asSubject)
		for _, l := range waiting {
			l.hook.do.(reaction)(s, moved)
		}
	}
}
