package live

// Target is a position on the field, as the side that chooses it sees it.
type Target uint8

// NoTarget goes with a move that aims itself, and with every move in singles.
const NoTarget Target = 0

const (
	firstFoe Target = 1
	firstOwn        = firstFoe + MaxPositions
)

// AtFoe is the foe's position 0 or 1.
func AtFoe(position int) Target { return firstFoe + Target(position&1) }

// AtOwn is one's own position 0 or 1.
func AtOwn(position int) Target { return firstOwn + Target(position&1) }

// IsFoe reports whether it is one of the foe's positions.
func (t Target) IsFoe() bool { return t != NoTarget && t < firstOwn }

// Position returns 0 or 1.
func (t Target) Position() int { return int(t-firstFoe) & 1 }

// String returns "foe0", "foe1", "own0", "own1" or "".
func (t Target) String() string { return [8]string{"", "foe0", "foe1", "own0", "own1"}[t&7] }

// targetFor returns where another Pokémon stands, as this one sees it.
func (p *pokemon) targetFor(other *pokemon) Target {
	if p.isAllyOf(other) {
		return AtOwn(int(other.position))
	}
	return AtFoe(int(other.position))
}

// standingAt returns whoever is at a position, fainted or not, or nil.
func (s *state) standingAt(user *pokemon, t Target) *pokemon {
	switch {
	case t == NoTarget || t.Position() >= s.positions:
		return nil
	case t.IsFoe():
		return s.at(user.side.Foe(), t.Position())
	}
	return s.at(user.side, t.Position())
}

// canAim reports whether a move with this aim can be pointed at a position.
func (p *pokemon) canAim(a aim, t Target) bool {
	itself := t == p.targetFor(p)
	switch a {
	case atOne, atAttacker, atRandomFoe:
		return !itself
	case atOneFoe:
		return t.IsFoe()
	case atAlly:
		return !t.IsFoe() && !itself
	case atAllyOrUser:
		return !t.IsFoe()
	default:
		return false
	}
}

// randomTarget returns a target for a move that was given none, or nil. It is a fainted foe only if there is no other.
func (s *sim) randomTarget(user *pokemon, a aim) *pokemon {
	switch {
	case a.staysAtHome():
		return user
	case a == atAlly:
		return s.allyOf(user)
	}
	if s.isDoubles() {
		if foes := s.foesOf(user); len(foes) > 0 {
			return oneOf(s, drawTarget, foes)
		}
	}
	return s.at(user.side.Foe(), 0)
}

// targetOf returns whom a queued move is aimed at now that its turn has come, or nil.
func (s *sim) targetOf(user *pokemon, m *move, a *action) *pokemon {
	if first := s.deref(a.firstTarget); first != nil && first.active && (m.has(tracksTarget) || s.has(user, aimsTrue)) {
		return first
	}
	chosen := s.standingAt(user, a.target)
	switch {
	case chosen == nil:
	case m.has(splitsHits):
		if !chosen.fainted {
			return chosen
		}
	case chosen == user && (m.target == atOne || m.target == atAlly) && !user.has(Charging) && !user.has(Rollout):
		// Ally Switch has put it where it was aiming.
		if m.has(delayed) {
			return user
		}
		return nil
	case m.target == atRandomFoe || !user.canAim(m.target, a.target):
	case chosen.fainted && m.target == atAllyOrUser:
		return user
	case !chosen.fainted || chosen.isAllyOf(user):
		return chosen
	}
	return s.randomTarget(user, m.target)
}

// appendTargets adds all those whom a move goes for, after any redirection.
func (s *sim) appendTargets(list []*pokemon, h hit) []*pokemon {
	user := h.user
	switch h.activeMove.target {
	case atOthers:
		if ally := s.allyOf(user); ally != nil {
			list = append(list, ally)
		}
		return s.appendLiving(list, user.side.Foe())
	case atFoes:
		return s.appendLiving(list, user.side.Foe())
	case atUserAndAlly, atOwnSide, atOwnTeam:
		return s.appendLiving(list, user.side)
	case atField:
		return s.appendFoePositions(s.appendLiving(list, user.side), user)
	case atFoeSide:
		return s.appendFoePositions(list, user)
	default:
		return s.appendSingleTarget(list, h)
	}
}

func (s *sim) appendFoePositions(list []*pokemon, user *pokemon) []*pokemon {
	for position := range s.positions {
		list = append(list, s.at(user.side.Foe(), position))
	}
	return list
}

func (s *sim) appendSingleTarget(list []*pokemon, h hit) []*pokemon {
	if h.target.fainted && !h.target.isAllyOf(h.user) {
		if h.target = s.randomTarget(h.user, h.activeMove.target); h.target == nil {
			return list
		}
	}
	if s.isDoubles() && !h.has(tracksTarget) && !s.willCharge(h) {
		h.target = s.redirect(h)
	}
	if h.has(splitsHits) {
		beside := s.allyOf(h.target)
		switch {
		case beside == nil || beside == h.user || h.target.fainted:
		case h.target.hp == 0:
			h.target = beside
		default:
			return append(list, h.target, beside)
		}
		h.flags &^= splitsHits
	}
	if h.target.fainted && !h.has(delayed) {
		return list
	}
	return append(list, h.target)
}

// redirect returns whoever draws the move to itself, or else its target.
func (s *sim) redirect(h hit) *pokemon {
	for _, l := range s.listeners(evRedirect, h.user, nil) {
		if !s.inForce(&l) {
			continue
		}
		drawnTo := l.hook.do.(redirection)(s, l.holder, h)
		if drawnTo == nil {
			continue
		}
		h.flags &^= splitsHits
		if drawnTo != h.target && drawnTo == l.holder {
			s.note(DrewMove, drawnTo, l.cause())
		}
		return drawnTo
	}
	return h.target
}

// willCharge reports whether this is only the first turn of a move, when nothing can draw it away.
func (s *sim) willCharge(h hit) bool {
	return h.has(charges) && !h.user.has(Charging) && !s.weatherSkipsCharge(h) && !s.has(h.user, skipsCharge)
}
