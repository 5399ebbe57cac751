package main

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

// editor stands between the games and Discord, so that a test can spoil their edits.
type editor func(ctx context.Context, discord *bot.Bot, to commands.Address, reply commands.Reply) error

func faithfully(ctx context.Context, discord *bot.Bot, to commands.Address, reply commands.Reply) error {
	return discord.Edit(ctx, to, reply)
}

type messenger struct {
	*bot.Bot
	edit editor
}

func (m messenger) Edit(ctx context.Context, to commands.Address, reply commands.Reply) error {
	return m.edit(ctx, m.Bot, to, reply)
}

// serve runs the bot in this process, until the test ends.
func serve(t *testing.T, edit editor) *fakediscord.Server {
	t.Helper()
	fake := fakediscord.New(fakediscord.Config{})
	t.Cleanup(fake.Close)
	db, err := store.Open(filepath.Join(t.TempDir(), "pokebot.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })

	logger := slog.New(slog.DiscardHandler)
	router := commands.New(commands.Config{Store: db, Logger: logger})
	discord, err := bot.New(bot.Config{
		Token: fakediscord.Token, APIURL: fake.URL, Commands: router.Definitions(), Handle: router.Handle, Logger: logger,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(router.Start(messenger{discord, edit}))
	var running sync.WaitGroup
	running.Go(func() {
		if err := discord.Run(t.Context()); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Wait)

	// The first tick online restarts every clock. Later, it could move a deadline into the same second as the next step's.
	for began := time.Now(); !discord.Online(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("the bot did not come online")
		}
	}
	if err := router.Tick(t.Context()); err != nil {
		t.Fatal(err)
	}
	return fake
}

// playTwoSteps times two steps of one battle.
func playTwoSteps(t *testing.T, edit editor) *arena {
	t.Helper()
	a := &arena{discord: serve(t, edit), battles: 1, pace: time.Second}
	a.run(newWindow(0, 2500*time.Millisecond))
	if got := a.turns.count(); got != 2 {
		t.Fatalf("%d steps were timed, want 2: %v", got, a.err())
	}
	return a
}

func TestASoundBotPasses(t *testing.T) {
	t.Parallel()
	if err := playTwoSteps(t, faithfully).err(); err != nil {
		t.Error(err)
	}
}

func TestDoublesArePlayedTapByTap(t *testing.T) {
	t.Parallel()
	a := &arena{discord: serve(t, faithfully), battles: 1, pace: time.Second, doubles: true}
	a.run(newWindow(0, 3500*time.Millisecond))
	if got := a.turns.count(); got != 3 || a.err() != nil {
		t.Errorf("%d steps were timed, want 3; the error is %v", got, a.err())
	}
}

func TestATurnLastsUntilItsSlowestMessageIsUpdated(t *testing.T) {
	t.Parallel()
	const delay = 700 * time.Millisecond
	for slow, isCard := range map[string]bool{"the card": true, "a panel": false} {
		t.Run(slow, func(t *testing.T) {
			t.Parallel()
			a := &arena{battles: 1, pace: 2 * time.Second}
			a.discord = serve(t, func(ctx context.Context, discord *bot.Bot, to commands.Address, reply commands.Reply) error {
				if isCard == (len(reply.Rows) == 1) {
					time.Sleep(delay)
				}
				return discord.Edit(ctx, to, reply)
			})
			a.run(newWindow(0, 3*time.Second))
			if got := a.turns.percentile(50); got < delay || a.err() != nil {
				t.Errorf("a turn took %v, want at least %v; the error is %v", got, delay, a.err())
			}
		})
	}
}

func TestAnEditThatIsOutOfOrderIsReported(t *testing.T) {
	t.Parallel()
	var firstEdits sync.Map
	a := playTwoSteps(t, func(ctx context.Context, discord *bot.Bot, to commands.Address, reply commands.Reply) error {
		// The first edit of a message comes again before each later one.
		if first, repeat := firstEdits.LoadOrStore(to, reply); repeat {
			if err := discord.Edit(ctx, to, first.(commands.Reply)); err != nil {
				return err
			}
		}
		return discord.Edit(ctx, to, reply)
	})
	if err := a.err(); err == nil || !strings.Contains(err.Error(), "out of order") {
		t.Errorf("the error is %v, want one about the order", err)
	}
}

func TestAFinishedBattleIsReplaced(t *testing.T) {
	t.Parallel()
	fake := serve(t, faithfully)
	a := &arena{discord: fake, battles: 1, pace: time.Second}
	red, blue := fake.Member("red"), fake.Member("blue")
	b, err := a.startBattle(red, blue)
	if err != nil {
		t.Fatal(err)
	}
	for range 2 { // It asks once.
		if _, err := red.Press(b.players[0].panel.Latest(), "Forfeit"); err != nil {
			t.Fatal(err)
		}
	}
	if err := b.awaitStep(); err != nil {
		t.Fatal(err)
	}

	a.keepPlaying(b, time.Now(), newWindow(0, 1500*time.Millisecond))
	a.leaving.Wait()
	if a.finished.Load() != 1 || a.turns.count() != 1 || a.err() != nil {
		t.Errorf("%d finished and %d steps followed, want 1 and 1; the error is %v", a.finished.Load(), a.turns.count(), a.err())
	}
}

func TestEachOfTheCrowdPlaysTheBot(t *testing.T) {
	t.Parallel()
	fake := serve(t, faithfully)
	c := &crowd{size: 2, difficulty: "hard"}
	c.run(fake, newWindow(0, 2*sparringPace))
	if c.moves.count() != 2 || c.moves.err() != nil {
		t.Errorf("the moves are %v, want 2; the error is %v", &c.moves, c.moves.err())
	}
}

func TestPositionsAreInTheOrderOfPlay(t *testing.T) {
	messages := []*fakediscord.Message{
		{Content: "⏳ Time is up <t:99:R>"},
		{Content: "✅ Time is up <t:99:R>"},
		{Content: "⏳ Time is up <t:100:R>"},
		{Rows: []fakediscord.Component{{Components: []fakediscord.Component{{Type: 2, Label: "Rematch"}}}}},
	}
	for i, a := range messages {
		for j, b := range messages {
			if got := positionOf(a).before(positionOf(b)); got != (i < j) {
				t.Errorf("message %d is before message %d: %v", i, j, got)
			}
		}
	}
}

func TestTallyGivesPercentiles(t *testing.T) {
	var waits tally
	for n := 200; n > 0; n-- {
		waits.waits = append(waits.waits, time.Duration(n)*time.Millisecond)
	}
	if got, want := waits.String(), "200 timed, median 101ms, p99 199ms, 0 failed"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
