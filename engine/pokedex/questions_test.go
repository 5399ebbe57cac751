package pokedex

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/dexdata"
)

func TestTermsAreFoundByEachOfTheirWords(t *testing.T) {
	d := Embedded()
	for _, term := range d.Terms() {
		for _, key := range term.synonyms {
			if got := d.Find(key, AnyKind); got.Term != term || got.Corrected {
				t.Errorf("%s, a word for %s, finds %s", key, term.Name, got.Query())
			}
		}
		for _, query := range term.related {
			if got := d.Find(query, AnyKind); got.Query() != query || got.Term == term {
				t.Errorf("%s leads to %q, which finds %q", term.Name, query, got.Query())
			}
		}
	}
	for query, want := range map[string][]string{
		"snow":      {"Snow"},
		"paralisis": {"Paralysis"},
		"poison":    {"Poison", "Poison (term)"},
		"sand":      {"Sandstorm (term)", "Sandshrew"},
	} {
		if got := namesOf(d.Find(query, AnyKind).all()); !slices.Equal(got, want) {
			t.Errorf("Find(%q) = %q, want %q", query, got, want)
		}
	}
}

func TestQuestionsAboutAPokemon(t *testing.T) {
	for query, want := range map[string]string{
		"garchomp set":         "Garchomp: sets",
		"Garchomp’s Speed":     "Garchomp: speed",
		"speed of garchomp":    "Garchomp: speed",
		"how fast is ttar?":    "Tyranitar: speed",
		"garchomp speed tiers": "Garchomp: speed",
		"mega zard x tier":     "Mega Charizard X: tier",
		"is mewtwo banned":     "Mewtwo: tier",
		"garchmp movesets":     "Garchomp: sets",
		"Glurak weakness":      "Charizard: matchups",
		"445 speed":            "Garchomp: speed",
		"deoxys speed":         "Deoxys (Speed): ",
		"extreme speed":        "Extreme Speed: ",
		"extrem speed":         "Extreme Speed: ",
		"speed bost":           "Speed Boost: ",
	} {
		got := Embedded().Find(query, AnyKind)
		if said := got.Name() + ": " + string(got.Topic); said != want {
			t.Errorf("Find(%q) = %q, want %q", query, said, want)
		}
	}
}

func TestEveryPokemonCanBeAskedAbout(t *testing.T) {
	for _, p := range Embedded().All() {
		for _, word := range []string{"set", "sets", "tier", "speed"} {
			got := Embedded().Find(p.Name+" "+word, AnyKind)
			isForm := got.Name() == "Deoxys (Speed)"
			if !isForm && (got.Pokemon != p || got.Topic != topicOf(word) || got.Corrected) {
				t.Errorf("%s %s finds %q, about %q", p.Name, word, got.Name(), got.Topic)
			}
		}
	}
}

func TestAMoveIsFoundWithEachOfItsTypes(t *testing.T) {
	for name, varying := range varyingMoves {
		for _, as := range varying.All() {
			for _, query := range []string{name + " " + as.String(), as.String() + " " + name} {
				got := Embedded().Find(query, AnyKind)
				isGoMove := got.Move != nil && got.Move.Main == nil && got.Move.Type == as
				if !isGoMove && (got.Name() != name || got.As == nil || *got.As != as) {
					t.Errorf("%s finds %q as %v", query, got.Name(), got.As)
				}
			}
		}
	}
	if got := Embedded().Find("hidden power fairy", AnyKind); got.As != nil {
		t.Errorf("Hidden Power is taken to be %v", got.As)
	}
}

func isSure(r Result) bool { return r.Found && !r.Doubtful }

func TestAnOrdinaryShortWordIsNoSureGuess(t *testing.T) {
	for word := range strings.FieldsSeq(`
		dog cat pig cow rat bat ant fox owl hen elk ape eel yes no hi hey lol lmao omg wtf idk brb gg ok okay pls thx
		test help hello info show list name team game play stop next back more less good bad best cool nice love hate fun
		came sent skip tree bear bird fish duck seal lion wolf frog bone ball egg hat cap car bus box cup key map pen toy
		red blue pink gold one two four five ten new old big top hot wet dry run sit eat see saw was but few met file
		button target weight system across reboot table paste count match early three male pain chant sub obama linda`) {
		if got := Embedded().Find(word, AnyKind); isSure(got) {
			t.Errorf("%s is surely %s", word, got.Name())
		}
	}
}

func TestNoWordOfThreeLettersIsASureGuess(t *testing.T) {
	d := Embedded()
	for n := range 26 * 26 * 26 {
		word := string([]rune{'a' + rune(n/676), 'a' + rune(n/26%26), 'a' + rune(n%26)})
		got := d.Find(word, AnyKind)
		if len(d.index().exact(word)) > 0 {
			continue
		}
		if isSure(got) || got.Found && got.Pokemon == nil && got.Types == nil {
			t.Errorf("%s is taken for %s (doubtful: %t)", word, got.Name(), got.Doubtful)
		}
	}
}

func TestAWrongLetterInAShortNameIsNoSureGuess(t *testing.T) {
	d := Embedded()
	for _, e := range d.entries() {
		key := dexdata.Fold(e.Name())
		if !isShort(key) {
			continue
		}
		for _, word := range []string{"q" + key[1:], key[:len(key)-1] + "q"} {
			if got := d.Find(word, AnyKind); isSure(got) && got.Corrected {
				t.Errorf("%s is surely %s", word, got.Name())
			}
		}
	}
}

func TestCommonNicknamesAndPlainSlipsAreSure(t *testing.T) {
	for word, want := range map[string]string{
		"pex": "Toxapex", "bax": "Baxcalibur", "kix": "Lokix", "p2": "Porygon2", "mmy": "Mega Mewtwo Y",
		"ttar": "Tyranitar", "chomp": "Garchomp", "zard": "Charizard", "pult": "Dragapult", "dnite": "Dragonite", "pika": "Pikachu",
		"corv": "Corviknight", "clef": "Clefable", "lando": "Landorus", "gambit": "Kingambit",
		"eq": "Earthquake", "rocks": "Stealth Rock", "hdb": "Heavy-Duty Boots",
		"evee": "Eevee", "pikchu": "Pikachu", "genagr": "Gengar", "garcho": "Garchomp", "surff": "Surf",
	} {
		if got := Embedded().Find(word, AnyKind); !isSure(got) || got.Name() != want {
			t.Errorf("%s finds %q (doubtful: %t), want surely %s", word, got.Name(), got.Doubtful, want)
		}
	}
}
