package pokedex

import (
	"slices"
	"strings"
)

// Varying is the types that a move can have.
type Varying struct {
	// By is what decides, to follow "depends on".
	By    string
	Types []Type
	// Stellar says that it can also have that type, which is not one of the 18.
	Stellar bool
}

// All lists the Types, and then Stellar if the move can have it.
func (v *Varying) All() []Type {
	types := slices.Clone(v.Types)
	if v.Stellar {
		types = append(types, Stellar)
	}
	return types
}

// varyingMoves has each move that the data marks as one whose type varies.
var varyingMoves = map[string]*Varying{
	"Aura Wheel":       {By: "Morpeko's mode", Types: []Type{Electric, Dark}},
	"Hidden Power":     {By: "its user's IVs", Types: Types()[Fire:Fairy]},
	"Ivy Cudgel":       {By: "Ogerpon's mask", Types: []Type{Grass, Water, Fire, Rock}},
	"Judgment":         {By: "its user's Plate", Types: Types()},
	"Multi-Attack":     {By: "its user's Memory", Types: Types()},
	"Natural Gift":     {By: "its user's Berry", Types: Types()},
	"Raging Bull":      {By: "Tauros's breed", Types: []Type{Normal, Fighting, Fire, Water}},
	"Revelation Dance": {By: "its user's first type", Types: Types()},
	"Techno Blast":     {By: "its user's Drive", Types: []Type{Normal, Fire, Water, Electric, Ice}},
	"Tera Blast":       {By: "what its user has Terastallized into", Types: Types(), Stellar: true},
	"Tera Starstorm":   {By: "Terapagos's form", Types: []Type{Normal}, Stellar: true},
	"Terrain Pulse":    {By: "the terrain", Types: []Type{Normal, Electric, Grass, Fairy, Psychic}},
	"Weather Ball":     {By: "the weather", Types: []Type{Normal, Fire, Water, Rock, Ice}},
}

// typedMove reads a move whose type varies, with one of those types before or after it.
func (ix *index) typedMove(key string, kind Kind) Result {
	if !kind.admits(KindMove) {
		return Result{}
	}
	// At most one type leaves a move's whole name, so the order does not matter.
	for word, t := range typeKeys {
		rest, found := strings.CutSuffix(key, word)
		if !found {
			rest, found = strings.CutPrefix(key, word)
		}
		if !found {
			continue
		}
		if m := ix.named(rest, KindMove).Move; m != nil && m.Varying != nil && slices.Contains(m.Varying.All(), t) {
			return Result{Entry: Entry{Move: m}, Found: true, Corrected: true, As: &t}
		}
	}
	return Result{}
}

// typeKeys has the types that a move can have, by their folded names.
var typeKeys = func() map[string]Type {
	keys := map[string]Type{}
	for _, t := range append(Types(), Stellar) {
		keys[strings.ToLower(t.String())] = t
	}
	return keys
}()
