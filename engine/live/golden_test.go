package live

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

var update = flag.Bool("update", false, "add golden battles for new entries, or begin afresh under a new RulesVersion")

const (
	goldenPath   = "testdata/golden.jsonl"
	updateGolden = "run go test ./engine/live -run Golden -update"
)

// goldenBattle is a stored battle, and a digest of its state after every step.
type goldenBattle struct {
	Digest string `json:"digest"`
	Battle replay `json:"battle"`
}

// Battles are stored as their seed and choices, so even a draw that moves would quietly rewrite the stored ones.
// -update never replaces a battle of the current version, so it cannot hide such a change.
func TestGoldenBattlesChangeOnlyWithRulesVersion(t *testing.T) {
	battles := readGoldenBattles(t)
	for line, golden := range battles {
		if golden.goesDifferently(t) {
			t.Fatalf("line %d of %s now goes differently: if it should, raise RulesVersion and %s", line+1, goldenPath, updateGolden)
		}
	}
	for _, entry := range entriesWithEffects(t) {
		switch {
		case slices.ContainsFunc(battles, func(golden goldenBattle) bool { return golden.dependsOn(t, entry) }):
		case *update:
			battles = append(battles, findGoldenBattle(t, entry, uint64(len(battles))))
		default:
			t.Fatalf("no golden battle of version %d depends on %s: %s", RulesVersion, entry.name, updateGolden)
		}
	}
	if *update {
		writeGoldenBattles(t, battles)
	}
}

func (golden goldenBattle) goesDifferently(t *testing.T) bool {
	return digestOf(t, golden.Battle) != golden.Digest
}

func (golden goldenBattle) dependsOn(t *testing.T, entry tableEntry) bool {
	return holds(golden.Battle.Teams, entry.name) && entry.without(func() bool { return golden.goesDifferently(t) })
}

// digestOf returns the error in place of a digest if the battle cannot be played.
func digestOf(t *testing.T, stored replay) string {
	b, err := New(stored.Teams, stored.Seed)
	if err != nil {
		return err.Error()
	}
	digest := sha256.New()
	for _, choices := range stored.Choices {
		if _, err := b.Step(choices); err != nil {
			return err.Error()
		}
		digest.Write(mustStore(t, b.sim.snapshot()))
	}
	return hex.EncodeToString(digest.Sum(nil)[:8])
}

// findGoldenBattle gives an entry to one whole team, and plays at random until a battle depends on it.
func findGoldenBattle(t *testing.T, entry tableEntry, seed uint64) goldenBattle {
	random := rand.New(rand.NewPCG(seed, 0))
	for range 100_000 {
		teams := wildTeams(random, 3)
		for slot := range teams[0] {
			if set := &teams[0][slot]; !slices.Contains(set.Moves, entry.name) {
				entry.give(set)
			}
		}
		b := mustBegin(t, teams, random.Uint64())
		for !isOver(b) {
			mustStep(t, b, anyChoices(random, b))
		}
		if golden := (goldenBattle{digestOf(t, b.replay), b.replay}); golden.dependsOn(t, entry) {
			return golden
		}
	}
	t.Fatalf("%s changed none of the battles that were tried", entry.name)
	return goldenBattle{}
}

// readGoldenBattles leaves out those of other versions.
func readGoldenBattles(t *testing.T) []goldenBattle {
	text, err := os.ReadFile(goldenPath)
	if err != nil {
		t.Fatal(err)
	}
	var battles []goldenBattle
	for line := range bytes.Lines(text) {
		var golden goldenBattle
		if err := json.Unmarshal(line, &golden); err != nil {
			t.Fatal(err)
		}
		if golden.Battle.Rules == RulesVersion {
			battles = append(battles, golden)
		}
	}
	return battles
}

func writeGoldenBattles(t *testing.T, battles []goldenBattle) {
	var text []byte
	for _, golden := range battles {
		text = append(text, mustStore(t, golden)...)
		text = append(text, '\n')
	}
	if err := os.WriteFile(goldenPath, text, 0o600); err != nil {
		t.Fatal(err)
	}
}
