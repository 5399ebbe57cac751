package route

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

type logRef struct {
	Match store.ID
	Page  int
	Flag  bool
	Name  string
}

var logRoute = New[logRef]("battle/log/{match}/{page}/{flag?}/{name?}")

func parseID(id string) (logRef, bool) {
	name, segments := splitID(id)
	ref, ok := logRoute.parse(segments)
	return ref, ok && name == logRoute.name
}

func TestIDsAndTheirArguments(t *testing.T) {
	for id, want := range map[string]logRef{
		"1/battle/log/z/2":          {Match: 35, Page: 2},
		"1/battle/log/10/-1/true":   {Match: 36, Page: -1, Flag: true},
		"1/battle/log/z/0/false/ab": {Match: 35, Name: "ab"},
	} {
		if got, ok := parseID(id); !ok || got != want || logRoute.ID(want) != ui.ID(id) {
			t.Errorf("%s is read as %+v (%t), and written as %s", id, got, ok, logRoute.ID(want))
		}
	}
}

func TestABadArgumentIsRefusedAndNotReadAsZero(t *testing.T) {
	for _, id := range []string{
		"1/battle/log", "1/battle/log/z", "1/battle/log/?/1", "1/battle/log/z/x", "1/battle/log/z/1e3", "1/battle/log/z/",
		"1/battle/log/z/99999999999999999999", "1/battle/log/z/1/maybe", "1/battle/log/z/1/true/a/b", "2/battle/log/z/1",
	} {
		if ref, ok := parseID(id); ok {
			t.Errorf("%s is read as %+v", id, ref)
		}
	}
}

func TestAPatternThatDoesNotFitPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a route was made for an argument that has no field")
		}
	}()
	New[logRef]("battle/log/{round}")
}

func TestAMillionIsAWholeNumber(t *testing.T) {
	count := Int("count", "How many", 1, 2_000_000)
	got := 0
	run := func(req *Request) (ui.Reply, error) {
		got = count.Get(req)
		return ui.Reply{}, nil
	}
	mux := NewMux(Feature{Commands: []Command{{Name: "count", Policy: Open, Options: []AnyOption{count}, Run: run}}})

	var interaction discordgo.Interaction
	payload := `{"type":2,"user":{"id":"1"},"data":{"name":"count","options":[{"name":"count","type":4,"value":1000000}]}}`
	var req Request
	err := errors.Join(json.Unmarshal([]byte(payload), &interaction), req.Decode(t.Context(), &Services{Now: time.Now}, Interaction{Interaction: &interaction}))
	if err == nil {
		_, err = mux.Handle(&req)
	}
	if err != nil || got != 1_000_000 {
		t.Errorf("got %d, %v", got, err)
	}
}

// Whatever is accepted means the same when it is written out again.
func FuzzRoute(f *testing.F) {
	for _, id := range []string{"1/battle/log/z/2", "1/battle/log/z/+2/T/é", "1/battle/log//", "1/", ""} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		ref, ok := parseID(id)
		if again, okAgain := parseID(string(logRoute.ID(ref))); ok && (!okAgain || again != ref) {
			t.Errorf("%q is %+v, which comes back as %+v", id, ref, again)
		}
	})
}
