package live

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// These are how many lines of the last turn a result has room for, in singles and in doubles.
const resultLines, briefResultLines = 6, 5

// result leads with the winner. It can replace a panel at any moment, so its last row keeps a panel's places:
// the one button that posts in the channel stands where Forfeit stood.
func (v views) result(g *battle) ui.Reply {
	cast := g.Cast()
	embed := &discordgo.MessageEmbed{Title: "🤝 It is a draw", Color: ui.Grey, Footer: ui.Footer(resultDetail(g))}
	winner, first := winnerOf(g), live.Side(0)
	if winner != live.Nobody {
		embed.Title = "🏆 " + cast.Name(int(winner)) + " wins"
		embed.Color = sideColours[winner]
		first = winner
	}
	summary := ui.Lines(finalStanding(g, cast, first), finalStanding(g, cast, first.Foe()))
	pages := []discordgo.MessageComponent{watchButton(g), ui.Button("Team", teamsRoute.ID(game.Ref{Game: g.ID})), logButton(g)}
	rows := ui.Rows(ui.Row(reviewButtons(g)...), ui.Row(append(pages, playAgainButton(g))...))
	if place, inGym := g.State.gymPlace(); inGym {
		summary = gymVerdict(g, place)
		onward, last := gymResultButtons(g, place)
		rows = ui.Rows(ui.Row(append(reviewButtons(g), onward)...), ui.Row(append(pages, last)...))
	}
	wrapped := max(0, ui.TextLines(summary)-len(g.Seats))
	embed.Description = ui.Paragraphs(summary, describeEnding(g, winner, wrapped))

	reply := ui.Card(embed, rows...)
	teams := picture.Versus{finalTeam(g, cast, 0), finalTeam(g, cast, 1)}
	reply.Files = ui.Attach(embed, "result.png", teams.Description(), v.artist.Versus(teams))
	return reply
}

func finalStanding(g *battle, cast ui.Cast, side live.Side) string {
	return ui.Dotted(sideName(cast, side), cast.Who(int(side)), ui.Rating(g.Seats[side].Rating))
}

func finalTeam(g *battle, cast ui.Cast, side live.Side) picture.Team {
	team := picture.Team{Trainer: cast.Plain(int(side)), Caption: ui.Rating(g.Seats[side].Rating), Won: side == winnerOf(g)}
	for _, member := range g.State.Result.Teams[side] {
		drawn := picture.Member{Species: member.Species, Fainted: member.Percent == 0}
		switch {
		case member.Unseen:
			drawn.Note = "unseen"
		case !drawn.Fainted:
			drawn.Note = percent(member.Percent)
		}
		team.Members = append(team.Members, drawn)
	}
	return team
}

// chartView shows how a finished battle went.
func chartView(g *battle) ui.Reply {
	r, cast := g.State.Result, g.Cast()
	embed := &discordgo.MessageEmbed{Title: versus(cast), Description: "It ended before the first turn.", Color: ui.Grey, Footer: ui.Footer(resultDetail(g))}
	reply := ui.Card(embed)
	if r.Turns > 0 {
		embed.Description = "How much of its HP each team had left, turn by turn."
		alternative := fmt.Sprintf("HP by turn: team 1 ends on %d%%, and team 2 on %d%%.", r.HP[0].Totals[r.Turns], r.HP[1].Totals[r.Turns])
		reply.Files = ui.Attach(embed, "battle.png", alternative, picture.PercentChart(r.HP, [2]string{cast.Plain(0), cast.Plain(1)}))
	}
	return reply
}

// finalTeamsView has every set of a finished battle, or what was shown of built ones.
func finalTeamsView(g *battle) ui.Reply {
	cast := g.Cast()
	first, second := teamEmbed(g, cast, 0), teamEmbed(g, cast, 1)
	if g.State.facesAGuess() {
		second.Footer = ui.Footer("I played a guess at the other team, so what it first showed here may not be in the real one.")
	} else if !g.State.rules().Dealt {
		second.Footer = ui.Footer("Only what the battle showed. The rest of each set stays secret.")
	}
	return ui.Reply{Embeds: []*discordgo.MessageEmbed{first, second}}
}

func winnerOf(g *battle) live.Side {
	for side := range live.Nobody {
		if g.Seats[side].Place < g.Seats[side.Foe()].Place {
			return side
		}
	}
	return live.Nobody
}

// describeEnding gives up the lines onto which long names have wrapped.
func describeEnding(g *battle, winner live.Side, wrapped int) string {
	r := g.State.Result
	if r.Ending == foughtOut && r.Brief != "" {
		return shortTurn("Last turn, in brief", smallLines(r.Brief), briefResultLines-wrapped)
	}
	if r.Ending == foughtOut {
		return shortTurn("Last turn", r.Log[len(r.Log)-1].Text, resultLines-wrapped)
	}
	if r.Ending == erasure {
		return "It ends here, since the member whose battle it came from has erased their data."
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
	kind := "Live battle"
	if rules := g.State.rules(); rules != ruleset.Random {
		kind = rules.Title
	}
	return ui.Dotted(kind, narrate.Count(g.State.Result.Turns, "turn"), g.State.describeRetry(), string(g.State.Difficulty), rated)
}

func teamEmbed(g *battle, cast ui.Cast, side live.Side) *discordgo.MessageEmbed {
	lines := []string{cast.Who(int(side))}
	for _, member := range g.State.Result.Teams[side] {
		left := percent(member.Percent)
		switch {
		case member.Unseen:
			left = "never came out"
		case member.Percent == 0:
			left = "fainted"
		}
		lines = append(lines,
			ui.Dotted("**"+member.Species+"**", level(member.Level), left),
			ui.Small(ui.Dotted(member.Ability, member.Item, teraType(member.Tera), strings.Join(member.Moves, ", "))),
		)
	}
	return &discordgo.MessageEmbed{
		Title:       ui.Dotted(sideName(cast, side), ui.Rating(g.Seats[side].Rating)),
		Description: ui.Lines(lines...),
		Color:       sideColours[side],
	}
}
