package live

import "cmp"

// listener is a hook that is about to run.
type listener struct {
	hook *hook
	// holder is the hook's bearer, or whom a condition of a side or of the field acts on.
	holder *pokemon
	precedence
	// target says which of a move's targets it is about, where one list holds those of several.
	target uint8
}

// precedence is what orders hooks of one rank. It is a type of its own because the compiler keeps a struct in
// registers only if it has at most four fields.
type precedence struct {
	// speed is the bearer's, and 0 if there is none.
	speed int32
	// since is when the effect began.
	since uint16
}

// listening returns a listener that has no hook yet, at a Pokémon's Speed.
func (p *pokemon) listening() listener {
	return listener{holder: p, precedence: precedence{speed: int32(p.speed)}}
}

func (l *listener) cause() cause {
	e := l.hook.effect
	if Condition(e.id) == ChoiceLock && e.kind == causeCondition {
		return l.holder.byItem()
	}
	return l.holder.by(e.kind, e.id)
}

// usualListeners is room for nearly every list. A longer one is allocated.
const usualListeners = 12

// isHeard reports whether any hook may run for an event about a Pokémon. The functions that must stay small enough to
// be inlined spell it out.
func (s *state) isHeard(ev event, subject *pokemon) bool {
	return (subject.hears | s.overheard).has(ev)
}

// listeners lists the hooks for an event, in the order in which they run. It is just small enough to be inlined, which
// keeps the list on the stack.
// Each must be checked with inForce when its turn comes, since an earlier one can change that.
func (s *sim) listeners(ev event, subject, other *pokemon) []listener {
	if (subject.hears|s.overheard)&(1<<ev) == 0 {
		return nil
	}
	return s.gatherInOrder(new([usualListeners]listener), ev, subject, other)
}

func (s *sim) gatherInOrder(room *[usualListeners]listener, ev event, subject, other *pokemon) []listener {
	list := s.gather(room[:0], ev, subject, other)
	if len(list) > 1 {
		s.sortListeners(list, ev)
	}
	return list
}

// gather adds the hooks for an event, the subject's own first. The other party may be nil.
func (s *sim) gather(list []listener, ev event, subject, other *pokemon) []listener {
	inPlay := subject.active || other != nil && other.active
	if inPlay && subject.hears.has(ev) {
		list = appendBorneBy(list, ev, subject, asSubject|rolesOf(subject, subject, other))
	}
	if !s.overheard.has(ev) {
		return list
	}
	for p := range s.everyoneOut() {
		if inPlay && p.overhears.has(ev) && p != subject {
			list = appendBorneBy(list, ev, p, rolesOf(p, subject, other))
		}
	}
	if !s.heardByField.has(ev) {
		return list
	}
	if inPlay {
		list = appendConditions(list, ev, &s.sideOf(subject).conditions, listener{holder: subject}, asSubject)
		if other != nil {
			list = appendConditions(list, ev, &s.sideOf(other).conditions, listener{holder: other}, asOther)
		}
	}
	return s.appendField(list, ev, listener{holder: subject})
}

func rolesOf(p, subject, other *pokemon) roles {
	var r roles
	switch {
	case p.hp == 0:
	case p.side == subject.side:
		r = onSameSide
	default:
		r = onOtherSide
	}
	if p == other {
		r |= asOther
	}
	return r
}

func appendBorneBy(list []listener, ev event, p *pokemon, r roles) []listener {
	l := p.listening()
	l.since = p.abilityMemory.since
	if e := &conditions[p.status]; e.hears.has(ev) {
		list = e.appendHooks(list, ev, l, r)
	}
	if p.conditions.hears.has(ev) {
		list = appendConditions(list, ev, &p.conditions, l, r)
	}
	if e := &abilities[p.ability]; e.hears.has(ev) {
		list = e.appendHooks(list, ev, l, r)
	}
	if e := &items[p.item]; e.hears.has(ev) {
		list = e.appendHooks(list, ev, l, r)
	}
	return list
}

func appendConditions(list []listener, ev event, held *conditionList, l listener, r roles) []listener {
	for _, c := range held.all() {
		if e := &conditions[c.id]; e.hears.has(ev) {
			l.since = cmp.Or(c.since, l.since)
			list = e.appendHooks(list, ev, l, r)
		}
	}
	return list
}

func (s *sim) appendField(list []listener, ev event, l listener) []listener {
	list = appendConditions(list, ev, &s.field, l, asSubject)
	list = conditions[s.weather.id].appendHooks(list, ev, l, asSubject)
	return conditions[s.terrain.id].appendHooks(list, ev, l, asSubject)
}

func (e *effect) appendHooks(list []listener, ev event, l listener, r roles) []listener {
	for i := range e.hooks {
		if h := &e.hooks[i]; h.event == ev && h.roles&r != 0 {
			l.hook = h
			list = append(list, l)
		}
	}
	return list
}

// sortListeners is an insertion sort, since the lists are short.
func (s *sim) sortListeners(list []listener, ev event) {
	var ties tiebreak
	for i := 1; i < len(list); i++ {
		for j := i; j > 0 && s.runsBefore(&list[j], &list[j-1], ev, &ties); j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
}

func (s *sim) runsBefore(a, b *listener, ev event, ties *tiebreak) bool {
	switch {
	case a.hook.rank != b.hook.rank:
		return a.hook.rank > b.hook.rank
	case ev == evReach || ev == evTryHit || ev == evDamaged:
		// A move's targets answer it from left to right, whatever their Speed.
		return false
	case ev == evTryHitSide:
		// Which of two bearers of Magic Bounce acts goes by their plain Speed.
		return cmp.Or(int(b.holder.stats[Speed]-a.holder.stats[Speed]), ties.rankOf(s, a.holder)-ties.rankOf(s, b.holder)) < 0
	case a.speed != b.speed:
		return a.speed > b.speed
	case ev == evRedirect:
		return a.holder.abilityMemory.since < b.holder.abilityMemory.since
	case a.hook.tier != b.hook.tier && (ev != evEntry || a.holder == b.holder):
		return a.hook.tier < b.hook.tier
	case a.holder != b.holder:
		return ties.rankOf(s, a.holder) < ties.rankOf(s, b.holder)
	case ev == evEntry:
		return a.since < b.since
	}
	return a.hook.effect.id < b.hook.effect.id
}

// bySpeed sorts Pokémon, the fastest first.
func (s *sim) bySpeed(list []*pokemon) []*pokemon {
	var ties tiebreak
	for i := 1; i < len(list); i++ {
		for j := i; j > 0; j-- {
			a, b := list[j], list[j-1]
			if a.speed < b.speed || a.speed == b.speed && ties.rankOf(s, a) > ties.rankOf(s, b) {
				break
			}
			list[j], list[j-1] = b, a
		}
	}
	return list
}

// The functions below run the common kinds of hook. Each has a part that is inlined, for when nobody listens.

// react runs the hooks for an event that is about one Pokémon.
func (s *sim) react(ev event, subject *pokemon) {
	if (subject.hears|s.overheard)&(1<<ev) != 0 {
		s.runReactions(ev, subject)
	}
}

func (s *sim) runReactions(ev event, subject *pokemon) {
	for _, l := range s.listeners(ev, subject, nil) {
		if s.inForce(&l) {
			l.hook.do.(reaction)(s, l.holder)
		}
	}
}

// update lets berries and curing abilities act. The rules allow them only at certain moments.
func (s *sim) update() {
	if s.heard&(1<<evUpdate) != 0 {
		s.everyoneReacts(evUpdate)
	}
}

func (s *sim) everyoneReacts(ev event) {
	for _, p := range s.bySpeed(s.actives()) {
		if p.hears.has(ev) || s.heardByField.has(ev) {
			s.runReactions(ev, p)
		}
	}
}

// reactToHit runs the hooks for an event of a move. The subject is its user or its target.
func (s *sim) reactToHit(ev event, subject *pokemon, h hit) {
	if (subject.hears|s.overheard)&(1<<ev) != 0 {
		s.runHitReactions(ev, subject, h)
	}
}

func (s *sim) runHitReactions(ev event, subject *pokemon, h hit) {
	for _, l := range s.listeners(ev, subject, h.opposite(ev)) {
		if s.inForce(&l) {
			l.hook.do.(hitReaction)(s, l.holder, h)
		}
	}
}

// check runs hooks until one has something to say. It returns that, and the cause unless the hook noted it itself.
func (s *sim) check(ev event, subject *pokemon, h hit) (outcome, cause) {
	for _, l := range s.listeners(ev, subject, h.opposite(ev)) {
		if result, by := s.runCheck(&l, h); result != carryOn {
			return result, by
		}
	}
	return carryOn, cause{}
}

func (s *sim) runCheck(l *listener, h hit) (outcome, cause) {
	if !s.inForce(l) {
		return carryOn, cause{}
	}
	said := s.said()
	result := l.hook.do.(hitCheck)(s, l.holder, h)
	if result == carryOn || s.said() > said {
		return result, cause{}
	}
	return result, l.cause()
}

// modify applies the modifiers that the hooks for an event give.
func (s *sim) modify(ev event, subject *pokemon, h hit, value int) int {
	if !s.isHeard(ev, subject) {
		return value
	}
	value, chained := s.chain(ev, subject, h, value)
	return chained.apply(value)
}

// chain returns the value after the modifiers that are rounded alone, and all the others chained together.
func (s *sim) chain(ev event, subject *pokemon, h hit, value int) (int, modifier) {
	chained := unchanged
	for _, l := range s.listeners(ev, subject, h.opposite(ev)) {
		if !s.inForce(&l) {
			continue
		}
		if m := l.hook.do.(hitFactor)(s, l.holder, h); l.hook.alone {
			value = m.apply(value)
		} else {
			chained = chained.times(m)
		}
	}
	return value, chained
}

// compute passes a number through the hooks for an event.
func (s *sim) compute(ev event, subject *pokemon, h hit, value int) int {
	for _, l := range s.listeners(ev, subject, h.opposite(ev)) {
		if s.inForce(&l) {
			value = l.hook.do.(hitFormula)(s, l.holder, h, value)
		}
	}
	return value
}
