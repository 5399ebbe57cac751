package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

var classicNotes = map[battle.Species]struct{ emoji, strength string }{
	battle.Charmander: {"🔥", "Fire: strong against Bulbasaur"},
	battle.Bulbasaur:  {"🌿", "Grass: strong against Squirtle"},
	battle.Squirtle:   {"💧", "Water: strong against Charmander"},
	battle.MissingNo:  {"👾", "No type: may glitch when attacked"},
}

func teamView(entry battle.Entry) ui.Reply {
	if entry.Team.Format() == battle.Open {
		return openTeamView(entry)
	}
	members, stats := entry.Team.Members(), entry.Team.Stats()
	embed := &discordgo.MessageEmbed{
		Title:       "Team saved: " + entry.Team.String(),
		Description: entry.Team.Describe() + "\nNow `/battle` a member, or me for practice.",
		Color:       ui.Green,
		Thumbnail:   ui.Artwork(int(members[0])),
		Footer:      ui.Footer("In optimised mode it is sorted by " + entry.Order.String() + "."),
	}
	for _, species := range slices.Compact(slices.Clone(members)) {
		s, notes := stats[slices.Index(members, species)], classicNotes[species]
		embed.Fields = append(embed.Fields, ui.Field(
			notes.emoji+" "+species.String(),
			fmt.Sprintf("HP %d · Attack %d · Defence %d · Speed %d\n%s", s.HP, s.Attack, s.Defence, s.Speed, notes.strength),
		))
	}
	return ui.Card(embed).AsPrivate()
}

func openTeamView(entry battle.Entry) ui.Reply {
	members, stats := entry.Team.Members(), entry.Team.Stats()
	embed := &discordgo.MessageEmbed{
		Title: fmt.Sprintf("Open team saved: %d of %d points", entry.Team.Cost(), battle.Budget), Color: ui.Green, Thumbnail: ui.Artwork(int(members[0])),
		Footer: ui.Footer("Play it with /battle format:open. In optimised mode it is sorted by " + entry.Order.String() + "."),
	}
	for slot, species := range members {
		s, types := stats[slot], pokedex.Embedded().Number(int(species)).Types
		embed.Description += fmt.Sprintf("%s **%s** · %s\n-# HP %d · Atk %d · Def %d · Speed %d\n",
			ui.TypeEmoji(types...), species, narrate.Count(species.Cost(), "point"), s.HP, s.Attack, s.Defence, s.Speed)
	}
	shared, unhurt := entry.Team.Gaps()
	var weaknesses []string
	for _, w := range shared {
		weaknesses = append(weaknesses, fmt.Sprintf("%s (%d members)", w.Type, w.Members))
	}
	if len(members) > 1 {
		embed.Fields = append(embed.Fields, ui.Field("Shared weaknesses", cmp.Or(strings.Join(weaknesses, ", "), "None")))
	}
	embed.Fields = append(embed.Fields, ui.Field("Types it cannot hit hard", cmp.Or(ui.TypeNames(unhurt), "None")))
	reply := ui.Card(embed).AsPrivate()
	reply.Content = lineup.BudgetWarning(entry.Team)
	if twin, ok := classicTwin(entry.Team); ok {
		reply.Content += "\nNames make an open team. For the **classic** game of these starters, type counts: `/team " + twin.String() + "`."
		reply.Rows = ui.Rows(ui.Row(ui.Success("Save classic "+twin.String(), classicTeamRoute.ID(route.None{}))))
	} else if reply.Content != "" {
		reply.Content += "\nAdd Pokémon or choose dearer ones, or type `/team random`."
	}
	return reply
}
