package commands

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

var outcomeWords = map[store.Outcome]struct{ emoji, verb string }{
	store.Won:  {"🏆", "Beat"},
	store.Drew: {"🤝", "Drew with"},
	store.Lost: {"💤", "Lost to"},
}

func historyView(member store.Person, page store.HistoryPage) Reply {
	embed := &discordgo.MessageEmbed{Title: ui.Name(member) + "'s battles", Color: ui.Blue}
	if len(page.Matches) == 0 {
		embed.Description = "No battles in this server yet. Start one with `/battle`."
		return card(embed)
	}
	var lines []string
	var entries []discordgo.SelectMenuOption
	for i, m := range page.Matches {
		side, _ := m.Side(member.ID)
		words, opponent := outcomeWords[m.Outcome(side)], m.Players[side.Other()]
		detail := matchDetail(m)
		lines = append(lines, fmt.Sprintf("`%d` %s %s %s %s\n-# %s", i+1, words.emoji, words.verb, ui.BoldName(opponent), ui.Relative(m.Played), detail))
		entries = append(entries, discordgo.SelectMenuOption{
			Label: fmt.Sprintf("%d. %s %s", i+1, words.verb, ui.PlainName(opponent)), Description: detail, Value: m.ID.String(),
		})
	}
	embed.Description = ui.Lines(lines...)
	return card(embed, ui.Menu("Open a battle's log", ui.NewRoute("history", "open"), entries), historyButtons(member, page))
}

func historyButtons(member store.Person, page store.HistoryPage) discordgo.ActionsRow {
	if page.Newer == 0 && page.Older == 0 {
		return ui.Row()
	}
	route := ui.NewRoute("history", "page", member.ID)
	newer, older := ui.Button("◀ Newer", route.With(page.Newer)), ui.Button("Older ▶", route.With(page.Older))
	newer.Disabled, older.Disabled = page.Newer == 0, page.Older == 0
	return ui.Row(newer, older)
}
