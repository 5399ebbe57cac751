package holdem

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

func (s scene) result() ui.Reply {
	g := s.game
	order := make([]int, len(g.Seats))
	for seat := range order {
		order[seat] = seat
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(g.Seats[a].Place, g.Seats[b].Place) })

	standings, rated := "", "unrated"
	for _, seat := range order {
		taken := g.Seats[seat]
		line := narrate.Ordinal(taken.Place) + ": " + numbered(seat)
		if g.State.hasLeft(seat) {
			line = ui.Dotted(line, "left")
		}
		standings = ui.Lines(standings, ui.Dotted(line, ui.Rating(taken.Rating)))
		if taken.Rating != (store.RatingChange{}) {
			rated = "rated among the members"
		}
	}
	if g.Ladder.Game == "" {
		standings = ui.Lines(standings, whyUnrated(g, order[0]))
	}
	title := "🏆 " + s.cast.Name(order[0]) + " wins"
	if g.Seats[order[0]].Place == g.Seats[order[1]].Place {
		title = "🤝 It is a draw"
	}
	passages := append([]passage{say(always, standings), say(always, s.whyItEnded())}, s.ending()...)
	embed := &discordgo.MessageEmbed{
		Title:       title,
		Description: s.fit(resultLines-ui.TitleLines(title), passages),
		Color:       ui.Gold,
		Footer:      ui.Footer(ui.Dotted("Hold'em", narrate.Count(s.Hand, "hand"), rated)),
	}
	return ui.Card(embed, ui.Row(g.RematchButton(), handsButton(g), infoButton(g)))
}

// whyUnrated is for a table whose members may have expected a rating.
func whyUnrated(g *table, winner int) string {
	switch {
	case !g.Rated():
		return ""
	case g.Seats[winner].Bot:
		return ui.Small("Ratings move only when a member wins the table.")
	case slices.Contains(g.State.Idle, winner):
		return ui.Small("Ratings move only when the winner has bet or called.")
	default:
		return ui.Small("Ratings move only when a table is played out.")
	}
}

// whyItEnded is for a table that stopped while more than one had chips.
func (s scene) whyItEnded() string {
	members, bots := 0, 0
	for seat, view := range s.Seats {
		switch {
		case view.Place != 0:
		case s.game.Seats[seat].Bot:
			bots++
		default:
			members++
		}
	}
	switch {
	case members > 0:
		return "The table was left early, so those who were still in are placed by their chips."
	case bots > 0:
		return "No member was left in, so the bots are placed by their chips."
	default:
		return ""
	}
}
