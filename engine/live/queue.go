package live

// actionKind is what an action does. Actions are taken in this order, and those of one kind by priority and Speed.
type actionKind uint8

const (
	actReplace actionKind = iota + 1 // a switch that was asked for
	actBeginTurn
	actBeforeTurn
	actRevive
	actWhiteHerb
	actEnter
	actSwitch
	actMega
	actTera
	actWindUp
	actMove
	actQuashed // only ever the place of a move that has been put last
	actEndTurn
)

// action is something that is still to happen this turn.
type action struct {
	kind actionKind
	// place is the kind by which it is sorted, which After You and Quash change.
	place actionKind
	who   ref
	// other is who comes in, or is revived.
	other ref

	// move is the move to use, or the one that brought a switch about.
	move   moveID
	target Target
	// firstTarget is who stood at the target when the move was chosen.
	firstTarget ref
	// priority is the move's, and bracket is 1 to go first among those of that priority, or -1 to go last.
	priority, bracket int8
	pranksterBoosted  bool
	// joins is the move of another that this one follows up, as with Round.
	joins               moveID
	joinsIgnoresAbility bool

	speed int32
}

// queue holds the actions of a turn, in order. A turn of doubles begins with 18 at most.
type queue struct {
	length  int
	actions [24]action
}

func (q *queue) all() []action { return q.actions[:q.length] }

// next returns the kind of the first action, or 0 if there is none.
func (q *queue) next() actionKind {
	if q.length == 0 {
		return 0
	}
	return q.actions[0].kind
}

func (q *queue) insert(at int, a action) {
	if a.place == 0 {
		a.place = a.kind
	}
	q.length++
	if at < q.length-1 {
		copy(q.actions[at+1:q.length], q.actions[at:])
	}
	q.actions[at] = a
}

func (q *queue) push(a action) { q.insert(q.length, a) }

func (q *queue) remove(at int) action {
	a := q.actions[at]
	q.length--
	for i := at; i < q.length; i++ {
		q.actions[i] = q.actions[i+1]
	}
	q.actions[q.length] = action{}
	return a
}

// indexOf returns where a Pokémon's first action of a kind is, or -1.
func (q *queue) indexOf(p *pokemon, kind actionKind) int {
	for i := range q.length {
		if q.actions[i].kind == kind && q.actions[i].who == p.ref {
			return i
		}
	}
	return -1
}

// moveOf returns a Pokémon's move that is still to come, or nil.
func (q *queue) moveOf(p *pokemon) *action {
	if i := q.indexOf(p, actMove); i >= 0 && !p.fainted {
		return &q.actions[i]
	}
	return nil
}

func (q *queue) willMove(p *pokemon) bool { return q.moveOf(p) != nil }

// anyoneWillAct reports whether a move or a switch is still to come.
func (q *queue) anyoneWillAct() bool {
	for _, a := range q.all() {
		if a.kind == actMove || a.kind == actSwitch || a.kind == actReplace {
			return true
		}
	}
	return false
}

func (q *queue) cancelMove(p *pokemon) {
	if i := q.indexOf(p, actMove); i >= 0 {
		q.remove(i)
	}
}

func (q *queue) cancelAll(p *pokemon) {
	for i := q.length - 1; i >= 0; i-- {
		if q.actions[i].who == p.ref {
			q.remove(i)
		}
	}
}

// putFirst makes an action the next, and keeps it there.
func (q *queue) putFirst(a action) {
	a.place = actReplace
	q.insert(0, a)
}

// lead is above 0 if a goes before b, and 0 for a tie.
func (a *action) lead(b *action) int {
	switch {
	case a.place != b.place:
		return int(b.place) - int(a.place)
	case a.priority != b.priority:
		return int(a.priority - b.priority)
	case a.bracket != b.bracket:
		return int(a.bracket - b.bracket)
	}
	return int(a.speed - b.speed)
}

// sortActions is an insertion sort, since they are few and seldom out of order.
func (s *sim) sortActions(list []action) {
	var ties tiebreak
	for i := 1; i < len(list); i++ {
		for j := i; j > 0; j-- {
			a, b := &list[j], &list[j-1]
			lead := a.lead(b)
			if lead == 0 && a.who != b.who {
				lead = ties.rankOf(s, s.deref(b.who)) - ties.rankOf(s, s.deref(a.who))
			}
			if lead <= 0 {
				break
			}
			*a, *b = *b, *a
		}
	}
}

// reorder sorts what is left of the turn again, since Speed and priority may have changed.
func (s *sim) reorder() {
	s.updateSpeeds()
	list := s.queue.all()
	for i := range list {
		a := &list[i]
		if p := s.deref(a.who); p != nil && !p.active {
			a.speed = int32(s.actionSpeed(p))
		} else if p != nil {
			a.speed = int32(p.speed)
		}
		if a.kind == actMove {
			s.setPriority(a)
		}
	}
	s.sortActions(list)
}

func (s *sim) setPriority(a *action) {
	user, m := s.deref(a.who), &s.mechanics.moves[a.move]
	a.priority = int8(m.priority)
	if m.hastened != nil && m.hastened(s, user) {
		a.priority++
	}
	if user.hears.has(evPriority) {
		s.runOrderHooks(evPriority, a, m)
	}
}

func (s *sim) runOrderHooks(ev event, a *action, m *move) {
	for _, l := range s.listeners(ev, s.deref(a.who), nil) {
		if s.inForce(&l) {
			l.hook.do.(orderFormula)(s, l.holder, a, m)
		}
	}
}

// queueMove adds a move to the end of the queue, after what it needs done beforehand. It returns where those begin.
func (s *sim) queueMove(user *pokemon, id moveID, target Target) (first int) {
	m := &s.mechanics.moves[id]
	first = s.queue.length
	a := action{who: user.ref, move: id, speed: int32(user.speed)}
	if m.windUp != nil {
		a.kind = actWindUp
		s.queue.push(a)
	}
	if m.beforeTurn != nil {
		a.kind = actBeforeTurn
		s.queue.push(a)
	}
	a.kind = actMove
	s.queue.push(a)

	queued := &s.queue.actions[s.queue.length-1]
	if user.hears.has(evBracket) {
		s.runOrderHooks(evBracket, queued, m)
	}
	aimedAt := s.standingAt(user, target)
	if target == NoTarget {
		aimedAt = s.randomTarget(user, m.target)
	}
	if aimedAt != nil {
		queued.target = user.targetFor(aimedAt)
		queued.firstTarget = aimedAt.ref
	}
	s.setPriority(queued)
	return first
}

// fitIn moves the actions at the end of the queue, from one on, to where the first of them belongs.
func (q *queue) fitIn(first int) {
	at := 0
	for at < first && q.actions[first].lead(&q.actions[at]) < 0 {
		at++
	}
	for range q.length - first {
		q.insert(at, q.remove(q.length-1))
	}
}

// queueInOrder adds an action for a Pokémon where it belongs.
func (s *sim) queueInOrder(kind actionKind, p *pokemon) {
	p.speed = s.actionSpeed(p)
	s.queue.push(action{kind: kind, who: p.ref, speed: int32(p.speed)})
	s.queue.fitIn(s.queue.length - 1)
}
