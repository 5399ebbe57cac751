package tournament

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// change makes a change to a running event, and then all that follows from it. It cannot refuse, so any check comes before it.
func change(g *event, env game.Env, do func() error) error {
	before := outlooks(g)
	followClock(g)
	noteDepartures(g, env)
	if err := do(); err != nil {
		return err
	}
	if err := moveOn(g, env); err != nil {
		return err
	}
	var changed []int
	for seat, after := range outlooks(g) {
		if after != before[seat] {
			changed = append(changed, seat)
		}
	}
	g.KeepToSeats(changed)
	return nil
}

// start seeds the entrants by their ratings in the event's format.
func start(g *event, env game.Env) error {
	s := &g.State
	ladder := store.Ladder{Server: g.Server, Game: store.Game(s.Format), Season: env.Tx.Server(g.Server).Season()}
	ratings := make([]int, len(g.Seats))
	for i, seat := range g.Seats {
		ratings[i] = league.FirstRating
		if standing, rated := env.Tx.Standing(ladder, seat.ID); rated {
			ratings[i] = standing.Rating
		}
	}
	s.Draw = league.NewTournament(s.System, s.BestOf, ratings, env.Dice)
	s.Entrants = slices.Repeat([]attendance{{Came: !s.isLive()}}, len(g.Seats))
	s.LeftOut = g.LeftOut()
	openRound(g, env)
	g.Announce()
	g.KeepToSeats(nil) // Nobody has a panel yet.
	return moveOn(g, env)
}

// openRound gives the round that has just been drawn its time. A live one calls its players.
func openRound(g *event, env game.Env) {
	s := &g.State
	s.Meetings = slices.Repeat([]meeting{{Due: env.Now.Add(s.roundTime())}}, len(s.Draw.Round()))
	s.Called = nil
	g.NextStep(env.Now, s.fairTime())
	if !s.isLive() {
		return
	}
	for _, m := range s.matches() {
		if m.isOpen() {
			s.Called = append(s.Called, m.Entrants[:]...)
		}
	}
	s.Called = slices.DeleteFunc(s.Called, func(entrant int) bool { return s.Draw.Dropped[entrant] })
	g.Announce()
}

// call has some entrants pinged, along with any whose ping has yet to go out.
func call(g *event, env game.Env, entrants ...int) {
	if g.Unannounced == 0 {
		g.State.Called = nil
	}
	g.State.Called = append(g.State.Called, entrants...)
	g.NextStep(env.Now, g.State.fairTime())
	g.Announce()
}

// moveOn gives the walkovers against those who have dropped out, and draws the next round or ends the event if it is time.
func moveOn(g *event, env game.Env) error {
	s := &g.State
	for {
		for _, m := range s.matches() {
			if m.isAwaited() && s.lacksEntrant(m) && !s.awaitsLastEntrant(m, env.Now) {
				m.Walkover(!s.Draw.Dropped[m.Entrants[0]], !s.Draw.Dropped[m.Entrants[1]])
			}
		}
		if !s.Draw.RoundIsOver() {
			break
		}
		if s.Draw.CutIsNext() {
			s.dropNoShows()
		}
		if !s.Draw.Advance() {
			return conclude(g, env)
		}
		openRound(g, env)
	}
	// A place says that a seat is no longer playing. The true places come at the end.
	for seat := range g.Seats {
		if !s.Draw.StillIn(seat) {
			g.Seats[seat].Place = len(g.Seats)
		}
	}
	setClock(g, env.Now)
	return nil
}

// awaitsLastEntrant reports whether a walkover would end the event for one who has yet to come, and still has time to.
// They could not be champion, so their opponent could otherwise deny them the title by dropping out.
func (s *state) awaitsLastEntrant(m match, now time.Time) bool {
	var left []int
	for entrant := range s.Entrants {
		if s.Draw.StillIn(entrant) {
			left = append(left, entrant)
		}
	}
	return len(left) == 1 && m.Side(left[0]) >= 0 && !s.Entrants[left[0]].Came && m.Due.After(now)
}

// dropNoShows keeps out of the top cut whoever has missed a match and come to none, though a bye may have given them the score.
func (s *state) dropNoShows() {
	for entrant, record := range s.Entrants {
		if !record.Came && record.Misses > 0 {
			s.Draw.Dropped[entrant] = true
		}
	}
}

// noteDepartures puts out those who have been banned, or whose erasure the store finished by itself after a kill.
func noteDepartures(g *event, env game.Env) {
	for seat, entrant := range g.Seats {
		if !entrant.IsMember() || env.Tx.Banned(entrant.ID, g.Server) {
			g.State.expel(seat)
		}
	}
}

// expel drops an entrant, who then earns nothing.
func (s *state) expel(entrant int) {
	s.Draw.Dropped[entrant] = true
	s.Entrants[entrant].Expelled = true
}

// leave is for an erasure. A battle that has begun is left to its own rules, under which the leaver forfeits.
func leave(g *event, seat int, env game.Env) error {
	return change(g, env, func() error {
		g.State.expel(seat)
		g.Seats[seat].Pick = nil
		if g.Seats[seat].ID == g.Host.ID {
			g.State.Weekly = false
		}
		return nil
	})
}
