package live

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func inSinglesAndDoubles(t *testing.T, test func(t *testing.T, rules Rules)) {
	t.Helper()
	t.Run("singles", func(t *testing.T) { test(t, Singles) })
	t.Run("doubles", func(t *testing.T) { test(t, Rules{Doubles: true, SpeciesClause: true}) })
}

func TestEverySpeciesHasARentalThatCanBattle(t *testing.T) {
	inSinglesAndDoubles(t, func(t *testing.T, rules Rules) {
		for _, p := range pokedex.Embedded().All() {
			rentals := rules.Rentals(p)
			if len(rentals) == 0 && p.Species == p {
				t.Errorf("%s has no set", p.Name)
			}
			for _, r := range rentals {
				checkRental(t, p, r)
			}
		}
		if dealt := len(rules.rentals().dealt); dealt < 500 {
			t.Errorf("%d species can be dealt, want at least 500", dealt)
		}
	})
}

func checkRental(t *testing.T, p *pokedex.Pokemon, r Rental) {
	t.Helper()
	if _, err := newPokemon(r.Set, Gen9.load()); err != nil || r.Species != p.Name {
		t.Errorf("%s has the set %v: %v", p.Name, r.Set, err)
	}
	if r.Ability == "" || r.Tera == "" {
		t.Errorf("%+v needs an ability and a Tera type", r.Set)
	}
	if hasReason := r.Unevolved || r.Weak || r.SinglesOnly; r.Dealt == hasReason {
		t.Errorf("%+v must be dealt or say why not", r)
	}
	if r.Dealt && byName.species[p.Name].facts().evolves {
		t.Errorf("%s is dealt, and can still evolve", p.Name)
	}
	if r.Weak && r.Level != MaxLevel {
		t.Errorf("%s is weak at level %d, and could be raised", p.Name, r.Level)
	}
}

func TestARentalSaysWhyItIsNotDealt(t *testing.T) {
	for name, want := range map[string]Rental{
		"Garchomp":  {Dealt: true},
		"Mimikyu":   {Dealt: true},
		"Bulbasaur": {Unevolved: true},
	} {
		got := Rentals(dexEntry(name))[0]
		want.Set = got.Set
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestDoublesHasItsOwnSetsAndFallsBackOnSingles(t *testing.T) {
	for name, wantSame := range map[string]bool{"Garchomp": false, "Bulbasaur": true} {
		p := dexEntry(name)
		got := Rules{Doubles: true}.Rentals(p)[0]
		if reflect.DeepEqual(got.Set, Rentals(p)[0].Set) != wantSame || got.SinglesOnly != wantSame {
			t.Errorf("%s has %+v in doubles", name, got)
		}
	}
}

func TestNoRentalsForAFormWithoutASet(t *testing.T) {
	for _, p := range []*pokedex.Pokemon{dexEntry("Mega Venusaur"), nil, {Name: "MissingNo."}} {
		if got := Rentals(p); got != nil {
			t.Errorf("Rentals(%v) = %v", p, got)
		}
	}
}

func TestChangingARentalLeavesTheTableAlone(t *testing.T) {
	// One of its sets has untrained stats.
	venusaur := dexEntry("Venusaur")
	sets := func() []Set {
		all := Deal(1, 1)
		for _, r := range Rentals(venusaur) {
			all = append(all, r.Set)
		}
		return all
	}
	before := string(mustStore(t, sets()))
	for _, set := range sets() {
		set.Moves[0] = "changed"
		if set.EVs != nil {
			set.EVs[HP], set.IVs[HP] = 1, 1
		}
	}
	if after := string(mustStore(t, sets())); after != before {
		t.Errorf("a caller's change reached the table: %s", after)
	}
}

func TestAnEditedFileOfRentals(t *testing.T) {
	const good = "Mew | 80 | dealt | 82 | Synchronize |  | Psychic, Surf | Fairy | Attack"
	table, err := parseRentals("# A comment\r\n\r\n Mew|80|dealt|82|Synchronize||Psychic ,Surf |Fairy|Attack,Speed \r\n")
	if err != nil {
		t.Fatal(err)
	}
	want := Set{
		Species: "Mew", Level: 80, Ability: "Synchronize", Moves: []string{"Psychic", "Surf"}, Tera: "Fairy",
		EVs: &Spread{85, 0, 85, 85, 85, 0}, IVs: &Spread{31, 0, 31, 31, 31, 0},
	}
	if diff := cmp.Diff(want, table.dealt[0][0].Set); diff != "" {
		t.Errorf("the set differs (-want +got):\n%s", diff)
	}

	for _, mistake := range []struct{ right, wrong, message string }{
		{"|", ";", "8 columns"},
		{"80", "eighty", `"eighty" is not a number`},
		{"80", "101", "level 101"},
		{"Mew", "Mow", `"Mow"`},
		{"Surf", "Turf", `"Turf"`},
		{"dealt", "yes", `marked "yes"`},
		{"Fairy", "Hairy", `Tera type "Hairy"`},
		{"Attack", "Luck", `"Luck" is not a stat`},
	} {
		_, err := parseRentals("\n" + strings.Replace(good, mistake.right, mistake.wrong, 1))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), mistake.message) {
			t.Errorf("%q for %q gave %v, want line 2 and %s", mistake.wrong, mistake.right, err, mistake.message)
		}
	}
}
