package live

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// resultView keeps the order of a running battle: the two sides, and then how it ended.
func resultView(g *battle, withChart bool) ui.Reply {
	r, cast := g.State.Result, g.Cast()
	summary := &discordgo.MessageEmbed{Title: "🤝 It is a draw", Color: ui.Grey, Footer: ui.Footer(resultDetail(g))}
	winner := winnerOf(g)
	if winner != live.Nobody {
		summary.Title = "🏆 " + cast.Name(int(winner)) + " wins"
		summary.Color = sideColours[winner]
	}
	summary.Description = describeEnding(g, winner)

	reply := ui.Reply{
		Embeds: []*discordgo.MessageEmbed{teamEmbed(g, cast, 0), teamEmbed(g, cast, 1), summary},
		Rows:   ui.Rows(ui.Row(g.RematchButton(), logButton(g))),
	}
	if place, inGym := g.State.gymPlace(); inGym {
		summary.Description = ui.Paragraphs(summary.Description, gymVerdict(g, place))
		reply.Rows = ui.Rows(gymResultRow(g, place))
	}
	if withChart && r.Turns > 0 {
		alternative := fmt.Sprintf("HP by turn: team 1 ends on %d%%, and team 2 on %d%%.", r.HP[0].Totals[r.Turns], r.HP[1].Totals[r.Turns])
		reply.Files = ui.Attach(summary, "battle.png", alternative, picture.PercentChart(r.HP, [2]string{cast.Plain(0), cast.Plain(1)}))
	}
	return reply
}

func winnerOf(g *battle) live.Side {
	for side := range live.Nobody {
		if g.Seats[side].Place < g.Seats[side.Foe()].Place {
			return side
		}
	}
	return live.Nobody
}

func describeEnding(g *battle, winner live.Side) string {
	r := g.State.Result
	if r.Ending == foughtOut {
		return turnText(r.Log[len(r.Log)-1])
	}
	if winner == live.Nobody {
		return "Both players stopped choosing, so it counts for nobody."
	}
	loser := g.Cast().Bold(int(winner.Foe()))
	switch {
	case r.Ending == forfeited:
		return loser + " forfeited."
	case g.Private:
		return loser + " left the battle for a day, and so forfeited."
	default:
		return fmt.Sprintf("%s missed %d choices in a row, and so forfeited.", loser, maxMisses)
	}
}

func resultDetail(g *battle) string {
	rated := ""
	if g.Seats[0].Rating == (store.RatingChange{}) {
		rated = "unrated"
	}
	if g.Parent != 0 {
		rated = "tournament, unrated"
	}
	return ui.Dotted("Live battle", narrate.Count(g.State.Result.Turns, "turn"), string(g.State.Difficulty), rated)
}

func teamEmbed(g *battle, cast ui.Cast, side live.Side) *discordgo.MessageEmbed {
	lines := []string{cast.Who(int(side))}
	for _, member := range g.State.Result.Teams[side] {
		left := percent(member.Percent)
		if member.Percent == 0 {
			left = "fainted"
		}
		lines = append(lines,
			ui.Dotted("**"+member.Species+"**", level(member.Level), left),
			ui.Small(ui.Dotted(member.Ability, member.Item, strings.Join(member.Moves, ", "))),
		)
	}
	return &discordgo.MessageEmbed{
		Title:       ui.Dotted(sideName(cast, side), ui.Rating(g.Seats[side].Rating)),
		Description: ui.Lines(lines...),
		Color:       sideColours[side],
	}
}
