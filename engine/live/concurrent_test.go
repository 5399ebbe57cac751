package live_test

import (
	"reflect"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
)

// The race detector is this test's sharpest check.
func TestABattleCanBeReadByManyAtOnce(t *testing.T) {
	t.Parallel()
	read := func(b *live.Battle) []any {
		seen := []any{b.View(live.Nobody), b.Events()}
		for side := range live.Nobody {
			seen = append(seen, b.View(side), b.Offered(side), b.Choices(side), b.IsAsked(side), b.Team(side))
			seen = append(seen, b.Hints(side), b.HintsWith(side, live.Wait.WithTera()), b.HintsWith(side, live.Wait.WithMega()))
		}
		return seen
	}
	live.EachTracedBattle(t, "testdata/traces", func(t *testing.T, index int, b *live.Battle) {
		var first, second []any
		var readers sync.WaitGroup
		readers.Go(func() { first = read(b) })
		readers.Go(func() { second = read(b) })
		readers.Wait()
		if !reflect.DeepEqual(first, second) {
			t.Fatalf("battle %d reads in two ways", index)
		}
	})
}
