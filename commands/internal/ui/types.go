package ui

import (
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Each emoji must read on the dark theme, where a new moon does not.
var typeStyles = [...]struct {
	emoji  string
	colour int
}{
	pokedex.Normal: {"⚪", 0xa8a77a}, pokedex.Fire: {"🔥", 0xee8130}, pokedex.Water: {"💧", 0x6390f0},
	pokedex.Electric: {"⚡", 0xf7d02c}, pokedex.Grass: {"🌿", 0x7ac74c}, pokedex.Ice: {"❄️", 0x96d9d6},
	pokedex.Fighting: {"🥊", 0xc22e28}, pokedex.Poison: {"☠️", 0xa33ea1}, pokedex.Ground: {"🏜️", 0xe2bf65},
	pokedex.Flying: {"🪶", 0xa98ff3}, pokedex.Psychic: {"🔮", 0xf95587}, pokedex.Bug: {"🐛", 0xa6b91a},
	pokedex.Rock: {"🪨", 0xb6a136}, pokedex.Ghost: {"👻", 0x735797}, pokedex.Dragon: {"🐉", 0x6f35fc},
	pokedex.Dark: {"🌙", 0x705746}, pokedex.Steel: {"⚙️", 0xb7b7ce}, pokedex.Fairy: {"🧚", 0xd685ad},
	pokedex.Stellar: {"🌈", Grey},
}

// TypeEmoji stands for types where there is no room for their names.
func TypeEmoji(types ...pokedex.Type) string {
	var emoji strings.Builder
	for _, t := range types {
		emoji.WriteString(typeStyles[t].emoji)
	}
	return emoji.String()
}

// TypeColour is the edge of an embed about a type.
func TypeColour(t pokedex.Type) int { return typeStyles[t].colour }

// TypeNames lists types in words.
func TypeNames(types []pokedex.Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return strings.Join(names, ", ")
}
