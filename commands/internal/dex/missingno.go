package dex

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/dexdata"
)

const missingNoKey = "missingno"

func isMissingNo(typed string) bool { return dexdata.Fold(typed) == missingNoKey }

// missingNo is in no Pokédex, but members meet it in classic battles.
func missingNo() ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: battle.MissingNo.String() + " #0", Color: ui.Grey,
		Description: "A glitch with no type, which fights only in the classic format. A team may have one: try `/team 2 2 1 1`.",
	}
	const fullClassicBar = 12
	stats := []stat{{"HP", 8}, {"Attack", 5}, {"Defence", 5}, {"Speed", 7}}
	add(embed, "Classic stats at level 1", statBars(stats, fullClassicBar), "Each grows by 1 with every level.")
	add(embed, "Superpower", "One time in four that it is attacked, it first gains a level, 1 HP, or both.")
	add(embed, "Defence", "For each hit it defends as Charmander, Bulbasaur or Squirtle does, at random.")
	return ui.Card(embed)
}
