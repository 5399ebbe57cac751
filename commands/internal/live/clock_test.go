package live_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

// aMinuteFromNow is how a fresh clock is shown.
func aMinuteFromNow(w *commandtest.World) string {
	return fmt.Sprintf("<t:%d:R>", w.Now().Add(time.Minute).Unix())
}

func TestTheBotChoosesForWhoeverRunsOutOfTime(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		deadline := aMinuteFromNow(w)
		w.Wait(59 * time.Second)
		expect.Says(t, d.tap(ash, "Iron Defense"), deadline)
		expect.Says(t, d.Current(d.card), "Turn 1", deadline)

		w.Wait(time.Second)
		expect.Says(t, d.Current(d.card), "Turn 2", "Iron Defense", "missed 1", aMinuteFromNow(w))
		expect.Says(t, d.panel(misty), "I chose for you", aMinuteFromNow(w))
		expect.Hides(t, d.panel(ash), "I chose for you")
	})
}

func TestThreeMissesInARowForfeit(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	miss := func() {
		d.tap(ash, "Harden")
		w.Wait(time.Minute)
	}
	miss()
	miss()
	d.turn("Harden", "Harden")
	expect.Hides(t, d.Current(d.card), "missed")
	miss()
	miss()
	expect.Says(t, d.Current(d.card), "missed 2")

	miss()
	for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
		expect.Says(t, m, "ash wins", "**misty** missed 3")
	}
	d.expectOneResult()
}

func TestAPlayerWhoNeverOpensAPanelLoses(t *testing.T) {
	w := commandtest.New(t)
	card := w.Misty.Press(challenge(w.Ash, options{"size": 6}), "Accept")
	panel := w.Misty.Press(card, "Fight")
	for range 6 { // Some steps may be Misty's alone.
		if offered := choices(w.Current(panel)); len(offered) > 0 {
			w.Misty.Press(panel.Latest(), offered[0])
		}
		w.Wait(time.Minute)
	}
	expect.Says(t, card.Latest(), "misty wins", "**ash** missed 3")
}

func TestABattleThatBothLeaveIsAnUnratedDraw(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*commandtest.World) *duel{
		"missing the same choices": stalemate,
		"with a faint, for which only one is asked": func(w *commandtest.World) *duel {
			return staged(w, team(set("Tauros", "Tackle")), team(weakling("Metapod"), weakling("Kakuna"), weakling("Silcoon")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := commandtest.New(t)
			d := start(w)
			for range 3 {
				expect.Equal(t, "over", d.over(), false)
				w.Wait(time.Minute)
			}
			expect.Announces(t, d.Current(d.card), "draw", "unrated")
			expect.Equal(t, "records", []store.Tally{tally(w, w.Ash), tally(w, w.Misty)}, []store.Tally{{}, {}})
		})
	}
}

func TestWaitingForTheOtherSideIsNoMiss(t *testing.T) {
	w := commandtest.New(t)
	d := staged(w, team(set("Tauros", "Tackle"), set("Eevee", "Tackle")), team(weakling("Metapod"), set("Steelix", "Harden")))
	d.turn("Tackle", "Harden")
	w.Wait(time.Minute)
	expect.Says(t, d.panel(misty), "Steelix", "I chose for you")
	expect.Hides(t, d.panel(ash), "I chose for you")
}

func TestTimeThatTheBotWasDownCountsAgainstNobody(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	d.tap(ash, "Iron Defense")
	w.Wait(59 * time.Second)
	w.RestartAfter(5 * time.Minute)
	for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
		expect.Says(t, m, aMinuteFromNow(w))
	}
	w.Wait(59 * time.Second)
	d.tap(misty, "Harden")
	expect.Says(t, d.Current(d.card), "Turn 2", "Iron Defense")
	expect.Hides(t, d.Current(d.card), "missed")
}
