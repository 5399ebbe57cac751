package live

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	classic "github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// timeToCome is how long a pair has to start their match.
const timeToCome = 5 * time.Minute

// tournament is played a round at a time, so that it has one clock, and one ping for each round.
type tournament = game.Game[tournamentState]

type tournamentState struct {
	Size    int            `json:"size"`
	Bracket league.Bracket `json:"bracket,omitempty"`
	// Battles are those of the bracket's bouts in order, leaving out the byes. One that has not begun is zero.
	Battles []store.ID `json:"battles,omitempty"`
	// Present says who has come to their match in this round, and Gone who has erased their data or been banned. Both go by seat.
	Present []bool `json:"present,omitempty"`
	Gone    []bool `json:"gone,omitempty"`
}

// bout points into a tournament's state.
type bout struct {
	*league.Bout
	battle *store.ID
}

// round lists the bouts of the round in play, leaving out the byes.
func (s *tournamentState) round() []bout {
	var bouts []bout
	round := s.Bracket.Round()
	next := len(s.Battles)
	for i := range slices.Backward(round) {
		if round[i].Entrants[1] != league.Bye {
			next--
			bouts = append(bouts, bout{&round[i], &s.Battles[next]})
		}
	}
	slices.Reverse(bouts)
	return bouts
}

// awaited reports whether a bout has yet to begin.
func (b bout) awaited() bool { return b.Winner == league.Undecided && *b.battle == 0 }

// verdictOf reads a battle that has finished.
func verdictOf(fought store.Room) classic.Verdict {
	switch first, second := fought.Seats[0].Place, fought.Seats[1].Place; {
	case first < second:
		return classic.FirstWins
	case second < first:
		return classic.SecondWins
	default:
		return classic.Draw
	}
}

// walkOver decides a bout that will have no battle. Only an entrant who has come to it can go through.
func (s *tournamentState) walkOver(b bout) {
	isThere := func(entrant int) bool { return s.Present[entrant] && !s.Gone[entrant] }
	b.Walkover(isThere(b.Entrants[0]), isThere(b.Entrants[1]))
}

// deservesTitle rules out one who has gone, and one whom byes alone have brought through, since they may never have come.
func (s *tournamentState) deservesTitle(entrant int) bool {
	won := func(b league.Bout) bool { return b.Winner == entrant && b.Entrants[1] != league.Bye }
	return !s.Gone[entrant] && slices.ContainsFunc(slices.Concat(s.Bracket...), won)
}

// noteBans puts out those who have been banned. Every rule that decides or starts a bout calls it first.
func noteBans(g *tournament, env game.Env) {
	for seat, entrant := range g.Seats {
		if env.Tx.Banned(entrant.ID, g.Server) {
			g.State.Gone[seat] = true
		}
	}
}

func startTournament(g *tournament, env game.Env) error {
	g.State.Bracket = league.NewBracket(len(g.Seats), env.Dice)
	g.State.Gone = make([]bool, len(g.Seats))
	startRound(g, env)
	return nil
}

func startRound(g *tournament, env game.Env) {
	s := &g.State
	s.Present = make([]bool, len(g.Seats))
	for _, b := range s.Bracket.Round() {
		if b.Entrants[1] != league.Bye {
			s.Battles = append(s.Battles, 0)
		}
	}
	g.NextStep(env.Now, timeToCome)
	g.Announce()
}

// moveOn gives the walkovers against those who have gone, and starts the next round or crowns the champion if it is time.
func moveOn(g *tournament, env game.Env) {
	s := &g.State
	for {
		for _, b := range s.round() {
			first, second := b.Entrants[0], b.Entrants[1]
			waitsForNobody := (s.Gone[first] || s.Present[first]) && (s.Gone[second] || s.Present[second])
			if b.awaited() && waitsForNobody {
				s.walkOver(b)
			}
		}
		knockout.PlaceLosers(g.Seats, s.Bracket)
		if !s.Bracket.Advance() {
			break
		}
		startRound(g, env)
	}
	if s.Bracket.Over() {
		knockout.Conclude(g, s.Bracket, s.deservesTitle, ladder, env)
	}
}

// collectResults enters the battles that have ended. One that was stopped with no result is played again,
// unless one of its players has gone.
func collectResults(g *tournament, env game.Env) error {
	noteBans(g, env)
	s := &g.State
	for _, b := range s.round() {
		if b.Winner != league.Undecided || b.awaited() {
			continue
		}
		switch fought := g.Part(*b.battle, env); fought.Phase {
		case store.PhaseRunning:
		case store.PhaseFinished:
			b.Decide(verdictOf(fought))
		default:
			*b.battle = 0
			if s.Gone[b.Entrants[0]] || s.Gone[b.Entrants[1]] {
				continue
			}
			s.Present[b.Entrants[0]] = false
			s.Present[b.Entrants[1]] = false
			g.NextStep(env.Now, timeToCome)
			g.Announce()
		}
	}
	moveOn(g, env)
	return nil
}

// forfeitAbsentees decides the bouts that have not begun in time.
func forfeitAbsentees(g *tournament, env game.Env) error {
	noteBans(g, env)
	s := &g.State
	for _, b := range s.round() {
		if b.awaited() {
			s.walkOver(b)
		}
	}
	g.NextStep(env.Now, timeToCome) // The battles that are being fought have clocks of their own.
	moveOn(g, env)
	return nil
}

// leaveTournament leaves a battle that has begun to its own rules, under which the leaver forfeits.
func leaveTournament(g *tournament, seat int, env game.Env) error {
	noteBans(g, env)
	g.State.Gone[seat] = true
	moveOn(g, env)
	return nil
}
