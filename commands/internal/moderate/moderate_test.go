package moderate_test

import (
	"log/slog"
	"regexp"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/logtest"
)

func TestEverythingTakesManageServer(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Beat(w.Misty)
	table := w.PokerTable()
	toVoid, toEnd := askToVoid(w), askToEnd(w)
	results, games := manager(w).Run("moderate void", nil), manager(w).Run("moderate end", nil)
	ban(w, w.Brock)

	demoted := w.Member("oak")
	for _, refusal := range []*message{
		demoted.Run("moderate ban", options{"member": w.Ash}), demoted.Run("moderate unban", options{"member": w.Brock}),
		demoted.Run("moderate bans", nil), demoted.Run("moderate end", nil), demoted.Run("moderate void", nil),
		demoted.Press(toVoid, "Void it"), demoted.Press(toEnd, "End it"),
		demoted.Choose(results, "ash beat misty"), demoted.Choose(games, "ash against misty"),
		demoted.Posted(demoted.PressID(table, "1/moderate/bans/1")),
	} {
		expect.Whispers(t, refusal, "**Manage Server**")
	}
	for _, subcommand := range []string{"end", "void"} {
		expect.Equal(t, "suggestions for a member", len(suggested(demoted, subcommand, nil)), 0)
		expect.Equal(t, "suggestions for a manager", len(suggested(manager(w), subcommand, nil)), 1)
	}
}

func TestEachActionLogsOneLineOfIDs(t *testing.T) {
	var log logtest.Book
	w := commandtest.Config{NewRouter: func(cfg commands.Config) *commands.Router {
		cfg.Logger = slog.New(slog.NewTextHandler(&log, nil))
		return commands.New(cfg)
	}}.New(t)
	oak := manager(w)
	// Each is done twice, and the second time changes nothing.
	expectLine := func(action, subject string, act func()) {
		t.Helper()
		act()
		act()
		want := regexp.MustCompile(`^time=\S+ level=INFO msg="a manager acted" action=` + action + " manager=" + oak.ID + " server=" + oak.GuildID + " " + subject + "$")
		if logged := strings.TrimSpace(log.Take()); !want.MatchString(logged) {
			t.Errorf("logged %q, want %s", logged, want)
		}
	}
	expectPress := func(action, game string, on *message, label string) {
		t.Helper()
		expectLine(action, "game="+game, func() { oak.Press(on, label) })
	}
	newest := func() string { return suggested(oak, "end", nil)[0] }

	w.Ash.Beat(w.Misty)
	expectPress("void", suggested(oak, "void", nil)[0], askToVoid(w), "Void it")
	card := w.Ash.Run("poker play", nil)
	expectPress("withdraw", newest(), card, "Withdraw")
	card = signUps(w, "live")
	expectPress("cancel", newest(), card, "Cancel")
	card = signUps(w, "live")
	expectPress("start", newest(), card, "Start")
	expectPress("end", newest(), askToEnd(w), "End it")
	expectLine("ban", "member="+w.Ash.ID, func() { ban(w, w.Ash) })
	expectLine("unban", "member="+w.Ash.ID, func() { oak.Run("moderate unban", options{"member": w.Ash}) })

	oak.Press(oak.Run("poker table", nil), "Cancel")
	expect.Equal(t, "the log of a manager's own game", log.Take(), "")
}
