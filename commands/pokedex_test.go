package commands_test

import (
	"slices"
	"strings"
	"testing"
)

func (m member) lookUp(query string) *message {
	m.t.Helper()
	return m.run("pokedex", options{"query": query})
}

func TestPokemonCard(t *testing.T) {
	w := newWorld(t)
	card := w.ash.inDM().lookUp("pikachu")
	announces(t, card, "Pikachu #25", "Electric", "0.4 m · 6 kg", "Lightning Rod (hidden)", "Speed    90 ██████░░░░░░",
		"Attack 112 · Defence 96 · Stamina 111", "**×2** Ground", "Pichu → **Pikachu** → Raichu or Alolan Raichu", "Worst enemies", "Lovely enemies")
	equal(t, "colour", card.Embeds[0].Color, 0xf7d02c)
	equal(t, "content", card.Content, "")
	if got := card.Embeds[0].Thumbnail.URL; !strings.HasSuffix(got, "/25.png") {
		t.Errorf("artwork = %s", got)
	}
	whispers(t, w.ash.run("pokedex", options{"query": "#025", "private": true}), "Pikachu #25")
	says(t, w.ash.lookUp("vulpix alola"), "Alolan Vulpix #37", "Ice", "The artwork shows Vulpix")
}

func TestPokemonTabs(t *testing.T) {
	w := newWorld(t)
	card := w.ash.lookUp("eevee")
	tab := w.misty.press(card, "Evolutions")
	whispers(t, tab, "Eevee evolves into", "Vaporeon", "Sylveon", "Water Stone", "25 candy")
	hides(t, tab, "Vaporeon evolves")
	equal(t, "the public card", card.Latest().Text(), card.Text())

	opened := tab.ID
	tab = w.misty.press(tab, "Matchups")
	says(t, tab, "**×0** Ghost", "wins with", "falls to")
	tab = w.misty.press(tab, "Moves")
	says(t, tab, "Quick Attack", "dps", "Page 1 of")
	says(t, w.misty.press(tab, "Next ▶"), "Main series", "Page 2 of")
	says(t, w.misty.press(tab, "Forms"), "French: Évoli")
	tab = w.misty.choose(tab, "Quick Attack (move)")
	says(t, tab, "priority +1", "Fast move", "Learned in the main series by")
	equal(t, "the private message", tab.ID, opened)
}

func TestTypeAndMoveCards(t *testing.T) {
	w := newWorld(t)
	says(t, w.ash.lookUp("bug"), "Effective against\n**×2** Grass, Psychic, Dark", "Weak against\n**×½** Fire, Fighting, Poison, Flying, Ghost, Steel, Fairy",
		"Weak to\n**×2** Fire, Flying, Rock", "Example Pokémon")

	pair := w.ash.lookUp("ground/flying")
	says(t, pair, "Weak to\n**×4** Ice\n**×2** Water\n", "**×0** Electric, Ground")
	says(t, w.ash.press(pair, "List them all"), "Gligar", "Landorus")

	move := w.ash.press(w.ash.lookUp("psychic"), "Psychic (move)")
	says(t, move, "power 90", "accuracy 100%", "dps")
	says(t, w.ash.press(move, "Pokémon GO"), "Learned in Pokémon GO by", "Alolan Raichu")
}

func TestGuessesAreOwnedUpTo(t *testing.T) {
	w := newWorld(t)
	announces(t, w.ash.lookUp("charzard"), "I took “charzard” to mean **Charizard**", "Charizard #6")

	unsure := w.ash.lookUp("nidoran")
	whispers(t, unsure, "Did you mean", "Nidoran♀", "Nidoran♂")
	says(t, w.ash.press(unsure, "Nidoran♂"), "#32")

	whispers(t, w.ash.lookUp("zzzzqq"), "I know no", "pikachu")
	hides(t, w.ash.lookUp("@everyone <@1> https://x.example"), "@everyone", "<@1>", "https://")
}

func TestVersus(t *testing.T) {
	w := newWorld(t)
	announces(t, w.ash.run("pokedex", options{"query": "charizard", "versus": "blastoys"}), "to mean **Blastoise**",
		" 100 ◂ Speed     78", "  78   HP      ▸ 79", "Water on Charizard: **×2**", "Fire on Blastoise: **×½**", "**Blastoise wins**")
	says(t, w.ash.lookUp("Pikachu VS. gengar"), "Pikachu vs Gengar")
	says(t, w.ash.run("pokedex", options{"query": "mew", "versus": "mew"}), "A draw")
	whispers(t, w.ash.run("pokedex", options{"query": "mew", "versus": "thunderbolt"}), "Pokémon")
}

func TestPokedexSuggestions(t *testing.T) {
	w := newWorld(t)
	for _, test := range []struct{ command, option, typed, want string }{
		{"pokedex", "query", "pika", "Pikachu #25 = Pikachu"},
		{"pokedex", "query", "psychic", "Psychic (move) = Psychic (move)"},
		{"pokedex", "versus", "charzard", "Charizard #6 = Charizard"},
		{"pokelist", "type", "gra", "Grass (type) = Grass"},
		{"pokelist", "move", "thunderb", "Thunderbolt (move) = Thunderbolt"},
	} {
		if got := w.ash.suggestions(test.command, test.option, test.typed); !slices.Contains(got, test.want) {
			t.Errorf("%s: %q lacks %q", test.typed, got, test.want)
		}
	}
	// A command that is pasted sends a choice's name, not its value.
	equal(t, "content", w.ash.lookUp("Pikachu #25").Content, "")
}

func TestPokelist(t *testing.T) {
	w := newWorld(t)
	first := w.ash.run("pokelist", options{"type": "water", "generation": 1, "move": "surff", "sort": "speed"})
	announces(t, first, "to mean **Surf**", "Water Pokémon of generation 1 with Surf\n` 121` 💧🔮 Starmie · **115**", "By speed · Page 1 of")

	second := w.misty.press(first, "Next ▶")
	whispers(t, second, "generation 1 with Surf", "Page 2 of")
	hides(t, second, "Starmie")
	says(t, w.misty.press(second, "Reverse"), "Surf\n`  79` 💧🔮 Slowpoke · **15**", "reversed")
	says(t, w.misty.choose(first, "Starmie #121"), "Base stats")

	says(t, w.ash.run("pokelist", nil), "1025 Pokémon", "Bulbasaur")
	says(t, w.ash.run("pokelist", options{"type": "dark", "generation": 1}), "Nothing fits")
	whispers(t, w.ash.run("pokelist", options{"type": "plasma"}), "no type called", "fire")
}
