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
	for t, word := range typeKeys {
		rest, found := strings.CutSuffix(key, word)
		if !found {
			rest, found = strings.CutPrefix(key, word)
		}
		if !found {
			continue
		}
		if m := ix.named(rest, KindMove).Move; m != nil && m.Varying != nil && slices.Contains(m.Varying.Types, Type(t)) {
			return Result{Entry: Entry{Move: m}, Found: true, Corrected: true, As: new(Type(t))}
		}
	}
	return Result{}
}

// typeKeys are the types' names, folded.
var typeKeys = strings.Fields(strings.ToLower(strings.Join(typeNames[:], " ")))
