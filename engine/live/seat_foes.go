package live

import "slices"

// drawFoes makes the other side from the guessed sets and all that it has shown.
func (im *imagining) drawFoes() {
	s, foe := im.s, im.who.Foe()
	for slot := range im.foes {
		s.enlist(foe, &im.sets[slot])
		im.addWhatWasShown(s.member(foe, slot), &im.foes[slot])
	}
	sd, truth := &s.sides[foe], &im.truth.sides[foe]
	sd.faints, sd.faintedThisTurn, sd.faintedLastTurn = truth.faints, truth.faintedThisTurn, truth.faintedLastTurn
	sd.usedTera, sd.usedMega = truth.usedTera, truth.usedMega
	if s.asking == askingPreview {
		return
	}
	s.bring(foe, Bring(im.drawParty(truth.size)...))
	for slot := range im.foes {
		if im.foes[slot].fainted {
			sd.standing &^= 1 << slot
		}
	}
	for position := range s.positions {
		im.putOut(s.at(foe, position), im.truth.at(foe, position))
	}
	for position := range s.positions {
		im.addPassingChanges(s.at(foe, position), im.truth.at(foe, position))
	}
}

// drawParty lists those who are out, then the rest who have been seen, and then any others.
func (im *imagining) drawParty(size int) []int {
	party := slices.Clone(im.out[:im.s.positions])
	var later, unseen []int
	for slot := range im.foes {
		switch {
		case slices.Contains(party, slot):
		case im.foes[slot].seen:
			party = append(party, slot)
		case im.foes[slot].comesOut:
			later = append(later, slot)
		default:
			unseen = slices.Insert(unseen, im.dice.below(len(unseen)+1), slot)
		}
	}
	return slices.Concat(party, later, unseen)[:size]
}

// addWhatWasShown turns a guessed set into the foe as it would be on the bench.
func (im *imagining) addWhatWasShown(p *pokemon, seen *sighting) {
	s := im.s
	if seen.species != 0 {
		p.level = seen.level
	}
	if seen.itemKnown {
		p.item = seen.item
	}
	if p.mega = p.megaFromStone(s.mechanics); p.mega != 0 || !s.mechanics.tera {
		p.teraType = noType
	}
	if seen.teraType != noType || s.rules.OpenSheets {
		p.teraType = seen.teraType
	}
	if s.rules.OpenSheets {
		p.moves = [MaxMoves]moveSlot{}
	}
	p.makeRoomFor(seen.moves.all())
	if s.asking != askingPreview {
		s.crown(p)
	}
	im.payForMoves(p, seen.spent)
	if seen.abilityKnown {
		p.ability = seen.ability
	}

	if seen.seen {
		p.form = p.formOf(seen.form)
	} else {
		p.form = p.formOf(p.species)
	}
	p.own = p.form
	p.addedType = noType
	p.speed = int(p.stats[Speed])
	p.history = seen.past
	if p.fainted = seen.fainted; p.fainted {
		p.hp, p.falling = 0, true
		return
	}
	p.hp = im.drawHP(p, seen.percent)
	p.status, p.terastallized = seen.status, seen.terastallized
}

// makeRoomFor puts in the moves that a guessed set lacks. If there are too many, the later ones win.
func (p *pokemon) makeRoomFor(shown []moveID) {
	shown = shown[max(0, len(shown)-MaxMoves):]
	for _, id := range shown {
		if p.knows(id) {
			continue
		}
		slot := slices.IndexFunc(p.moves[:], func(m moveSlot) bool { return m.id == noMove })
		for last := MaxMoves - 1; slot < 0; last-- {
			if !slices.Contains(shown, p.moves[last].id) {
				slot = last
			}
		}
		p.moves[slot].id = id
	}
}

func (im *imagining) payForMoves(p *pokemon, spent map[moveID]int) {
	for slot, m := range p.moves {
		if m.id != noMove {
			p.moves[slot] = im.s.mechanics.fullSlot(m.id).less(spent[m.id])
		}
	}
}

func (m moveSlot) less(spent int) moveSlot {
	m.pp = uint8(max(0, int(m.maxPP)-max(0, spent)))
	return m
}

// drawHP draws one of the amounts that read as a percentage above 0.
func (im *imagining) drawHP(p *pokemon, percent int) int {
	least, most := hpThatReads(percent, p.maxHP())
	return im.between(least, most)
}

// hpThatReads returns the least and most HP that read as a percentage above 0. If none does, it is the next above.
func hpThatReads(percent, maxHP int) (least, most int) {
	least = max(1, (percent-1)*maxHP/100+1)
	switch percent {
	case 100:
		return maxHP, maxHP
	case 99:
		return least, max(least, maxHP-1)
	}
	return least, max(least, percent*maxHP/100)
}

func (im *imagining) between(least, most int) int { return least + im.dice.below(most-least+1) }

// putOut gives a foe what the real one at its position has been seen to go through since it came out.
func (im *imagining) putOut(p, truth *pokemon) {
	p.mustSwitch, p.switchMove = truth.mustSwitch, truth.switchMove
	if p.fainted {
		return
	}
	p.active, p.justArrived = truth.active, truth.justArrived
	p.hp = im.drawHP(p, truth.percent())
	p.status, p.terastallized = truth.status, truth.terastallized
	if p.status == BadPoison {
		p.statusTurns = truth.statusTurns
	}
	if p.terastallized {
		p.teraType = truth.teraType
	}
	p.stages, p.turnsOut, p.movesTried = truth.stages, truth.turnsOut, truth.movesTried
	p.lastMove, p.lastTarget, p.result, p.lastResult = truth.lastMove, truth.lastTarget, truth.result, truth.lastResult
	p.usedAMove, p.lastType = truth.usedAMove, im.s.mechanics.moves[p.lastMove].typ
	p.conditions = im.knownConditions(&truth.conditions, false)

	damage := int16(im.stayOf(p).lastBlow * p.maxHP() / 100)
	p.blows, p.thisTurn = truth.blows, truth.thisTurn
	for i := range p.blows {
		p.blows[i].damage = damage * int16(count(p.blows[i].thisTurn))
	}
	p.thisTurn.lastDamage = damage * int16(count(p.thisTurn.lastDamage > 0))
	p.thisTurn.hpWhenHurt = int16(p.hp * count(p.thisTurn.hpWhenHurt > 0))
	im.renameAttackers(p)
}

func (im *imagining) stayOf(p *pokemon) *stayClues { return &im.chronicle.stays[p.side][p.position&1] }

// addPassingChanges gives a foe that is out the form, types, moves and ability that it has until it leaves.
func (im *imagining) addPassingChanges(p, truth *pokemon) {
	if p.fainted {
		return
	}
	known, itself := &im.truth.log.stays[truth.ref], im.truth.faceOf(truth) == truth
	if truth.transformed {
		im.addTransformation(p, truth)
	} else if itself {
		p.form = p.formOf(truth.species.outward())
	}
	if itself || known.retyped {
		p.types, p.addedType = truth.types, truth.addedType
	}
	if known.mirrors && !truth.transformed {
		p.types = typePair(known.mirrored[:2])
	}
	if slot := p.slotOf(moveMimic); slot >= 0 && !p.transformed && known.copied[0] != noMove {
		p.borrowMove(slot, known.copied[0], im.s.mechanics.moves[known.copied[0]].pp)
	}
	if p.has(PowerTrick) != p.has(PowerShift) {
		p.stats[Attack], p.stats[Defense] = p.stats[Defense], p.stats[Attack]
	}
	for slot, m := range p.moves {
		p.moves[slot].used = im.stayOf(p).spent[m.id] > 0
	}

	ability, shown := im.truth.shownAbility(truth)
	if shown {
		p.ability = ability
	}
	if shown && ability == truth.ability {
		p.abilityMemory = truth.abilityMemory
	}
	p.abilityMemory.since = truth.abilityMemory.since
	im.recallAbility(p)
	im.recallItem(p)
}

// addTransformation copies the seat's own Pokémon as it was, or else the guess at the foe's partner.
func (im *imagining) addTransformation(p, truth *pokemon) {
	stay := im.stayOf(p)
	model := truth.form
	if stay.modelSide != im.who {
		partner := *im.s.member(stay.modelSide, stay.modelSlot)
		partner.makeRoomFor(im.truth.log.stays[truth.ref].copied.all())
		model = partner.form
	}
	p.transformed = true
	p.species, p.ability, p.weight, p.stats = truth.species, model.ability, model.weight, model.stats
	for slot, m := range model.moves {
		p.borrowMove(slot, m.id, min(5, im.s.mechanics.moves[m.id].pp))
		p.moves[slot] = p.moves[slot].less(stay.spent[m.id])
	}
}

// recallAbility works out what an ability would remember, for those that can have acted without showing themselves.
func (im *imagining) recallAbility(p *pokemon) {
	switch held := &p.abilityMemory; {
	case p.ability == abilityUnburden:
		held.on = im.stayOf(p).lostItem
	case p.ability == abilityGluttony:
		held.on = true
	case p.ability == abilityTruant:
		held.on = im.stayOf(p).movedLast
	case p.ability == abilityGorillaTactics && p.knows(p.lastMove):
		held.move = p.lastMove
	}
}

// recallItem works out what an item would have left on its holder.
func (im *imagining) recallItem(p *pokemon) {
	switch used := im.stayOf(p).moveWithItem; {
	case p.item == itemBoosterEnergy:
		p.itemMemory.on = true
	case p.item == itemMetronome:
		p.conditions.add(memory{id: MetronomeStreak, source: p.ref, move: used})
	case p.item.is(isChoiceItem) && p.knows(used):
		p.conditions.add(memory{id: ChoiceLock, source: p.ref, move: used})
	}
}

func (id speciesID) canHave(ability abilityID) bool {
	return slices.Contains(id.facts().abilities, ability)
}
