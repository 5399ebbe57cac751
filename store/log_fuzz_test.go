package store

import (
	"encoding/binary"
	"runtime"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

func FuzzDecodeLog(f *testing.F) {
	glitched, err := battle.ClassicTeam(1, 0, 0, 1)
	check(f, err)
	for mode := range battle.Mode(3) {
		_, log, err := battle.Record(battle.Setup{Mode: mode, Seed: 1, Entries: [2]battle.Entry{{Team: teams[0]}, {Team: glitched}}})
		check(f, err)
		f.Add(encodeLog(log))
	}
	f.Add(encodeLog(battle.Log{}))
	f.Add(binary.AppendUvarint(nil, 1<<30)) // A team far longer than the data.
	pair := [2]battle.Lineup{{{}}, {{}}}
	f.Add(encodeLog(battle.Log{Teams: pair, Rounds: []battle.Round{{Events: []battle.Event{{Side: 2}}}}}))
	f.Add(encodeLog(battle.Log{Teams: pair, Rounds: []battle.Round{{Slots: [2]int{1, 0}, Events: []battle.Event{{}}}}}))

	f.Fuzz(func(t *testing.T, data []byte) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		log, ok := decodeLog(data)
		runtime.ReadMemStats(&after)
		// A byte may stand for a fighter, a round and an event at once. The rest is for other goroutines.
		if used, limit := after.TotalAlloc-before.TotalAlloc, uint64(256*len(data)+1<<20); used > limit {
			t.Errorf("decoding %d bytes allocated %d", len(data), used)
		}
		if !ok {
			return
		}
		log.After(len(log.Rounds)) // A replay must not panic.
		again, ok := decodeLog(encodeLog(log))
		equal(t, "decoded again", ok, true)
		equal(t, "log", again, log)
	})
}
