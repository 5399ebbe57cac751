package pokedex_test

import (
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestEachPairOfStatsHasOneNature(t *testing.T) {
	d := pokedex.Embedded()
	changes := map[[2]string]int{}
	for _, n := range d.Natures() {
		changes[[2]string{n.Raises, n.Lowers}]++
	}
	if neutral := changes[[2]string{}]; len(d.Natures()) != 25 || neutral != 5 || len(changes) != 5*4+1 {
		t.Errorf("the natures change %v", changes)
	}
	if got := find(t, d, "Jolly").Nature.Effect; got != "Raises Speed by 10% and lowers Special Attack by 10%." {
		t.Errorf("Jolly: %s", got)
	}
}
