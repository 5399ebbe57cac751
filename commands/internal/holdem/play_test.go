package holdem_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/holdem"
)

func TestButtonsBeforeAndAfterTheFlop(t *testing.T) {
	w := commandtest.New(t)
	tb := threeHanded(w)
	big, pot := tb.view().Blinds.Big, tb.view().Pot
	turn := []string{
		"Raise to " + chips(2*big), "Raise to " + chips(big+(pot+big)/2) + " · ½ pot",
		"Raise to " + chips(big+pot+big) + " · pot", "Raise to…", "All in", "Can't check", "Fold", "Call " + chips(big),
	}
	expect.Equal(t, "the card's", tb.current().Buttons(), append(turn, "My cards", "Past hands", "Info"))
	expect.Equal(t, "Ash's", tb.panel(ash).Buttons(), append(turn, "Past hands", "Info", "Leave the table"))
	expect.Equal(t, "Misty's", offered(tb.panel(misty)), []string{"Check/fold"})
	expect.Says(t, tb.current(), "**ash** to act, with "+chips(big)+" to call", fromNow(w, timeToAct), "Pot **"+chips(pot)+"**")

	expect.Equal(t, "the big blind's", tb.play("Call", "Call").Buttons()[4:7], []string{"All in", "Check", "My cards"})

	card := tb.play("Check")
	pot = tb.view().Pot
	expect.Says(t, card, "Board `2♣ 7♦ 9♥`", "**brock** checks", "**misty** to act.")
	expect.Equal(t, "on the flop", card.Buttons(), []string{
		"Bet " + chips(big), "Bet " + chips(pot/2) + " · ½ pot", "Bet " + chips(pot) + " · pot", "Bet…", "All in",
		"Check", "My cards", "Past hands", "Info",
	})
}

func TestButtonsWhenChipsAreShort(t *testing.T) {
	w := commandtest.New(t)
	tb := threeHanded(w)
	big := tb.view().Blinds.Big
	const cards = dryBoard + " As Ah Ks Kh Qs Qh"

	tb.redeal(cards, []int{int(big) + 1, 900, 900})
	expect.Equal(t, "short of a full raise", offered(tb.current()), []string{"All in", "Fold", "Call " + chips(big)})

	tb.redeal(cards, []int{int(big) - 1, 900, 900})
	expect.Equal(t, "short of a call", offered(tb.current()), []string{"Fold", "Call all in"})
	expect.Says(t, tb.play("Call all in"), "**ash** calls "+chips(big-1)+" (all in)")

	tb.redeal(cards, []int{500, 900, 900})
	tb.play("All in", "Fold")
	expect.Equal(t, "with nobody left to raise", offered(tb.current()), []string{"Fold", "Call " + chips(500-big)})
}

func TestEachRaiseBetsWhatItsLabelSays(t *testing.T) {
	w := commandtest.New(t)
	tb := threeHanded(w)
	for nth := range 3 {
		card, seat := tb.current(), tb.view().Turn
		label := card.Buttons()[nth]
		tb.players[seat].Press(card, label)
		expect.Equal(t, "the bet after "+label, chips(tb.view().Seats[seat].Bet), strings.Fields(label)[2])
	}
}

func TestAPressOutOfTurnGetsAPrivateWord(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tb := headsUp(w)
		card, before := tb.current(), tb.view()
		for _, label := range offered(card) {
			expect.Whispers(t, w.Misty.Press(card, label), "It is **ash**'s turn")
			expect.Whispers(t, w.Brock.Press(card, label), "is between **ash** and **misty**", "`/poker table`")
		}
		expect.Whispers(t, w.Brock.Press(card, "My cards"), "is between")
		expect.Equal(t, "the table", tb.view(), before)
		expect.Equal(t, "the card", tb.current().Text(), card.Text())
	})
}

func TestAStalePressNeverBecomesABet(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tb := headsUp(w)
		card, panel := tb.current(), tb.panel(ash)
		form := w.Ash.Form(card, "Raise to…")
		tb.play("Call", "All in") // It is Ash's turn again, and a call now costs all that he has.
		before := tb.view()

		for _, label := range offered(card) {
			redrawn, note := w.Ash.FollowUp(card, label)
			expect.Announces(t, redrawn, "**misty** raises to")
			expect.Whispers(t, note, "That turn is over")
			expect.Whispers(t, w.Ash.Press(panel, label), "That turn is over", "**misty** raises to")
		}
		expect.Whispers(t, w.Ash.Following(w.Ash.Must(w.Ash.Submit(form, fields{"amount": "all in"}))), "That turn is over")
		expect.Equal(t, "the table", tb.view(), before)
	})
}

func TestADoubledPressCountsOnce(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	// Misty closes the betting before the flop and opens it after, so her second Check would be legal.
	card := tb.play("Call")
	var presses sync.WaitGroup
	for range 4 {
		presses.Go(func() {
			if _, err := w.Misty.Member.Press(card, "Check"); err != nil {
				t.Error(err)
			}
		})
	}
	presses.Wait()
	expect.Says(t, tb.current(), "Board `2♣ 7♦ 9♥` ", "**misty** to act")
}

func TestAButtonThatWasNeverOfferedChangesNothing(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	before, step := tb.view(), tb.room().Step
	for _, rest := range []string{"act/%s/%d/2/1", "act/%s/%d/2/999999", "act/%s/%d/2/-5", "act/%s/%d/9", "next/%s/%d"} {
		w.Ash.Must(w.Ash.PressID(tb.current(), "1/holdem/"+fmt.Sprintf(rest, tb.id, step)))
		expect.Equal(t, "the table after "+rest, tb.view(), before)
	}
	w.Ash.Must(w.Ash.PressID(tb.current(), fmt.Sprintf("1/holdem/act/%s/%d/0", tb.id, step)))
	expect.Says(t, tb.current(), "**ash** folds") // So the others were well formed.
}

func TestRaisingByATypedAmount(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]func(holdem.View) holdem.Chips{
		"250":   func(holdem.View) holdem.Chips { return 250 },
		"1,000": func(holdem.View) holdem.Chips { return 1000 },
		"2.5bb": func(v holdem.View) holdem.Chips { return v.Blinds.Big * 5 / 2 },
	} {
		t.Run(typed, func(t *testing.T) {
			w := commandtest.New(t)
			tb := threeHanded(w)
			to := want(tb.view())
			expect.Announces(t, w.Ash.Fill(tb.current(), "Raise to…", fields{"amount": typed}), "**ash** raises to "+chips(to))
			expect.Equal(t, "his bet", tb.view().Seats[ash].Bet, to)
		})
	}
}

func TestABadAmountKeepsTheTurn(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	before := tb.view()
	limits := "from " + chips(before.Legal.MinTo) + " to " + chips(before.Legal.MaxTo)
	expect.Equal(t, "the form's label", w.Ash.Form(tb.current(), "Raise to…").Inputs[0].Label, "In all, "+limits)

	var refusal *message
	for typed, want := range map[string][]string{
		"lots": {"not an amount", "2.5bb"}, "@everyone": {"not an amount"}, "1": {"too little", limits},
		"9,000": {"more than you have", limits}, "62.5": {"whole", "62.5bb"},
	} {
		refusal = w.Ash.Fill(tb.current(), "Raise to…", fields{"amount": typed})
		expect.Whispers(t, refusal, want...)
	}
	expect.Equal(t, "the table", tb.view(), before)

	w.Ash.Fill(refusal, "Type another amount", fields{"amount": "300"})
	expect.Says(t, tb.current(), "**ash** raises to 300")
}

func TestThePanelFollowsLaterHands(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		tb := threeHanded(w)
		expect.Whispers(t, tb.panel(ash), "Your turn · hand 1", "A♠ A♥")
		expect.Whispers(t, tb.panel(misty), "Your cards · hand 1", "K♠ K♥")
		tb.play("Fold", "Call", "Check")
		expect.Says(t, tb.panel(ash), "You folded `A♠ A♥`")
		expect.Says(t, tb.panel(misty), "Your turn", "**pair of kings**")

		tb.play("Bet")
		for hand := 2; hand <= 4; hand++ {
			for tb.view().Result == nil {
				tb.play("Fold")
			}
			tb.runDownTheClock()
			for seat := range tb.players {
				expect.Whispers(t, tb.panel(seat), fmt.Sprint("hand ", hand), tb.holeCards(seat).String())
			}
		}
		expect.Equal(t, "the card, the ping and one panel", len(w.Misty.Messages()), 3)
	})
}

func TestPlayingFromThePanelMovesTheCard(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	expect.Whispers(t, tb.press(ash, tb.panel(ash), "Call"), "Your cards", "**misty** to act")
	expect.Whispers(t, w.Misty.Fill(tb.panel(misty), "Raise to…", fields{"amount": "400"}), "K♠ K♥", "**ash** to act")
	expect.Announces(t, tb.current(), "**ash** calls", "**misty** raises to 400")
}
