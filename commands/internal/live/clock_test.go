package live_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// secondsFromNow is how a deadline is shown.
func secondsFromNow(w *commandtest.World, seconds time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", w.Now().Add(seconds*time.Second).Unix())
}

// aMinuteFromNow is how a fresh clock is shown.
func aMinuteFromNow(w *commandtest.World) string { return secondsFromNow(w, 60) }

// runOut waits until the clock has played the step.
func (d *duel) runOut() {
	for step := d.room().Step; d.room().Step == step; {
		d.Wait(d.room().Due.Sub(d.Now()))
	}
}

// spendReserve has a side of a stalemate take so long over one turn that it has no reserve left.
func (d *duel) spendReserve(side live.Side) {
	d.tap(side.Foe(), "Harden")
	d.Wait(time.Minute)
	d.Wait(30 * time.Second)
	d.tap(side, "Harden")
}

func TestTheBotChoosesForWhoeverRunsOutOfTimeAndReserve(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		deadline := aMinuteFromNow(w)
		w.Wait(59 * time.Second)
		expect.Says(t, d.tap(ash, "Iron Defense"), deadline)
		expect.Says(t, d.Current(d.card), "Turn 1", deadline)
		expect.Says(t, d.panel(misty), deadline, "60 s in reserve")

		w.Wait(time.Second)
		last := aMinuteFromNow(w)
		for _, wait := range []time.Duration{30 * time.Second, 29 * time.Second, time.Second} {
			expect.Says(t, d.panel(misty), "Turn 1", "on your reserve", last)
			expect.Says(t, d.Current(d.card), "Turn 1", "on reserve", last)
			w.Wait(wait)
		}
		expect.Says(t, d.Current(d.card), "Turn 2", "Iron Defense", "missed 1", aMinuteFromNow(w))
		expect.Says(t, d.panel(misty), "I chose for you", "no reserve", aMinuteFromNow(w))
		expect.Says(t, d.panel(ash), "60 s in reserve")
		expect.Hides(t, d.panel(ash), "I chose for you")
	})
}

func TestAHardTurnDrawsOnTheReserveAndIsNoMiss(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	drawnInTime := d.panel(misty)
	d.tap(ash, "Harden")
	w.Wait(time.Minute)
	w.Wait(29 * time.Second)
	expect.Says(t, w.Misty.Press(drawnInTime, "String Shot"), "Turn 2", "String Shot", "30 s in reserve", aMinuteFromNow(w))
	expect.Hides(t, d.Current(d.card), "missed")
}

func TestOnePlayersReserveDoesNotShelterTheOther(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	d.spendReserve(misty)
	drawnInTime := d.panel(misty)
	w.Wait(time.Minute)
	expect.Says(t, d.panel(misty), "I chose for you")
	expectChoices(t, d.panel(misty))
	w.Misty.Press(drawnInTime, "Harden")
	expect.Says(t, d.Current(d.card), "Turn 2", "missed 1")

	d.tap(ash, "Harden")
	expect.Says(t, d.Current(d.card), "Turn 3", "missed 1")
	expect.Says(t, d.panel(ash), "30 s in reserve")
}

func TestAThirdMissWaitsForTheOthersReserve(t *testing.T) {
	t.Parallel()
	for want, end := range map[string]func(*duel){
		"ash wins":          func(d *duel) { d.tap(ash, "Harden") },
		"counts for nobody": (*duel).runOut,
	} {
		t.Run(want, func(t *testing.T) {
			d := stalemate(commandtest.New(t))
			for range 2 {
				d.tap(ash, "Harden")
				d.runOut()
			}
			d.Wait(time.Minute)
			expect.Equal(t, "over", d.over(), false)
			end(d)
			expect.Says(t, d.Current(d.card), want)
		})
	}
}

func TestAnOutageCostsNoReserve(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	d.tap(ash, "Harden")
	w.RestartAfter(5 * time.Minute)
	expect.Says(t, d.panel(misty), aMinuteFromNow(w), "60 s in reserve")

	w.Wait(time.Minute)
	w.RestartAfter(5 * time.Minute)
	w.Wait(59 * time.Second)
	expect.Says(t, d.tap(misty, "Harden"), "Turn 2", "30 s in reserve")
}

func TestThreeMissesInARowForfeit(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	miss := func() {
		d.tap(ash, "Harden")
		d.runOut()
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
	d := &duel{World: w, id: newestRoom(w, w.Misty), players: [2]member{misty: w.Misty}}
	d.replaceTeams(team(set("Metapod", "Harden")), team(set("Kakuna", "Harden")))
	d.panels[misty] = w.Misty.Press(card, "Fight")
	for range 3 {
		d.tap(misty, "Harden")
		d.runOut()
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
				d.runOut()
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
	d.runOut()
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
