package live

import (
	"slices"
	"strings"
	"testing"
)

// tableEntry is a move, ability or item whose effect a test can take away, to learn whether a battle depends on it.
type tableEntry struct {
	// key is its table and Showdown's id, as in "item metronome".
	key string
	// standIn is the key of the entry whose place it borrows meanwhile, if any. A battle that has that one proves nothing.
	standIn string
	// without runs a check while the entry does nothing.
	without func(check func() bool) bool
}

// tableEntries lists all that a set may name. Their without changes the tables, so the test must not be parallel.
func tableEntries(t *testing.T) (entries []tableEntry) {
	t.Helper()
	// This panics in a parallel test.
	t.Setenv("LIVE_TABLES", "changing")

	for _, name := range wildNames().moves {
		entries = append(entries, moveEntry(byName.moves[name]))
	}
	for id := noAbility + 1; id < abilityCount; id++ {
		entries = append(entries, abilityEntry(id))
	}
	for id := noItem + 1; id < itemCount; id++ {
		entries = append(entries, itemEntry(id))
	}
	return entries
}

// replace puts a value in a place, and returns what undoes that.
func replace[T any](place *T, value T) (undo func()) {
	original := *place
	*place = value
	return func() { *place = original }
}

// moveEntry keeps what a trace would miss at once: the move's PP, its target and its turn.
func moveEntry(id moveID) tableEntry {
	return tableEntry{key: "move " + showdownID(id.name()), without: func(check func() bool) bool {
		for _, mech := range []*mechanics{Gen9.load(), Champions.load()} {
			m := &mech.moves[id]
			idle := mech.moves[noMove]
			idle.id, idle.name, idle.flags = id, m.name, m.flags&noPPUps
			idle.pp, idle.target, idle.priority = m.pp, m.target, m.priority
			defer replace(m, idle)()
		}
		return check()
	}}
}

// abilityEntry empties the entry. Some rules ask for an ability by its id, so sets also get an idle one under its name.
func abilityEntry(id abilityID) tableEntry {
	const standIn = abilityBallFetch
	name := id.name()
	return tableEntry{"ability " + showdownID(name), "ability " + showdownID(standIn.name()), func(check func() bool) bool {
		defer replace(&abilities[id], abilities[standIn])()
		defer replace(&abilityFigures[standIn], abilityFacts{name: name})()
		defer func() { byName.abilities[name] = id }()
		byName.abilities[name] = standIn
		return check()
	}}
}

// itemEntry gives sets an idle item under the entry's name.
func itemEntry(id itemID) tableEntry {
	const standIn = itemMetalAlloy
	name := id.name()
	return tableEntry{"item " + showdownID(name), "item " + showdownID(standIn.name()), func(check func() bool) bool {
		defer replace(&itemFigures[standIn], itemFacts{name: name})()
		defer func() { byName.items[name] = id }()
		byName.items[name] = standIn
		return check()
	}}
}

// keys lists the moves that a battle's players chose, its items, and the abilities of its sets and their forms.
func (tr trace) keys() (keys []string) {
	for _, set := range slices.Concat(tr.Teams[:]...) {
		keys = append(keys, "ability "+set.Ability, "item "+set.Item)
	}
	for _, step := range tr.Steps {
		for _, choice := range slices.Concat(step.Choices[:]...) {
			if words := strings.Fields(choice); len(words) > 1 && words[0] == "move" {
				keys = append(keys, "move "+words[1])
			}
		}
		for _, active := range slices.Concat(step.State.Sides[0].Active, step.State.Sides[1].Active) {
			keys = append(keys, "ability "+active.Ability)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// dependsOn reports whether a battle that agrees with Showdown's would no longer do so without the entry.
func (tr trace) dependsOn(entry tableEntry) bool {
	return !slices.Contains(tr.keys(), entry.standIn) && entry.without(func() bool { return tr.replay() != nil })
}
