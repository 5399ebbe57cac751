package dex

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var typeStyles = [...]struct {
	emoji  string
	colour int
}{
	pokedex.Normal: {"⚪", 0xa8a77a}, pokedex.Fire: {"🔥", 0xee8130}, pokedex.Water: {"💧", 0x6390f0},
	pokedex.Electric: {"⚡", 0xf7d02c}, pokedex.Grass: {"🌿", 0x7ac74c}, pokedex.Ice: {"❄️", 0x96d9d6},
	pokedex.Fighting: {"🥊", 0xc22e28}, pokedex.Poison: {"☠️", 0xa33ea1}, pokedex.Ground: {"🏜️", 0xe2bf65},
	pokedex.Flying: {"🪶", 0xa98ff3}, pokedex.Psychic: {"🔮", 0xf95587}, pokedex.Bug: {"🐛", 0xa6b91a},
	pokedex.Rock: {"🪨", 0xb6a136}, pokedex.Ghost: {"👻", 0x735797}, pokedex.Dragon: {"🐉", 0x6f35fc},
	pokedex.Dark: {"🌑", 0x705746}, pokedex.Steel: {"⚙️", 0xb7b7ce}, pokedex.Fairy: {"🧚", 0xd685ad},
}

// Emoji stands for types where there is no room for their names.
func Emoji(types ...pokedex.Type) string {
	return strings.Join(each(types, func(t pokedex.Type) string { return typeStyles[t].emoji }), "")
}

// TypeNames lists types in words.
func TypeNames(types []pokedex.Type) string {
	return strings.Join(each(types, pokedex.Type.String), ", ")
}

func badges(types ...pokedex.Type) string {
	return strings.Join(each(types, func(t pokedex.Type) string { return Emoji(t) + " " + t.String() }), "  ")
}

func times(effect float64) string {
	switch effect {
	case 0.5:
		return "×½"
	case 0.25:
		return "×¼"
	default:
		return "×" + decimal(effect)
	}
}

func strong(effect float64) bool { return effect > 1 }
func feeble(effect float64) bool { return effect < 1 && effect > 0 }
func futile(effect float64) bool { return effect == 0 }

// matchupLines gives a line to each multiplier that is wanted.
func matchupLines(matchups []pokedex.Matchup, wanted func(float64) bool) []string {
	var lines []string
	for _, m := range matchups {
		if wanted(m.Effect) {
			lines = append(lines, "**"+times(m.Effect)+"** "+TypeNames(m.Types))
		}
	}
	return lines
}

func (v *View) addDefence(embed *discordgo.MessageEmbed, types []pokedex.Type) {
	defending := v.Dex.Defending(types...)
	add(embed, "🛡️ Weak to", matchupLines(defending, strong)...)
	add(embed, "🛡️ Resists", matchupLines(defending, feeble)...)
	add(embed, "🛡️ Immune to", matchupLines(defending, futile)...)
}

func (v *View) addOffence(embed *discordgo.MessageEmbed, types []pokedex.Type) {
	if len(types) == 1 {
		attacking := v.Dex.Attacking(types[0])
		add(embed, "⚔️ Effective against", matchupLines(attacking, strong)...)
		add(embed, "⚔️ Weak against", matchupLines(attacking, feeble)...)
		add(embed, "⚔️ No effect on", matchupLines(attacking, futile)...)
		return
	}
	for _, t := range types {
		add(embed, "⚔️ "+t.String()+" moves", matchupLines(v.Dex.Attacking(t), func(float64) bool { return true })...)
	}
}

func (v *View) types(types []pokedex.Type, related []pokedex.Entry) ui.Card {
	embed := &discordgo.MessageEmbed{
		Title: badges(types...), Color: typeStyles[types[0]].colour, Footer: ui.Footer("⚔️ attacking · 🛡️ defending"),
	}
	v.addOffence(embed, types)
	v.addDefence(embed, types)

	examples, row := v.Dex.Examples(6, types...), Buttons(related[:min(len(related), 4)])
	add(embed, "Example Pokémon", names(examples))
	if len(examples) == 0 {
		embed.Description = "No species has this typing."
	} else {
		embed.Thumbnail = ui.Artwork(examples[0].Number)
		row.Components = append(row.Components, ui.Button("List them all", Listing{Filter: pokedex.Filter{Types: types}}.route().With(1)))
	}
	return ui.Card{Embed: embed, Rows: ui.Rows(row, menu("Open an example", entriesOf(examples...)))}
}
