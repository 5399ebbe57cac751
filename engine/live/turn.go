package live

import (
	"cmp"
	"math/bits"
)

// newSim returns a battle that has no teams yet.
func newSim(rules Rules, d dice) *sim {
	s := &sim{dice: d}
	s.reset(rules)
	return s
}

func (s *sim) reset(rules Rules) {
	s.state = state{rules: rules, positions: rules.Positions()}
	s.mechanics = rules.Mechanics.load()
}

// start waits for team preview, or else sends the leads out.
func (s *sim) start() {
	if s.rules.Preview {
		s.asking = askingPreview
		return
	}
	s.sendLeads()
}

func (s *sim) sendLeads() {
	for who := range Nobody {
		for position := range s.sides[who].size {
			s.crown(s.at(who, position))
		}
	}
	s.midTurn = true
	for p := range s.everyoneOut() {
		s.sendOut(p, cause{})
		s.queueInOrder(actEnter, p)
	}
	s.playOn()
}

// step plays two legal choices, and goes on until someone must choose again or the battle ends.
func (s *sim) step(choices [2]Choice) {
	asked := s.asking
	s.asking = askingNothing
	if asked == askingPreview {
		s.bring(0, choices[0])
		s.bring(1, choices[1])
		s.sendLeads()
		return
	}

	waiting := s.queue.length
	s.updateSpeeds()
	if asked == askingMoves {
		s.midTurn = true
		s.noteAmount(TurnBegan, nil, s.turn, cause{})
		// Like any action it is followed by an update, and it does nothing else.
		if s.heard.has(evUpdate) {
			s.queue.push(action{kind: actBeginTurn})
		}
	}
	for who, choice := range choices {
		for position := range s.positions {
			s.queueChoice(s.at(Side(who), position), choice.At(position), asked)
		}
	}
	if asked == askingMoves {
		s.queue.push(action{kind: actEndTurn})
	}
	// The new actions go before whatever was left of the turn.
	s.sortActions(s.queue.all()[waiting:])
	for range waiting {
		s.queue.push(s.queue.remove(0))
	}
	s.playOn()
}

// bring puts a side's party in the order that it chose at team preview.
func (s *sim) bring(who Side, choice Choice) {
	sd := &s.sides[who]
	sd.size, sd.brought = 0, 0
	for _, slot := range choice.Brought() {
		s.member(who, slot).position = uint8(sd.size)
		sd.party[sd.size] = uint8(slot)
		sd.brought |= 1 << slot
		sd.size++
	}
	sd.standing = sd.brought
	s.findWhoIsOut()
}

func (s *sim) queueChoice(p *pokemon, choice Choice, asked request) {
	if choice == Wait {
		return
	}
	if slot, ok := choice.Switch(); ok {
		a := action{
			kind:  actSwitch,
			who:   p.ref,
			other: s.member(p.side, slot).ref,
			move:  p.switchMove,
			speed: int32(s.actionSpeed(p)),
		}
		if s.spotOf(p).has(RevivalBlessing) {
			a.kind = actRevive
		} else if asked == askingSwitches {
			a.kind = actReplace
		}
		p.cancelSwitch()
		s.queue.push(a)
		return
	}

	if choice.IsMega() {
		s.queue.push(action{kind: actMega, who: p.ref, speed: int32(p.speed)})
	}
	if choice.IsTera() {
		s.queue.push(action{kind: actTera, who: p.ref, speed: int32(p.speed)})
	}
	id, target := p.lockedMove()
	if slot, ok := choice.Move(); id == noMove && ok {
		id, target = p.moves[slot].id, choice.Target()
	}
	s.queueMove(p, cmp.Or(id, moveStruggle), target)
}

// lockedMove returns the move that a Pokémon has no choice but to use, and where.
func (p *pokemon) lockedMove() (moveID, Target) {
	if p.traits&locksMove == 0 {
		return noMove, NoTarget
	}
	for _, c := range p.conditions.all() {
		if conditions[c.id].traits&locksMove != 0 {
			return c.move, cmp.Or(c.target, p.lastTarget)
		}
	}
	return noMove, NoTarget
}

// playOn takes the actions in the queue, until a player is needed.
func (s *sim) playOn() {
	for s.queue.length > 0 && s.asking == askingNothing && !s.over {
		s.takeAction(s.queue.remove(0))
	}
	if s.asking == askingNothing && !s.over {
		s.nextTurn()
	}
	if s.over {
		s.asking = askingNothing
		s.noteEnd()
	}
}

func (s *sim) takeAction(a action) {
	p := s.deref(a.who)
	var before [2 * MaxPositions]hpBefore
	switch a.kind {
	case actMove, actBeforeTurn, actWindUp:
		if !p.active {
			return
		}
		s.takeMoveAction(p, &a)
	case actSwitch, actReplace:
		s.switchTo(p, s.deref(a.other), &a)
	case actEnter:
		before[0] = hpBefore{p, p.hp}
		s.enter(p)
	case actEndTurn:
		for i, active := range s.actives() {
			before[i] = hpBefore{active, active.hp}
		}
		s.endTurn()
	case actMega:
		s.megaEvolve(p)
	case actTera:
		s.terastallize(p)
	case actRevive:
		s.revive(p, s.deref(a.other))
	case actWhiteHerb:
		if s.holds(p, itemWhiteHerb) {
			useWhiteHerb(s, p)
		}
	default:
	}
	s.settle(&before)
}

func (s *sim) takeMoveAction(p *pokemon, a *action) {
	switch m := &s.mechanics.moves[a.move]; a.kind {
	case actBeforeTurn:
		m.beforeTurn(s, p)
	case actWindUp:
		m.windUp(s, p)
	default:
		if s.log != nil {
			s.deduceBeforeMove(p, a)
		}
		s.takeMove(p, a, cause{})
	}
}

// hpBefore is what a Pokémon had before an action that may make it flee.
type hpBefore struct {
	who *pokemon
	hp  int
}

// settle follows every action: forced switches, fainting, berries, and the call for replacements.
func (s *sim) settle(before *[2 * MaxPositions]hpBefore) {
	if s.dragging {
		s.dragOutAll()
	}
	if s.move != nil {
		s.lastMove = s.move.id
		s.move, s.moveTarget = nil, nil
	}
	if s.resolveFaints() {
		return
	}
	switch s.queue.next() {
	case 0:
		s.callForReplacements()
	case actReplace:
		return
	default:
	}
	s.update()
	if s.traits&fleesAtHalf != 0 {
		for _, b := range before {
			if b.who != nil && b.who.hp > 0 {
				s.fleeIfHalved(b.who, b.hp)
			}
		}
	}
	if s.anyoneOwesSwitch() {
		s.asking = askingSwitches
	} else if s.queue.next() == actMove {
		s.reorder()
	}
}

func (s *sim) callForReplacements() {
	for p := range s.everyoneOut() {
		if p.fainted {
			p.eject()
		}
	}
}

// anyoneOwesSwitch reports whether a side must choose a switch. It calls off those that nobody is left to make.
func (s *sim) anyoneOwesSwitch() bool {
	owes := false
	for p := range s.everyoneOut() {
		if p.mustSwitch && !s.canSwitch(p.side) && !s.spotOf(p).has(RevivalBlessing) {
			p.cancelSwitch()
		}
		owes = owes || p.mustSwitch
	}
	return owes
}

// nextTurn forgets the turn that has ended, and works out what each Pokémon may do in the next.
func (s *sim) nextTurn() {
	s.turn++
	s.midTurn = false
	s.lastSuccess = noMove
	for p := range s.everyoneOut() {
		s.beginTurnOf(p)
	}
	for who := range s.sides {
		sd := &s.sides[who]
		sd.faintedLastTurn, sd.faintedThisTurn = sd.faintedThisTurn, false
	}
	s.asking = askingMoves
	if s.turn > s.rules.lastTurn() {
		s.over, s.winner = true, s.leader()
	}
}

func (s *sim) beginTurnOf(p *pokemon) {
	p.justArrived = false
	p.lastResult, p.result = p.result, carryOn
	// What happens as the leads come out counts as part of the first turn.
	if s.turn > 1 {
		p.thisTurn = thisTurn{}
	}
	for i := len(p.blows) - 1; i >= 0; i-- {
		p.blows[i].thisTurn = false
		if from := s.deref(p.blows[i].from); from != nil && !from.active {
			p.blows[i], p.blows[1] = p.blows[1], blow{}
		}
	}
	if !p.fainted {
		s.restrict(p)
		p.turnsOut++
	}
}

// leader returns who wins when the turns run out: the side with more standing, and then with more of its HP.
func (s *state) leader() Side {
	var standing, hp, maxHP [2]int
	for who := range Nobody {
		standing[who] = bits.OnesCount8(uint8(s.sides[who].standing))
		for position := range s.sides[who].size {
			hp[who] += s.at(who, position).hp
			maxHP[who] += s.at(who, position).maxHP()
		}
	}
	switch lead := cmp.Or(standing[0]-standing[1], hp[0]*maxHP[1]-hp[1]*maxHP[0]); {
	case lead > 0:
		return 0
	case lead < 0:
		return 1
	}
	return Nobody
}
