package live

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/reference"
)

const scopePath = "../../cmd/internal/recorder/scope.txt"

// scopeLists holds Showdown's ids by mechanics and then by table.
type scopeLists map[string]map[string][]string

func readScope(t *testing.T) scopeLists {
	t.Helper()
	text, err := os.ReadFile(scopePath)
	if err != nil {
		t.Fatal(err)
	}
	scope := scopeLists{"gen9": {}, "champions": {}}
	for _, section := range strings.Split(string(text), "\n[")[1:] {
		heading, ids, _ := strings.Cut(section, "]")
		mechanics, table, _ := strings.Cut(heading, " ")
		scope[mechanics][table] = strings.Fields(ids)
	}
	return scope
}

func TestReferenceScope(t *testing.T) {
	text, err := os.ReadFile(reference.Path(t, "battles/scope.json"))
	if err != nil {
		t.Fatal(err)
	}
	var want scopeLists
	if err := json.Unmarshal(text, &want); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, readScope(t), cmpopts.SortSlices(strings.Compare)); diff != "" {
		t.Errorf("the scopes differ (-reference +ours):\n%s", diff)
	}
}

func TestASetMayNameAllThatIsInScopeAndNoMore(t *testing.T) {
	got := map[string][]string{"moves": {"struggle"}}
	for _, name := range wildNames().species {
		got["species"] = append(got["species"], byName.species[name].showdownID())
	}
	for table, names := range map[string][]string{
		"moves": wildNames().moves, "abilities": wildNames().abilities, "items": wildNames().items,
	} {
		for _, name := range names {
			if name != "" {
				got[table] = append(got[table], showdownID(name))
			}
		}
	}

	scope := readScope(t)
	for table, ids := range got {
		want := slices.Concat(scope["gen9"][table], scope["champions"][table])
		slices.Sort(want)
		slices.Sort(ids)
		if diff := cmp.Diff(slices.Compact(want), ids); diff != "" {
			t.Errorf("the %s differ (-scope.txt +tables):\n%s", table, diff)
		}
	}
}

var dexEntries = sync.OnceValue(func() map[string]*pokedex.Pokemon {
	entries := map[string]*pokedex.Pokemon{}
	for _, p := range pokedex.Embedded().All() {
		entries[p.Name] = p
	}
	return entries
})

// dexEntry finds a Pokémon by its exact name, or returns nil.
func dexEntry(name string) *pokedex.Pokemon { return dexEntries()[name] }

func TestSpeciesAgreeWithThePokedex(t *testing.T) {
	type figures struct {
		Number int
		Types  []pokedex.Type
		Stats  pokedex.Stats
		Weight int32
	}
	for _, ours := range speciesFigures[1:] {
		entry := dexEntry(ours.name)
		if entry == nil {
			t.Errorf("the Pokédex has no Pokémon spelt %q", ours.name)
			continue
		}
		base := func(stat Stat) int { return int(ours.base[stat]) }
		got := figures{ours.number, typing{ours.types[0], ours.types[1], noType}.list(), pokedex.Stats{
			HP: base(HP), Attack: base(Attack), Defense: base(Defense),
			SpecialAttack: base(SpAttack), SpecialDefense: base(SpDefense), Speed: base(Speed),
		}, ours.weight}
		want := figures{entry.Number, entry.Types, entry.Stats, int32(math.Round(entry.WeightKg * 10))}
		if !cmp.Equal(want, got) {
			t.Errorf("%s is %+v, and in the Pokédex %+v", ours.name, got, want)
		}
	}
}

func TestMovesAgreeWithThePokedex(t *testing.T) {
	categories := [...]string{statusMove: "Status", physical: "Physical", special: "Special"}
	listed := map[string]*pokedex.Move{}
	for _, m := range pokedex.Embedded().Moves() {
		listed[m.Name] = m
	}
	for _, name := range wildNames().moves {
		m, entry := moveFigures[byName.moves[name]], listed[name]
		if entry == nil || entry.Main == nil {
			t.Errorf("the Pokédex has no move spelt %q", name)
			continue
		}
		got := pokedex.MainMove{
			Category: categories[m.category], Power: m.power, Accuracy: m.accuracy, PP: m.pp, Priority: m.priority,
		}
		if got != *entry.Main || m.typ != entry.Type {
			t.Errorf("%s is %v %+v, and in the Pokédex %v %+v", name, m.typ, got, entry.Type, *entry.Main)
		}
	}
}

func TestAbilitiesAndItemsAreSpeltAsInThePokedex(t *testing.T) {
	listed := map[string]bool{"": true}
	// The Pokédex does not have these items at all, nor Silvally's memories and Genesect's drives.
	for _, name := range []string{"Bottle Cap", "Gold Bottle Cap", "Leek", "Pretty Feather", "Rare Bone", "Thick Club"} {
		listed[name] = true
	}
	for _, item := range itemFigures {
		listed[item.name] = listed[item.name] || item.family == memoryDisc || item.family == drive
	}
	for _, entry := range pokedex.Embedded().Abilities() {
		listed[entry.Name] = true
	}
	for _, entry := range pokedex.Embedded().Items() {
		listed[entry.Name] = true
	}
	for _, name := range slices.Concat(wildNames().abilities, wildNames().items) {
		// The Pokédex has one entry for the forms of As One, and one for those of Embody Aspect.
		if plain, _, _ := strings.Cut(name, " ("); !listed[name] && !listed[plain] {
			t.Errorf("the Pokédex has nothing spelt %q", name)
		}
	}
}

func TestAbilitiesThatOnlyTell(t *testing.T) {
	foe := knowing("Blissey", "Tackle", "Crunch", "Swords Dance").withItem("Leftovers")
	tests := []struct {
		ability string
		foe     Set
		// kind is 0 if it has nothing to tell.
		kind  EventKind
		shows string
	}{
		{"Anticipation", foe, Announced, ""},
		{"Anticipation", knowing("Blissey", "Fissure"), Announced, ""},
		{"Anticipation", knowing("Blissey", "Hyper Beam", "Taunt"), 0, ""},
		{"Forewarn", foe, MoveShown, "Crunch"},
		{"Forewarn", knowing("Blissey", "Crunch", "Counter"), MoveShown, "Counter"},
		{"Forewarn", knowing("Blissey", "Splash"), 0, ""},
		{"Frisk", foe, ItemShown, "Leftovers"},
		{"Frisk", foe.withItem(""), 0, ""},
	}
	for _, test := range tests {
		events := oneOnOne(t, knowing("Mew", "Splash").withAbility(test.ability), test.foe).Events()
		var told Event
		if i := slices.IndexFunc(events, func(e Event) bool { return e.Cause.Ability == test.ability }); i >= 0 {
			told = events[i]
		}
		if told.Kind != test.kind || test.shows != "" && (told.Name != test.shows || told.Pokemon != "Blissey") {
			t.Errorf("%s against %v gave %q", test.ability, test.foe, briefs(events))
		}
	}
}
