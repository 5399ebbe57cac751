package live

import (
	"math/bits"
	"slices"
)

// deedSet has a bit for each plain choice of one position.
type deedSet uint16

const moveDeeds deedSet = (1<<MaxMoves - 1) << firstMove

func (set deedSet) has(c Choice) bool { return set&(1<<c) != 0 }
func (set deedSet) count() int        { return bits.OnesCount16(uint16(set)) }

// nth returns a member of the set, counting from 0: moves first, then switches, each by slot.
func (set deedSet) nth(n int) Choice {
	for range n {
		set &= set - 1
	}
	return Choice(bits.TrailingZeros16(uint16(set)))
}

// options is what one position may do, whatever the other does.
type options struct {
	deeds deedSet
	// free is set if it picks its move, and so also a target.
	free bool
	// extra is the bit of Tera or of Mega, if a move may go with one.
	extra Choice
}

// restrict works out which moves a Pokémon may not choose this turn, and whether it may leave.
func (s *sim) restrict(p *pokemon) {
	p.forbidden, p.hiddenForbidden = 0, 0
	bans := s.listeners(evBan, p, nil)
	for slot := range p.moves {
		m := &s.mechanics.moves[p.moves[slot].id]
		if len(bans) == 0 && !m.mayBanItself() {
			continue
		}
		if by := s.banAmong(bans, p, m.id); by.isFromFoeOf(p) {
			p.hiddenForbidden |= 1 << slot
		} else if by.isSet() {
			p.forbidden |= 1 << slot
		}
	}
	p.trappedBy = cause{}
	if s.heard.has(evTrap) || s.isDoubles() {
		p.trappedBy = s.trapOf(p)
	}
}

func (m *move) mayBanItself() bool { return m.has(notTwiceRunning) || m.unusable != nil }

// banOf returns what keeps a Pokémon from choosing a move, other than PP. It names a foe's effect only if it must.
func (s *sim) banOf(p *pokemon, id moveID) cause {
	return s.banAmong(s.listeners(evBan, p, nil), p, id)
}

func (s *sim) banAmong(bans []listener, p *pokemon, id moveID) cause {
	m := &s.mechanics.moves[id]
	if id == p.lastMove && m.has(notTwiceRunning) || m.unusable != nil && m.unusable(s, p) {
		return p.byMove(id)
	}
	var byFoe cause
	for _, l := range bans {
		switch {
		case id == noMove || !s.inForce(&l) || !l.hook.do.(moveBan)(s, l.holder, m):
		case l.holder == p:
			return l.cause()
		default:
			byFoe = l.cause()
		}
	}
	return byFoe
}

// trapOf returns what keeps a Pokémon from switching. It names an ability only if it must.
func (s *sim) trapOf(p *pokemon) cause {
	switch {
	case p.has(Commanded):
		return p.byOwn(Commanded)
	case p.is(ghost) || s.has(p, slipsAway):
		return cause{}
	}
	var by cause
	for _, l := range s.listeners(evTrap, p, nil) {
		if by.kind != causeCondition && s.inForce(&l) && l.hook.do.(trapCheck)(s, l.holder, p) {
			by = l.cause()
		}
	}
	return by
}

// optionsOf returns what the Pokémon at a position may do. If it is not asked, that is Wait alone.
func (s *state) optionsOf(p *pokemon) options {
	switch {
	case s.asking == askingSwitches && p.mustSwitch:
		return options{deeds: s.replacementsFor(p)}
	case s.asking != askingMoves || p.fainted || p.has(Commanding):
		return options{deeds: 1 << Wait}
	}
	if id, _ := p.lockedMove(); id != noMove {
		if slot := p.slotOf(id); slot >= 0 {
			return options{deeds: 1 << UseMove(slot)}
		}
		return options{deeds: 1 << Continue}
	}

	o := options{deeds: p.movesWithPP() &^ (deedSet(p.forbidden|p.hiddenForbidden) << firstMove), free: true}
	switch {
	case o.deeds == 0:
		o = options{deeds: 1 << Struggle}
	case s.canMega(p):
		o.extra = megaBit
	case s.canTera(p):
		o.extra = teraBit
	}
	if !p.trappedBy.isSet() {
		o.deeds |= deedSet(s.bench(p.side)) << firstSwitch
	}
	return o
}

func (p *pokemon) movesWithPP() (set deedSet) {
	for slot := range p.moves {
		if p.moves[slot].pp > 0 {
			set |= 1 << (firstMove + Choice(slot))
		}
	}
	return set
}

// replacementsFor includes Wait where two must leave and only one can come in.
func (s *state) replacementsFor(p *pokemon) deedSet {
	if sd := s.sideOf(p); s.spotOf(p).has(RevivalBlessing) {
		return deedSet(sd.brought&^sd.standing) << firstSwitch
	}
	deeds := deedSet(s.bench(p.side)) << firstSwitch
	if s.isShortOfReplacements(p.side) {
		deeds |= 1 << Wait
	}
	return deeds
}

func (s *state) isShortOfReplacements(who Side) bool {
	places := 0
	for position := range s.positions {
		p := s.at(who, position)
		places += count(p.mustSwitch && !s.spotOf(p).has(RevivalBlessing))
	}
	return s.asking == askingSwitches && places > bits.OnesCount8(uint8(s.bench(who)))
}

// targetSet has a bit for each Target.
type targetSet uint8

// targetsOf returns where a deed may be aimed, which is NoTarget alone for most.
func (s *sim) targetsOf(p *pokemon, o options, deed Choice) (set targetSet) {
	slot, isMove := deed.Move()
	if !s.isDoubles() || !isMove || !o.free {
		return 1 << NoTarget
	}
	a := s.aimOf(p, p.moves[slot].id)
	if !a.isChosen() {
		return 1 << NoTarget
	}
	for t := firstFoe; t < firstOwn+MaxPositions; t++ {
		if p.canAim(a, t) {
			set |= 1 << t
		}
	}
	return set
}

// aimOf returns what a move is aimed at as it is chosen.
func (s *sim) aimOf(p *pokemon, id moveID) aim {
	switch {
	case id == moveCurse && !p.is(ghost):
		return atUser
	case id == movePollenPuff && p.has(HealBlock):
		return atOneFoe
	case id == moveTeraStarstorm && p.species == speciesTerapagosStellar:
		return atFoes
	}
	return s.mechanics.moves[id].target
}

// appendParts adds every way to make a position's options: moves, then switches, then moves with Tera or Mega.
func (s *sim) appendParts(list []Choice, p *pokemon, o options) []Choice {
	first := len(list)
	for rest := o.deeds; rest != 0; rest &= rest - 1 {
		deed := rest.nth(0)
		for targets := s.targetsOf(p, o, deed); targets != 0; targets &= targets - 1 {
			list = append(list, deed.Aimed(Target(bits.TrailingZeros8(uint8(targets)))))
		}
	}
	for _, part := range list[first:] {
		if o.extra != 0 && moveDeeds.has(part.Plain()) {
			list = append(list, part|o.extra)
		}
	}
	return list
}

// mostParts is four moves at three targets, with and without Tera, and four switches.
const mostParts = 28

// goTogether reports whether the two positions of a side may make these choices at once.
func (s *state) goTogether(who Side, first, second Choice) bool {
	_, switches := first.Switch()
	sameReplacement := switches && first == second
	sameExtra := first&second&(teraBit|megaBit) != 0
	if sameReplacement || sameExtra {
		return false
	}
	return first != Wait || second != Wait || !s.isShortOfReplacements(who)
}

// appendChoices adds all that a side may choose. For a side that is not asked, that is Wait alone.
func (s *sim) appendChoices(list []Choice, who Side, optionsOf func(*pokemon) options) []Choice {
	if s.asking == askingPreview {
		return s.appendOrders(list, who, make([]int, 0, MaxTeam))
	}
	left := s.at(who, 0)
	if !s.isDoubles() {
		return s.appendParts(list, left, optionsOf(left))
	}
	right := s.at(who, 1)
	seconds := s.appendParts(make([]Choice, 0, mostParts), right, optionsOf(right))
	for _, first := range s.appendParts(make([]Choice, 0, mostParts), left, optionsOf(left)) {
		for _, second := range seconds {
			if s.goTogether(who, first, second) {
				list = append(list, Both(first, second))
			}
		}
	}
	return list
}

// toBring is how many a side picks at team preview.
func (s *state) toBring(who Side) int {
	if s.rules.Bring > 0 {
		return s.rules.Bring
	}
	return s.sides[who].roster
}

// appendOrders adds every choice at team preview that begins with some slots.
func (s *state) appendOrders(list []Choice, who Side, slots []int) []Choice {
	if len(slots) == s.toBring(who) {
		return append(list, Bring(slots...))
	}
	for slot := range s.sides[who].roster {
		if !slices.Contains(slots, slot) {
			list = s.appendOrders(list, who, append(slots, slot))
		}
	}
	return list
}

// isLegal is what appendChoices would say, without listing them all.
func (s *sim) isLegal(who Side, c Choice) bool {
	if s.asking == askingPreview {
		return s.isLegalOrder(who, c.Brought())
	}
	for position := range s.positions {
		p := s.at(who, position)
		if !slices.Contains(s.appendParts(make([]Choice, 0, mostParts), p, s.optionsOf(p)), c.At(position)) {
			return false
		}
	}
	return c>>(s.positions*partShift) == 0 && s.goTogether(who, c.At(0), c.At(1))
}

func (s *state) isLegalOrder(who Side, slots []int) bool {
	for i, slot := range slots {
		if slot < 0 || slot >= s.sides[who].roster || slices.Contains(slots[:i], slot) {
			return false
		}
	}
	return len(slots) == s.toBring(who)
}

// randomChoice draws a legal choice after team preview: each position's deed evenly, then its target, and one time in
// four Tera or Mega.
func (s *sim) randomChoice(who Side, d *seededDice) Choice {
	for {
		first := s.randomPart(s.at(who, 0), d)
		if !s.isDoubles() {
			return first
		}
		if second := s.randomPart(s.at(who, 1), d); s.goTogether(who, first, second) {
			return Both(first, second)
		}
	}
}

func (s *sim) randomPart(p *pokemon, d *seededDice) Choice {
	o := s.optionsOf(p)
	part := o.deeds.nth(d.below(o.deeds.count()))
	if !moveDeeds.has(part) {
		return part
	}
	if s.isDoubles() {
		targets := deedSet(s.targetsOf(p, o, part))
		part = part.Aimed(Target(targets.nth(d.below(targets.count()))))
	}
	if o.extra != 0 && d.below(4) == 0 {
		part |= o.extra
	}
	return part
}
