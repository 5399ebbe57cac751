package live

import (
	"cmp"
	"slices"
)

// use is one of the seat's moves against one target. Its Pokémon are those of the known battle, and target is nil
// for a move that is aimed at no other.
type use struct {
	user, target *pokemon
	move         moveID
}

// tried is how a use went in one world.
type tried struct {
	worked          bool
	accuracy, power int
	// damage is in percent. It is a range since a foe's HP is known only so closely.
	damage Range
}

// try plays a use. One that fails is given the other moment too, since Sucker Punch and Counter each have only one.
func (t *trial) try(u use, w world) tried {
	got := t.play(t.prepare(u, w), u)
	if m := &t.sim.mechanics.moves[u.move]; !got.worked && m.goesByMoment() {
		w.twists ^= otherMoment
		got = t.play(t.prepare(u, w), u)
	}
	return got
}

func (m *move) goesByMoment() bool {
	return m.try != nil || m.prepare != nil || m.tryHit != nil || m.do != nil
}

// prepare enters a world, and goes as far as the start of a use's move.
func (t *trial) prepare(u use, w world) hit {
	s := t.enter(w)
	user, most := s.deref(u.user.ref), w.luck == mostLuck
	t.supposeBorrowed(user, w)
	if foe := s.deref(w.subject); foe != nil {
		t.supposeRest(foe, user, u.move, w)
	}
	if m := &s.mechanics.moves[u.move]; m.beforeTurn != nil {
		m.beforeTurn(s, user)
	}
	if movesLast := most != (w.twists&otherMoment != 0); movesLast {
		user.supposeHitBy(s.deref(w.subject), Range{1, max(1, user.hp-1)}.end(most))
	} else {
		s.supposeAttacksAfter(user)
	}
	h := t.begin(u)
	if most {
		// Both hits go to one foe if the other protects itself.
		h.flags &^= splitsHits
	}
	return h
}

// supposeRest gives a world's subject its gender, which nobody is told, and the twists of its stats.
func (t *trial) supposeRest(foe, user *pokemon, id moveID, w world) {
	s, su, most := &t.sim, &t.foes[foe.position], w.luck == mostLuck
	if foe.firstSpecies.facts().gender == eitherGender {
		foe.gender = male + gender(count((user.gender == female) == most))
	}
	if w.twists&otherEnds == 0 {
		return
	}
	s.dice = twistedDice{w.luck, drawMove}
	foe.stats[Speed] = int16(su.stats[Speed].end(!most))
	if hp := su.stats[HP]; s.mechanics.moves[id].fixedDamage != nil {
		// Half of an odd number rounds otherwise.
		foe.supposeHP(Range{min(hp.Min+1, hp.Max), max(hp.Max-1, hp.Min)}.end(!most), most)
	}
}

// supposeHitBy leaves what a foe's hit would for the moves that answer one, but takes no HP.
func (p *pokemon) supposeHitBy(foe *pokemon, damage int) {
	if foe == nil {
		return
	}
	p.rememberHit(foe, &strike{outcome: dealt, damage: damage}, 0)
	for _, c := range [...]Condition{Countering, MirrorCoating} {
		if taken := p.condition(c); taken != nil {
			taken.target, taken.amount = p.targetFor(foe), int16(damage)
		}
	}
}

// supposeAttacksAfter queues an attack with priority for everyone else, which is all that a move can ask of them.
func (s *sim) supposeAttacksAfter(user *pokemon) {
	for _, p := range s.actives() {
		if p != user {
			s.queue.push(action{kind: actMove, who: p.ref, move: moveStruggle, priority: 1})
		}
	}
}

// begin starts a use's move in the present world.
func (t *trial) begin(u use) hit { return t.sim.beginUse(u) }

// beginUse starts a move with none of the checks that may keep its user from moving.
func (s *sim) beginUse(u use) hit {
	user := s.deref(u.user.ref)
	user.movesTried++
	a := action{who: user.ref, move: u.move}
	s.setPriority(&a)
	m := s.newMove(user, u.move)
	m.priority, m.pranksterBoosted = int(a.priority), a.pranksterBoosted
	if u.target == nil {
		return hit{m, s.randomTarget(user, m.target)}
	}
	return hit{m, s.deref(u.target.ref)}
}

// play plays a move that has begun, with both its turns if it charges, and with no substitute in an attack's way.
func (t *trial) play(h hit, u use) tried {
	s, target := &t.sim, h.target
	if h.isStatus() {
		t.listen()
	}
	if h.target = s.shape(h); h.cancelledBy.isSet() {
		s.noteMove(CouldNotMove, h.user, h.id, h.cancelledBy)
		return tried{}
	}
	got := tried{accuracy: 100}
	if u.target != nil {
		s.moveTarget = target
		got.accuracy = s.hitChance(hit{h.activeMove, target})
	}
	if u.target == nil || h.isStatus() {
		got.worked = s.launchFully(h) == worked && (u.target == nil || h.hasStruck(target))
		if h.isStatus() {
			got.worked = u.didSomething(t.log.events, got.worked)
		}
		return got
	}

	if target.has(Substitute) {
		s.forget(target, Substitute)
	}
	hp, maxHP := target.hp, target.maxHP()
	result := s.launchFully(h)
	got.worked, got.power = h.hasStruck(target), h.basePower
	lost := h.totalDamage
	switch {
	case h.has(delayed) && result == worked && s.spotOf(target).has(FutureAttack):
		landFutureAttack(s, target, *s.spotOf(target).find(FutureAttack))
		got.worked, got.power, lost = true, h.power, int(target.thisTurn.lastDamage)
	case h.spread, h.has(splitsHits) && s.allyOf(u.target) != nil && h.struck != 1<<target.place():
		lost = h.results[target.place()].damage
	}
	got.damage = shownLoss(hp, maxHP, lost, target.isAllyOf(h.user))
	return got
}

// hitChance is in percent.
func (s *sim) hitChance(h hit) int { return min(100, cmp.Or(s.accuracyOf(h), 100)) }

// listen has the events of the present world recorded, from now on.
func (t *trial) listen() {
	t.log.events = t.log.events[:0]
	t.sim.log = &t.log
}

// didSomething goes by a status move's events, as a player would. The rules count one that a substitute has stopped as
// having worked, and one that lowers a stat but cannot poison as having failed.
func (u use) didSomething(events []Event, worked bool) bool {
	spread := moveFigures[u.move].target.isSpread()
	for _, e := range events {
		switch {
		case spread && u.target != nil && !e.isAbout(u.target):
		case e.isRefusal():
			worked = worked && (u.target == nil || !e.isAbout(u.target))
		case e.Cause.Move == u.move.name() && e.Cause.Side == u.user.side && e.Kind != Announced && e.Kind != UsedMove:
			return true
		}
	}
	// Synthesis at full HP does not count as failing, and yet does nothing.
	// A switch has no event until the move is over.
	m := &moveFigures[u.move]
	return worked && (len(events) > 0 || m.has(switchesUser) || m.has(dragsTarget))
}

func (e *Event) isAbout(p *pokemon) bool { return e.Side == p.side && e.Position == int(p.position) }

func (e *Event) isRefusal() bool {
	return slices.Contains([]EventKind{Unaffected, Avoided, AlreadyHas, StatAtLimit, StatKept}, e.Kind)
}

func (s *sim) launchFully(h hit) outcome {
	result := s.launch(h)
	if charge := h.user.condition(Charging); charge != nil && charge.on && charge.move == h.id {
		return s.launch(h)
	}
	return result
}

// shownLoss is how far a percentage falls when some HP is lost. Unless the HP is exact, it allows for any that reads
// the same.
func shownLoss(hp, maxHP, lost int, exact bool) Range {
	percent := percentOf(hp, maxHP)
	if exact || percent == 100 || lost == 0 || lost >= hp {
		return exactly(percent - percentOf(max(0, hp-lost), maxHP))
	}
	// Twice as many amounts read as 99 as do as any other.
	least := max(0, 100*lost/maxHP-count(percent == 99))
	return Range{min(least, percent-1), min((100*lost+maxHP-1)/maxHP, percent-1)}
}

// failure returns the event that tells why a use does not work in a world.
func (t *trial) failure(u use, w world) Event {
	// If it fails at one moment for want of the other, that one has the reason that lasts.
	for _, w.twists = range [...]twist{0, otherMoment} {
		h := t.prepare(u, t.withAnItem(w))
		t.listen()
		t.play(h, u)
		if failure, found := u.failureIn(t.log.events); found {
			return failure
		}
	}
	h := t.prepare(u, w)
	t.listen()
	return t.sim.plainFailure(h)
}

func (u use) failureIn(events []Event) (Event, bool) {
	if i := slices.IndexFunc(events, u.isStoppedBy); i >= 0 {
		return asFailure(events[i]), true
	}
	return Event{}, false
}

// plainFailure is for a move that failed with no event to say why.
func (s *sim) plainFailure(h hit) Event {
	failure := s.record(MoveFailed, h.user, cause{})
	failure.Why = whyFailed(h)
	return *failure
}

func (u use) isStoppedBy(e Event) bool {
	switch {
	case e.Kind == DrewMove:
		return true
	case e.Kind == MoveFailed, e.Kind == CouldNotMove:
		return e.Cause != Cause{Side: Nobody}
	case u.target != nil && !e.isAbout(u.target):
		return false
	case e.Cause.Ability != "" && !e.isAbout(u.user):
		return true
	}
	return e.isRefusal()
}

// asFailure tells of an ability that takes a move in, or sends it back, as of one that only keeps it off.
func asFailure(e Event) Event {
	if e.Cause.Ability == "" || slices.Contains([]EventKind{Unaffected, MoveFailed, StatKept, DrewMove}, e.Kind) {
		return e
	}
	return Event{Kind: Unaffected, Side: e.Side, Slot: e.Slot, Position: e.Position, Pokemon: e.Pokemon, Cause: e.Cause, Why: e.Why}
}
