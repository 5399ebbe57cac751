package live

import (
	"math"
	"slices"
)

// leastSwing is the least change in the chance that is not put down to the noise of the estimate.
const leastSwing = 0.03

// turnScript is what one side chose in a turn, as far as the reviewing side knows.
type turnScript struct {
	// first has each position's part, which is Wait if it is not known. For a foe's move it has the target, Tera and
	// Mega, and moves has the move, whose slot is a secret.
	first [MaxPositions]Choice
	moves [MaxPositions]moveID
	// replacements are the choices of the turn's later steps.
	replacements []Choice
}

// explain plays a turn again with only the side's own choices, and then with both sides'. What is left of the swing
// after those is luck.
func (rv *reviewing) explain(turn int, before, after float64) Reason {
	if math.Abs(after-before) < leastSwing {
		return NoSwing
	}
	suppositions := rv.suppositionsAt(turn - 1)
	var scripts [2]turnScript
	playTurn := func(su supposition) { rv.playTurn(su, &scripts) }

	scripts[rv.who] = rv.ownScript(turn, rv.who)
	withOwn := rv.chance(suppositions, rv.plays, playTurn)
	scripts[rv.who.Foe()] = rv.shownScript(turn, rv.who.Foe())
	withBoth := rv.chance(suppositions, rv.plays, playTurn)

	shares := []float64{Luck: after - withBoth, OwnChoice: withOwn - before, FoesChoice: withBoth - withOwn}
	greatest := slices.Max(shares)
	if after < before {
		greatest = slices.Min(shares)
	}
	return Reason(slices.Index(shares, greatest))
}

func (c *recap) ownScript(turn int, who Side) (script turnScript) {
	steps := c.replay.Choices[c.starts[turn-1]:c.starts[turn]]
	for position := range script.first {
		script.first[position] = steps[0][who].At(position)
	}
	for _, choices := range steps[1:] {
		script.replacements = append(script.replacements, choices[who])
	}
	return script
}

// shownScript reads the events, and not the foe's real choices: a move that it never got to use is still a secret.
func (c *recap) shownScript(turn int, foe Side) (script turnScript) {
	var settled [MaxPositions]bool
	for step, events := range c.told[c.starts[turn-1]:c.starts[turn]] {
		var switches [MaxPositions]Choice
		for _, e := range events {
			if e.Side != foe || e.Pokemon == "" || e.Position == Benched {
				continue
			}
			if e.Kind == SentOut && isUncaused(e) {
				switches[e.Position] = SwitchTo(e.Slot)
			}
			settled[e.Position] = settled[e.Position] || script.read(e, step)
		}
		if step > 0 {
			script.replacements = append(script.replacements, Both(switches[0], switches[1]))
		}
	}
	return script
}

func isUncaused(e Event) bool { return e.Cause == Cause{Side: Nobody} }

// read notes what an event tells of a position's first choice, and reports whether no later one can tell more.
func (script *turnScript) read(e Event, step int) (settled bool) {
	part := &script.first[e.Position]
	switch {
	case e.Kind == Terastallized:
		*part = part.WithTera()
	case e.Kind == MegaEvolved:
		*part = part.WithMega()
	case e.Kind == UsedMove && isUncaused(e), e.Kind == CouldNotMove:
		*part, script.moves[e.Position] = part.Aimed(e.Target), byName.moves[e.Name]
		return true
	case e.Kind == SentOut && step == 0 && isUncaused(e):
		*part = SwitchTo(e.Slot)
	}
	return e.Kind == SentOut
}

// playTurn leaves to instinct whatever a script does not say, or does not fit.
func (j *judge) playTurn(su supposition, scripts *[2]turnScript) {
	s := &j.sim
	choices := su.instinct()
	for who := range Nobody {
		choices[who] = scripts[who].firstChoice(s, who, choices[who])
	}
	s.step(choices)
	for s.asking == askingSwitches {
		choices = su.instinct()
		for who := range Nobody {
			fits := func(c Choice) bool { return s.isLegal(who, c) }
			if i := slices.IndexFunc(scripts[who].replacements, fits); i >= 0 {
				choices[who] = scripts[who].replacements[i]
			}
		}
		s.step(choices)
	}
}

func (script *turnScript) firstChoice(s *sim, who Side, instinct Choice) Choice {
	var parts [MaxPositions]Choice
	for position := range s.positions {
		p, part := s.at(who, position), script.first[position]
		if slot := p.slotOf(script.moves[position]); slot >= 0 {
			part |= UseMove(slot)
		}
		if part.Plain() == Wait {
			part |= instinct.At(position) &^ megaBit
		}
		parts[position] = s.nearestPart(p, part, instinct.At(position))
	}
	if !s.goTogether(who, parts[0], parts[1]) {
		return instinct
	}
	return Both(parts[0], parts[1])
}

// nearestPart allows for a move whose event names a target that cannot be chosen, or none where one must be.
func (s *sim) nearestPart(p *pokemon, part, otherwise Choice) Choice {
	legal := s.appendParts(make([]Choice, 0, mostParts), p, s.optionsOf(p))
	if slices.Contains(legal, part) {
		return part
	}
	if i := slices.IndexFunc(legal, func(c Choice) bool { return c.Aimed(NoTarget) == part.Aimed(NoTarget) }); i >= 0 {
		return legal[i]
	}
	return otherwise
}
