package main

import (
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

// It also shows that every pair of species finishes its duel.
func TestTheCommittedCostsAreCurrent(t *testing.T) {
	for i, want := range costs() {
		if species := battle.Species(i + 1); species.Cost() != want {
			t.Fatalf("%s costs %d, but play says %d; run go generate ./engine/battle", species, species.Cost(), want)
		}
	}
}
