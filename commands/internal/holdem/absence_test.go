package holdem_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func TestTimeRunsOutToAFoldOrACheck(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tb := threeHanded(w)
		late := tb.current()
		w.Wait(timeToAct - time.Second)
		expect.Says(t, tb.current(), "**ash** to act")
		w.Wait(time.Second)
		expect.Says(t, tb.current(), "**ash** folds", "**misty** to act", fromNow(w, timeToAct))
		expect.Hides(t, w.Ash.Press(late, "All in"), "all in")

		tb.play("Call")
		w.Wait(timeToAct)
		expect.Says(t, tb.current(), "**brock** checks", "Board")
	})
}

// mistyAway is a hand at its turn, on which Misty has just sat out and Ash is to act.
func mistyAway(w *commandtest.World) *table {
	tb := headsUp(w)
	tb.play("Call")
	w.Wait(timeToAct)
	w.Wait(timeToAct)
	tb.play("Check")
	return tb
}

func TestTwoMissesSitAPlayerOutAtNoCostInTime(t *testing.T) {
	w := commandtest.New(t)
	tb := mistyAway(w)
	expect.Says(t, tb.info(), "· away")
	expect.Says(t, tb.current(), "Turn `J♠`: **misty** checks", "**ash** to act")
	expect.Says(t, tb.panel(misty), "you are sitting out")
	card := tb.play("Bet")
	expect.Says(t, card, "**misty** folds")
	expect.Says(t, w.Ash.Press(card, "Next hand"), "hand 2", "**misty** folds", "**ash** takes")
}

func TestMissesCountOnlyInARow(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.play("Call")
	w.Wait(timeToAct)
	tb.play("Check", "Check")
	w.Wait(timeToAct)
	expect.Says(t, tb.play("Check"), "J♠ 3♣", "**misty** to act")
}

func TestAnyPressBringsAPlayerBackAndBetsNothing(t *testing.T) {
	t.Parallel()
	for _, label := range []string{"I'm back", "My cards", "All in", "Bet…"} {
		t.Run(label, func(t *testing.T) {
			w := commandtest.New(t)
			tb := mistyAway(w)
			w.Wait(10 * time.Second)
			before, due := tb.view(), tb.room().Due
			w.Misty.Press(tb.current(), label)
			expect.Equal(t, "the table", tb.view(), before)
			expect.Equal(t, "Ash's deadline", tb.room().Due, due)
			expect.Hides(t, tb.info(), "away")
			expect.Says(t, tb.play("Check"), "**misty** to act")
		})
	}
}

func TestComingBackOnOnesOwnTurnGivesItsWholeTime(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	// This is how a table stands while the pool is too busy to play the turn of someone who is away.
	room := tb.room()
	var state map[string]any
	must(t, json.Unmarshal(room.State, &state))
	state["misses"] = []int{2}
	var err error
	room.State, err = json.Marshal(state)
	must(t, err)
	room.Clock = 2 * time.Second
	room.Due = w.Now().Add(room.Clock)
	tb.put(room)

	expect.Says(t, w.Ash.Press(tb.card, "My cards"), "Your turn", fromNow(w, timeToAct))
}

func (tb *table) waitUntilAllAreAway() {
	tb.T.Helper()
	for steps := 0; tb.room().Clock != 5*time.Minute; steps++ {
		if steps > 50 {
			tb.T.Fatalf("the table never pauses:\n%s", tb.current().Text())
		}
		tb.runDownTheClock()
	}
}

func TestATableThatAllHaveWalkedAwayFromEndsByChipsUnrated(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.redeal(dryBoard+" As Ah Ks Kh", []int{500, 1500})
	tb.play("Call", "Raise")
	tb.waitUntilAllAreAway()
	expect.Says(t, tb.current(), "Everyone is away", fromNow(w, 5*time.Minute))
	expect.Equal(t, "buttons", tb.current().Buttons()[2:], []string{"My cards", "Past hands", "Info", "I'm back"})

	w.Wait(5 * time.Minute)
	expect.Says(t, tb.current(), "misty wins", "placed by their chips", "unrated", "played out")
	tb.expectRecords(store.Tally{}, store.Tally{})
}

func TestOneWhoComesBackKeepsTheTableGoing(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.waitUntilAllAreAway()
	hand := tb.view().Hand
	w.Wait(4 * time.Minute)
	w.Ash.Press(tb.current(), "I'm back")
	w.Wait(5 * time.Second)
	expect.Says(t, tb.current(), fmt.Sprint("hand ", hand+1))
}

func TestLeavingAsksFirst(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	tb.play("Call", "Raise")
	question := tb.press(ash, tb.panel(ash), "Leave")
	expect.Whispers(t, question, "Leave this table?", "finishing below everyone")
	expect.Whispers(t, w.Ash.Press(question, "Keep playing"), "Your turn", "A♠ A♥")

	for range 2 {
		expect.Says(t, w.Ash.Press(question, "Leave the table"), "misty wins", "2nd: `1` **ash** · left")
	}
	expect.Announces(t, tb.current(), "misty wins")
	tb.expectRecords(lost, won)
}

// moments lead to each kind of step at a table of three, with Misty the chip leader.
var moments = map[string][]string{
	"before her turn": nil,
	"on her turn":     {"Call"},
	"all in":          {"Call", "All in"},
	"folded":          {"Call", "Fold"},
	"after winning":   {"Fold", "Raise", "Fold"},
}

func TestGoingAtAnyMomentLosesAndBlocksNobody(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for moment, buttons := range moments {
		for _, erases := range []bool{false, true} {
			t.Run(fmt.Sprint(moment, ", erasing ", erases), func(t *testing.T) {
				w := commandtest.New(t)
				tb := threeHanded(w)
				tb.redeal(dryBoard+" Ks Kh As Ah Qs Qh", []int{400, 2200, 400})
				tb.play(buttons...)
				if erases {
					w.Erase(w.Misty)
					expect.Hides(t, tb.current(), "misty", w.Misty.ID)
				} else {
					expect.Says(t, tb.leave(misty), "You are out, in 3rd place")
				}
				expect.Says(t, tb.info(), "· left")
				expect.Hides(t, tb.info(), "A♠", "A♥")
				expect.Hides(t, tb.current(), "A♠", "A♥")

				tb.playOut(seeded(1), func() {})
				expect.Equal(t, "her place", tb.places()[misty], 3)
				want := []store.Tally{lost, lost, lost}
				want[slices.Index(tb.places(), 1)] = won
				if erases {
					want[misty] = store.Tally{}
				}
				tb.expectRecords(want...)
			})
		}
	}
}

func TestTheNextHandIsDealtWhenTheOnlyOneNotReadyLeaves(t *testing.T) {
	w := commandtest.New(t)
	tb := threeHanded(w)
	card := tb.play("Fold", "Fold")
	w.Ash.Press(card, "Next hand")
	w.Misty.Press(card, "Next hand")
	tb.leave(brock)
	expect.Says(t, tb.current(), "hand 2")
}

func TestATableWithNoMemberLeftEndsAtOnce(t *testing.T) {
	w := commandtest.New(t)
	left := begin(w, 7, w.Ash)
	expect.Says(t, left.press(0, left.panel(0), "Leave"), "unrated")
	left.press(0, left.panel(0), "Leave")
	expect.Announces(t, left.current(), "No member was left in", "**ash** · left")

	// Misty's blind is all that she has, and every bot's hand beats hers.
	beaten := begin(w, 2, w.Misty)
	beaten.redeal(dryBoard+" 4d 5h As Ah Ad Ac", []int{1, 1400, 1400})
	beaten.play("Call")
	expect.Announces(t, beaten.current(), "3rd: `1` **misty**")
	expect.Equal(t, "over, and in how many hands", []any{beaten.over(), beaten.view().Hand}, []any{true, 1})
}

func TestErasingLosesToTheOtherMemberAndLeavesNoTrace(t *testing.T) {
	t.Parallel()
	for bots, deal := range []struct {
		cards  string
		stacks []int
	}{{" Ks Kh As Ah", []int{1000, 1000}}, {" Ks Kh 4d 5h As Ah", []int{1000, 1, 1999}}} {
		t.Run(fmt.Sprint(bots, " bots"), func(t *testing.T) {
			w := commandtest.New(t)
			tb := begin(w, bots, w.Ash, w.Misty)
			tb.redeal(dryBoard+deal.cards, deal.stacks)
			tb.play("Call", "Raise")
			waiting := gather(0, w.Brock, w.Ash)
			card, panel := tb.current(), tb.panel(0)
			w.Erase(w.Ash)

			expect.Says(t, tb.current(), "A former member", "Hold'em · 1 hand · rated")
			expect.Hides(t, tb.current(), "ash", w.Ash.ID)
			expect.Says(t, w.Current(waiting), "1 of 2")
			expect.Equal(t, "Misty's record", tally(w, w.Misty), won)

			// The buttons that he still has bring nothing back.
			expect.Whispers(t, w.Ash.Press(card, "My cards"), "is between")
			expect.Whispers(t, w.Ash.Press(panel, "Leave the table"), "is between")
			export, _ := w.Ash.Export()
			expect.Equal(t, "what is left", export, store.Export{UserID: w.Ash.ID})
		})
	}
}
