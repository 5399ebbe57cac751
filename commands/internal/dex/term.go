package dex

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func (v *View) term(t *pokedex.Term, related []pokedex.Entry) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: t.Name, Description: ui.Lines("**"+t.Category+"**", t.Effect), Color: ui.Grey}
	add(embed, "In Champions", t.InChampions)
	return ui.Card(embed, menu("See also", slices.Concat(related, v.Dex.Related(t))))
}
