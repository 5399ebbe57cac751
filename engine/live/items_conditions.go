package live

// itemConditions are those that an item leaves on its holder.
func itemConditions() map[Condition]effect {
	return map[Condition]effect{
		// Its move is the one that was chosen.
		ChoiceLock: {
			name:      "choice lock",
			seen:      private,
			notPassed: true,
			setUp: func(s *sim, _ *pokemon, c *memory, _ cause) bool {
				c.move = s.move.id
				return !s.move.bounced
			},
			hooks: []hook{onBeforeMove(keepToChoice), bans(bannedByChoice)},
		},
		GemBoost: {
			name:  "gem boost",
			seen:  unannounced,
			turns: 1,
			hooks: []hook{onPower(func(*sim, *pokemon, hit) modifier { return plus30 }).ranked(14)},
		},
		MicleBoost: {
			name:  "Micle Berry's boost",
			seen:  unannounced,
			turns: 2,
			hooks: []hook{onFinalAccuracy(spendMicleBoost).asUser()},
		},
		// Its move is the last that was tried, and its count how many times that has been repeated.
		MetronomeStreak: {
			name: "Metronome streak",
			seen: private,
			hooks: []hook{
				onTryMove(countMetronomeStreak).ranked(-2),
				onDamage(func(_ *sim, p *pokemon, _ hit) modifier {
					return metronomeBoosts[p.condition(MetronomeStreak).count]
				}),
			},
		},
		// A flung item stays in its holder's hands until the hit is over.
		Flinging: {name: "Fling", seen: unannounced, hooks: []hook{onUpdate(letGoOfFlungItem)}},
	}
}

// keepToChoice fails any other move, without showing why.
func keepToChoice(s *sim, p *pokemon, h hit) outcome {
	if !p.item.is(isChoiceItem) {
		s.forget(p, ChoiceLock)
		return carryOn
	}
	if !s.itemWorks(p) || h.id == p.condition(ChoiceLock).move || h.id == moveStruggle {
		return carryOn
	}
	s.noteUse(h)
	s.noteWhy(MoveFailed, p, cause{}, "something unseen holds it back")
	return failed
}

// bannedByChoice also ends a lock whose item or move has gone.
func bannedByChoice(s *sim, p *pokemon, m *move) bool {
	lock := p.condition(ChoiceLock)
	if lock == nil || !p.item.is(isChoiceItem) || !p.knows(lock.move) {
		s.forget(p, ChoiceLock)
		return false
	}
	return m.id != lock.move && s.itemWorks(p)
}

func spendMicleBoost(s *sim, p *pokemon, h hit) modifier {
	if h.has(oneHitKO) {
		return unchanged
	}
	s.announce(p, p.byOwn(MicleBoost), "{it} takes better aim, thanks to its Micle Berry")
	s.forget(p, MicleBoost)
	return plus20
}

// metronomeBoosts adds a fifth for each repeat.
var metronomeBoosts = [...]modifier{unchanged, plus20, 5734, 6553, 7372, double}

func countMetronomeStreak(s *sim, p *pokemon, h hit) outcome {
	if !s.holds(p, itemMetronome) {
		s.forget(p, MetronomeStreak)
		return carryOn
	}
	if h.has(callsMove) {
		return carryOn
	}
	// The turn of charging counts as a use.
	streak, charged := p.condition(MetronomeStreak), p.has(Charging)
	if streak.move == h.id && (p.lastResult == worked || charged) {
		streak.count = min(streak.count+1, int8(len(metronomeBoosts)-1))
	} else {
		streak.count = int8(count(charged))
	}
	streak.move = h.id
	return carryOn
}

func letGoOfFlungItem(s *sim, p *pokemon) {
	s.forget(p, Flinging)
	item := p.item
	if item == noItem || p.hp == 0 {
		return
	}
	s.noteName(ItemLost, p, item.name(), p.byMove(moveFling))
	s.putItem(p, noItem)
	s.run(items[item].end, p)
	p.lastItem, p.thisTurn.usedItem = item, true
	s.reactToItem(evItemGone, p, item, cause{})
}
