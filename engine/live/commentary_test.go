package live_test

import (
	"errors"
	"fmt"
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
	wordFolder(t, reference.Path(t, "battles/traces"))
}

func wordFolder(t *testing.T, folder string) {
	live.EachTracedBattle(t, folder, func(t *testing.T, index int, b *live.Battle) {
		turns := commentary.Turns(b.Rules(), b.Events())
		if err := errors.Join(checkEveryEventCounts(b.Rules(), b.Events()), checkLines(turns), checkLengths(turns)); err != nil {
			t.Fatalf("battle %d: %v", index, err)
		}
	})
}

func checkLengths(turns []commentary.Turn) error {
	for _, turn := range turns {
		if length(turn.Text) > 2000 {
			return fmt.Errorf("turn %d is over 2,000 characters:\n%s", turn.Number, turn.Text)
		}
	}
	if slices.ContainsFunc(commentary.Pages(turns), func(page string) bool { return length(page) > 4096 }) {
		return errors.New("a page is over 4,096 characters")
	}
	return nil
}

// length counts in the strictest way that Discord might.
func length(text string) int { return len(utf16.Encode([]rune(text))) }

// checkEveryEventCounts finds an event without which its turn would read the same.
func checkEveryEventCounts(rules live.Rules, events []live.Event) error {
	for len(events) > 0 {
		end := 1
		for end < len(events) && events[end].Kind != live.TurnBegan {
			end++
		}
		turn := events[:end]
		events = events[end:]
		whole := commentary.LastTurn(rules, turn)
		for i, e := range turn {
			if err := checkNames(e, whole); err != nil {
				return err
			}
			if !goesWithoutSaying(turn, i) && commentary.LastTurn(rules, slices.Delete(slices.Clone(turn), i, i+1)) == whole {
				return fmt.Errorf("%+v adds no words to turn %d:\n%s", e, whole.Number, whole.Text)
			}
		}
	}
	return nil
}

// goesWithoutSaying reports whether an event is told well enough by another.
func goesWithoutSaying(turn []live.Event, i int) bool {
	e := turn[i]
	sameCause := func(kinds ...live.EventKind) bool {
		return slices.ContainsFunc(turn[i+1:], func(later live.Event) bool {
			return later.Cause == e.Cause && slices.Contains(kinds, later.Kind)
		})
	}
	switch e.Kind {
	case live.BattleEnded, live.Damaged, live.Healed:
		// The result is the caller's to tell, and under 1% adds nothing to a sum.
		return e.Amount == 0
	case live.Announced:
		return sameCause(live.StatChanged, live.CouldNotMove)
	case live.SubstituteHit:
		return sameCause(live.Ended)
	case live.Endured:
		return slices.ContainsFunc(slices.Concat(turn[:i], turn[i+1:]), func(other live.Event) bool {
			return other.Kind == e.Kind && other.Cause == e.Cause
		})
	case live.Ended:
		// Wish is told by its healing, and what Court Change takes away by where it goes.
		return e.Condition == live.Wish || e.Condition == live.Yawn || e.Condition == live.FutureAttack || sameCause(live.Began)
	default:
		return false
	}
}

// checkNames finds a name that is an id, which has no capital, or that the turn leaves out.
func checkNames(e live.Event, turn commentary.Turn) error {
	names := []string{e.Cause.Move, e.Cause.Ability, e.Cause.Item}
	if !slices.Contains([]live.EventKind{live.Terastallized, live.Revived, live.Began, live.TypeChanged}, e.Kind) {
		names = append(names, e.Name)
	}
	for _, name := range names {
		if name != "" && name == strings.ToLower(name) {
			return fmt.Errorf("%+v has the id %q", e, name)
		}
		// A form is named only as it comes in.
		if name, _, _ = strings.Cut(name, " ("); !strings.Contains(turn.Text, name) {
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
	vague = regexp.MustCompile(`would change nothing|The move |\p{Lu}\w+ blocks it`)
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
