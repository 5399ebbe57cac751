package dex_test

import (
	"path"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestWhatEachCardSays(t *testing.T) {
	w := commandtest.New(t)
	for query, parts := range map[string][]string{
		"levitate":             {"**Ability**", "Gastly", "Page 1 of 2"},
		"rough skin":           {"Pokémon with it", "Sharpedo", "As a hidden ability", "Garchomp"},
		"jolly":                {"**Nature**", "Raises Speed by 10%"},
		"thunder stone":        {"**Evolution item**", "Pikachu", "Nosepass"},
		"garchompite":          {"**Mega Stone**", "Garchomp"},
		"max darkness":         {"Dark Max Move"},
		"supersonic skystrike": {"Flying Z-Move"},
		"garchomp":             {"out of 100", "Gible → Gabite → **Garchomp**"},
		"armored mewtwo":       {"only in Pokémon GO", "Attack  182", "Defense 278", "Stamina 214", "The artwork shows Mewtwo"},
		"eelektross":           {"Weak to\nNothing", "**Levitate**, its only ability: immune to Ground"},
		"rotom heat":           {"Weak to\n**×2** Water, Rock\n"},
		"bronzong":             {"**×2** Fire, Ground", "If it has **Levitate**: immune to Ground", "If it has **Heatproof**: ×1 from Fire"},
		"shedinja":             {"immune to all but its weaknesses"},
		"ice/fairy":            {"Alolan Ninetales"},
		"MissingNo.":           {"MissingNo", "classic format", "HP        8"},
		"shadow mewtwo":        {"to mean **Mewtwo**", "I set “shadow” aside", "Mewtwo #150"},
	} {
		expect.Announces(t, w.Ash.LookUp(query), parts...)
	}
}

func TestDetailsAreOnePressAway(t *testing.T) {
	w := commandtest.New(t)
	mewtwo := w.Ash.LookUp("mewtwo")
	expect.Says(t, w.Ash.Press(mewtwo, "Evolutions"), "Genderless")
	expect.Says(t, w.Ash.Press(mewtwo, "Pokémon GO"), "20: **2387**", "25: **2984**", "40: **4178**", "50: **4724**")
	expect.Says(t, w.Ash.Press(mewtwo, "Forms"), "Mega Mewtwo X")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("garchomp"), "Evolutions"), "Egg groups: Monster, Dragon", "50% male, 50% female · Catch rate 45")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("levitate"), "Next ▶"), "Eelektross")
}

func TestCardsSayWhatThingsDo(t *testing.T) {
	w := commandtest.New(t)
	for _, query := range []string{"swords dance", "max darkness", "levitate", "leftovers", "modest"} {
		var effect string
		switch found := pokedex.Embedded().Find(query, pokedex.AnyKind); found.Kind() {
		case pokedex.KindMove:
			effect = found.Move.Effect
		case pokedex.KindAbility:
			effect = found.Ability.Effect
		case pokedex.KindItem:
			effect = found.Item.Effect
		default:
			effect = found.Nature.Effect
		}
		if effect == "" {
			t.Errorf("%s has no effect", query)
		}
		expect.Says(t, w.Ash.LookUp(query), effect)
	}
}

func TestAnAbilityIsOnePressAway(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Press(w.Ash.LookUp("eelektross"), "Levitate")
	expect.Whispers(t, card, "**Ability**")
	expect.Says(t, w.Ash.Choose(card, "Gastly #92"), "Gastly #92", "Base stats")
}

func TestArtwork(t *testing.T) {
	w := commandtest.New(t)
	file := func(card *fakediscord.Message) string {
		_, name, _ := strings.Cut(card.Embeds[0].Thumbnail.URL, "official-artwork/")
		return name
	}
	for query, want := range map[string]string{
		"mega zygarde": "10301.png", "mega garchomp z": "10309.png", "alolan vulpix": "10103.png", "shiny umbreon": "shiny/197.png",
		// These battle in a form that is not PokeAPI's default.
		"minior": "10136.png", "maushold": "10257.png",
	} {
		expect.Equal(t, query, file(w.Ash.LookUp(query)), want)
	}
	card := w.Ash.LookUp("mega latios")
	expect.Equal(t, "the Shiny button", file(w.Ash.Press(card, "Shiny")), path.Join("shiny", "10063.png"))
	expect.Equal(t, "the next look-up", file(w.Ash.LookUp("mega latios")), "10063.png")
}

func TestLearnsetPages(t *testing.T) {
	w := commandtest.New(t)
	tab := w.Ash.Press(w.Ash.LookUp("garchomp"), "Moves")
	expect.Says(t, tab, "charged moves", "Earth Power (elite)", "generation 9", "`42` 🐉 Dragon Claw", "On evolving\n🌙 Crunch")
	expect.Says(t, w.Ash.Choose(tab, "Egg moves (4)"), "Egg moves\n⚪ Double-Edge")
	expect.Says(t, w.Ash.Choose(tab, "Only in older games (23)"), "Only in older games\n")
	expect.Says(t, w.Ash.Choose(tab, "All its moves in Champions (58)"), "All its moves in Champions\n")
	expect.Says(t, w.Ash.LookUp("toxic"), "Charmander†", "† only in older games")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("nosepass"), "Evolutions"), "Use a Thunder Stone")
}

func TestCardsForPokemonGo(t *testing.T) {
	w := commandtest.New(t)
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("sceptile"), "Pokémon GO"), "Level 50: ", "Charged moves", "Frenzy Plant (elite)", "Elite TM")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("garchomp"), "Pokémon GO"), "**×2.56** Ice", "**×1.6** Dragon, Fairy", "**×0.244** Electric")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("great tusk"), "Pokémon GO"), "no moves in Pokémon GO")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("ghost"), "Pokémon GO"), "**×0.391** Normal, Fighting")
	expect.Says(t, w.Ash.Press(w.Ash.LookUp("frenzy plant"), "Pokémon GO"), "Charged move", "Venusaur (elite)", "Elite TM")
}

func TestVersusWithAMoveOrAType(t *testing.T) {
	w := commandtest.New(t)
	for _, test := range []struct{ query, versus, want string }{
		{"garchomp", "swords dance", "**Yes**, it learns it by TM, in generation 9."},
		{"garchomp", "dragon claw", "at level 42 and by TM"},
		{"garchomp", "toxic", "**Only in older games**"},
		{"garchomp", "spore", "**No**, it cannot learn it"},
		{"garchomp", "max quake", "never learned"},
		{"smeargle", "spore", "**Only with Sketch**"},
		{"thunder wave", "gholdengo", "**Good as Gold**, its only ability: no effect"},
		{"alakazam", "psychic", "Does Alakazam learn it?\n**Yes**"},
		{"sceptile", "frenzy plant", "as a charged move (elite)"},
		{"earthquake", "heatran", "**×4**, super effective\nIn Pokémon GO: ×2.56"},
		{"earthquake", "rotom heat", "Rotom (Heat)\nWith **Levitate**, its only ability: **×0**"},
		{"flamethrower", "bronzong", "**×2**, super effective\nIf it has **Heatproof**: **×1**, neutral"},
		{"shadow ball", "chesnaught", "If it has **Bulletproof**: **×0**"},
		{"fake out", "tsareena", "If it has **Queenly Majesty**: **×0**"},
		{"thousand arrows", "rotom heat", "**×4**"},
		{"freeze-dry", "water/ground", "**×4**"},
		{"flying press", "breloom", "**×4**"},
		{"seismic toss", "blissey", "types do not change its damage"},
		{"seismic toss", "gengar", "**×0**"},
		{"thunder wave", "garchomp", "**No effect** on Ground types"},
		{"spore", "venusaur", "**No effect** on Grass types"},
		{"fire", "grass/steel", "Fire moves on Grass/Steel\n**×4**"},
		{"fire", "fire", "**×½**"},
		{"stealth rock", "charizard", "It loses **50%** of its max HP"},
		{"spikes", "shedinja", "It **faints**"},
		{"stealth rock", "lucario", "It loses **3.125%** of its max HP"},
		{"stealth rock", "clefable", "If it has **Magic Guard**: no effect"},
		{"spikes", "corviknight", "**No effect** on Flying types"},
		{"spikes", "rotom wash", "Spikes on Rotom (Wash)\nWith **Levitate**, its only ability: no effect"},
		{"toxic spikes", "toxapex", "a grounded one clears them"},
		{"toxic spikes", "heatran", "**No effect** on Steel types"},
		{"sticky web", "gholdengo", "It loses 1 stage of Speed"},
		{"heatran", "ground", "Ground moves on Heatran\n**×4**"},
	} {
		expect.Announces(t, w.Ash.Run("pokedex", options{"query": test.query, "versus": test.versus}), test.want)
	}
}

func TestNamesInTheMembersLanguage(t *testing.T) {
	w := commandtest.New(t)
	title := func(locale discordgo.Locale, query string) string {
		member := w.Ash
		member.Locale = locale
		return member.LookUp(query).Embeds[0].Title
	}
	expect.Equal(t, "German", title(discordgo.German, "charmander"), "Glumanda · Charmander #4")
	expect.Equal(t, "English, after German", title(discordgo.EnglishUS, "charmander"), "Charmander #4")
	expect.Equal(t, "Chinese", title(discordgo.ChineseTW, "charizard"), "噴火龍 · Charizard #6")
	expect.Equal(t, "French", title(discordgo.French, "earthquake"), "Séisme · Earthquake")
	expect.Equal(t, "the same name", title(discordgo.German, "pikachu"), "Pikachu #25")
	expect.Equal(t, "a language without names", title(discordgo.Ukrainian, "charmander"), "Charmander #4")

	german := w.Ash
	german.Locale = discordgo.German
	expect.Says(t, german.Press(w.Misty.LookUp("charmander"), "Moves"), "Glumanda · Charmander #4")
	expect.Equal(t, "typed in German", german.Suggestions("pokedex", "query", "gluman")[0], "Glumanda #4 = Charmander")
	expect.Equal(t, "typed in English", german.Suggestions("pokedex", "query", "charman")[0], "Charmander #4 = Charmander")
}
