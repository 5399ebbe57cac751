package live

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/reference"
)

func rentalsNamed(t *testing.T, name string) []Rental {
	t.Helper()
	species, known := loadIndex().species[name]
	if !known {
		t.Fatalf("no Pokémon is called %q", name)
	}
	return Rentals(species.entry())
}

func TestEverySpeciesHasARentalThatCanBattle(t *testing.T) {
	species, forms := 0, 0
	for _, p := range pokedex.Embedded().All() {
		rentals := Rentals(p)
		if len(rentals) == 0 {
			continue
		}
		if p.Species == p {
			species++
		} else {
			forms++
		}
		for _, r := range rentals {
			if _, err := New([2][]Set{{r.Set}, {r.Set}}, 1); err != nil || r.Species != p.Name {
				t.Errorf("%s has the set %v: %v", p.Name, r.Set, err)
			}
			if hasReason := r.Unevolved || r.AbilityLeftOut || r.Weak; r.Dealt == hasReason {
				t.Errorf("%+v must be dealt or say why not", r)
			}
			if r.Weak && r.Level != maxLevel {
				t.Errorf("%s is weak at level %d, and could be raised", p.Name, r.Level)
			}
		}
	}
	if species != 1025 || forms != 75 {
		t.Errorf("%d species and %d forms have sets, want 1025 and 75", species, forms)
	}
	if dealt := len(loadRentals().dealt); dealt < 500 {
		t.Errorf("%d species can be dealt, want at least 500", dealt)
	}
}

func TestARentalSaysWhyItIsNotDealt(t *testing.T) {
	for name, want := range map[string]Rental{
		"Garchomp":  {Dealt: true},
		"Bulbasaur": {Unevolved: true},
		"Mimikyu":   {AbilityLeftOut: true},
		"Zorua":     {Unevolved: true, AbilityLeftOut: true},
		"Meltan":    {Unevolved: true, AbilityLeftOut: true},
		"Unown":     {Weak: true},
	} {
		got := rentalsNamed(t, name)[0]
		want.Set = got.Set
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestNoRentalsForAFormWithoutASet(t *testing.T) {
	if got := rentalsNamed(t, "Mega Venusaur"); got != nil {
		t.Errorf("Mega Venusaur has %v", got)
	}
	for _, p := range []*pokedex.Pokemon{nil, {Name: "MissingNo."}} {
		if got := Rentals(p); got != nil {
			t.Errorf("Rentals(%v) = %v", p, got)
		}
	}
}

func TestChangingARentalLeavesTheTableAlone(t *testing.T) {
	rentalsNamed(t, "Garchomp")[0].Moves[0] = "changed"
	Deal(1, 1)[0].Moves[0] = "changed"
	if rentalsNamed(t, "Garchomp")[0].Moves[0] == "changed" || Deal(1, 1)[0].Moves[0] == "changed" {
		t.Error("a caller's change reached the table")
	}
}

func TestEvioliteWorksOnlyForAnEvolutionOfTheMainSeries(t *testing.T) {
	for name, want := range map[string]bool{"Chansey": true, "Blissey": false, "Meltan": false} {
		if got := atLevel(loadIndex().species[name], maxLevel).canEvolve; got != want {
			t.Errorf("%s can evolve: %t, want %t", name, got, want)
		}
	}
}

func TestAnEditedFileOfRentals(t *testing.T) {
	const good = "Mew | 80 | dealt | 82 | Synchronize |  | Psychic, Surf"
	table, err := parseRentals("# A comment\r\n\r\n Mew|80|dealt|82|Synchronize||Psychic ,Surf \r\n")
	if err != nil {
		t.Fatal(err)
	}
	want := Set{Species: "Mew", Level: 80, Ability: "Synchronize", Moves: []string{"Psychic", "Surf"}}
	if got := table.dealt[0][0].Set; !reflect.DeepEqual(got, want) {
		t.Errorf("read %v, want %v", got, want)
	}

	for _, mistake := range []struct{ right, wrong, message string }{
		{"|", ";", "6 columns"},
		{"80", "eighty", `"eighty" is not a number`},
		{"80", "101", "level 101"},
		{"Mew", "Mow", `"Mow"`},
		{"Surf", "Turf", `"Turf"`},
		{"dealt", "yes", `marked "yes"`},
		{"Mew", "Abra", `["unevolved"]`},
		{"Synchronize", "", `["no ability"]`},
	} {
		_, err := parseRentals("\n" + strings.Replace(good, mistake.right, mistake.wrong, 1))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), mistake.message) {
			t.Errorf("%q for %q gave %v, want line 2 and %s", mistake.wrong, mistake.right, err, mistake.message)
		}
	}
}

func TestReferenceRentals(t *testing.T) {
	text, err := os.ReadFile(reference.Path(t, "live/rentals.json"))
	if err != nil {
		t.Fatal(err)
	}
	var byID map[string][]traceSet
	if err := json.Unmarshal(text, &byID); err != nil {
		t.Fatal(err)
	}
	want := map[string][]Set{}
	for id, sets := range byID {
		for _, recorded := range sets {
			recorded.Species = id
			set := recorded.set()
			want[set.Species] = append(want[set.Species], set)
		}
	}

	// The reference has the starting levels, so the fourth column takes the place of the second.
	levels := regexp.MustCompile(`\| \d+ (\| [a-z ]+ \| (\d+) \|)`)
	untuned, err := parseRentals(levels.ReplaceAllString(rentalsText, "| $2 $1"))
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]Set{}
	for _, r := range slices.Concat(untuned.bySpecies...) {
		got[r.Species] = append(got[r.Species], r.Set)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the sets differ (-reference +ours):\n%s", diff)
	}
}
