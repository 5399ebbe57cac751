package commands

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
)

var classicNotes = map[battle.Species]struct{ emoji, strength string }{
	battle.Charmander: {"🔥", "Fire: strong against Bulbasaur"},
	battle.Bulbasaur:  {"🌿", "Grass: strong against Squirtle"},
	battle.Squirtle:   {"💧", "Water: strong against Charmander"},
	battle.MissingNo:  {"👾", "No type: may glitch when attacked"},
}

func teamView(entry battle.Entry) Reply {
	members, stats := entry.Team.Members(), entry.Team.Stats()
	embed := &discordgo.MessageEmbed{
		Title:       "Team saved: " + entry.Team.String(),
		Description: entry.Team.Describe() + "\nNow `/battle` a member, or me for practice.",
		Color:       layout.Green,
		Thumbnail:   layout.Artwork(int(members[0])),
		Footer:      layout.Footer("In optimised mode it is sorted by " + entry.Order.String() + "."),
	}
	for _, species := range slices.Compact(slices.Clone(members)) {
		s, notes := stats[slices.Index(members, species)], classicNotes[species]
		embed.Fields = append(embed.Fields, layout.Field(
			notes.emoji+" "+species.String(),
			fmt.Sprintf("HP %d · Attack %d · Defence %d · Speed %d\n%s", s.HP, s.Attack, s.Defence, s.Speed, notes.strength),
		))
	}
	return private(card(embed))
}

func teamChoices(teams ...battle.Team) Reply {
	list := make([]choice, len(teams))
	for i, team := range teams {
		list[i] = choice{name: team.Describe(), value: team.String()}
	}
	return choices(list...)
}

// pickForm asks for a team for one battle.
func pickForm(title string, route layout.Route, mode battle.Mode) Reply {
	rows := layout.Rows(layout.Row(discordgo.TextInput{
		CustomID: "lineup", Label: "Charmander, Bulbasaur, Squirtle", Placeholder: "How many of each, like 2 3 1",
		Style: discordgo.TextInputShort, Required: true, MaxLength: battle.MaxTeamText,
	}))
	if mode == battle.Optimised {
		rows = append(rows, layout.Row(discordgo.TextInput{
			CustomID: "order", Label: "Order", Placeholder: "hp, level, attack, defence or speed",
			Style: discordgo.TextInputShort, MaxLength: 20,
		}))
	}
	return Reply{Kind: ReplyForm, FormID: string(route), FormTitle: title, Rows: rows}
}
