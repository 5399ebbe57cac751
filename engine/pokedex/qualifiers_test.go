package pokedex

import (
	"slices"
	"strings"
	"testing"
)

func TestWordsAroundANameApplyOrAreSetAside(t *testing.T) {
	for _, test := range []struct {
		query, want, setAside string
		shiny, corrected      bool
	}{
		{query: "mega ttar", want: "Mega Tyranitar", corrected: true},
		{query: "ttar mega", want: "Mega Tyranitar", corrected: true},
		{query: "mega zard x", want: "Mega Charizard X", corrected: true},
		{query: "mega cross", want: "Mega Heracross", corrected: true},
		{query: "mega metag", want: "Mega Metagross", corrected: true},
		{query: "therian lando", want: "Landorus (Therian)", corrected: true},
		{query: "gmax ピカチュウ", want: "Gigantamax Pikachu"},
		{query: "female nidoran", want: "Nidoran♀"},
		{query: "Shiny Espeon", want: "Espeon", shiny: true},
		{query: "espeon (shiny)", want: "Espeon", shiny: true},
		{query: "shiny porygon z", want: "Porygon-Z", shiny: true},
		{query: "shiny mega charizard x", want: "Mega Charizard X", shiny: true},
		{query: "shiny alolan vulpx", want: "Alolan Vulpix", shiny: true, corrected: true},
		{query: "Shadow Lugia", want: "Lugia", setAside: "shadow", corrected: true},
		{query: "lucky shadow shiny ho-oh", want: "Ho-Oh", setAside: "lucky shadow", shiny: true, corrected: true},
		{query: "mega mew", want: "Mew", setAside: "mega", corrected: true},
		{query: "alolan pichu", want: "Pichu", setAside: "alolan", corrected: true},
		{query: "gigantamax mewtow", want: "Mewtwo", setAside: "gigantamax", corrected: true},
		{query: "mega alolan raichu", want: "Alolan Raichu", setAside: "mega", corrected: true},
		{query: "garchomp ability", want: "Garchomp", setAside: "ability", corrected: true},
		{query: "shadow calyrex", want: "Calyrex (Shadow)"},
		{query: "shadow bal", want: "Shadow Ball", corrected: true},
		{query: "mega punch", want: "Mega Punch"},
		{query: "shiny stone", want: "Shiny Stone"},
	} {
		got := Embedded().Find(test.query, AnyKind)
		setAside := strings.Join(got.SetAside, " ")
		if got.Name() != test.want || setAside != test.setAside || got.Shiny != test.shiny || got.Corrected != test.corrected {
			t.Errorf("Find(%q) = %q, setting aside %q (shiny %t, corrected %t), want %+v", test.query, got.Name(), setAside, got.Shiny, got.Corrected, test)
		}
	}
}

func TestAWordThatFitsSeveralFormsOffersThem(t *testing.T) {
	got := Embedded().Find("mega zard", AnyKind)
	if want := []string{"Mega Charizard X", "Mega Charizard Y"}; got.Found || !slices.Equal(namesOf(got.Others), want) {
		t.Errorf("found %q and offers %q, want only offers of %q", got.Name(), namesOf(got.Others), want)
	}
}

func TestShinyAppliesToEveryPokemon(t *testing.T) {
	for _, p := range Embedded().All() {
		if got := Embedded().Find("shiny "+p.Name, AnyKind); got.Pokemon != p || !got.Shiny || got.Corrected {
			t.Errorf("shiny %s finds %q (shiny %t, corrected %t)", p.Name, got.Name(), got.Shiny, got.Corrected)
		}
	}
}
