package live

import (
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/live"
)

const (
	timeToChoose = time.Minute
	// timeAtPreview is longer, since there are two teams to read.
	timeAtPreview = 90 * time.Second
	// A player's reserve lasts the whole battle, and is drawn one extension at a time. An extension is charged only when a
	// deadline passes, which package game holds back during an outage, so an outage costs nobody any.
	fullReserve = time.Minute
	extension   = 30 * time.Second
	// timeAgainstBot is how long a battle against the bot waits for its member.
	timeAgainstBot = 24 * time.Hour
	// maxMisses is how many choices in a row a player may leave to the clock. The last of them forfeits.
	maxMisses = 3
)

// clock is how each side stands with time.
type clock struct {
	// Misses counts each side's in a row.
	Misses [2]int `json:"misses,omitzero"`
	// Drawn is how much of its reserve each side has used.
	Drawn [2]time.Duration `json:"drawn,omitzero"`
	// Extended says that this step's usual time is over, so whoever still owes a choice is on their reserve.
	Extended bool `json:"extended,omitempty"`
	// TooLate marks a side that has missed this step. The choice made for it stands, however long the other's reserve lasts.
	TooLate [2]bool `json:"too_late,omitzero"`
}

func (c clock) reserve(side live.Side) time.Duration { return fullReserve - c.Drawn[side] }

// deserted reports whether both players left their last choice to the clock. Nothing then shows that either could be heard.
func (c clock) deserted() bool { return c.Misses[0] > 0 && c.Misses[1] > 0 }

// noteHeard clears a side's misses. What both players missed may have been lost on the way, so it counts against neither.
func (c *clock) noteHeard(side live.Side) {
	c.Misses[side.Foe()] = max(c.Misses[side.Foe()]-c.Misses[side], 0)
	c.Misses[side] = 0
}

// endOfReserve is when a side that does not choose will miss.
func endOfReserve(g *battle, side live.Side) time.Time { return g.Due.Add(g.State.reserve(side)) }

func startClock(g *battle, env game.Env) {
	g.State.Extended = false
	g.State.TooLate = [2]bool{}
	switch {
	case g.Private:
		g.NextStep(env.Now, timeAgainstBot)
	case g.State.atPreview():
		g.NextStep(env.Now, timeAtPreview)
	default:
		g.NextStep(env.Now, timeToChoose)
	}
}

// timeOut extends the time of whoever has not chosen. For one with no reserve left it chooses by rules of thumb, which are
// quick enough for the store's writer.
func timeOut(g *battle, env game.Env) error {
	if g.Private {
		finish(g, env, g.State.member().Foe(), absence)
		return nil
	}
	s := &g.State
	for side := range live.Nobody {
		switch {
		case !s.owes(side):
		case s.reserve(side) > 0:
			s.Drawn[side] += extension
		default:
			advice := live.Player{Difficulty: live.Normal, ReadsHints: true}.Choose(s.Battle, side, env.Dice.Uint64())
			s.Chosen[side] = s.withArmed(side, s.completed(side, advice))
			s.Misses[side]++
			s.TooLate[side] = true
		}
	}
	if !s.owes(0) && !s.owes(1) {
		return closeStep(g, env)
	}
	// The step stays, so that a tap on its way still counts. So does Clock, which is what an outage gives back.
	s.Extended = true
	g.Due = env.Now.Add(extension)
	return nil
}

// closeStep plays a step in which nobody owes a choice any more, unless a side has missed too many.
func closeStep(g *battle, env game.Env) error {
	s := &g.State
	for side := range live.Nobody {
		switch {
		case s.Misses[side] < maxMisses:
			continue
		case s.deserted():
			finish(g, env, live.Nobody, absence)
		default:
			finish(g, env, side.Foe(), absence)
		}
		return nil
	}
	if err := s.step(); err != nil {
		return err
	}
	return afterStep(g, env)
}
