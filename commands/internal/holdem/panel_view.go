package holdem

import (
	"fmt"
	"math"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
)

// panel is the whole game from one seat, since on a phone the card may have scrolled away.
func (v views) panel(g *table, seat int) ui.Reply { return newScene(g, seat).withPicture(v.artist) }

func (s scene) viewersTurn() bool { return s.Turn == s.Viewer && !needsThought(s.game) }

func (s scene) panel() ui.Reply {
	g := s.game
	embed := &discordgo.MessageEmbed{Title: fmt.Sprint("Your cards · hand ", s.Hand), Color: ui.Blue}
	lines, prompt := waitingLines, s.prompt()
	if s.viewersTurn() {
		embed.Title = fmt.Sprint("Your turn · hand ", s.Hand)
		embed.Color = ui.Gold
		lines = turnLines
		prompt = "▶️ " + s.price() + " Time is up " + ui.Relative(g.Due) + "."
	}
	passages := append([]passage{say(always, s.holding())}, s.story()...)
	embed.Description = s.fit(lines, append(passages, say(always, prompt), say(always, s.onAutopilot())))
	if s.Seats[s.Viewer].Place != 0 {
		return ui.Card(embed, ui.Row(handsButton(g), infoButton(g)))
	}
	leave := ui.Button("Leave the table", askToGoRoute.ID(game.Ref{Game: g.ID}))
	return ui.Card(embed, append(s.panelRows(), ui.Row(handsButton(g), infoButton(g), leave))...)
}

func (s scene) holding() string {
	switch own := s.Seats[s.Viewer]; {
	case own.Place != 0:
		return "You are out, in " + narrate.Ordinal(own.Place) + " place."
	case own.Folded:
		return "You folded " + code(own.Cards) + "."
	case len(s.Board) == 0:
		return "You hold " + code(own.Cards) + "."
	default:
		return fmt.Sprintf("You hold %s: **%s**.", code(own.Cards), poker.Evaluate(slices.Concat(own.Cards, s.Board)))
	}
}

// price gives a call's cost, and the share of the pot at which it breaks even.
func (s scene) price() string {
	if s.Legal.Call == 0 {
		return "Checking is free."
	}
	cost := "**" + chips(s.Legal.Call) + "** to call"
	if s.callIsAllIn() {
		cost += ", all in,"
	}
	pot := s.PotAfterCall()
	percent := max(math.Round(100*float64(s.Legal.Call)/float64(pot)), 1)
	return fmt.Sprintf("%s for a pot of %s: you need to win **%.0f%%** of the time.", cost, chips(pot), percent)
}

// onAutopilot says why the viewer's next turn will be played for them, if it will.
func (s scene) onAutopilot() string {
	switch state := &s.game.State; {
	case s.Seats[s.Viewer].Place != 0:
		return ""
	case state.sittingOut(s.Viewer):
		return fmt.Sprintf("💤 After %d misses you are sitting out, so I check or fold for you.", maxMisses)
	case state.choseInAdvance(s.Viewer, s.View):
		return "✅ On your turn I will check, or fold to a bet, unless a new card comes first."
	default:
		return ""
	}
}

func leaveView(g *table) ui.Reply {
	cost := "It is unrated, so it costs you nothing."
	if g.Rated() {
		cost = "It counts as finishing below everyone who is still in, and as a loss if another member wins."
	}
	stay := g.PanelButton()
	stay.Label = "Keep playing"
	embed := &discordgo.MessageEmbed{Title: "Leave this table?", Description: "You fold, and cannot come back. " + cost, Color: ui.Red}
	// A doubled tap lands to the right of the first button.
	return ui.Card(embed, ui.Row(ui.Danger("Leave the table", resignRoute.ID(game.Ref{Game: g.ID})), stay))
}
