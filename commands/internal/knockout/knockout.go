// Package knockout is what tournaments of every format share: a time to start, the bracket's card, and the crowning.
package knockout

import (
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

const (
	// SignUpLife is how long sign-ups wait for a host who has set no time.
	SignUpLife = 24 * time.Hour
	// Retention is how long a finished bracket is kept. Its battles and its trophy stay for good.
	Retention = 90 * 24 * time.Hour
)

// RoundName names a round by how many bouts it has.
func RoundName(bouts int) string {
	switch bouts {
	case 1:
		return "Final"
	case 2:
		return "Semi-final"
	case 4:
		return "Quarter-final"
	default:
		return fmt.Sprint("Round of ", 2*bouts)
	}
}

// Opponent is the other entrant of a bout.
func Opponent(bout league.Bout, entrant int) int {
	if entrant == bout.Entrants[0] {
		return bout.Entrants[1]
	}
	return bout.Entrants[0]
}

// PlaceLosers gives a place to those who have lost in the round in play, so that they no longer count as playing.
func PlaceLosers(seats []store.Seat, bracket league.Bracket) {
	round := bracket.Round()
	for _, bout := range round {
		for _, loser := range bout.Losers() {
			seats[loser].Place = len(round) + 1
		}
	}
}

// Conclude ends a tournament whose bracket is over. Whoever is left gets a trophy and is announced, if they deserve it.
func Conclude[S any](g *game.Game[S], bracket league.Bracket, deserves func(entrant int) bool, format store.Game, env game.Env) {
	g.Finish(game.Outcome{})
	champion := bracket.Champion()
	if champion == league.Undecided {
		return
	}
	if !deserves(champion) {
		bracket.Round()[0].Winner = league.Bye
		return
	}
	g.Seats[champion].Place = 1
	g.Announce()
	env.Tx.AddTrophy(g.Seats[champion].ID, store.Trophy{ID: g.ID, Server: g.Server, Game: format, Place: 1, Players: len(g.Seats), Won: env.Now})
}

// Congratulate announces the champion. It says nothing if there is none, or they have erased their data.
func Congratulate(seats []store.Seat, bracket league.Bracket) ui.Reply {
	champion := bracket.Champion()
	if champion == league.Undecided {
		return ui.Reply{}
	}
	return Call([]store.Seat{seats[champion]}, "🏆 %s is the champion! The trophy is in `/profile`.")
}

// Call pings players, whose mentions fill in the text's %s. With nobody to ping it is empty.
func Call(players []store.Seat, text string) ui.Reply {
	var reply ui.Reply
	var mentions []string
	for _, player := range slices.DeleteFunc(slices.Clone(players), func(s store.Seat) bool { return s.ID == "" }) {
		reply.Ping = append(reply.Ping, player.ID)
		mentions = append(mentions, ui.Mention(player.ID))
	}
	if len(mentions) > 0 {
		reply.Content = fmt.Sprintf(text, ui.List(mentions))
	}
	return reply
}
