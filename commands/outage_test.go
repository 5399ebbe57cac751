package commands_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/permission"
)

// A long wait is not tried again at once, which keeps these tests quick.
var outage = fakediscord.Mishap{Status: http.StatusServiceUnavailable, RetryAfter: time.Hour}

// failCalls gives a mishap to the calls that match, until the function that it returns is called.
func failCalls(w *commandtest.World, matches func(fakediscord.Call) bool, mishap fakediscord.Mishap) (mend func()) {
	w.Discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
		if matches(call) {
			return mishap
		}
		return fakediscord.Mishap{}
	})
	return func() {
		w.Settle()
		w.Discord.Intercept(nil)
		w.Settle()
		w.Log.Take()
	}
}

// worldWithLine is a world whose messenger a test can cut.
func worldWithLine(t *testing.T) (*commandtest.World, *commandtest.Line) {
	line := new(commandtest.Line)
	return commandtest.Config{WrapMessenger: line.Wrap}.New(t), line
}

func waitInSteps(w *commandtest.World, total, step time.Duration) {
	for range total / step {
		w.Wait(step)
	}
}

func expectNoRecords(t *testing.T, members ...commandtest.Member) {
	t.Helper()
	for _, m := range members {
		export, _ := m.Export()
		expect.Equal(t, m.Name+"'s records", len(export.Records), 0)
	}
}

// chooseFirst presses the first button of a panel.
func chooseFirst(m commandtest.Member, panel *fakediscord.Message) {
	m.Press(panel, panel.Buttons()[0])
}

func TestNoClockRunsWhileRepliesFail(t *testing.T) {
	t.Parallel()
	for label, start := range gamesWithPanels {
		t.Run(label, func(t *testing.T) {
			w, line := worldWithLine(t)
			card := w.Current(start(w))
			before := withoutTimes(card)

			line.Down.Store(true)
			mend := failCalls(w, fakediscord.Call.IsMessage, outage)
			w.PressUnanswered(w.Misty, card, label)
			waitInSteps(w, 30*time.Minute, 20*time.Second)
			mend()
			line.Down.Store(false)
			w.Settle()
			w.Log.Take()

			w.Misty.Press(card, label)

			// Each player then has their whole time, and no game's is under 45 seconds.
			waitInSteps(w, 40*time.Second, 10*time.Second)
			expect.Equal(t, "the card", withoutTimes(w.Current(card)), before)
			waitInSteps(w, 25*time.Minute, time.Minute)
			if withoutTimes(w.Current(card)) == before {
				t.Error("the clock never ran again")
			}
		})
	}
}

func TestNobodyForfeitsWhileOnlyResponsesFail(t *testing.T) {
	w := commandtest.New(t)
	card := w.Current(gamesWithPanels["Fight"](w))
	chooseFirst(w.Ash, w.Ash.Press(card, "Fight"))
	mend := failCalls(w, fakediscord.Call.IsResponse, outage)
	w.PressUnanswered(w.Misty, card, "Fight")
	waitInSteps(w, 10*time.Minute, 20*time.Second)
	mend()
	expect.Hides(t, card.Latest(), "missed")

	// Once responses work in another game, a player who has given up holds nobody up.
	w.Brock.Run("poker play", nil)
	waitInSteps(w, 3*time.Minute, 10*time.Second)
	expect.Says(t, card.Latest(), "missed 1")
}

func TestAPressThatWasTurnedAwayRestartsOnlyItsOwnClock(t *testing.T) {
	w := commandtest.New(t)
	own := w.PokerTable()
	others := w.Member("gary").Press(w.Brock.Run("poker play", nil), "Accept")
	w.Wait(9 * time.Minute)
	w.Brock.Run("help", nil) // From this the bot learns the time by Discord's clock.
	mend := failCalls(w, fakediscord.Call.IsResponse, fakediscord.Mishap{Status: http.StatusNotFound, Code: discordgo.ErrCodeUnknownInteraction})
	w.Ash.Must(w.Ash.Slow().Impatient().Press(own, "My hand"))
	for deadline := time.Now().Add(time.Minute); !strings.Contains(w.Log.Take(), "too late"); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the press was never dropped")
		}
	}
	mend()
	w.Wait(2 * time.Minute)
	expect.Says(t, own.Latest(), "is thinking")
	expect.Hides(t, others.Latest(), "is thinking")
}

func TestNoClockRunsWhileNothingCanArrive(t *testing.T) {
	w, line := worldWithLine(t)
	card := w.Current(gamesWithPanels["Fight"](w))
	chooseFirst(w.Ash, w.Ash.Press(card, "Fight"))
	line.Deaf.Store(true)
	waitInSteps(w, 200*time.Second, 10*time.Second)
	line.Deaf.Store(false)
	w.Wait(50 * time.Second)
	expect.Says(t, card.Latest(), "Turn 1", fmt.Sprintf("<t:%d:R>", w.Now().Add(10*time.Second).Unix()))
	waitInSteps(w, 70*time.Second, 10*time.Second)
	expect.Says(t, card.Latest(), "missed 1")
}

func TestWhoeverChoseBeforeAnUnnoticedOutageWinsNothing(t *testing.T) {
	w := commandtest.Config{OverHTTP: true}.New(t)
	card := w.Current(gamesWithPanels["Fight"](w))
	chooseFirst(w.Ash, w.Ash.Press(card, "Fight"))
	waitInSteps(w, 320*time.Second, 10*time.Second)
	expect.Says(t, card.Latest(), "counts for nobody")
	expectNoRecords(t, w.Ash, w.Misty)
}

func TestAGameInWhichNobodyMovedIsUnrated(t *testing.T) {
	t.Parallel()
	for label, start := range gamesWithPanels {
		t.Run(label, func(t *testing.T) {
			w := commandtest.New(t)
			card := start(w)
			waitInSteps(w, 20*time.Minute, 30*time.Second)
			expect.Equal(t, "it is over", slices.Contains(card.Latest().Buttons(), "Rematch"), true)
			expectNoRecords(t, w.Ash, w.Misty)
		})
	}
}

func TestAGameThatCannotBeShownForADayIsStopped(t *testing.T) {
	w, line := worldWithLine(t)
	card := w.PokerTable()
	w.Settle()
	line.Down.Store(true)
	w.Ash.Press(w.Ash.Press(card, "My hand"), "Stand")
	waitInSteps(w, 25*time.Hour, 10*time.Minute)
	line.Down.Store(false)
	expect.Says(t, w.Current(card), "stopped", "could not show it", "counts for nobody")
	expectNoRecords(t, w.Ash, w.Misty)
	w.Log.Take()
}

func TestALostResponseToAcceptIsMadeGood(t *testing.T) {
	t.Parallel()
	for name, age := range map[string]time.Duration{"by token": 0, "as the bot": 30 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			w := commandtest.New(t)
			w.Ash.Team("2 3 1")
			w.Misty.Team("1 1 1")
			card := w.Ash.Run("battle", nil)
			w.Wait(age)
			mend := failCalls(w, fakediscord.Call.IsResponse, outage)
			w.PressUnanswered(w.Misty, card, "Accept")
			mend()
			expect.Says(t, card.Latest(), "wins")
		})
	}
}

func TestAResultWithNoWayOutComesWithTheNextPress(t *testing.T) {
	w := commandtest.New(t)
	w.Discord.SetPermissions(w.Ash.ChannelID, 0)
	w.Ash.Team("2 3 1")
	w.Misty.Team("1 1 1")
	card := w.Ash.Run("battle", nil)
	w.Wait(30 * time.Minute)
	mend := failCalls(w, fakediscord.Call.IsResponse, outage)
	w.PressUnanswered(w.Misty, card, "Accept")
	mend()

	expect.Whispers(t, w.Misty.Press(card, "Accept"), "already accepted")
	w.Settle()
	public := w.Brock.Messages()
	expect.Announces(t, public[len(public)-1], "wins")
}

func TestALostPingIsPostedAgain(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"format": "live"})
	var failed atomic.Bool
	mend := failCalls(w, func(call fakediscord.Call) bool { return call.IsFollowUp() && !failed.Swap(true) }, fakediscord.Mishap{Status: http.StatusBadGateway})
	w.Misty.Press(challenge, "Accept")
	mend()
	pings := slices.DeleteFunc(w.Brock.Messages(), func(m *fakediscord.Message) bool { return !slices.Contains(m.Pinged, w.Ash.ID) })
	expect.Equal(t, "pings", len(pings), 1)
}

func TestAPassingUnknownWebhookFreezesNoPanel(t *testing.T) {
	w := commandtest.New(t)
	card := w.PokerTable()
	hand := w.Ash.Press(w.Ash.Press(card, "My hand"), "Stand")
	w.Settle()
	isEdit := func(call fakediscord.Call) bool { return call.Method == http.MethodPatch }
	mend := failCalls(w, isEdit, fakediscord.Mishap{Status: http.StatusNotFound, Code: discordgo.ErrCodeUnknownWebhook})
	w.Misty.Press(w.Misty.Press(card, "My hand"), "Stand")
	mend()
	expect.Equal(t, "cards on the panel", len(commandtest.CardsIn(hand.Latest())), 10)
}

func TestACardIsNeverEditedBlank(t *testing.T) {
	w := commandtest.New(t)
	w.Discord.SetPermissions(w.Ash.ChannelID, permission.Needed&^discordgo.PermissionEmbedLinks)
	card := w.Ash.Run("poker play", nil)
	w.Wait(time.Hour)
	expect.Says(t, card.Latest(), "Poker challenge")
}

func TestALockedThreadIsLeftAlone(t *testing.T) {
	w := commandtest.New(t)
	card := w.Current(gamesWithPanels["Fight"](w))
	w.Discord.LockThread(card.ChannelID)
	waitInSteps(w, 3*time.Minute, time.Minute)
	w.ExpectedRejections = len(w.Discord.Rejected()) // Each way is tried once.
	if w.ExpectedRejections == 0 || w.ExpectedRejections > 4 {
		t.Errorf("%d requests were refused, want one for each of the four ways at most", w.ExpectedRejections)
	}
	waitInSteps(w, 30*time.Minute, time.Minute)
}

func TestACardWhoseEmbedWasRemovedIsStillTheCard(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("poker play", options{"opponent": w.Misty})
	w.Settle()
	expect.Equal(t, "error", challenge.RemoveEmbeds(), nil)
	w.Misty.Press(challenge.Latest(), "Accept")
	expect.Equal(t, "the card's buttons", challenge.Latest().Buttons(), []string{"My hand"})
	expect.Equal(t, "versions", len(w.Current(challenge).Versions()), 3)
}

func TestATournamentThatCannotBeShownWarnsItsHostAndWaits(t *testing.T) {
	w := commandtest.New(t)
	w.Discord.SetPermissions(w.Ash.ChannelID, discordgo.PermissionViewChannel)
	opened := w.Ash.Must(w.Ash.Command("tournament", options{"start": "1h"}))
	expect.Whispers(t, w.Ash.Following(opened), "Send Messages, Embed Links and Attach Files", "wait until someone presses")
	for _, m := range []commandtest.Member{w.Ash, w.Misty, w.Brock, w.Member("gary")} {
		m.Team("2 3 1")
		m.Press(w.Current(opened.Message), "Join")
	}
	waitInSteps(w, 2*time.Hour, 10*time.Minute)
	expect.Hides(t, w.Ash.Run("history", nil), "misty", "brock", "gary")

	w.Ash.Press(opened.Message.Latest(), "Join")
	waitInSteps(w, 2*time.Minute, 10*time.Second)
	public := w.Brock.Messages()
	expect.Says(t, public[len(public)-1], "is the champion")
}

// withoutTimes is a message's words and buttons, whatever its deadline.
func withoutTimes(m *fakediscord.Message) string {
	text := commandtest.Timestamp.ReplaceAllString(m.Text(), "")
	return text + "\n" + strings.Join(m.Buttons(), " | ")
}
