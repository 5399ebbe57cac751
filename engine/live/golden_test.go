package live

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/fnv"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

var updateGolden = flag.Bool("update", false, "add golden battles for new traces, or begin afresh under a new RulesVersion")

const (
	goldenPath     = "testdata/golden.json"
	goldenSteps    = 16
	toUpdateGolden = "run go test ./engine/live -run Golden -update"
)

// goldenBattles leads from a battle's seed to a digest of its state after every step.
type goldenBattles struct {
	Version int               `json:"version"`
	Digests map[uint32]uint32 `json:"digests"`
}

// Battles are stored as their seed and choices, so even a draw that moves would quietly rewrite the stored ones. Here
// the sample's teams, which have every entry, play with the engine's own dice. -update never replaces a digest of the
// current version, so it cannot hide such a change.
func TestGoldenBattlesChangeOnlyWithRulesVersion(t *testing.T) {
	t.Parallel()
	stored := readGoldenDigests(t)
	played := goldenBattles{RulesVersion, map[uint32]uint32{}}
	for _, battle := range sampleBattles(t) {
		seed, digest := playGolden(t, battle)
		played.Digests[seed] = digest
		if want, known := stored[seed]; known && digest != want {
			t.Fatalf("battle %d now goes differently: if it should, raise RulesVersion and %s", seed, toUpdateGolden)
		} else if !known && !*updateGolden {
			t.Fatalf("%s lacks a battle of the sample under version %d: %s", goldenPath, RulesVersion, toUpdateGolden)
		}
	}
	if *updateGolden {
		writeGoldenBattles(t, played)
	}
}

// playGolden takes its seed from the teams. It makes a trace's choices where they are legal, since those set its
// effects off, and otherwise random ones.
func playGolden(t *testing.T, battle trace) (seed, digest uint32) {
	sum := fnv.New32a()
	fmt.Fprint(sum, battle.Rules, battle.Doubles, battle.Teams)
	seed = sum.Sum32()

	// A trace has no team preview, and leaves no gender to the seed.
	rules, teams := battle.rules(), battle.teams()
	rules.Preview = seed%16 == 0
	teams[0][0].Gender = ""

	b := mustBeginUnder(t, rules, teams, uint64(seed))
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for number := 1; number <= goldenSteps && !isOver(b); number++ {
		var choices [2]Choice
		for who := range Nobody {
			choices[who] = battle.Steps[min(number, len(battle.Steps)-1)].choiceOf(b.sim, who)
			switch {
			case !b.IsAsked(who):
				choices[who] = Wait
			case !b.sim.isLegal(who, choices[who]):
				choices[who] = anyOf(random, slices.Sorted(slices.Values(b.Choices(who))))
			}
		}
		mustStep(t, b, choices)
		sum.Write(mustStore(t, b.sim.snapshot()))
	}
	return seed, sum.Sum32()
}

// readGoldenDigests returns none if they are of another version.
func readGoldenDigests(t *testing.T) map[uint32]uint32 {
	text, err := os.ReadFile(goldenPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var stored goldenBattles
	if err := errors.Join(err, json.Unmarshal(text, &stored)); err != nil {
		t.Fatal(err)
	}
	if stored.Version != RulesVersion {
		return nil
	}
	return stored.Digests
}

func writeGoldenBattles(t *testing.T, battles goldenBattles) {
	text, err := json.MarshalIndent(battles, "", "\t")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(goldenPath, append(text, '\n'), 0o600); err != nil {
		t.Fatal(err)
	}
}
