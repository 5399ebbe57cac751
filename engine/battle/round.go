package battle

// hit is the effect of one attack.
type hit struct {
	damage int32
	effect Effectiveness
	halved bool
	// move is nil in the classic format.
	move *openMove
}

// playRound lets the two fighters at the front meet once.
func (a *arena) playRound() {
	first, second := a.squads[First].front(), a.squads[Second].front()
	if a.log != nil {
		slots := [2]int{int(a.squads[First].queue[0]), int(a.squads[Second].queue[0])}
		a.log.Rounds = append(a.log.Rounds, Round{Slots: slots})
	}

	switch {
	case first.speed > second.speed:
		a.strikeAndAnswer(First)
	case second.speed > first.speed:
		a.strikeAndAnswer(Second)
	default:
		// Both brace before either hit lands, so that neither side gains by being listed first.
		a.brace(Second)
		a.brace(First)
		a.strike(First)
		a.strike(Second)
	}

	if a.fatigue && first.standing() && second.standing() {
		a.tire(First)
		a.tire(Second)
	}

	switch {
	case first.standing() && second.standing():
	case first.standing():
		a.knockOut(Second)
	case second.standing():
		a.knockOut(First)
	default:
		a.note(Event{Kind: Faint, Side: First})
		a.note(Event{Kind: Faint, Side: Second})
	}
}

func (a *arena) strikeAndAnswer(faster Side) {
	slower := faster.Other()
	a.brace(slower)
	a.strike(faster)
	if a.squads[slower].front().standing() {
		a.brace(faster)
		a.strike(slower)
	}
}

// brace gives a defending MissingNo its chance of the superpower.
func (a *arena) brace(side Side) {
	if defender := a.squads[side].front(); defender.species == MissingNo {
		if power, fired := defender.glitch(&a.dice); fired {
			a.note(Event{Kind: power, Side: side})
		}
	}
}

func (a *arena) strike(side Side) {
	attacker, defender := a.squads[side].front(), a.squads[side.Other()].front()
	h := attacker.hit(defender, &a.dice)
	defender.lose(h.damage)
	if a.log != nil {
		a.note(Event{Kind: Hit, Side: side.Other(), Damage: int(h.damage), Effect: h.effect, Halved: h.halved, Move: h.move.String()})
	}
}

func (a *arena) tire(side Side) {
	f := a.squads[side].front()
	loss := f.fatigue()
	f.lose(loss)
	if a.log != nil {
		a.note(Event{Kind: Fatigue, Side: side, Damage: int(loss)})
	}
}

func (a *arena) knockOut(loser Side) {
	a.squads[loser.Other()].front().gainLevel()
	if a.log != nil {
		a.note(Event{Kind: Faint, Side: loser})
		a.note(Event{Kind: LevelUp, Side: loser.Other()})
	}
}

// note adds an event to the current round, with the status in which it leaves its fighter.
func (a *arena) note(event Event) {
	if a.log == nil {
		return
	}
	event.After = a.squads[event.Side].front().status()
	round := &a.log.Rounds[len(a.log.Rounds)-1]
	round.Events = append(round.Events, event)
}
