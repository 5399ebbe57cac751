package dex_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestPokemonCard(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.InDM().LookUp("pikachu")
	expect.Announces(t, card, "Pikachu #25", "Electric", "0.4 m · 6 kg", "Lightning Rod (hidden)", "Speed    90 ██████░░░░░░",
		"**×2** Ground", "Pichu → **Pikachu** → Raichu or Alolan Raichu")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("pikachu"), "Matchups"), "Worst enemies", "Lovely enemies", "ignore abilities")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("pikachu"), "Pokémon GO"), "Attack  112", "Defense  96", "Stamina 111")
	expect.Equal(t, "colour", card.Embeds[0].Color, 0xf7d02c)
	expect.Equal(t, "content", card.Content, "")
	if got := card.Embeds[0].Thumbnail.URL; !strings.HasSuffix(got, "/25.png") {
		t.Errorf("artwork = %s", got)
	}
	expect.Whispers(t, w.Ash.Run("pokedex", options{"query": "#025", "private": true}), "Pikachu #25")
	expect.Says(t, w.Ash.LookUp("vulpix alola"), "Alolan Vulpix #37", "Ice")
}

func TestPokemonTabs(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.LookUp("eevee")
	tab := w.Misty.Press(card, "Evolutions")
	expect.Whispers(t, tab, "Eevee evolves into", "Vaporeon", "Sylveon", "Water Stone", "25 candy")
	expect.Hides(t, tab, "Vaporeon evolves")
	expect.Equal(t, "the public card", card.Latest().Text(), card.Text())

	opened := tab.ID
	tab = w.Misty.Press(tab, "Matchups")
	expect.Says(t, tab, "**×0** Ghost", "wins with", "falls to")
	tab = w.Misty.Press(tab, "Moves")
	expect.Says(t, tab, "Quick Attack", "dps", "Page 1 of")
	expect.Says(t, w.Misty.Press(tab, "Next ▶"), "Main series", "Page 2 of")
	expect.Says(t, w.Misty.Press(tab, "Forms"), "French: Évoli")
	tab = w.Misty.Choose(tab, "Quick Attack (move)")
	expect.Says(t, tab, "priority +1", "Fast move", "Learned in the main series by")
	expect.Equal(t, "the private message", tab.ID, opened)
}

func TestTypeAndMoveCards(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.LookUp("bug"), "Effective against\n**×2** Grass, Psychic, Dark", "Weak against\n**×½** Fire, Fighting, Poison, Flying, Ghost, Steel, Fairy",
		"Weak to\n**×2** Fire, Flying, Rock", "Example Pokémon")

	pair := w.Ash.LookUp("ground/flying")
	expect.Says(t, pair, "Weak to\n**×4** Ice\n**×2** Water\n", "**×0** Electric, Ground")
	expect.Says(t, w.Ash.Press(pair, "List them all"), "Gligar", "Landorus")

	move := w.Ash.Press(w.Ash.LookUp("psychic"), "Psychic (move)")
	expect.Says(t, move, "power 90", "accuracy 100%", "dps")
	expect.Says(t, w.Ash.Press(move, "Pokémon GO"), "Learned in Pokémon GO by", "Alolan Raichu")
}

func TestGuessesAreOwnedUpTo(t *testing.T) {
	w := commandtest.New(t)
	expect.Announces(t, w.Ash.LookUp("charzard"), "I took “charzard” to mean **Charizard**", "Charizard #6")

	unsure := w.Ash.LookUp("nidoran")
	expect.Whispers(t, unsure, "Did you mean", "Nidoran♀", "Nidoran♂")
	expect.Says(t, w.Ash.Press(unsure, "Nidoran♂"), "#32")

	expect.Whispers(t, w.Ash.LookUp("protein"), "“protein” is in the games, but I have no entry", "held items", "**Protean**")
	expect.Whispers(t, w.Ash.LookUp("firium z"), "is in the games")
	expect.Whispers(t, w.Ash.LookUp("zzzzqq"), "I know no", "pikachu")
	expect.Hides(t, w.Ash.LookUp("@everyone <@1> https://x.example"), "@everyone", "<@1>", "https://")
}

func TestVersus(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("pokedex", options{"query": "charizard", "versus": "blastoys"})
	expect.Announces(t, card, "to mean **Blastoise**", " 100 ◂ Speed     78", "  78   HP      ▸ 79", "**Blastoise wins**")
	details := w.Ash.Press(card, "Types and GO")
	expect.Whispers(t, details, "Water on Charizard: **×2**", "Fire on Blastoise: **×½**", "Stamina")
	expect.Says(t, w.Ash.Press(details, "Overview"), "Base stats")
	expect.Says(t, w.Ash.LookUp("Pikachu VS. gengar"), "Pikachu vs Gengar")
	expect.Says(t, w.Ash.Run("pokedex", options{"query": "mew", "versus": "mew"}), "A draw")
	expect.Whispers(t, w.Ash.Run("pokedex", options{"query": "mew", "versus": "levitate"}), "Levitate (ability)", "Try two Pokémon")
	card = w.Ash.LookUp("great tusk vs eelektross")
	expect.Says(t, w.Ash.Press(card, "Types and GO"), "Ground on Eelektross: **×0**, by Levitate")
	expect.Says(t, card, "Great Tusk's Headlong Rush", "in the games Levitate stops it", "ignore abilities")
}

func TestPokedexSuggestions(t *testing.T) {
	w := commandtest.New(t)
	for _, test := range []struct{ command, option, typed, want string }{
		{"pokedex", "query", "pika", "Pikachu #25 = Pikachu"},
		{"pokedex", "query", "psychic", "Psychic (move) = Psychic (move)"},
		{"pokedex", "versus", "charzard", "Charizard #6 = Charizard"},
		{"pokelist", "type", "gra", "Grass (type) = Grass"},
		{"pokelist", "move", "thunderb", "Thunderbolt (move) = Thunderbolt"},
		{"pokedex", "query", "levit", "Levitate (ability) = Levitate"},
		{"pokedex", "query", "joll", "Jolly (nature) = Jolly"},
		{"pokedex", "query", "lefto", "Leftovers (item) = Leftovers"},
		{"pokedex", "query", "paral", "Paralysis (term) = Paralysis"},
		{"pokedex", "query", "garchomp", "Garchomp tier = Garchomp tier"},
		{"pokedex", "query", "ttar sp", "Tyranitar speed = Tyranitar speed"},
		{"pokedex", "query", "mega garchomp se", "Mega Garchomp sets = Mega Garchomp sets"},
		{"pokedex", "query", "missing", "MissingNo = MissingNo"},
		{"pokedex", "versus", "swords", "Swords Dance (move) = Swords Dance"},
		{"pokelist", "ability", "intim", "Intimidate (ability) = Intimidate"},
		{"pokelist", "move", "fake out, u-tu", "Fake Out, U-turn = Fake Out, U-turn"},
	} {
		if got := w.Ash.Suggestions(test.command, test.option, test.typed); !slices.Contains(got, test.want) {
			t.Errorf("%s: %q lacks %q", test.typed, got, test.want)
		}
	}
	// A command that is pasted sends a choice's name, not its value.
	expect.Equal(t, "content", w.Ash.LookUp("Pikachu #25").Content, "")
}
