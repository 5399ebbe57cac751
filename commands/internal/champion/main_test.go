package champion_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type options = fakediscord.Options

// server has a champion's role, which the bot may give.
type server struct {
	*commandtest.World
	role fakediscord.Role
}

func newServer(t *testing.T) server {
	w := commandtest.New(t)
	w.LetBotManageRoles()
	s := server{w, w.Role("Champion")}
	set := w.Owner().Run("settings", options{"champion_role": s.role})
	expect.Whispers(t, set, mention(s.role)+", for the next champion")
	expect.Hides(t, set, "⚠️")
	return s
}

func mention(role fakediscord.Role) string { return "<@&" + role.ID + ">" }

func (s server) settings() *fakediscord.Message { return s.Owner().Run("settings", nil) }

// events numbers the tournaments.
var events atomic.Uint64

// crown ends a tournament, and lets the bot do what it can.
func (s server) crown(champion commandtest.Member) {
	s.AddEvent(store.ID(events.Add(1)), champion, s.Member("gary"))
	s.Settle()
}

func (s server) expectHolders(role fakediscord.Role, members ...commandtest.Member) {
	s.T.Helper()
	s.Settle()
	var ids []string
	for _, m := range members {
		ids = append(ids, m.ID)
	}
	slices.Sort(ids)
	expect.Equal(s.T, "holders of "+role.Name, s.Discord.Holders(role), ids)
}

// failChanges gives each change of role a mishap, and counts them.
func (s server) failChanges(mishap fakediscord.Mishap) *atomic.Int32 {
	calls := new(atomic.Int32)
	s.Discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
		if !call.IsRoleChange() {
			return fakediscord.Mishap{}
		}
		calls.Add(1)
		return mishap
	})
	return calls
}

// endOutage checks that the operator has been told of it.
func (s server) endOutage() {
	s.T.Helper()
	s.Discord.Intercept(nil)
	s.Settle()
	if logged := s.Log.Take(); !strings.Contains(logged, "will try again") {
		s.T.Errorf("the log has %q", logged)
	}
}
