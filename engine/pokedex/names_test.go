package pokedex

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/reference"
)

const (
	englishID = "9"
	// From this id on, the moves, abilities and types of the tables are those of side games.
	firstSideGameID = 10001
)

// officialName is a name or identifier in PokeAPI's tables.
type officialName struct {
	table, text string
	// isOwner reports whether an entry is what the name stands for.
	isOwner func(Entry) bool
}

func pokeAPITable(t *testing.T, name string) [][]string {
	t.Helper()
	return reference.CSV(t, "pokedex/pokeapi/"+name+".csv")[1:]
}

// cellsByID maps each row's id to one of its cells.
func cellsByID(rows [][]string, column int) map[string]string {
	cells := map[string]string{}
	for _, row := range rows {
		cells[row[0]] = row[column]
	}
	return cells
}

func isSpecies(number string) func(Entry) bool {
	return func(e Entry) bool {
		return e.Pokemon != nil && e.Pokemon == e.Pokemon.Species && strconv.Itoa(e.Pokemon.Number) == number
	}
}

func speciesNames(t *testing.T) (names []officialName) {
	t.Helper()
	for _, row := range pokeAPITable(t, "pokemon_species") {
		names = append(names, officialName{"species", row[1], isSpecies(row[0])})
	}
	for _, row := range pokeAPITable(t, "pokemon_species_names") {
		names = append(names, officialName{"species", row[2], isSpecies(row[0])})
	}
	return names
}

// formNames are the forms' identifiers and whole names. Where a language has only a label, such as
// "Forma de Alola", it follows the species' name. A form with no entry of its own is to find its species.
func formNames(t *testing.T) (names []officialName) {
	t.Helper()
	pokemon, forms := pokeAPITable(t, "pokemon"), pokeAPITable(t, "pokemon_forms")
	numbers, pokemonIDs := cellsByID(pokemon, 2), cellsByID(forms, 3)
	pictured := map[string]bool{}
	for _, p := range Embedded().All() {
		pictured[strconv.Itoa(p.Pictures.id)] = true
	}
	isForm := func(id string) func(Entry) bool {
		return func(e Entry) bool {
			p := e.Pokemon
			return p != nil && strconv.Itoa(p.Number) == numbers[id] && (!pictured[id] || strconv.Itoa(p.Pictures.id) == id)
		}
	}
	for _, row := range pokemon {
		names = append(names, officialName{"forms", row[1], isForm(row[0])})
	}
	for _, row := range forms {
		names = append(names, officialName{"forms", row[1], isForm(row[3])})
	}
	species := map[[2]string]string{}
	for _, row := range pokeAPITable(t, "pokemon_species_names") {
		species[[2]string{row[0], row[1]}] = row[2]
	}
	for _, row := range pokeAPITable(t, "pokemon_form_names") {
		id, label := pokemonIDs[row[0]], row[2]
		if speciesName := species[[2]string{numbers[id], row[1]}]; !strings.Contains(dexdata.Fold(label), dexdata.Fold(speciesName)) {
			label = speciesName + " " + label
		}
		if text := cmp.Or(row[3], label); text != "" {
			names = append(names, officialName{"forms", text, isForm(id)})
		}
	}
	return names
}

// namesOfKind reads a table and its names, and parts those of what the Pokédex leaves out from the rest.
func namesOfKind(t *testing.T, kind Kind, table string) (names []officialName, leftOut []string) {
	t.Helper()
	// The tables have one "As One", where the Pokédex has "As One (Glastrier)" and "As One (Spectrier)".
	keyOf := func(name string) string {
		name, _, _ = strings.Cut(name, " (")
		return dexdata.Fold(name)
	}
	held := map[string]bool{}
	for _, e := range Embedded().entries() {
		if e.Kind() == kind {
			held[keyOf(e.Name())] = true
		}
	}
	rows, owners := pokeAPITable(t, kind.String()+"_names"), map[string]string{}
	for _, row := range rows {
		if id, _ := strconv.Atoi(row[0]); row[1] == englishID && id < firstSideGameID {
			owners[row[0]] = keyOf(row[2])
			if kind != KindItem && row[2] != "Stellar" && !held[keyOf(row[2])] {
				t.Errorf("the %s lack %s", table, row[2])
			}
		}
	}
	add := func(id, text string) {
		if !held[owners[id]] {
			leftOut = append(leftOut, text)
			return
		}
		names = append(names, officialName{table, text, func(e Entry) bool { return e.Kind() == kind && keyOf(e.Name()) == owners[id] }})
	}
	for _, row := range rows {
		add(row[0], row[2])
	}
	for _, row := range pokeAPITable(t, table) {
		add(row[0], row[1])
	}
	return names, leftOut
}

var kindTables = map[Kind]string{
	KindType:    "types",
	KindMove:    "moves",
	KindAbility: "abilities",
	KindItem:    "items",
	KindNature:  "natures",
}

func TestEveryOfficialNameIsFound(t *testing.T) {
	names := slices.Concat(speciesNames(t), formNames(t))
	for kind, table := range kindTables {
		more, _ := namesOfKind(t, kind, table)
		names = append(names, more...)
	}
	byKey := map[string][]officialName{}
	for _, n := range names {
		byKey[dexdata.Fold(n.text)] = append(byKey[dexdata.Fold(n.text)], n)
	}
	tried, right, allRight := map[string]int{}, map[string]int{}, 0
	for _, n := range names {
		tried[n.table]++
		got := Embedded().Find(n.text, AnyKind)
		isExact := got.Found && !got.Corrected
		if isExact && n.isOwner(got.Entry) {
			right[n.table]++
			allRight++
			continue
		}
		isNamesake := slices.ContainsFunc(byKey[dexdata.Fold(n.text)], func(other officialName) bool { return other.isOwner(got.Entry) })
		// A term's English word wins too, as "sand" does over Sandshrew's romaji.
		if !isExact || !isNamesake && got.Term == nil || !slices.ContainsFunc(got.Others, n.isOwner) {
			t.Errorf("%q, of the %s, finds %q (corrected %t) and offers %q", n.text, n.table, got.Query(), got.Corrected, namesOf(got.Others))
		}
	}
	for table, count := range tried {
		t.Logf("%s: %d of %d", table, right[table], count)
	}
	share := 100 * float64(allRight) / float64(len(names))
	t.Logf("%.2f%% of %d", share, len(names))
	if share < 99 {
		t.Error("below 99%")
	}
}

func TestOfficialNamesThatAreLeftOutAreNotCorrected(t *testing.T) {
	for kind, table := range kindTables {
		_, leftOut := namesOfKind(t, kind, table)
		t.Logf("%s: %d names left out", table, len(leftOut))
		for _, name := range leftOut {
			if got := Embedded().Find(name, AnyKind); got.Corrected {
				t.Errorf("%q, of the %s, is corrected to %s", name, table, got.Query())
			}
		}
	}
}
