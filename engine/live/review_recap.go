package live

import (
	"cmp"
	"slices"
)

// recap is a battle that has been played, and can be wound back to any step.
type recap struct {
	replay Replay
	// starts has the step with which each turn began, and then the number of steps. So starts[n] follows n turns.
	starts []int
	// told has the events of each step.
	told [][]Event
	// judged lists the numbers of turns after which the chance is worked out, in order. In a long battle those are the
	// first, the last, and both ends of the turns that changed most.
	judged []int

	// current is the battle as [recap.after] last left it.
	current *Battle
}

func newRecap(b *Battle) (*recap, error) {
	c := &recap{replay: b.replay}
	if c.replay.Retry != nil {
		return nil, errNoReview
	}
	for step := range c.replay.Choices {
		s := c.after(step).sim
		if s.asking == askingMoves {
			c.starts = append(c.starts, step)
		}
		said := s.said()
		c.told = append(c.told, c.after(step + 1).sim.log.events[said:])
	}
	if c.starts == nil {
		return nil, errNoReview
	}
	c.starts = append(c.starts, len(c.replay.Choices))
	c.judged = c.turnsToJudge()
	return c, nil
}

func (c *recap) turns() int { return len(c.starts) - 1 }

// after returns the battle after so many steps. It is good until the next call.
func (c *recap) after(steps int) *Battle {
	// These teams and choices have been played once, so they cannot be refused.
	if c.current == nil || len(c.current.replay.Choices) > steps {
		c.current, _ = c.replay.Rules.New(c.replay.Teams, c.replay.Seed)
	}
	_ = c.current.catchUp(c.replay.Choices[:steps])
	return c.current
}

func (c *recap) eventsOf(turn int) []Event {
	return slices.Concat(c.told[c.starts[turn-1]:c.starts[turn]]...)
}

func (c *recap) turnsToJudge() []int {
	turns, upheavals := make([]int, c.turns()), make([]int, c.turns()+1)
	for i := range turns {
		turns[i], upheavals[i+1] = i+1, upheaval(c.eventsOf(i+1))
	}
	if len(turns) > mostTurnsJudged {
		slices.SortStableFunc(turns, func(a, b int) int { return cmp.Compare(upheavals[b], upheavals[a]) })
		turns = turns[:mostTurnsJudged/2]
	}
	judged := []int{0, c.turns()}
	for _, turn := range turns {
		judged = append(judged, turn-1, turn)
	}
	slices.Sort(judged)
	return slices.Compact(judged)
}

// upheaval is how much more one side lost than the other, in percentages of HP.
func upheaval(events []Event) int {
	var lost [Nobody + 1]int
	for _, e := range events {
		switch e.Kind {
		case Damaged:
			lost[e.Side] += e.Amount
		case Healed:
			lost[e.Side] -= e.Amount
		case Fainted:
			lost[e.Side] += standingWorth * 100
		default:
		}
	}
	return max(lost[0]-lost[1], lost[1]-lost[0])
}
