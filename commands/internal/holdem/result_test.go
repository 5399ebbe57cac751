package holdem_test

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/store"
)

// checkDown plays a hand of two to its showdown with no bet.
func (tb *table) checkDown() *message {
	return tb.play(append([]string{"Call"}, slices.Repeat([]string{"Check"}, 7)...)...)
}

func TestAShowdownNamesTheWinningFiveAndStaysUp(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	card := tb.checkDown()
	result := "**ash** takes " + chips(tb.view().Result.Pots[0].Amount) + ": pair of aces, `A♠ A♥ J♠ 9♥ 7♦`"
	expect.Says(t, card, "**misty** shows `K♠ K♥`: pair of kings", result, fromNow(w, 12*time.Second))
	expect.Hides(t, card, "Odds")
	expect.Equal(t, "buttons", offered(card), []string{"Next hand"})

	felt := tb.drawing(tb.room(), holdem.Spectator).Felt
	expect.Equal(t, "the five in the picture", poker.Hand(felt.Winning).String(), "A♠ A♥ J♠ 9♥ 7♦")
	expect.Equal(t, "its winners", []bool{felt.Seats[ash].Won, felt.Seats[misty].Won}, []bool{true, false})

	w.Wait(11 * time.Second)
	expect.Says(t, tb.current(), "hand 1")
	w.Wait(time.Second)
	expect.Says(t, tb.current(), "hand 2", "Last hand: 💰 "+result)
}

func TestAHandThatNobodyCalledIsNotShown(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	card := tb.play("All in", "Fold")
	expect.Says(t, card, "**ash** takes", "as everyone else folded")
	expect.Equal(t, "cards", commandtest.CardsIn(card), nil)
	w.Wait(4 * time.Second)
	expect.Says(t, tb.current(), "hand 1")
	w.Wait(time.Second)
	expect.Says(t, tb.current(), "hand 2")
}

func TestNextHandWaitsForEveryone(t *testing.T) {
	w := commandtest.New(t)
	tb := threeHanded(w)
	card := tb.play("Fold", "Fold")
	w.Ash.Press(card, "Next hand")
	expect.Says(t, w.Ash.Press(card, "Next hand"), "hand 1", "when **misty** and **brock** can go on")
	expect.Says(t, w.Misty.Press(tb.panel(misty), "Next hand"), "when **brock** can go on")
	expect.Says(t, w.Brock.Press(card, "Next hand"), "hand 2")

	second := tb.play("Fold", "Fold")
	for _, m := range tb.players {
		expect.Says(t, m.Press(card, "Next hand"), "hand 2") // That was the first hand's button.
	}
	// Having asked for the second hand is not asking for the third.
	expect.Says(t, w.Ash.Press(second, "Next hand"), "hand 2", "when **misty** and **brock** can go on")
}

func TestAnAllInShowsTheOddsFromWhenTheChipsWentIn(t *testing.T) {
	t.Parallel()
	for odds, before := range map[string][]string{
		"before the flop: **misty** 17%, **ash** 83%": nil,
		"on the flop: **misty** 8%, **ash** 92%":      {"Call", "Check"},
		"on the turn: **misty** 5%, **ash** 95%":      {"Call", "Check", "Check", "Check"}, // Two kings in 44 cards.
	} {
		t.Run(odds, func(t *testing.T) {
			tb := headsUp(commandtest.New(t))
			expect.Says(t, tb.play(append(before, "All in", "Call")...), "Odds when all in "+odds, "ash wins")
			expect.Says(t, tb.info(), "River `3♣`")
		})
	}
}

func TestEightAllInHaveOddsToo(t *testing.T) {
	tb := staged(commandtest.New(t), "As Ah", "Ks Kh", "Qs Qh", "Ts Th", "8s 8h", "6s 6h", "5s 5h", "4s 4h")
	tb.play(append([]string{"All in"}, slices.Repeat([]string{"Call all in"}, 7)...)...)
	expect.Equal(t, "percentages", strings.Count(expect.LineWith(t, tb.info(), "Odds when all in"), "%"), 8)
	expect.Equal(t, "places", tb.places(), []int{1, 2, 2, 2, 2, 2, 2, 2})
}

func TestSidePotsAndGoingOut(t *testing.T) {
	w := commandtest.New(t)
	tb := threeHanded(w)
	tb.redeal(dryBoard+" As Ah Ks Kh Qs Qh", []int{300, 900, 600})
	card := tb.play("All in", "All in", "Call")
	expect.Says(t, card, "**ash** takes the main pot of 900", "**misty** takes a side pot of 600", "**brock** is out, in 3rd place")
	expect.Whispers(t, tb.panel(brock), "You are out, in 3rd place")
	expect.Whispers(t, w.Brock.Press(card, "Next hand"), "You are out of this table")

	w.Ash.Press(card, "Next hand")
	card = w.Misty.Press(card, "Next hand")
	expect.Says(t, card, "hand 2")
	expect.Says(t, tb.info(), "`3` **brock** 0 · out")
	expect.Whispers(t, w.Brock.Press(card, "Fold"), "You are out of this table")
	expect.Equal(t, "Brock's ways back to it", slices.Contains(w.Brock.Run("profile", nil).Buttons(), "Resume hold'em table"), false)
	expect.Equal(t, "Ash's", slices.Contains(w.Ash.Run("profile", nil).Buttons(), "Resume hold'em table"), true)
}

func TestEqualHandsSplit(t *testing.T) {
	tb := staged(commandtest.New(t), "As Kh", "Ad Kd")
	expect.Says(t, tb.play("All in", "Call"), "**misty** and **ash** split 2,000")
	expect.Equal(t, "over", tb.over(), false)
}

func TestPastHands(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	if _, err := w.Ash.Member.Press(tb.current(), "Past hands"); err == nil {
		t.Error("Past hands can be pressed before there is one")
	}
	tb.checkDown()
	tb.runDownTheClock()
	tb.play("Fold")

	page := w.Brock.Press(tb.current(), "Past hands")
	expect.Whispers(t, page, "Hand 2 of 2", "**misty** folds", "**ash** takes")
	page = w.Brock.Press(page, page.Buttons()[0])
	expect.Whispers(t, page, "Hand 1 of 2", "Flop `2♣ 7♦ 9♥`", "River `3♣`", "**ash** shows `A♠ A♥`")
	outsider := w.Brock.In("7")
	expect.Whispers(t, outsider.Posted(outsider.PressID(outsider.Run("help", nil), "1/holdem/hands/"+tb.id.String())), "is gone")

	expect.Whispers(t, w.Ash.Press(tb.panel(ash), "Past hands"), "Hand 2 of 2")
	tb.runDownTheClock()
	expect.Says(t, tb.panel(ash), "hand 3")
	tb.leave(ash)
	expect.Whispers(t, w.Ash.Press(tb.current(), "Past hands"), "Hand 3 of 3")
}

func TestAFinishedTableCountsEverywhere(t *testing.T) {
	w := commandtest.Config{Pictures: true}.New(t)
	tb := threeHanded(w)
	tb.redeal(dryBoard+" As Ah Ks Kh Qs Qh", []int{1200, 1000, 800})
	card := tb.play("All in", "Call", "Call")
	expect.Announces(t, card, "ash wins", "1st: `1` **ash**", "2nd: `2` **misty**", "3rd: `3` **brock**", "1 hand · rated")
	expect.Equal(t, "buttons", card.Buttons(), []string{"Rematch", "Past hands", "Info"})
	expect.Whispers(t, tb.panel(brock), "ash wins")
	tb.expectRecords(won, lost, lost)
	_, err := png.Decode(bytes.NewReader(card.Files[0].Data))
	must(t, err)

	seats := tb.room().Seats
	first, second, third := seats[ash].Rating, seats[misty].Rating, seats[brock].Rating
	if first.After <= first.Before || second.After >= second.Before || third != second {
		t.Errorf("the ratings moved by %v, %v and %v", first, second, third)
	}
	rating := fmt.Sprint(first.After)
	expect.Says(t, card, rating+" (+")
	expect.Says(t, w.Ash.Run("profile", nil), "Hold'em", rating, "3 players: 1W 0L 0D")

	board := w.Brock.Run("leaderboard", options{"game": "holdem"})
	expect.Says(t, board, "Hold'em", rating)
	if at := func(name string) int { return strings.Index(board.Text(), name) }; at("ash") > at("misty") || at("ash") > at("brock") {
		t.Errorf("out of order:\n%s", board.Text())
	}

	w.Wait(90 * 24 * time.Hour)
	must(t, w.Store.DeleteExpired(w.Now()))
	history := w.Misty.Run("history", nil)
	expect.Says(t, history, "Hold'em table", "Lost to **ash** and 1 other")
	entry := history.Rows[0].Components[0].Options[0].Label
	expect.Says(t, w.Misty.Choose(history, entry), "ash wins", "2nd: `2` **misty**")

	export, text := w.Misty.Export()
	expect.Equal(t, "games and records in the export", []int{len(export.Games), len(export.Records)}, []int{1, 1})
	if !strings.Contains(text, "{2} shows `K♠ K♥`") {
		t.Errorf("the export lacks the hand:\n%s", text)
	}
}

func TestOnlyMembersAreRated(t *testing.T) {
	w := commandtest.New(t)
	alone := begin(w, 3, w.Brock)
	alone.playOut(seeded(1), func() {})
	expect.Says(t, alone.current(), "unrated")
	alone.expectRecords(store.Tally{})
	expect.Says(t, w.Brock.Run("history", nil), "Hold'em table")

	// Outlasting the other member is not enough, when a bot wins.
	pair := begin(w, 2, w.Ash, w.Misty)
	pair.leave(0)
	pair.leave(3)
	expect.Says(t, pair.current(), "unrated", "only when a member wins")
	pair.expectRecords(store.Tally{}, store.Tally{})
}

func TestAMemberWhoBeatsTheBotsTooIsRated(t *testing.T) {
	w := commandtest.New(t)
	tb := begin(w, 1, w.Ash, w.Misty)
	// The bot, in the small blind, has put in all that it has.
	tb.redeal(dryBoard+" As Ah 4d 5h Ks Kh", []int{1500, 1, 1499})
	expect.Says(t, tb.play("All in", "Call"), "ash wins", "1016 (+16)", "rated among the members")
	tb.expectRecords(won, lost)
	expect.Hides(t, w.Ash.Run("leaderboard", options{"game": "holdem"}), "bot")
}

func TestAWinnerWhoOnlyCheckedAndFoldedGainsNothing(t *testing.T) {
	t.Parallel()
	for name, play := range map[string]func(*table){
		"nobody moved": func(*table) {},
		"she checked":  func(tb *table) { tb.checkDown() },
		"she timed out": func(tb *table) {
			tb.play("Call")
			tb.runDownTheClock()
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := staged(commandtest.New(t), "Ks Kh", "As Ah")
			play(tb)
			tb.leave(ash)
			expect.Says(t, tb.current(), "misty wins", "unrated", "only when the winner has bet or called")
			tb.expectRecords(store.Tally{}, store.Tally{})
		})
	}
}
