package teams

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// verdictsView says under each set of rules whether a team is legal, and if not gives the first reason.
func verdictsView(team store.BuiltTeam) ui.Reply {
	var lines []string
	var entries []discordgo.SelectMenuOption
	for _, rules := range builtRules() {
		mark, verdict, reason := "✅", "legal", ""
		if problems := textsOf(rules.Check(team.Sets)); len(problems) > 0 {
			mark, verdict, reason = "❌", countProblems(len(problems)), ui.Escape(problems[0])
		}
		lines = append(lines, fmt.Sprintf("%s **%s**: %s", mark, rules.Title, verdict), ui.Small(reason))
		entries = append(entries, discordgo.SelectMenuOption{Label: rules.Title, Value: rules.Name, Description: ui.Capital(verdict)})
	}
	embed := &discordgo.MessageEmbed{
		Title: ui.Escape(team.Name), Description: ui.Lines(lines...), Color: ui.Blue,
		Footer: ui.Footer(fmt.Sprint("Bans as of ", ruleset.Date)),
	}
	menu := ui.Menu("See every problem, or battle", verdictRoute.MenuID(rulesRef{Team: team.ID}, "rules"), entries)
	return ui.Card(embed, menu, ui.Row(backTo(team)))
}

func verdictView(team store.BuiltTeam, rules *ruleset.Ruleset) ui.Reply {
	var reply ui.Reply
	if problems := textsOf(rules.Check(team.Sets)); len(problems) > 0 {
		reply = problemsView("Not legal in "+rules.Title, problems)
	} else {
		embed := &discordgo.MessageEmbed{Title: "Legal in " + rules.Title, Description: describeRules(rules), Color: ui.Green}
		reply = ui.Card(embed, ui.Row(battleButtons(team, rules)...))
	}
	adopt := ui.Button("Keep it for these rules", adoptRoute.ID(rulesRef{team.ID, rules.Name}))
	adopt.Disabled = rules == rulesOf(team)
	reply.Rows = append(reply.Rows, ui.Row(adopt, ui.Button("Back", verdictsRoute.ID(teamRef{team.ID}))))
	return reply
}

// refusalView says why a team was not saved.
func refusalView(rules *ruleset.Ruleset, problems []string) ui.Reply {
	reply := problemsView("Not saved: "+countProblems(len(problems)), problems)
	reply.Embeds[0].Footer = ui.Footer("Checked for " + rules.Title + ". I keep your text for an hour.")
	return reply
}

// problemsView lists every problem. If there are more than a message holds, a file has them all.
func problemsView(title string, problems []string) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: title, Color: ui.Red}
	reply := ui.Card(embed).AsPrivate()
	const room = 4000
	for shown, problem := range problems {
		longer := ui.Lines(embed.Description, "• "+ui.Escape(problem))
		if length(longer) > room {
			embed.Description += fmt.Sprintf("\n…and %d more. The file has them all.", len(problems)-shown)
			reply.Files = []ui.File{textFile("problems.txt", strings.Join(problems, "\n")+"\n")}
			break
		}
		embed.Description = longer
	}
	return reply
}

// length counts as Discord does at its strictest.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// describeRules is short enough for a menu.
func describeRules(rules *ruleset.Ruleset) string {
	parts := []string{"Singles"}
	if rules.Rules.Doubles {
		parts[0] = "Doubles"
	}
	if rules.Rules.Bring > 0 {
		parts = append(parts, fmt.Sprint("bring ", rules.Rules.Bring))
	}
	if rules.Level > 0 {
		parts = append(parts, fmt.Sprint("level ", rules.Level))
	}
	if rules.Tera {
		parts = append(parts, "Tera")
	}
	if rules.Megas {
		parts = append(parts, "Megas")
	}
	return ui.Dotted(parts...)
}
