package holdem_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/holdem"
)

// screens is the words and buttons of the card, and of each panel by its seat.
func (tb *table) screens() map[int]string {
	card := tb.current()
	screens := map[int]string{holdem.Spectator: fmt.Sprint(card.Text(), card.Buttons())}
	for seat := range tb.panels {
		panel := tb.panel(seat)
		screens[seat] = fmt.Sprint(panel.Text(), panel.Buttons())
	}
	return screens
}

func (tb *table) expectCountedOnce() {
	tb.T.Helper()
	for _, m := range tb.players {
		expect.Equal(tb.T, m.Name+"'s games", tally(tb.World, m).Games(), 1)
	}
}

// dyingMessenger sends no edit once it is dead, like a bot that was killed just after a commit.
type dyingMessenger struct {
	commands.Messenger
	dead *atomic.Bool
}

func (m dyingMessenger) Edit(ctx context.Context, to commands.Address, reply commands.Reply) error {
	if m.dead.Load() {
		return nil
	}
	return m.Messenger.Edit(ctx, to, reply)
}

func TestARestartAfterEveryStepChangesNothing(t *testing.T) {
	skipIfShort(t)
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		lobby := gather(2, w.Ash, w.Misty)
		w.Restart()
		tb := start(w, lobby, w.Ash, w.Misty)
		// The bots are short of chips, so that a member wins and the table counts.
		tb.redeal(dryBoard+" As Ah 4d 5h 8s 8h Ks Kh", []int{1980, 20, 20, 1980})
		tb.playOut(seeded(1), func() {
			before := tb.screens()
			w.Restart()
			expect.Equal(t, "the messages", tb.screens(), before)
		})
		tb.expectCountedOnce()
	})
}

func TestEditsThatAKillLostAreMadeAtTheNextStart(t *testing.T) {
	var dead atomic.Bool
	w := commandtest.Config{WrapMessenger: func(m commands.Messenger) commands.Messenger {
		dead.Store(false)
		return dyingMessenger{m, &dead}
	}}.New(t)
	tb := threeHanded(w)
	dead.Store(true)
	tb.playOut(seeded(2), func() {
		stale := tb.screens()
		w.Restart()
		if fresh := tb.screens(); fresh[ash] == stale[ash] && fresh[misty] == stale[misty] && fresh[brock] == stale[brock] {
			t.Fatalf("the panels still read as they did:\n%s", stale[ash])
		}
		dead.Store(true)
	})
	for seat := range tb.panels {
		expect.Equal(t, "the panel's buttons", tb.panel(seat).Buttons(), []string{"Rematch", "Past hands", "Info"})
	}
	tb.expectCountedOnce()
}

// killBeforeThought stores a member's action, as a bot does that is killed before it can think about what follows.
func (tb *table) killBeforeThought(action holdem.Action) {
	tb.T.Helper()
	room := tb.room()
	var state map[string]json.RawMessage
	must(tb.T, json.Unmarshal(room.State, &state))
	var played holdem.Table
	must(tb.T, json.Unmarshal(state["table"], &played))
	must(tb.T, played.Act(tb.view().Turn, action))
	var err error
	state["table"], err = json.Marshal(&played)
	must(tb.T, err)
	room.State, err = json.Marshal(state)
	must(tb.T, err)
	room.Step++
	room.Clock = 2 * time.Second
	room.Due = tb.Now().Add(room.Clock)
	tb.put(room)
	tb.RestartAfter(time.Minute)
}

func TestAKillBeforeABotsMoveOnlyDelaysIt(t *testing.T) {
	w := commandtest.New(t)
	tb := begin(w, 1, w.Ash)
	tb.redeal(dryBoard+" As Ah Ks Kh", nil)
	tb.killBeforeThought(holdem.Action{Kind: holdem.Call})
	expect.Says(t, tb.current(), "One moment")
	moves := len(tb.view().Moves)
	w.Wait(2 * time.Second)
	expect.Hides(t, tb.current(), "One moment")
	expect.Equal(t, "the seat of the next move", tb.view().Moves[moves].Seat, 1)
}

func TestAKillBeforeTheLastHandIsRecordedDodgesNoLoss(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.play("All in")
	tb.killBeforeThought(holdem.Action{Kind: holdem.Call})
	w.Wait(2 * time.Second)
	expect.Says(t, tb.current(), "ash wins", "Odds when all in")
	tb.expectRecords(won, lost)
}

func TestTimeThatTheBotWasDownCountsAgainstNobody(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	w.Wait(40 * time.Second)
	w.RestartAfter(time.Hour) // Every token has expired.
	expect.Says(t, tb.current(), "**ash** to act", fromNow(w, timeToAct))
	expect.Says(t, tb.press(ash, tb.panels[ash].Latest(), "Call"), "**misty** to act")
	expect.Says(t, tb.play("Check"), "Board")
}

// dawdle checks and calls, 40 seconds a turn, for longer than two tokens last. Each presses on the message that on gives.
func (tb *table) dawdle(on func(seat int) *message) {
	tb.T.Helper()
	for end := tb.Now().Add(32 * time.Minute); tb.Now().Before(end); {
		seat := tb.view().Turn
		if seat < 0 {
			tb.runDownTheClock()
			continue
		}
		tb.Wait(40 * time.Second)
		m := on(seat)
		tb.players[seat].Press(m, checkOrCall(m))
	}
	tb.Settle()
}

// newest finds the last message that a member sees, among the private ones or the public.
func newest(m member, private bool) *message {
	seen := slices.DeleteFunc(m.Messages(), func(m *message) bool { return m.Private != private })
	return seen[len(seen)-1]
}

func TestATablePlayedFromItsCardOutlastsEveryToken(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.dawdle(func(int) *message { return tb.current() })
	hand := fmt.Sprint("hand ", tb.view().Hand)
	expect.Says(t, tb.current(), hand)
	for seat, m := range tb.players {
		expect.Says(t, newest(m, true), hand, tb.holeCards(seat).String())
		if seen := len(m.Messages()); seen > 6 {
			t.Errorf("%s sees %d messages, want the card, the ping and a panel for every nine minutes", m.Name, seen)
		}
	}
}

func TestATablePlayedFromItsPanelsOutlastsEveryToken(t *testing.T) {
	skipIfShort(t)
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.dawdle(tb.panel)
	expect.Says(t, tb.current(), fmt.Sprint("hand ", tb.view().Hand))
	tb.leave(misty)
	expect.Says(t, tb.current(), "ash wins")
	expect.Equal(t, "pictures", len(tb.current().Files), 1)
	expect.Equal(t, "the card and the ping", len(w.Brock.Messages()), 2)
}

func TestInAChannelThatTheBotCannotSeeALongTableGoesOnInNewCards(t *testing.T) {
	skipIfShort(t)
	w := commandtest.New(t)
	w.Discord.SetPermissions(w.Ash.ChannelID, 0)
	tb := headsUp(w)
	tb.dawdle(tb.panel)
	expect.Announces(t, newest(w.Brock, false), fmt.Sprint("hand ", tb.view().Hand))
	expect.Equal(t, "public messages", len(w.Brock.Messages()), 4)
}

func TestATableBegunUnderOtherRulesIsStopped(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.play("Fold")
	tb.runDownTheClock()
	seat := tb.view().Turn
	panel := tb.panel(seat)
	room := tb.room()
	room.Rules--
	tb.put(room)
	w.Restart()

	expect.Announces(t, tb.current(), "stopped")
	for _, label := range slices.Backward(append(offered(panel), "Past hands", "Info", "Leave the table")) {
		expect.Whispers(t, tb.players[seat].Press(panel, label), "`/poker table`")
	}
	expect.Equal(t, "Ash's games", tally(w, w.Ash).Games(), 0)
}
