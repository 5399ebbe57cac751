package autobattle

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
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

// ModeRule says what a mode does, as the end of a sentence.
func ModeRule(mode battle.Mode) string { return modeRules[mode] }

// ModeTitle is a form such as "Set mode".
func ModeTitle(mode battle.Mode) string { return ui.Capital(mode.String()) + " mode" }

// LogView shows a battle's summary over one page of its rounds, blow by blow. The first page has the chart too.
func (b Fought) LogView(pageNumber int) ui.Reply {
	page := ui.Paginate(len(b.Log.Rounds), roundsPerPage, pageNumber)
	cast := ui.NewCast(b.Players[:]...)
	summary := summaryEmbed(b, cast)
	reply := ui.Reply{Embeds: []*discordgo.MessageEmbed{summary, roundsEmbed(b.Log, page, summary.Color)}}
	if page.Number == 1 {
		before, after := b.Log.Teams, b.Log.After(b.Rounds)
		reply.Files = ui.Attach(summary, "battle.png",
			fmt.Sprintf("HP by round: team 1 from %d to %d, team 2 from %d to %d.", before[0].HP(), after[0].HP(), before[1].HP(), after[1].HP()),
			picture.HPChart(b.Log, [2]string{cast.Plain(0), cast.Plain(1)}))
	}
	paging := page.Buttons(func(number int) ui.ID { return LogRoute.ID(LogPage{b.ID, number}) })
	reply.Rows = ui.Rows(ui.Row(append(paging, nextStep(b.Battle), links.LiveButton)...))
	return b.markIfVoided(reply)
}

func (b Fought) markIfVoided(reply ui.Reply) ui.Reply {
	if b.Voided {
		return reply.AsVoided()
	}
	return reply
}

func nextStep(b store.Battle) discordgo.Button {
	switch b.Occasion {
	case store.AtGym:
		return ui.Primary("Gyms", links.GymRoute.ID(links.Gym{Format: b.Setup.Format()}))
	case store.AtPuzzle:
		return ui.Primary("Today's puzzle", links.PuzzleRoute.ID(route.None{}))
	default:
		return ui.Primary("Rematch", RematchRoute.ID(Ref{b.ID}))
	}
}

// headline starts an embed with who won.
func (b Fought) headline(cast ui.Cast) *discordgo.MessageEmbed {
	winner, decided := b.Verdict.Winner()
	if !decided {
		return &discordgo.MessageEmbed{Title: "🤝 Draw", Color: ui.Grey}
	}
	return &discordgo.MessageEmbed{Title: "🏆 " + cast.Name(int(winner)) + " wins", Color: [...]int{ui.Red, ui.Blue}[winner]}
}

func (b Fought) trainer(cast ui.Cast, side int) string {
	return ui.Dotted(chatVoice.Marks[side]+cast.Bold(side), cast.Who(side), ui.Rating(b.Ratings[side]))
}

func summaryEmbed(b Fought, cast ui.Cast) *discordgo.MessageEmbed {
	embed := b.headline(cast)
	embed.Footer = ui.Footer(Detail(b.Battle))
	ending := "The last two fainted together."
	if winner, decided := b.Verdict.Winner(); decided {
		ending = "Still standing:\n" + standing(winner, b.Log.After(b.Rounds)[winner])
	}
	var lines []string
	for side, entry := range b.Setup.Entries {
		lines = append(lines, b.trainer(cast, side), DescribeEntry(entry, b.Setup.Mode))
	}
	embed.Description = ui.Paragraphs(ui.Lines(lines...), ending)
	return embed
}

// DescribeEntry words a team, with its order in the mode where that matters.
func DescribeEntry(entry battle.Entry, mode battle.Mode) string {
	if mode == battle.Optimised {
		return entry.Team.Describe() + ", by " + entry.Order.String()
	}
	return entry.Team.Describe()
}

// Detail is a battle's format, mode, length and occasion, on one line.
func Detail(b store.Battle) string {
	format := ""
	if b.Setup.Format() == battle.Open {
		format = "Open format"
	}
	return ui.Dotted(format, ModeTitle(b.Setup.Mode), narrate.Count(b.Rounds, "round"), occasionNote(b))
}

func occasionNote(b store.Battle) string {
	switch b.Occasion {
	case store.Practice:
		return "practice, unrated"
	case store.Friendly:
		return "no fatigue, unrated"
	case store.AtGym, store.AtPuzzle, store.InTournament:
		return string(b.Occasion) + ", unrated"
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
			lines = append(lines, EventText(line))
		}
		lines = append(lines, hpBar(battle.First, fighters[0])+"  "+hpBar(battle.Second, fighters[1]))
		heading := fmt.Sprintf("Round %d · %s vs %s", index+1, fighters[0].Name, fighters[1].Name)
		embed.Fields = append(embed.Fields, ui.Field(heading, ui.Lines(lines...)))
	}
	return embed
}

// EventText puts an event's detail under it, in small print.
func EventText(line narrate.Line) string {
	text := ui.Capital(line.Text)
	if line.Detail != "" {
		text += "\n-# " + ui.Capital(line.Detail)
	}
	return text
}

func hpBar(side battle.Side, f battle.Fighter) string {
	return fmt.Sprintf("%s`%s %d/%d`", chatVoice.Marks[side], narrate.Bar(f.HP, f.MaxHP, 6), f.HP, f.MaxHP)
}
