package commands

import (
	"fmt"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

var gameTitles = map[store.Game]string{store.Classic: "⚔️ Classic battles", store.Poker: "🃏 Poker"}

func profileView(p profile) Reply {
	embed := &discordgo.MessageEmbed{
		Title: layout.Name(p.member), Color: layout.Blue,
		Footer: layout.Footer("Records are for this server, and leave out unrated games."),
	}
	for _, g := range p.games {
		embed.Fields = append(embed.Fields, layout.Field(gameTitles[g.game], recordLines(g)))
	}
	if p.own {
		embed.Fields = append(embed.Fields, layout.Field("🔒 Your team", savedTeams(p.saved)))
	}
	return private(card(embed))
}

func recordLines(g gameProfile) string {
	record := g.record
	lines := []string{"**" + record.Total.String() + "**"}
	if games := record.Total.Games(); games > 0 {
		lines[0] += fmt.Sprintf(" · %d%% won", (200*record.Total.Wins+games)/(2*games))
	}
	for _, mode := range slices.Sorted(maps.Keys(record.ByMode)) {
		lines = append(lines, layout.Capital(mode)+": "+record.ByMode[mode].String())
	}
	if record.Total.Games() > 0 {
		lines = append(lines, fmt.Sprintf("Streak: %s · longest run of wins: %d", streak(record.Streak), record.BestStreak))
	}
	if g.versus.Games() > 0 {
		lines = append(lines, "You against them: "+g.versus.String())
	}
	return layout.Lines(lines...)
}

func streak(length int) string {
	switch {
	case length > 0:
		return fmt.Sprintf("won %d", length)
	case length < 0:
		return fmt.Sprintf("lost %d", -length)
	default:
		return "none"
	}
}

func savedTeams(saved store.User) string {
	if saved.Classic.Team == (battle.Team{}) {
		return "None yet. Save one with `/team 2 3 1`."
	}
	return fmt.Sprintf("`%s` %s", saved.Classic.Team, describeEntry(saved.Classic, battle.Optimised))
}
