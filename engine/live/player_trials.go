package live

// trials is the normal player's work on the moves of one Pokémon.
type trials struct {
	*adviser
	user *pokemon
	// threat is the HP that the user expects to lose this turn, and outsped means that a foe is faster.
	threat  float32
	outsped bool
	// teraThreat is the threat after Tera, once that has been worked out.
	teraThreat float32
	outlook    outlook
	// start is what the battle is worth before the move.
	start float32
}

// What the normal player adds to a move's worth for what one trial cannot show, in bars of a foe's HP.
const (
	firstStrikeWorth = 0.1  // a move that knocks out before the foe can answer
	shelterWorth     = 0.4  // Protect, with a partner to act meanwhile, for one that would faint
	stallingWorth    = 0.3  // Protect, while time is on its side
	decoyWorth       = 0.3  // Follow Me, beside a partner that would faint
	talkingWorth     = 0.5  // a move that works in its sleep
	lateShare        = 0.4  // of the worth of a move that the user may not live to use
	guessShare       = 0.65 // of the worth of a move such as Sucker Punch
)

func (a *adviser) beginTrials(user *pokemon) trials {
	t := trials{adviser: a, user: user, threat: a.threatTo(user)}
	a.queue.length = 0
	for _, foe := range a.foesOf(user) {
		// Each foe is taken to be about to attack.
		a.queue.push(action{kind: actMove, who: foe.ref, move: moveStruggle})
		t.outsped = t.outsped || a.actionSpeed(foe) > a.actionSpeed(user)
	}
	turnsLeft := float32(user.hp)/t.threat - 1 - float32(count(t.outsped))/2
	t.outlook = outlook{
		who:      a.who,
		patience: max(0, min(1, turnsLeft/1.5)),
		caution:  max(0.3, min(1, 1.4*(1-t.threat/float32(user.maxHP())))),
	}
	t.start = t.outlook.worth(&a.sim)
	a.before = a.state
	return t
}

// threatTo is the HP that a Pokémon expects to lose in a turn. Two foes do not always aim at the same one.
func (a *adviser) threatTo(p *pokemon) float32 {
	var most, sum float32
	for _, foe := range a.foesOf(p) {
		hit := a.roughHit(foe, p)
		most, sum = max(most, hit), sum+hit
	}
	return 1 + (2*most+sum)/3
}

func (t *trials) isDoomed() bool { return t.threat >= float32(t.user.hp) }

// rateMove plays a move, and puts the battle back.
func (t *trials) rateMove(part Choice) float32 {
	s, user := &t.sim, t.user
	if t.attacksPartner(part) {
		return -1
	}
	if part.IsMega() {
		s.megaEvolve(user)
	} else if part.IsTera() {
		s.terastallize(user)
	}
	standing := s.sides[t.who.Foe()].standing
	h := s.rehearse(user, user.moveOf(part), part.Target())
	share := t.reliability(h)
	if user.has(Charging) && user.hp > 0 {
		s.rehearse(user, h.id, part.Target())
		share *= 0.4
	}
	gain := t.outlook.worth(s) - t.start + t.protectionWorth()
	switch first := h.priority > 0 || h.priority == 0 && !t.outsped; {
	case first && s.sides[t.who.Foe()].standing != standing:
		gain += firstStrikeWorth
	case !first && t.threat >= float32(t.before.deref(user.ref).hp):
		share *= lateShare
	}
	t.noteTolls(part, share)
	s.state = t.before
	if user.status == Sleep && h.has(usableAsleep) {
		gain += talkingWorth
	}
	return gain * share
}

// attacksPartner spares the trial of an attack that is aimed at one's own side. Pollen Puff heals there.
func (t *trials) attacksPartner(part Choice) bool {
	id, target := t.user.moveOf(part), part.Target()
	return target != NoTarget && !target.IsFoe() && !t.mechanics.moves[id].isStatus() && id != movePollenPuff
}

// rehearse plays a move with nothing to keep its user from it.
func (s *sim) rehearse(user *pokemon, id moveID, target Target) hit {
	a := action{who: user.ref, move: id, target: target}
	s.setPriority(&a)
	user.movesTried++
	s.move, s.moveTarget = nil, nil
	h := s.moveFor(user, &a, cause{})
	s.useMove(h)
	s.move, s.moveTarget = nil, nil
	return h
}

// reliability is the chance that a move does what it did in its trial.
func (t *trials) reliability(h hit) float32 {
	share := float32(1)
	if h.target != nil && h.accuracy != alwaysHits {
		if accuracy := t.accuracyOf(h); accuracy != alwaysHits {
			share = min(1, float32(accuracy)/100)
		}
	}
	if h.id == moveSuckerPunch || h.id == moveThunderclap || h.id == moveFocusPunch {
		share *= guessShare
		if t.user.lastResult == failed {
			share *= guessShare
		}
	}
	return share
}

// protectionWorth is what it gains if the user has just shielded itself or its partner.
func (t *trials) protectionWorth() float32 {
	user := t.user
	if user.conditions.used == 0 {
		return 0
	}
	ally := t.allyOf(user)
	if ally != nil && (user.has(FollowMe) || user.has(RagePowder)) && !t.isDoomed() {
		return decoyWorth * float32(count(t.threatTo(ally) >= float32(ally.hp)))
	}
	switch {
	case !user.barrierCause().isSet() || t.before.deref(user.ref).has(ProtectStreak):
		return 0
	case ally != nil && t.isDoomed():
		return shelterWorth
	case t.gainsByWaiting():
		return stallingWorth
	}
	return 0
}

func (t *trials) gainsByWaiting() bool {
	user := t.user
	if t.spotOf(user).has(Wish) && !user.atFullHP() || user.ability == abilitySpeedBoost && t.outsped {
		return true
	}
	if (user.item == itemFlameOrb || user.item == itemToxicOrb) && user.status == NoCondition {
		return true
	}
	for _, foe := range t.foesOf(user) {
		if foe.status == BadPoison || foe.has(LeechSeed) || foe.has(SaltCure) || foe.has(Yawn) {
			return true
		}
	}
	return false
}

// rateTera weighs what Tera adds to a move, and what it spares the user, against keeping it for another.
func (t *trials) rateTera(part Choice, plain float32) float32 {
	user, rating := t.user, plain
	m := &t.mechanics.moves[user.moveOf(part)]
	if !m.isStatus() && (m.typ == user.teraType || m.modify != nil || user.teraType == Stellar) {
		rating = t.rateMove(part)
	}
	if t.teraThreat == 0 {
		user.terastallized = true
		user.retype()
		t.teraThreat = t.threatTo(user)
		user.terastallized = false
		user.retype()
	}
	hp := float32(user.hp)
	spared := (min(hp, t.threat) - min(hp, t.teraThreat)) / float32(user.maxHP())
	if t.isDoomed() && t.teraThreat < hp {
		spared += teraPrice
	}
	others := float32(t.sides[t.who].standing.count() - 1)
	// It is wasted on one that is about to faint. The last to stand has nobody to keep it for.
	return rating + 0.7*spared - teraPrice*min(others, 3)*(2-user.health()) + 0.001
}

// rateSwitch puts a switch just above the best move if the user should leave, and otherwise well below.
func (t *trials) rateSwitch(part Choice, bestMove float32) float32 {
	user := t.user
	inTrouble := t.isDoomed() && t.outsped && bestMove < 0.4 && user.health() > 0.5 && !t.isDoubles()
	if bestMove >= uselessMove && !inTrouble || user.turnsOut <= 1 && bestMove > 0 {
		return -1
	}
	slot, _ := part.Switch()
	relief := *t.member(t.who, slot)
	// It takes a hit as it comes in.
	if relief.hp -= int(t.threatTo(&relief)); relief.hp <= 0 {
		return -1
	}
	margin := t.prospects(&relief)
	if bestMove > 0 {
		margin -= reliefMargin
	} else {
		margin++
	}
	return bestMove + margin/10
}
