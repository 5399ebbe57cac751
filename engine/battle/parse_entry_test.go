package battle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestReadEntry(t *testing.T) {
	for text, want := range map[string]string{
		"Garchomp (38) · 62 left, gengar": "Garchomp, Gengar []",
		"Garchomp (38) · 62 left gengar":  "Garchomp, Gengar []",
		"Garchomp (38) · 62 le":           "Garchomp []",
		"pikachu · gengar":                "Pikachu, Gengar []",
		"2 · 3 · 1":                       "2 3 1 []",
		"231 by Speed":                    "2 3 1 [] speed",
		"**Onix, Geodude, by lvl**":       "Onix, Geodude [] level",
		"/team lineup:2 3 1 order: def":   "2 3 1 [] defence",
		"Shiny Gengar lv 50, shiny mew":   "Gengar, Mew [lv 50 shiny]",
		"shiny-gengar (M), Lv.100 mew":    "Gengar, Mew [lv.100 shiny m]",
		"pikchu shiny":                    "Pikachu [shiny]",
		"2 shiny charmander, 1 squirtle":  "2 0 1 [shiny]",
		"female nidoran, nidoran male":    "Nidoran♀, Nidoran♂ []",
		"nidoran ♀, type null":            "Nidoran♀, Type: Null []",
		"🔥 **Charizard** · 20 points":     "Charizard []",
		"meganium, yanmega, shinx":        "Meganium, Yanmega, Shinx []",
	} {
		entry, err := battle.ReadEntry(text)
		got := fmt.Sprint(entry.Team, " ", entry.SetAside)
		if entry.Order != nil {
			got += " " + entry.Order.String()
		}
		if err != nil || got != want {
			t.Errorf("%q: %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestReadEntryNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"shiny":                   `"shiny" only describes a Pokémon`,
		"2 3 1, by weight":        `"weight" is not an order`,
		"2 3 1 by hp order:speed": "two orders",
		"2 3 1 1 Charmander":      "one count",
		"mega":                    "forms cannot battle; type just the species' name",
		"2 mega charmander":       "forms cannot battle; type Charmander",
		"mew, mega-charizard":     "forms cannot battle; type Charizard",
		"mega shiny charzard":     "forms cannot battle; type Charizard",
	} {
		if _, err := battle.ReadEntry(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %s", text, err, want)
		}
	}
}

func TestADescriptionNeverBecomesASpecies(t *testing.T) {
	words := []string{"shiny", "shadow", "lucky", "male", "female", "purified", "bold", "brave", "dragon", "lv 50", "level 5", "1500 cp"}
	for _, species := range pokedex.Embedded().Species() {
		word := words[species.Number%len(words)]
		for _, text := range []string{word + " " + species.Name, species.Name + " " + word} {
			if pokedex.Embedded().Find(text, pokedex.KindPokemon).Pokemon != nil && !pokedex.Embedded().Find(text, pokedex.KindPokemon).Corrected {
				continue // It is a name, such as "Meowstic female".
			}
			entry, err := battle.ReadEntry(text)
			if err != nil || entry.Team.String() != species.Name || !slices.Equal(entry.SetAside, []string{word}) {
				t.Errorf("%q: %+v, %v", text, entry, err)
			}
		}
	}
}

func TestEveryFormIsRefused(t *testing.T) {
	words := []string{"mega", "alolan", "galarian", "gigantamax", "gmax", "primal", "hisuian"}
	for _, species := range pokedex.Embedded().Species() {
		word := words[species.Number%len(words)]
		texts := []string{word + " " + species.Name, species.Name + " " + word}
		for _, form := range species.Forms {
			which := strings.Trim(strings.Replace(form.Name, species.Name, "", 1), " ()")
			texts = append(texts, form.Name, which+" "+species.Name, species.Name+" "+which)
		}
		for _, text := range texts {
			if _, err := battle.ReadEntry(text); err == nil || !strings.Contains(err.Error(), "forms cannot battle; type "+species.Name+" instead") {
				t.Errorf("%q: %v", text, err)
			}
		}
	}
}

func TestCountsMayBeWords(t *testing.T) {
	for typed, want := range map[string]string{
		"two charmanders": "2 0 0", "Three Squirtles and one Bulbasaur": "0 1 3", "two, three, one": "2 3 1", "mew two": "Mewtwo",
	} {
		if team, err := battle.ParseTeam(typed); err != nil || team.String() != want {
			t.Errorf("%q gives %v, %v; want %s", typed, team, err, want)
		}
	}
}

func TestAnOrdinaryWordIsNotTakenForAFarFetchedName(t *testing.T) {
	for _, typed := range []string{"show", "yes", "all", "pikachu, two gengar", "two pikachu"} {
		if team, err := battle.ParseTeam(typed); err == nil {
			t.Errorf("%q gives %v", typed, team)
		}
	}
	for typed, want := range map[string]string{"zard": "Charizard", "evee": "Eevee", "ubat": "Zubat", "pika": "Pikachu"} {
		if team, err := battle.ParseTeam(typed); err != nil || team.String() != want {
			t.Errorf("%q gives %v, %v; want %s", typed, team, err, want)
		}
	}
}
