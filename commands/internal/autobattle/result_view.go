package autobattle

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
)

// resultLines is how many lines of a phone the picture and the buttons leave for the names and the rounds.
const resultLines = 12

// Result shows who won, both teams, and as many of the rounds as fit a phone. The log is a tap away.
// The buttons, if any, stand in place of the offer of a live battle. With no artist there is no picture.
func (b Fought) Result(artist *picture.Artist, buttons ...discordgo.MessageComponent) ui.Reply {
	cast := ui.NewCast(b.Players[:]...)
	summary := b.headline(cast)
	for side, entry := range b.Setup.Entries {
		summary.Description = ui.Lines(summary.Description, b.trainer(cast, side), ui.Small(DescribeEntry(entry, b.Setup.Mode)))
	}
	rounds := &discordgo.MessageEmbed{
		Description: briefRounds(b.Log, resultLines-ui.TextLines(summary.Title+"\n"+summary.Description)),
		Color:       summary.Color,
		Footer:      ui.Footer(Detail(b.Battle)),
	}
	if len(buttons) == 0 {
		buttons = []discordgo.MessageComponent{links.LiveButton}
	}
	row := ui.Row(nextStep(b.Battle), ui.Button("Log", OpenLogRoute.ID(Ref{b.ID})))
	row.Components = append(row.Components, buttons...)

	reply := ui.Reply{Embeds: []*discordgo.MessageEmbed{summary, rounds}, Rows: ui.Rows(row)}
	if artist != nil {
		teams := b.teamsAtTheEnd(cast)
		reply.Files = ui.Attach(summary, "result.png", teams.Description(), artist.Versus(teams))
	}
	return b.markIfVoided(reply)
}

func (b Fought) teamsAtTheEnd(cast ui.Cast) picture.Versus {
	winner, decided := b.Verdict.Winner()
	var teams picture.Versus
	for side, fighters := range b.Log.After(b.Rounds) {
		teams[side] = picture.Team{Trainer: cast.Plain(side), Won: decided && int(winner) == side}
		for _, f := range fighters {
			member := picture.Member{Species: f.Name, Fainted: f.HP <= 0}
			if !member.Fainted {
				member.Note = fmt.Sprint(f.HP, " HP")
			}
			teams[side].Members = append(teams[side].Members, member)
		}
	}
	return teams
}

// briefRounds tells the first round and as many more as fit so many lines of a phone, and counts the rest.
func briefRounds(log battle.Log, room int) string {
	var lines []string
	for index := range log.Rounds {
		line := fmt.Sprintf("Round %d: %s", index+1, chatVoice.Outcome(log, index))
		room -= ui.TextLines(line)
		left := len(log.Rounds) - index
		if index > 0 && left > 1 && room < 1 {
			return ui.Lines(append(lines, ui.Small(narrate.Count(left, "more round")+" in the log"))...)
		}
		lines = append(lines, line)
	}
	return ui.Lines(lines...)
}
