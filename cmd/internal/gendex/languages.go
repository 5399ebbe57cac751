package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// These ids are of languages in PokeAPI's tables.
const (
	kanaID    = "1"
	englishID = "9"
	kanjiID   = "11"
)

// languageTags gives the BCP 47 tag of every other language than English.
var languageTags = map[string]string{
	kanaID: "ja", "2": "ja-Latn", "3": "ko", "4": "zh-Hant", "5": "fr", "6": "de", "7": "es", "8": "it",
	"10": "cs", kanjiID: "ja", "12": "zh-Hans", "13": "pt-BR", "14": "es-419",
}

// translations are one thing's names, by the id of their language.
type translations map[string]string

// translationsBy reads a table of names, by the id of what is named.
func (t table) translationsBy(column string) map[string]translations {
	all := map[string]translations{}
	for id, rows := range t.by(column) {
		all[id] = translations{}
		for _, r := range rows {
			all[id][r["local_language_id"]] = r["name"]
		}
	}
	return all
}

func (t translations) all() []string { return slices.Sorted(maps.Values(t)) }

// addTo makes them all aliases, and shows each in a language that has no name yet.
func (t translations) addTo(n *dexdata.Naming) {
	n.Aliases = append(n.Aliases, t.all()...)
	for _, id := range slices.Sorted(maps.Keys(t)) {
		name := t[id]
		if id == kanaID {
			name = cmp.Or(t[kanjiID], name)
		}
		if id != englishID {
			show(n, languageTags[id], name)
		}
	}
}

func show(n *dexdata.Naming, language, name string) {
	place, found := slices.BinarySearchFunc(n.Names, language, func(local dexdata.LocalName, language string) int {
		return cmp.Compare(local.Language, language)
	})
	if !found {
		n.Names = slices.Insert(n.Names, place, dexdata.LocalName{Language: language, Name: name})
	}
}

// translate gives each of some things its identifiers and names from a pair of tables. It counts those that have none.
func translate(things []*dexdata.Naming, identifiers table, names map[string]translations) (untranslated int) {
	rows := map[string]table{}
	for _, r := range identifiers {
		// Ids from 10001 are of side games. A Z-Move has a row for "--physical" and another for "--special".
		if identifier, _, _ := strings.Cut(r["identifier"], "--"); r.number("id") <= 10000 {
			for _, key := range slices.Compact([]string{toID(identifier), toID(names[r["id"]][englishID])}) {
				rows[key] = append(rows[key], r)
			}
		}
	}
	for _, n := range things {
		own := rows[moveID(n.Name)]
		if strings.HasPrefix(n.Name, "Embody Aspect") {
			own = rows["embodyaspect"]
		}
		if len(own) == 0 {
			untranslated++
		}
		for _, r := range own {
			n.Aliases = append(n.Aliases, r["identifier"])
			names[r["id"]].addTo(n)
		}
		n.Aliases = dexdata.Keys(n.Name, n.Aliases...)
	}
	return untranslated
}

// namingsOf points to the naming of each of some records.
func namingsOf[T any](records []T, naming func(*T) *dexdata.Naming) []*dexdata.Naming {
	namings := make([]*dexdata.Naming, len(records))
	for i := range records {
		namings[i] = naming(&records[i])
	}
	return namings
}

// translateAllButPokemon fails if more lack names than the pinned tables leave without:
// the G-Max Moves, Nihil Light, the moves of GO alone, and Aura Guard.
func (m *merger) translateAllButPokemon() error {
	file, itself := &m.file, func(n *dexdata.Naming) *dexdata.Naming { return n }
	untranslated := func(things []*dexdata.Naming, identifiers, kind string) int {
		return translate(things, m.api[identifiers], m.api[kind+"_names"].translationsBy(kind+"_id"))
	}
	moves := namingsOf(file.Moves, func(move *dexdata.Move) *dexdata.Naming { return &move.Naming })
	items := namingsOf(file.Items, func(item *dexdata.Item) *dexdata.Naming { return &item.Naming })
	natures := namingsOf(file.Natures, func(nature *dexdata.Nature) *dexdata.Naming { return &nature.Naming })
	return errors.Join(
		expect("moves without translations", untranslated(moves, "moves", "move"), untranslatedMoveCount),
		expect("abilities without translations", untranslated(namingsOf(file.Abilities, itself), "abilities", "ability"), 1),
		expect("items without translations", untranslated(items, "items", "item"), 0),
		expect("natures without translations", untranslated(natures, "natures", "nature"), 0),
		expect("types without translations", untranslated(namingsOf(file.Types, itself), "types", "type"), 0),
	)
}
