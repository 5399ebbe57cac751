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

func TestANatureIsFoundByItsStats(t *testing.T) {
	d := pokedex.Embedded()
	for query, want := range map[string]string{
		"+spe -spa": "Jolly", "-Atk/+SpA": "Modest", "+Sp. Def, -Speed": "Sassy", "(+Attack, −Special Attack)": "Adamant",
	} {
		if got := d.Find(query, pokedex.AnyKind); got.Name() != want || !got.Corrected {
			t.Errorf("Find(%q) = %q (corrected %t), want a correction to %s", query, got.Name(), got.Corrected, want)
		}
	}
	for _, query := range []string{"+hp -luck", "+atk +spe"} {
		if got := d.Find(query, pokedex.AnyKind); got.Nature != nil {
			t.Errorf("Find(%q) = %s", query, got.Name())
		}
	}
}
