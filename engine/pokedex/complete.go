package pokedex

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Complete suggests at most so many entries for what has been typed so far, likeliest first:
// English names before others, and Pokémon before moves, abilities, natures and items.
func (d *Dex) Complete(typed string, kind Kind, most int) []Entry {
	if utf8.RuneCountInString(typed) > MaxQuery || most < 1 {
		return nil
	}
	ix, key := d.index(), dexdata.Fold(typed)
	if key == "" {
		if kind == AnyKind {
			kind = KindPokemon
		}
		return entriesOf(withPrefix(ix.ownNames, "", kind, most))
	}
	var list []Entry
	add := func(entries []Entry) {
		for _, e := range entries {
			if len(list) < most && !slices.ContainsFunc(list, e.is) {
				list = append(list, e)
			}
		}
	}
	result := d.Find(typed, kind)
	isSure := result.Found && !result.Corrected
	// A whole foreign name may be only the start of an English one, as the French "Gel" or "Vol" is.
	if isSure && len(ix.exact(key)) == 0 {
		add(result.all())
	}
	add(entriesOf(ix.ownNamed(key, kind)))
	add(entriesOf(ix.own.starting(key, kind, most)))
	if isSure || len(ix.exact(key)) > 0 {
		add(result.all())
	}
	add(ix.secondTypes(typed, kind))
	if len(list) < most {
		add(entriesOf(ix.other.starting(key, kind, most)))
	}
	add(result.all())
	return list
}

// ownNamed lists the English names of a kind that are exactly a key.
func (ix *index) ownNamed(key string, kind Kind) []*name {
	return slices.DeleteFunc(slices.Clone(ix.exact(key)), func(n *name) bool {
		return n.standing != ownName || !kind.admits(n.kind)
	})
}

// secondTypes completes a pair whose first type has been typed.
func (ix *index) secondTypes(typed string, kind Kind) (pairs []Entry) {
	parts := append(dexdata.Words(typed), "")
	first := ix.named(parts[0], KindType)
	if !first.Found || len(parts) > 3 || !kind.admits(KindType) {
		return nil
	}
	for t := range Type(typeCount) {
		if t != first.Types[0] && strings.HasPrefix(dexdata.Fold(t.String()), parts[1]) {
			pairs = append(pairs, Entry{Types: []Type{first.Types[0], t}})
		}
	}
	return pairs
}
