package dex

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func item(i *pokedex.Item, related []pokedex.Entry) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: i.Name, Description: ui.Lines("**"+i.Category+"**", i.Effect), Color: ui.Gold}
	add(embed, "Used by", briefly(i.For, menuSize))
	return ui.Card(embed, Buttons(related), menu("Open a Pokémon", entriesOf(i.For...)))
}

func (v *View) nature(n *pokedex.Nature, related []pokedex.Entry) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: n.Name, Description: ui.Lines("**Nature**", n.Effect), Color: ui.Green}
	options := each(v.Dex.Natures(), func(other *pokedex.Nature) discordgo.SelectMenuOption {
		change := "Changes no stat"
		if other.Raises != "" {
			change = "+" + other.Raises + ", −" + other.Lowers
		}
		return discordgo.SelectMenuOption{Label: other.Name, Description: change, Value: reference(pokedex.Entry{Nature: other})}
	})
	return ui.Card(embed, Buttons(related), ui.Menu("See all the natures", menuID, options))
}
