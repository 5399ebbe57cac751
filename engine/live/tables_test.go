package live

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/reference"
)

// tableNames lists the names in each table, with any repeats.
func tableNames() map[string][]string {
	names := map[string][]string{}
	add := func(table, name string) {
		if name != "" {
			names[table] = append(names[table], name)
		}
	}
	for _, m := range moves {
		add("moves", m.name)
	}
	for id := range abilities {
		add("abilities", abilities[id].name)
		add("items", items[id].name)
	}
	return names
}

func TestTheTablesHoldTheWholeScope(t *testing.T) {
	text, err := os.ReadFile(reference.Path(t, "live/scope.json"))
	if err != nil {
		t.Fatal(err)
	}
	var scope struct {
		Moves struct {
			Data  []string
			Coded map[string][]string
		}
		Abilities struct{ Coded, Inert []string }
		Items     []string
	}
	if err := json.Unmarshal(text, &scope); err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{
		"moves":     slices.Concat(append(slices.Collect(maps.Values(scope.Moves.Coded)), scope.Moves.Data)...),
		"abilities": slices.Concat(scope.Abilities.Coded, scope.Abilities.Inert),
		"items":     scope.Items,
	}

	names := tableNames()
	names["abilities"] = append(names["abilities"], "noability")
	for table, ids := range want {
		if len(ids) == 0 {
			t.Errorf("scope.json lists no %s", table)
		}
		for _, id := range ids {
			if !slices.ContainsFunc(names[table], func(name string) bool { return showdownID(name) == id }) {
				t.Errorf("the %s lack %s", table, id)
			}
		}
	}
}

func TestNoNameIsInTheTablesTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, names := range tableNames() {
		for _, name := range names {
			if seen[name] {
				t.Errorf("%s is there twice", name)
			}
			seen[name] = true
		}
	}
}

func TestMovesAgreeWithThePokedex(t *testing.T) {
	// The Pokédex lists both as Normal. Hidden Power is Dark with 31 IVs, and Struggle is played with no type.
	otherTypes := map[string]pokedex.Type{"Hidden Power": dark, "Struggle": typeless}
	categories := [...]string{statusMove: "Status", physical: "Physical", special: "Special"}
	listed := map[string]*pokedex.Move{}
	for _, m := range pokedex.Embedded().Moves() {
		listed[m.Name] = m
	}

	for _, m := range moves[struggle:] {
		entry := listed[m.name]
		if entry == nil || entry.Main == nil {
			t.Errorf("the Pokédex has no move spelt %q", m.name)
			continue
		}
		got := pokedex.MainMove{
			Category: categories[m.category], Power: m.power, Accuracy: m.accuracy, PP: m.pp, Priority: m.priority,
		}
		if got != *entry.Main {
			t.Errorf("%s is %+v, and in the Pokédex %+v", m.name, got, *entry.Main)
		}
		wantType, differs := otherTypes[m.name]
		if !differs {
			wantType = entry.Type
		}
		if m.typ != wantType {
			t.Errorf("%s is of type %d, want %d", m.name, m.typ, wantType)
		}
	}
}

func TestAbilitiesAndItemsAreSpeltAsInThePokedex(t *testing.T) {
	// The Pokédex has one entry for the two abilities that are called As One.
	listed := map[string]bool{"As One (Glastrier)": true, "As One (Spectrier)": true}
	for _, entry := range pokedex.Embedded().Abilities() {
		listed[entry.Name] = true
	}
	for _, entry := range pokedex.Embedded().Items() {
		listed[entry.Name] = true
	}
	names := tableNames()
	for _, name := range slices.Concat(names["abilities"], names["items"]) {
		if !listed[name] {
			t.Errorf("the Pokédex has nothing spelt %q", name)
		}
	}
}
