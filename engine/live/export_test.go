package live

import "testing"

// EachTracedBattle replays a file of traces with its recorded dice, and calls visit with the events of each battle.
func EachTracedBattle(tb testing.TB, path string, visit func(index int, events []Event)) {
	tb.Helper()
	eachTrace(tb, path, func(index int, battle trace) {
		b, err := battle.lineUp()
		if err == nil {
			err = battle.playOut(b)
		}
		if err != nil {
			tb.Fatalf("battle %d: %v", index, err)
		}
		visit(index, b.Events())
	})
}
