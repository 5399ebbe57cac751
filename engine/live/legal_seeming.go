package live

// seemingOptionsOf is optionsOf without what a foe's secret forbids. If that leaves it no move, the secret is out.
func (s *sim) seemingOptionsOf(p *pokemon) options {
	o := s.optionsOf(p)
	if o.free {
		o.deeds |= p.movesWithPP() & (deedSet(s.secretlyForbidden(p)) << firstMove)
	}
	if (o.free || o.deeds.has(Struggle)) && s.isSecretlyTrapped(p) {
		o.deeds |= deedSet(s.bench(p.side)) << firstSwitch
	}
	return o
}

// secretlyForbidden has a bit for each move that is sealed by a foe who has not been seen to know it.
func (s *sim) secretlyForbidden(p *pokemon) uint8 {
	secret := p.hiddenForbidden
	for slot, m := range p.moves {
		if secret&(1<<slot) == 0 {
			continue
		}
		if sealer := s.deref(s.banOf(p, m.id).owner); sealer != nil && s.shownOf(sealer).moves.has(m.id) {
			secret &^= 1 << slot
		}
	}
	return secret
}

func (s *sim) isSecretlyTrapped(p *pokemon) bool {
	return p.trappedBy.isSet() && !s.shownTrapOf(p).isSet()
}

// shownTrapOf returns what keeps a Pokémon from switching, leaving out abilities that have not been shown.
func (s *sim) shownTrapOf(p *pokemon) cause {
	if p.trappedBy.kind != causeAbility {
		return p.trappedBy
	}
	for _, l := range s.listeners(evTrap, p, nil) {
		shown, _ := s.shownAbility(l.holder)
		if l.cause().isAbility(shown) && s.inForce(&l) && l.hook.do.(trapCheck)(s, l.holder, p) {
			return l.cause()
		}
	}
	return cause{}
}
