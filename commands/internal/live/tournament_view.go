package live

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/knockout"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

func describeTournament(g *tournament) string {
	return fmt.Sprintf("a knockout of live battles, **%d against %[1]d**. Teams are dealt, so you need none.\n"+
		"You have %.0f minutes to come to each match, or you forfeit it.", g.State.Size, timeToCome.Minutes())
}

func playButton(g *tournament) discordgo.Button {
	return ui.Success("Play my match", playRoute.ID(game.Ref{Game: g.ID}))
}

func deadline(g *tournament) string {
	return "Time is up " + ui.Relative(g.Due) + ", and whoever has not come forfeits."
}

func bracketView(g *tournament) ui.Reply {
	s := g.State
	board := knockout.Board{
		Room: g.Room, Bracket: s.Bracket, Battles: s.Battles,
		MenuID: func(menu int) ui.ID { return boutRoute.MenuID(boutRef{Menu: menu}, "battle") },
		Terms:  fmt.Sprintf("live, %d against %[1]d", s.Size),
		Prompt: "The battles are being fought.",
		Button: new(playButton(g)),
		Marks:  make([]knockout.Mark, len(g.Seats)),
	}
	for _, b := range s.round() {
		if b.awaited() {
			board.Prompt = "Press **Play my match**. " + deadline(g)
		}
		for _, entrant := range b.Entrants {
			switch {
			case !b.awaited():
				board.Marks[entrant] = knockout.Mark{Sign: "⚔️", Word: "playing"}
			case s.Gone[entrant]:
				board.Marks[entrant] = knockout.Mark{Sign: "🚫", Word: "gone"}
			case s.Present[entrant]:
				board.Marks[entrant] = knockout.Mark{Sign: "✅", Word: "ready"}
			default:
				board.Marks[entrant] = knockout.Mark{Sign: "⏳"}
			}
		}
	}
	return board.Card()
}

// announcement calls those who are awaited, or names the champion.
func announcement(g *tournament) ui.Reply {
	s := g.State
	if !g.Running() {
		return knockout.Congratulate(g.Seats, s.Bracket)
	}
	var awaited []store.Seat
	for _, b := range slices.DeleteFunc(s.round(), func(b bout) bool { return !b.awaited() }) {
		for _, entrant := range b.Entrants {
			if !s.Gone[entrant] && !s.Present[entrant] {
				awaited = append(awaited, g.Seats[entrant])
			}
		}
	}
	round := knockout.RoundName(len(s.Bracket.Round()))
	reply := knockout.Call(awaited, "🏟️ **"+round+"**: %s, your match is waiting. "+deadline(g))
	reply.Rows = ui.Rows(ui.Row(playButton(g)))
	return reply
}
