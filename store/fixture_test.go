package store

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var updateGolden = flag.Bool("update", false, "rewrite what the fixtures are expected to hold")

// Each fixture is the file of a terminal chat in which every feature was used. Once released, it is never made again.
func TestEveryFormatOpensWhole(t *testing.T) {
	for format := 1; format <= formatVersion; format++ {
		name := fmt.Sprint("format", format)
		t.Run(name, func(t *testing.T) { checkFixture(t, "testdata/"+name) })
	}
}

func checkFixture(t *testing.T, fixture string) {
	path := tempPath(t)
	check(t, os.WriteFile(path, readFile(t, fixture+".bolt"), 0o600))
	got := map[string]any{}
	view(t, openAt(t, path), func(tx *Tx) {
		for _, b := range buckets {
			got["entries in "+string(b)] = len(tx.keys(b, nil))
		}
		for _, k := range tx.keys(bucket(users), nil) {
			export := tx.Export(k.parts(1)[0])
			got["user "+export.UserID] = export
			for _, standing := range export.Standings {
				got["ladder "+string(standing.Game)] = tx.Standings(standing.Ladder, 0, 10)
				got["server"] = tx.Server(standing.Server)
			}
		}
		for _, k := range tx.keys(logs, nil) {
			log := tx.Log(k.id())
			got["log "+k.id().String()] = []any{log.Teams[0].String(), log.Teams[1].String(), log.Rounds[0], log.After(len(log.Rounds))[0].String()}
		}
		for _, room := range rooms.scan(tx, nil) {
			got["room "+room.ID.String()] = room
		}
	})

	var text []byte
	for _, name := range slices.Sorted(maps.Keys(got)) {
		value, err := json.Marshal(got[name])
		check(t, err)
		text = fmt.Appendf(text, "%s: %s\n", name, value)
	}
	if *updateGolden {
		check(t, os.WriteFile(fixture+".txt", text, 0o600))
	}
	if diff := cmp.Diff(string(readFile(t, fixture+".txt")), string(text)); diff != "" {
		t.Error(diff)
	}
}
