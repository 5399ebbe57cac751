package account

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

const historyNameWidth = 20

var outcomeEmoji = map[store.Outcome]string{store.Won: "🏆", store.Drew: "🤝", store.Lost: "💤"}

func historyView(member store.Person, page store.HistoryPage, games []pastGame) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: ui.Name(member) + "'s battles", Color: ui.Blue}
	if len(games) == 0 {
		embed.Description = "No battles in this server yet. Start one with `/battle`."
		return ui.Card(embed)
	}
	people := firstOpponents(member, games)
	// The menu has the names in full.
	cast, short := ui.NewCast(people...), ui.NewShortCast(historyNameWidth, people...)
	var lines []string
	var entries []discordgo.SelectMenuOption
	for i, past := range games {
		emoji, verb := outcomeEmoji[past.outcome], autobattle.OutcomeVerb(past.outcome)
		if past.voided {
			emoji, verb = "🚫", "Voided, against"
		}
		opponent := slices.Index(people, past.opponents[0])
		others := ""
		if len(past.opponents) > 1 {
			others = " and " + narrate.Count(len(past.opponents)-1, "other")
		}
		lines = append(lines, fmt.Sprintf("`%d` %s %s %s%s %s\n-# %s",
			i+1, emoji, verb, short.Bold(opponent), others, ui.Relative(past.played), past.detail))
		entries = append(entries, discordgo.SelectMenuOption{
			Label: fmt.Sprintf("%d. %s %s%s", i+1, verb, cast.Label(opponent), others), Description: past.detail, Value: past.id.String(),
		})
	}
	embed.Description = ui.Lines(lines...)
	menu := ui.Menu("Open a battle's log", historyOpenRoute.MenuID(game.Ref{}, "game"), entries)
	return ui.Card(embed, menu, historyButtons(member, page))
}

// firstOpponents lists everyone whom a page names, each once.
func firstOpponents(member store.Person, games []pastGame) []store.Person {
	people := []store.Person{member}
	for _, past := range games {
		if !slices.Contains(people, past.opponents[0]) {
			people = append(people, past.opponents[0])
		}
	}
	return people
}

func historyButtons(member store.Person, page store.HistoryPage) discordgo.ActionsRow {
	if page.Newer == 0 && page.Older == 0 {
		return ui.Row()
	}
	newer := ui.Button("◀ Newer", historyPageRoute.ID(historyPage{member.ID, page.Newer}))
	newer.Disabled = page.Newer == 0
	older := ui.Button("Older ▶", historyPageRoute.ID(historyPage{member.ID, page.Older}))
	older.Disabled = page.Older == 0
	return ui.Row(newer, older)
}
