package live

// scenario is one guess at the whole battle, with a table of who does what to whom.
type scenario struct {
	state
	mechanics *mechanics
	startLead [2]float32
	// foeOptions is what the foe considers first.
	foeOptions []candidate

	// pairings is indexed by the attacker's side, its guise and the target's. Each is measured when it is first needed.
	pairings [2][2 * MaxTeam][2 * MaxTeam]pairing
	trial    *sim
}

// pairing is what one Pokémon's moves do to one foe, with no stages.
type pairing struct {
	// damage is the HP that each move takes if it hits, and threat is the most that any takes on average.
	damage [MaxMoves]float32
	threat float32
	// speed is the attacker's. It is 0 until the pairing has been measured.
	speed int32
}

// newScenario takes an imagined battle over. All scenarios may share one trial.
func newScenario(s *sim, who Side, trial *sim) *scenario {
	sc := &scenario{state: s.state, mechanics: s.mechanics, trial: trial}
	sc.startLead = [2]float32{s.lead(0), s.lead(1)}

	a := newAdviser(who.Foe())
	defer a.release()
	a.state, a.mechanics = s.state, s.mechanics
	if s.asking == askingPreview {
		sc.foeOptions = []candidate{{a.bestTeam(), 1}}
	} else {
		sc.foeOptions = a.candidates(s.offerOf(who.Foe()))
	}
	return sc
}

// guise numbers a Pokémon as it is at the start by its slot, and after Tera or a change of form by MaxTeam more.
func (sc *scenario) guise(p *pokemon) int {
	start := sc.deref(p.ref)
	return int(p.slot) + MaxTeam*count(p.terastallized != start.terastallized || p.species != start.species)
}

func (sc *scenario) pairing(user, target *pokemon) *pairing {
	pair := &sc.pairings[user.side&1][sc.guise(user)][sc.guise(target)]
	if pair.speed == 0 {
		sc.measure(pair, user, target)
	}
	return pair
}

// measure asks the rules, so that abilities, items and the field count.
func (sc *scenario) measure(pair *pairing, attacker, defender *pokemon) {
	s := sc.trial
	s.state, s.mechanics = sc.state, sc.mechanics
	s.queue.length = 0
	user, target := sc.putOnTrial(attacker), sc.putOnTrial(defender)
	pair.speed = int32(max(1, s.speedOf(user)))
	for slot, held := range user.moves {
		if m := &s.mechanics.moves[held.id]; !m.isStatus() {
			pair.damage[slot] = float32(s.usualDamage(user, target, held.id))
			pair.threat = max(pair.threat, pair.damage[slot]*m.reliability())
			// An absorbed move may have healed or boosted the target.
			target.stages = stages{}
		}
	}
}

// putOnTrial sends a Pokémon out as if it had been there for a quiet turn, with the HP and status that it began with.
func (sc *scenario) putOnTrial(p *pokemon) *pokemon {
	s, start := sc.trial, sc.deref(p.ref)
	out := s.deref(p.ref)
	*out = *p
	out.hp, out.status = max(1, min(start.hp, p.maxHP())), start.status
	out.active, out.fainted, out.position = true, false, 0
	out.stay = stay{addedType: noType, turnsOut: 1, transformed: p.transformed}
	out.conditions.clear()
	s.sideOf(out).party[0] = out.slot
	s.refresh(out)
	out.retype()
	return out
}

// usualDamage is what all the hits of a move take, even beyond the target's HP.
func (s *sim) usualDamage(user, target *pokemon, id moveID) int {
	h := hit{s.newMove(user, id), target}
	s.shape(h)
	r := reaching{move: h.activeMove}
	if h.has(faintsUserOnHit) || len(s.dropImmune(&r, s.dropGuarded(&r, []*pokemon{target}))) == 0 {
		return 0
	}
	hits := s.countHits(h.activeMove)
	h.hit = (hits + 1) / 2
	damage, _ := s.damageOf(h)
	return hits * damage
}

// reliability is the share of a move's damage that its user can count on.
func (m *move) reliability() float32 {
	switch {
	case m.has(explodes | delayed):
		return 0.3
	case m.try != nil && m.priority != 0, m.has(charges | recharges):
		return 0.6
	case m.accuracy != alwaysHits:
		return float32(m.accuracy) / 100
	}
	return 1
}
