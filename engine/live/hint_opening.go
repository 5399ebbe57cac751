package live

import "slices"

// A move that would fail as things stand may work once another Pokémon has moved: a hit gives Recover something to
// heal, and Roost brings a bird down to Earthquake.

// opening is such a first move.
type opening struct {
	by   *pokemon
	move moveID
	// mayOutspeed means that it can come first among moves of the same priority.
	mayOutspeed bool
}

// plainAttack stands for any attack of ordinary priority, which every foe may have.
const plainAttack = moveTackle

// worksAfterAnOpening reports whether another may go first, and do something after which the move works.
func (t *trial) worksAfterAnOpening(u use, speeds []SpeedHint) bool {
	for _, opener := range t.known.actives() {
		if opener == u.user || opener.hp == 0 || opener.status == Sleep && t.sleepTurns(opener).Min > 0 {
			continue
		}
		o := opening{by: opener, mayOutspeed: opener.isAllyOf(u.user) || speeds[opener.position].Order != YouFirst}
		subject := opener
		if opener.isAllyOf(u.user) {
			subject = u.target
		}
		worlds := t.worlds(t.plainWorld(subject))
		for _, o.move = range t.foreseeableMoves(opener) {
			if slices.ContainsFunc(worlds, func(w world) bool { return t.worksAfter(o, u, w) }) {
				return true
			}
		}
	}
	return false
}

// foreseeableMoves lists those that a Pokémon is known to have and, until that is four, those of its species' rentals.
func (t *trial) foreseeableMoves(p *pokemon) (possible []moveID) {
	if id, _ := p.lockedMove(); id != noMove && !p.has(Rampage) {
		return []moveID{id}
	}
	for _, m := range p.moves {
		possible = append(possible, m.id)
	}
	if p.side != t.seat.who {
		if t.mayHideAMove(p) {
			sets := t.known.rules.rentals().setsOf(p.firstSpecies)
			for i := range sets {
				for _, m := range sets[i].ready.moves {
					possible = append(possible, m.id)
				}
			}
		}
		possible = append(possible, plainAttack)
	}
	slices.Sort(possible)
	return slices.DeleteFunc(slices.Compact(possible), func(id moveID) bool { return id == noMove })
}

func (t *trial) mayHideAMove(foe *pokemon) bool {
	return foe.moves[MaxMoves-1].id == noMove && !t.known.rules.OpenSheets
}

// worksAfter reports whether an opening can come before a use, and make it work.
func (t *trial) worksAfter(o opening, u use, w world) bool {
	s := t.enter(t.withAnItem(w))
	first, second := action{who: o.by.ref, move: o.move}, action{who: u.user.ref, move: u.move}
	s.setPriority(&first)
	s.setPriority(&second)
	isPlain := o.move == plainAttack && !o.by.isAllyOf(u.user)
	// A built set may have any attack, and so one that is quicker than the rest.
	quick := isPlain && s.rules.Preview && t.mayHideAMove(o.by)
	if lead := first.priority - second.priority; !quick && (lead < 0 || lead == 0 && !o.mayOutspeed) {
		return false
	}

	user, opener := s.deref(u.user.ref), s.deref(o.by.ref)
	if opener.status == Sleep || opener.status == Freeze {
		s.cure(opener, cause{})
	}
	if !opener.knows(o.move) {
		opener.borrowMove(MaxMoves-1, o.move, 1)
	}
	opener.lastMove, s.lastMove = o.move, o.move
	s.supposeAttacksAfter(opener)
	if isPlain {
		return t.worksAfterAHit(u)
	}

	aimed := use{user: o.by, target: u.user, move: o.move}
	if opener.isAllyOf(user) && u.target != o.by {
		aimed.target = u.target
	}
	if a := s.mechanics.moves[o.move].target; a.staysAtHome() || a == atAlly {
		aimed.target = nil
	}
	// The hit leaves the user standing, and has all its added effects.
	s.addVolatile(user, Endure, cause{})
	s.dice = twistedDice{leastLuck, drawAddedEffect}
	s.useMove(t.begin(aimed))
	s.dice = leastLuck
	s.forget(user, Endure)
	return user.hp > 0 && !s.over && t.play(t.begin(u), u).worked
}

// worksAfterAHit tries a use with its side's substitutes broken, and then with the least HP left as well.
func (t *trial) worksAfterAHit(u use) bool {
	s := &t.sim
	for _, p := range s.livingOn(u.user.side) {
		s.forget(p, Substitute)
	}
	before := s.state
	if t.play(t.begin(u), u).worked {
		return true
	}
	s.state = before
	for _, p := range s.livingOn(u.user.side) {
		p.hp = 1
	}
	return t.play(t.begin(u), u).worked
}
