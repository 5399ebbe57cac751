package live

import "github.com/pokebot/pokebot/engine/pokedex"

// teamMoves work with an ally, with the bench, or with whoever comes later. Wish and Baton Pass need no entry.
func teamMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveHealingWish: {tryHit: needsBench, fails: noTeammate},
		moveLunarDance:  {tryHit: needsBench, fails: noTeammate},
		moveRevivalBlessing: {
			tryHit: func(s *sim, h hit) outcome {
				sd := s.sideOf(h.user)
				return failsIf(sd.brought&^sd.standing == 0)
			},
			fails: "no teammate has fainted",
		},
		moveHealBell:     {do: curesTeam(abilitySoundproof), fails: "nobody has a status that it can cure"},
		moveAromatherapy: {do: curesTeam(abilitySapSipper), fails: "nobody has a status that it can cure"},

		moveFutureSight: {try: foretellAttack, fails: "an attack is on its way there already"},
		moveDoomDesire:  {try: foretellAttack, fails: "an attack is on its way there already"},

		moveFirePledge:  pledgeMove(),
		moveWaterPledge: pledgeMove(),
		moveGrassPledge: pledgeMove(),
		moveRound: {
			try:       callNextSinger,
			powerFrom: func(_ *sim, h hit) int { return h.power << count(h.via.isMove(moveRound)) },
		},
		moveEchoedVoice: {
			tryMove:   func(s *sim, h hit) outcome { return s.give(h.user, EchoedVoice, h.cause()) },
			powerFrom: echoedPower,
		},
		moveFusionBolt:  fusesWith(moveFusionFlare),
		moveFusionFlare: fusesWith(moveFusionBolt),

		moveQuickGuard: guardsSide(),
		moveWideGuard:  guardsSide(),
		moveFollowMe:   {try: needsDoubles, fails: onlyDoubles},
		moveRagePowder: {try: needsDoubles, fails: onlyDoubles},
		moveHelpingHand: {
			tryHit: func(s *sim, h hit) outcome {
				return failsIf(!h.target.justArrived && !s.queue.willMove(h.target))
			},
			fails: hasMoved,
		},
		moveAllySwitch: {
			prepare: func(s *sim, h hit) outcome { return s.addVolatile(h.user, AllySwitchStreak, h.cause()) },
			do:      switchWithAlly,
			fails:   "it needs an ally, and seldom works twice in a row",
		},
		moveAfterYou: {do: letTargetGoNext, fails: "it needs doubles, and a target that has yet to move"},
		moveQuash:    {do: makeTargetGoLast, fails: "it needs doubles, and a target that has yet to move"},
		moveInstruct: {do: instruct, fails: "the target has no last move that it can repeat"},

		moveTeleport: {try: needsBench},
		moveShedTail: {
			tryHit: canShedTail, do: payForTail,
			fails: "it needs over half its HP, a teammate and no substitute",
		},
		movePartingShot: {do: takePartingShot, fails: "no stat can fall"},
	}
}

func needsBench(s *sim, h hit) outcome   { return failsIf(!s.canSwitch(h.user.side)) }
func needsDoubles(s *sim, _ hit) outcome { return failsIf(!s.isDoubles()) }

// curesTeam reaches the bench too, where no ability keeps it off.
func curesTeam(keptOffBy abilityID) moveCheck {
	return func(s *sim, h hit) outcome {
		cured := false
		for position := range s.sideOf(h.user).size {
			p := s.at(h.user.side, position)
			switch {
			case p == h.user, s.moveIgnoresAbilityOf(p):
			case s.hasAbility(p, keptOffBy), s.hasAbility(p, abilityGoodAsGold):
				s.note(Unaffected, p, p.byAbility())
				continue
			case hit{h.activeMove, p}.meetsSubstitute():
				continue
			}
			cured = s.cure(p, h.cause()) || cured
		}
		return workedIf(cured)
	}
}

// foretellAttack is all that the move does for now. See landFutureAttack.
func foretellAttack(s *sim, h hit) outcome {
	if s.give(h.target, FutureAttack, h.cause()) != worked {
		return failed
	}
	return excused
}

// followUp has the action at a place in the queue go next, and join a move in progress.
func (q *queue) followUp(at int, leader *activeMove) {
	a := q.remove(at)
	a.joins, a.joinsIgnoresAbility = leader.id, leader.has(ignoresAbility)
	q.putFirst(a)
}

// combinedPledgePower is the power of two pledges as one move.
const combinedPledgePower = 150

// pledgeMove waits for an ally's other pledge, which then is the two together.
func pledgeMove() behaviour {
	return behaviour{
		modify:  combinePledges,
		prepare: waitForPledge,
		powerFrom: func(_ *sim, h hit) int {
			if _, leaves := pledgeOutcome(h); leaves != NoCondition {
				return combinedPledgePower
			}
			return h.power
		},
	}
}

// pledgeOutcome returns the type of two pledges together and what they leave, or NoCondition for one on its own.
func pledgeOutcome(h hit) (pokedex.Type, Condition) {
	includes := func(id moveID) bool { return h.id == id || h.via.isMove(id) }
	switch {
	case includes(moveFirePledge) && includes(moveGrassPledge):
		return fire, SeaOfFire
	case includes(moveGrassPledge) && includes(moveWaterPledge):
		return grass, Swamp
	case includes(moveWaterPledge) && includes(moveFirePledge):
		return water, Rainbow
	}
	return h.typ, NoCondition
}

func combinePledges(_ *sim, h hit) {
	typ, leaves := pledgeOutcome(h)
	if leaves == NoCondition {
		return
	}
	h.typ, h.alwaysSTAB = typ, true
	if leaves == Rainbow {
		h.onUser.gives = leaves
	} else {
		h.onTarget.gives = leaves
	}
}

func waitForPledge(s *sim, h hit) outcome {
	for i, a := range s.queue.all() {
		if a.kind != actMove || a.move == h.id || !s.mechanics.moves[a.move].has(pledge) {
			continue
		}
		if partner := s.deref(a.who); partner.active && partner.isAllyOf(h.user) {
			s.queue.followUp(i, h.activeMove)
			s.announce(h.user, h.cause(), "waits for its ally's pledge")
			return stopped
		}
	}
	if _, leaves := pledgeOutcome(h); leaves != NoCondition {
		s.announce(h.user, h.cause(), "joins its ally's pledge")
	}
	return carryOn
}

// callNextSinger brings the next Round forward, even a foe's.
func callNextSinger(s *sim, h hit) outcome {
	for i, a := range s.queue.all() {
		if a.kind == actMove && a.move == moveRound {
			s.queue.followUp(i, h.activeMove)
			break
		}
	}
	return carryOn
}

func echoedPower(s *sim, h hit) int {
	if echo := s.field.find(EchoedVoice); echo != nil {
		return h.power * int(echo.count)
	}
	return h.power
}

func fusesWith(other moveID) behaviour {
	return behaviour{powerFactor: func(s *sim, _ hit) modifier { return when(s.lastSuccess == other, double) }}
}

// guardsSide never fails for being used again, but makes a Protect that follows it less likely to work.
func guardsSide() behaviour {
	return behaviour{
		try: func(s *sim, _ hit) outcome { return failsIf(!s.queue.anyoneWillAct()) },
		do: func(s *sim, h hit) outcome {
			s.addVolatile(h.user, ProtectStreak, h.quietCause())
			return worked
		},
		fails: "everyone else has acted already, or it is up already",
	}
}

func switchWithAlly(s *sim, h hit) outcome {
	ally := s.allyOf(h.user)
	if ally == nil {
		return excused
	}
	s.swapPlaces(h.user, ally, h.cause())
	return worked
}

func letTargetGoNext(s *sim, h hit) outcome {
	if !s.isDoubles() || !s.queue.willMove(h.target) {
		return failed
	}
	a := s.queue.remove(s.queue.indexOf(h.target, actMove))
	a.joins = noMove
	s.queue.putFirst(a)
	s.announce(h.target, h.cause(), "lets {it} move next")
	return worked
}

func makeTargetGoLast(s *sim, h hit) outcome {
	a := s.queue.moveOf(h.target)
	if !s.isDoubles() || a == nil {
		return failed
	}
	a.place = actQuashed
	s.announce(h.target, h.cause(), "makes {it} move last")
	return worked
}

func instruct(s *sim, h hit) outcome {
	target := h.target
	last := target.lastMove
	switch {
	case last == noMove, s.mechanics.moves[last].has(noInstruct | charges | recharges):
		return failed
	case target.has(HeatingBeak), target.has(Focusing), target.knows(last) && !target.hasPP(last):
		return failed
	}
	s.announce(target, h.cause(), "has {it} use its last move again")
	// Showdown keeps only the first of the move's actions, so a move such as Counter gets ready and does no more.
	first := s.queueMove(target, last, target.lastTarget)
	for s.queue.length > first+1 {
		s.queue.remove(first + 1)
	}
	s.queue.putFirst(s.queue.remove(first))
	return worked
}

func tailCost(p *pokemon) int { return fraction{1, 2}.ofRoundedUp(p.maxHP()) }

func canShedTail(s *sim, h hit) outcome {
	user := h.user
	return failsIf(!s.canSwitch(user.side) || user.has(Commanded) || user.has(Substitute) || user.hp <= tailCost(user))
}

func payForTail(s *sim, h hit) outcome {
	s.loseHP(h.user, tailCost(h.user), h.cause())
	return worked
}

// takePartingShot lets its user leave only if a stat moved, or if Mirror Armor sent the drop back.
func takePartingShot(s *sim, h hit) outcome {
	moved := s.changeStages(h.target, stages{Attack: -1, SpAttack: -1}, h.cause()) == worked
	if !moved && !s.hasAbility(h.target, abilityMirrorArmor) {
		h.flags &^= switchesUser
	}
	return worked
}
