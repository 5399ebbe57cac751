package live

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// tableEntry is a move, ability or item whose effect a test can take away, to learn whether a battle depends on it.
type tableEntry struct {
	name string
	// give puts it in a set.
	give func(set *Set)
	// without runs a check while the entry does nothing. That changes the tables, so the test must not be parallel.
	without func(check func() bool) bool
}

// entriesWithEffects lists the tables, but for the likes of Splash and Run Away, which do nothing already.
func entriesWithEffects(t *testing.T) []tableEntry {
	t.Helper()
	// This panics in a parallel test.
	t.Setenv("LIVE_TABLES", "changing")

	var entries []tableEntry
	for name, id := range loadIndex().moves {
		if m := &moves[id]; name != "Splash" {
			idle := move{name: name, target: m.target, pp: m.pp, priority: m.priority}
			entries = append(entries, tableEntry{name, func(set *Set) { set.Moves[0] = name }, replacing(m, idle)})
		}
	}
	for name, id := range loadIndex().abilities {
		if idle := (ability{name: name}); !reflect.DeepEqual(abilities[id], idle) {
			entries = append(entries, tableEntry{name, func(set *Set) { set.Ability = name }, replacing(&abilities[id], idle)})
		}
	}
	for name, id := range loadIndex().items {
		if idle := (item{name: name}); !reflect.DeepEqual(items[id], idle) {
			entries = append(entries, tableEntry{name, func(set *Set) { set.Item = name }, replacing(&items[id], idle)})
		}
	}
	slices.SortFunc(entries, func(a, b tableEntry) int { return strings.Compare(a.name, b.name) })
	return entries
}

func replacing[Entry any](place *Entry, idle Entry) func(check func() bool) bool {
	return func(check func() bool) bool {
		original := *place
		defer func() { *place = original }()
		*place = idle
		return check()
	}
}
