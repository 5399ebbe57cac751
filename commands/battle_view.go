package commands

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// Five rounds are about two screens of a phone.
const roundsPerPage = 5

// The marks differ in shape as well as colour, and match the chart's.
var chatVoice = narrate.Voice{Marks: [2]string{"🔴 ", "🟦 "}}

var modeRules = [...]string{
	battle.Set:       "each Pokémon fights until it faints",
	battle.Rotating:  "each fights one round, then goes to the back",
	battle.Optimised: "each team is sorted by its order before every round",
}

func modeTitle(mode battle.Mode) string { return ui.Capital(mode.String()) + " mode" }

func battleGame(c store.Challenge) challengeGame {
	terms := fmt.Sprintf("**%s**: %s.\nBoth teams stay secret until the end.", modeTitle(c.Battle.Mode), modeRules[c.Battle.Mode])
	format := "**Classic format**: up to six starters."
	if c.Battle.Pick.Team.Format() == battle.Open {
		format = fmt.Sprintf("**Open format**: any six Pokémon, for %d points.", battle.Budget)
	}
	terms = ui.Lines(format, terms)
	if c.Battle.NoFatigue {
		terms += "\n**No fatigue**, so it is unrated."
	}
	return challengeGame{
		command: "battle", usage: "/battle", title: "⚔️ Battle challenge", terms: terms,
		waysToAccept: []discordgo.MessageComponent{ui.Styled(discordgo.PrimaryButton, "Pick a team", ui.NewRoute("battle", "pick", c.ID))},
		resultButton: func(id store.ID) discordgo.Button { return ui.Button("See the result", logRoute(id).With(1)) },
	}
}

func pickFixedView(c store.Challenge, warning string) Reply {
	embed := &discordgo.MessageEmbed{Title: "Your secret pick", Description: describeEntry(c.Battle.Pick, c.Battle.Mode), Color: ui.Green}
	if warning != "" {
		embed.Description += "\n\n" + warning + "\nYou can change your pick until the challenge is accepted."
		embed.Color = ui.Gold
	}
	return private(card(embed, ui.Row(ui.Button("Change my pick", changePickForm(c).open))))
}

// logRoute lacks only the number of a page.
func logRoute(match store.ID) ui.Route { return ui.NewRoute("battle", "log", match) }

// resultView shows a battle's summary over one page of its rounds. The first page has the chart too.
func resultView(m fought, pageNumber int) Reply {
	page := ui.Paginate(len(m.log.Rounds), roundsPerPage, pageNumber)
	cast := ui.NewCast(m.Players[:]...)
	summary := summaryEmbed(m, cast)
	reply := Reply{Embeds: []*discordgo.MessageEmbed{summary, roundsEmbed(m.log, page, summary.Color)}}
	if page.Number == 1 {
		before, after := m.log.Teams, m.log.After(m.Rounds)
		reply.Files = attach(summary, "battle.png",
			fmt.Sprintf("HP by round: team 1 from %d to %d, team 2 from %d to %d.", before[0].HP(), after[0].HP(), before[1].HP(), after[1].HP()),
			picture.HPChart(m.log, [2]string{cast.Plain(0), cast.Plain(1)}))
	}
	reply.Rows = ui.Rows(ui.Row(append(page.Buttons(logRoute(m.ID)), nextStep(m.Match)...)...))
	return reply
}

func nextStep(m store.Match) []discordgo.MessageComponent {
	label, route := "Rematch", ui.NewRoute("battle", "rematch", m.ID)
	switch m.Occasion {
	case store.AtGym:
		label, route = "Gyms", ui.NewRoute("gym", "show", m.Setup.Format())
	case store.AtPuzzle:
		label, route = "Today's puzzle", ui.NewRoute("daily", "show")
	default:
	}
	return []discordgo.MessageComponent{ui.Styled(discordgo.PrimaryButton, label, route)}
}

func summaryEmbed(m fought, cast ui.Cast) *discordgo.MessageEmbed {
	embed := &discordgo.MessageEmbed{
		Title: "🤝 Draw", Color: ui.Grey,
		Footer: ui.Footer(matchDetail(m.Match)),
	}
	ending := "The last two fainted together."
	if winner, decided := m.Verdict.Winner(); decided {
		embed.Title, embed.Color = "🏆 "+cast.Name(int(winner))+" wins", [...]int{ui.Red, ui.Blue}[winner]
		ending = "Still standing:\n" + standing(winner, m.log.After(m.Rounds)[winner])
	}
	var lines []string
	for side, entry := range m.Setup.Entries {
		trainer := ui.Dotted(chatVoice.Marks[side]+cast.Bold(side), cast.Who(side), ui.Rating(m.Ratings[side]))
		lines = append(lines, trainer, describeEntry(entry, m.Setup.Mode))
	}
	embed.Description = ui.Lines(lines...) + "\n\n" + ending
	return embed
}

func describeEntry(entry battle.Entry, mode battle.Mode) string {
	if mode == battle.Optimised {
		return entry.Team.Describe() + ", by " + entry.Order.String()
	}
	return entry.Team.Describe()
}

func matchDetail(m store.Match) string {
	format := ""
	if m.Setup.Format() == battle.Open {
		format = "Open format"
	}
	return ui.Dotted(format, modeTitle(m.Setup.Mode), narrate.Count(m.Rounds, "round"), occasionNote(m))
}

func occasionNote(m store.Match) string {
	switch m.Occasion {
	case store.Practice:
		return "practice, unrated"
	case store.Friendly:
		return "no fatigue, unrated"
	case store.AtGym, store.AtPuzzle, store.InTournament:
		return string(m.Occasion) + ", unrated"
	default:
		return ""
	}
}

func standing(side battle.Side, team battle.Lineup) string {
	var lines []string
	for slot, f := range team {
		if f.HP > 0 {
			lines = append(lines, fmt.Sprintf("%s%s (%d HP)", chatVoice.Marks[side], narrate.Name(team, slot), f.HP))
		}
	}
	return ui.Lines(lines...)
}

func roundsEmbed(log battle.Log, page ui.Page, colour int) *discordgo.MessageEmbed {
	embed := &discordgo.MessageEmbed{Color: colour, Footer: ui.Footer(page.String())}
	for index := page.Start; index < page.End; index++ {
		fighters := narrate.Fighters(log, index)
		var lines []string
		for _, line := range chatVoice.Round(log, index) {
			lines = append(lines, eventText(line))
		}
		lines = append(lines, hpBar(battle.First, fighters[0])+"  "+hpBar(battle.Second, fighters[1]))
		heading := fmt.Sprintf("Round %d · %s vs %s", index+1, fighters[0].Name, fighters[1].Name)
		embed.Fields = append(embed.Fields, ui.Field(heading, ui.Lines(lines...)))
	}
	return embed
}

// eventText puts an event's detail under it, in small print.
func eventText(line narrate.Line) string {
	text := ui.Capital(line.Text)
	if line.Detail != "" {
		text += "\n-# " + ui.Capital(line.Detail)
	}
	return text
}

func hpBar(side battle.Side, f battle.Fighter) string {
	return fmt.Sprintf("%s`%s %d/%d`", chatVoice.Marks[side], narrate.Bar(f.HP, f.MaxHP, 6), f.HP, f.MaxHP)
}
