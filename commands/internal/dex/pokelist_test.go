package dex_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestPokelist(t *testing.T) {
	w := commandtest.New(t)
	first := w.Ash.Run("pokelist", options{"type": "water", "generation": 1, "move": "surff", "sort": "speed"})
	expect.Announces(t, first, "to mean **Surf**", "Water Pokémon of generation 1 with Surf\n` 121` 💧🔮 Starmie · **115**", "By speed · Page 1 of")

	second := w.Misty.Press(first, "Next ▶")
	expect.Whispers(t, second, "generation 1 with Surf", "Page 2 of")
	expect.Hides(t, second, "Starmie")
	expect.Says(t, w.Misty.Press(second, "Reverse"), "Surf\n`  79` 💧🔮 Slowpoke · **15**", "reversed")
	expect.Says(t, w.Misty.Choose(first, "Starmie #121"), "Base stats")

	expect.Says(t, w.Ash.Run("pokelist", nil), "1025 Pokémon", "Bulbasaur")
	expect.Says(t, w.Ash.Run("pokelist", options{"type": "dark", "generation": 1}), "Nothing fits")
	expect.Whispers(t, w.Ash.Run("pokelist", options{"type": "plasma"}), "no type called", "fire")
}

func TestListByMovesAndAbility(t *testing.T) {
	w := commandtest.New(t)
	for _, moves := range []string{"fake out, u-turn", "Fake Out,U turn,", "fake out and uturn", "fake out / u-turn / fake out", "fake out，u-turn"} {
		expect.Says(t, w.Ash.Run("pokelist", options{"move": moves, "ability": "intimidate"}),
			"3 Pokémon with Fake Out, U-turn and Intimidate", "Incineroar · hidden")
	}
	expect.Says(t, w.Ash.Run("pokelist", options{"move": "toxic", "type": "dragon/ground"}), "Garchomp · older games")
	expect.Whispers(t, w.Ash.Run("pokelist", options{"move": "surf, cut, fly, dig, flash"}), "5 moves", "Leave some out")
	expect.Whispers(t, w.Ash.Run("pokelist", options{"move": "surf, zzzzqq"}), "no move called “zzzzqq”")
	expect.Whispers(t, w.Ash.Run("pokelist", options{"ability": "zzzzqq"}), "no ability called", "levitate")
}

func TestAListKeepsEveryOptionInItsButtons(t *testing.T) {
	w := commandtest.New(t)
	first := w.Ash.Run("pokelist", options{
		"type": "fighting/electric", "generation": 9, "move": "thunder punch, electric terrain, close combat, revival blessing",
		"ability": "natural cure", "max_cost": 100, "forms": true, "sort": "special_defense",
	})
	reversed := w.Ash.Press(first, "Reverse")
	expect.Says(t, reversed, "Pawmot", "special defense, reversed")
	expect.Equal(t, "title", reversed.Embeds[0].Title, first.Embeds[0].Title)
}

func TestListByCost(t *testing.T) {
	w := commandtest.New(t)
	list := w.Ash.Run("pokelist", options{"max_cost": 10, "sort": "cost"})
	expect.Says(t, list, "costing at most 10 of 100 points", "**10 points**", "out of 100")
	expect.Hides(t, list, "**11 points**")
	expect.Says(t, w.Ash.Press(list, "Reverse"), "**1 point**")
}

func TestFormsInLists(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.Run("pokelist", options{"type": "ice/fairy"}), "Alolan Ninetales")
	expect.Says(t, w.Ash.Run("pokelist", options{"type": "ice/fairy", "forms": false}), "Nothing fits")
	expect.Hides(t, w.Ash.Run("pokelist", options{"type": "fire/flying"}), "Mega Charizard Y")
	expect.Says(t, w.Ash.Run("pokelist", options{"type": "fire/flying", "forms": true}), "Mega Charizard Y")
}
