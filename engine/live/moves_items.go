package live

// itemMoves take, give, eat or depend on a held item.
func itemMoves() map[moveID]behaviour {
	swapping := behaviour{
		spares: targetHasStickyHold,
		do:     swapItems,
		fails:  "there is no item to swap, or one cannot change hands",
		words:  words{Unaffected: "cannot take {its} item"},
	}
	return map[moveID]behaviour{
		// Moves that take the target's item.
		moveKnockOff: {
			powerFactor: func(_ *sim, h hit) modifier {
				return when(h.target.item != noItem && !h.target.item.isBoundTo(h.target), plus50)
			},
			// Nobody takes the item, so it does not matter who the user is.
			afterHit: func(s *sim, h hit) { s.removeItem(h.target, h.target, h.cause()) },
		},
		moveCorrosiveGas: {do: func(s *sim, h hit) outcome {
			if s.removeItem(h.target, h.user, h.cause()) == noItem {
				s.announce(h.target, h.cause(), "finds no item of {its} to melt")
			}
			return worked
		}},
		moveIncinerate: {do: func(s *sim, h hit) outcome {
			if item := h.target.item; item.isBerry() || item == itemNormalGem {
				s.removeItem(h.target, h.user, h.cause())
			}
			return worked
		}},
		moveCovet:      {afterHit: stealTargetsItem},
		moveThief:      {afterHit: stealTargetsItem},
		moveBugBite:    {do: eatTargetsBerry},
		movePluck:      {do: eatTargetsBerry},
		moveSwitcheroo: swapping,
		moveTrick:      swapping,

		// Moves that spend an item, or bring one back.
		moveFling: {prepare: prepareFling, do: landFlungItem, fails: "it has no item that it can throw"},
		moveStuffCheeks: {
			unusable: func(s *sim, user *pokemon) bool { return s.mechanics.greysOutBerryMoves && !user.item.isBerry() },
			try:      func(_ *sim, h hit) outcome { return failsIf(!h.user.item.isBerry()) },
			do:       stuffCheeks,
			fails:    "it holds no Berry",
		},
		moveTeatime: {do: serveTea, fails: "nobody holds a Berry"},
		moveRecycle: {do: recycleItem, fails: "it has used no item, or holds one"},

		// Moves that go by an item.
		moveAcrobatics: {powerFrom: func(_ *sim, h hit) int { return h.power << count(h.user.item == noItem) }},
		moveBelch: {
			unusable: func(s *sim, user *pokemon) bool { return s.mechanics.greysOutBerryMoves && !user.ateBerry },
			try:      func(_ *sim, h hit) outcome { return failsIf(!h.user.ateBerry) },
			fails:    "it has eaten no Berry",
		},
		movePoltergeist: {
			try: func(_ *sim, h hit) outcome { return failsIf(h.target.item == noItem) },
			tryHit: func(s *sim, h hit) outcome {
				if h.target.item != noItem {
					s.noteName(ItemShown, h.target, h.target.item.name(), h.cause())
				}
				return carryOn
			},
			fails: "the target holds no item",
		},
		moveJudgment:    typedByItem(plate),
		moveMultiAttack: typedByItem(memoryDisc),
		moveTechnoBlast: typedByItem(drive),
	}
}

func stealTargetsItem(s *sim, h hit) {
	if h.user.item == noItem && !h.user.has(GemBoost) {
		s.steal(h.target, h.user, h.cause())
	}
}

func eatTargetsBerry(s *sim, h hit) outcome {
	if h.user.hp > 0 && h.target.item.isBerry() {
		s.feed(h.user, s.removeItem(h.target, h.user, h.cause()), h.cause())
	}
	return worked
}

// targetHasStickyHold holds even against Mold Breaker.
func targetHasStickyHold(s *sim, h hit) bool { return s.hasAbility(h.target, abilityStickyHold) }

func swapItems(s *sim, h hit) outcome {
	user, target, by := h.user, h.target, h.cause()
	theirs, gotTheirs := s.takeItem(target, user, by)
	own, gotOwn := s.takeItem(user, user, by)
	anything := theirs != noItem || own != noItem
	if !gotTheirs || !gotOwn || !anything || !own.canPass(target, user) || !theirs.canPass(user, target) {
		s.putBack(target, theirs)
		s.putBack(user, own)
		return failed
	}
	s.exchangeItem(target, theirs, own, by)
	s.exchangeItem(user, own, theirs, by)
	return worked
}

// putBack returns an item that was only just taken, with whatever it remembers of that.
func (s *sim) putBack(p *pokemon, item itemID) {
	if item != noItem {
		p.item = item
		s.refresh(p)
	}
}

// exchangeItem finishes one half of a swap. One of the two items may be none.
func (s *sim) exchangeItem(p *pokemon, lost, gained itemID, by cause) {
	if gained == noItem {
		s.noteName(ItemLost, p, lost.name(), by)
	} else {
		s.giveItem(p, gained, by)
	}
}

func prepareFling(s *sim, h hit) outcome {
	user, item := h.user, h.user.item
	facts := item.facts()
	// Showdown lets a Flower Sweet be thrown, with no power.
	throwable := facts.flingPower > 0 || item == itemFlowerSweet
	if !throwable || item.isBoundTo(user) || !s.itemWorks(user) || s.fumblesItems(user) {
		return failed
	}
	h.flung, h.power = item, facts.flingPower
	if facts.flingGives != NoCondition {
		h.added.add(addedEffect{chance: 100, onTarget: payload{gives: facts.flingGives}})
	}
	if facts.berry && s.hasAbility(user, abilityCudChew) {
		// It comes up again for the thrower, as if it had been eaten.
		s.reactToItem(evEaten, user, item, h.cause())
	}
	s.addVolatile(user, Flinging, h.quietCause())
	return carryOn
}

func landFlungItem(s *sim, h hit) outcome {
	switch item := h.flung; {
	case item.isBerry():
		s.feed(h.target, item, h.cause())
	case item == itemMentalHerb, item == itemWhiteHerb:
		items[item].use(s, h.target, h.user.by(causeItem, uint16(item)))
	}
	return worked
}

func stuffCheeks(s *sim, h hit) outcome {
	if s.changeStages(h.user, stages{Defense: 2}, h.cause()) != worked {
		return stopped
	}
	s.forceToEat(h.user, h.user)
	return worked
}

// serveTea has everyone whom it can reach eat their berry.
func serveTea(s *sim, h hit) outcome {
	r := reaching{move: h.activeMove}
	result := excused
	for _, guest := range s.dropGuarded(&r, s.dropHidden(&r, s.actives())) {
		if guest.item.isBerry() {
			s.announce(guest, h.cause(), "has {it} eat a Berry")
			s.forceToEat(guest, h.user)
			result = worked
		}
	}
	return result
}

func recycleItem(s *sim, h hit) outcome {
	user, item := h.user, h.user.lastItem
	if user.item != noItem || item == noItem {
		return failed
	}
	user.lastItem = noItem
	s.giveItem(user, item, h.cause())
	return worked
}

// typedByItem is a move that takes the type of its user's plate, memory or drive.
func typedByItem(family itemFamily) behaviour {
	return behaviour{modify: func(s *sim, h hit) {
		if facts := h.user.item.facts(); facts.family == family && s.itemWorks(h.user) {
			h.typ = facts.typ
		}
	}}
}
