package live_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
	"github.com/pokebot/pokebot/internal/reference"
)

// These tests are of package commentary. They stand here since only this package's tests can replay a trace.

func TestSampleBattlesHaveWords(t *testing.T) {
	t.Parallel()
	wordFolder(t, "testdata/traces")
}

func TestReferenceBattlesHaveWords(t *testing.T) {
	t.Parallel()
	wordFolder(t, reference.Path(t, "live/traces"))
}

func wordFolder(t *testing.T, folder string) {
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no traces in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			wordFile(t, path)
		})
	}
}

func wordFile(t *testing.T, path string) {
	var battles, eventCount, faulty, longestTurn, longestPage int
	live.EachTracedBattle(t, path, func(index int, events []live.Event) {
		battles++
		eventCount += len(events)
		turns := commentary.Turns(events)
		for _, turn := range turns {
			longestTurn = max(longestTurn, length(turn.Text))
		}
		for _, page := range commentary.Pages(turns) {
			longestPage = max(longestPage, length(page))
		}
		if err := errors.Join(checkEveryEventCounts(events), checkLines(turns)); err != nil {
			t.Errorf("battle %d: %v", index, err)
			if faulty++; faulty == 5 {
				t.FailNow()
			}
		}
	})
	t.Logf("%d battles, %d events; longest turn %d, longest page %d", battles, eventCount, longestTurn, longestPage)
	if battles == 0 {
		t.Error("the file holds no battle")
	}
	if longestTurn > 2000 || longestPage > 4096 {
		t.Error("a turn is over 2,000 characters, or a page over 4,096")
	}
}

// length counts in the strictest way that Discord might.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// checkEveryEventCounts finds an event without which its turn would read the same.
func checkEveryEventCounts(events []live.Event) error {
	for len(events) > 0 {
		end := 1
		for end < len(events) && events[end].Kind != live.TurnBegan {
			end++
		}
		turn := events[:end]
		events = events[end:]

		whole := commentary.LastTurn(turn)
		for i, e := range turn {
			if e.Kind == live.BattleEnded && e.Amount == 0 {
				continue
			}
			if err := checkNames(e, whole); err != nil {
				return err
			}
			changed := slices.Clone(turn)
			if e.Kind == live.Damaged && e.Amount == 0 {
				// A hit of under 1% adds nothing to a sum, so see that a harder one would.
				changed[i].Amount = 1
			} else {
				changed = slices.Delete(changed, i, i+1)
			}
			if commentary.LastTurn(changed) == whole {
				return fmt.Errorf("%+v adds no words to turn %d:\n%s", e, whole.Number, whole.Text)
			}
		}
	}
	return nil
}

// checkNames finds a name that is an id, which has no capital, or that the turn leaves out.
func checkNames(e live.Event, turn commentary.Turn) error {
	for _, name := range []string{e.Name, e.Cause.Move, e.Cause.Ability, e.Cause.Item, e.Pokemon} {
		if name != "" && name == strings.ToLower(name) {
			return fmt.Errorf("%+v has the id %q", e, name)
		}
		// The target of a move goes without saying, and a form is named only as it comes in.
		needed := name != e.Pokemon || e.Kind == live.SentOut
		if name, _, _ = strings.Cut(name, " ("); needed && !strings.Contains(turn.Text, name) {
			return fmt.Errorf("turn %d leaves out the %q of %+v:\n%s", turn.Number, name, e, turn.Text)
		}
	}
	return nil
}

var (
	marked = regexp.MustCompile(`^(🔴|🟦|▫️) (\*\*)?\p{Lu}`)
	// broken matches a placeholder, or the gap that an empty name or phrase leaves.
	broken = regexp.MustCompile(`[{}_]|  | $| 's| [,:)]|\(\)|\*\*\*\*|\bthe (lasts|side)|:$`)
	// vague matches the words that stand in when a table has no entry.
	vague = regexp.MustCompile(`takes effect|would change nothing|[Tt]he move (fails|misses)|'s move fails|\p{Lu}\w+ blocks it`)
)

func checkLines(turns []commentary.Turn) error {
	for _, turn := range turns {
		for line := range strings.SplitSeq(turn.Text, "\n") {
			if !marked.MatchString(line) || broken.MatchString(line) || vague.MatchString(line) {
				return fmt.Errorf("turn %d has the line %q", turn.Number, line)
			}
		}
	}
	return nil
}
