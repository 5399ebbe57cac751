package live_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

// press is a member, a message as they see it, and the name on a button.
type press struct {
	who  member
	on   *message
	name string
}

// atOnce makes all the presses together.
func atOnce(w *commandtest.World, presses ...press) {
	w.T.Helper()
	var fingers sync.WaitGroup
	for _, p := range presses {
		label := labelOf(w.T, p.on, p.name)
		fingers.Go(func() {
			if _, err := p.who.Member.Press(p.on, label); err != nil {
				w.T.Error(err)
			}
		})
	}
	fingers.Wait()
	w.Settle()
}

func TestBothPressingAtOnceAndTwicePlaysOneTurn(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		for turn := 2; turn < 2+fewerIfShort(20); turn++ {
			first, second := press{w.Ash, d.panel(ash), "Harden"}, press{w.Misty, d.panel(misty), "Harden"}
			atOnce(w, first, second, first, second)
			expect.Equal(t, "turn", d.battle().Turn(), turn)
			expect.Hides(t, d.Current(d.card), "has chosen")
			expect.Equal(t, "the card's turn", turnShown(d.card.Latest()), turn)
			for side := range live.Nobody {
				expect.Hides(t, d.panel(side), "You chose")
				expect.Equal(t, "the panel's turn", turnShown(d.panel(side)), turn)
			}
		}
		expectNeverFalls(t, d.card, turnShown)
		expectNeverFalls(t, d.panels[ash], turnShown)
		expectNeverFalls(t, d.panels[misty], turnShown)
	})
}

// expectNeverFalls checks that no version of a message was overtaken by an older one.
func expectNeverFalls(t *testing.T, m *message, progress func(*message) int) {
	t.Helper()
	var figures []int
	for _, version := range m.Versions() {
		figures = append(figures, progress(version))
	}
	if !slices.IsSorted(figures) || figures[len(figures)-1] == 0 {
		t.Errorf("the message went through %v", figures)
	}
}

func TestALatePressIsNotPlayedInTheNextTurn(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		old := d.panel(ash)
		d.tap(misty, "Harden")
		d.runOut()
		expect.Whispers(t, w.Ash.Press(old, labelOf(t, old, "Iron Defense")), "That turn is over", "Turn 2")
		expect.Hides(t, d.Current(d.card), "has chosen")
		expect.Hides(t, d.tap(ash, "Harden"), "That turn is over")
	})
}

func TestTheLastBlowCountsOnceHoweverOftenItIsPressed(t *testing.T) {
	w := commandtest.New(t)
	d := walkover(w)
	first, second := press{w.Ash, d.panel(ash), "Tackle"}, press{w.Misty, d.panel(misty), "Harden"}
	atOnce(w, first, second, first, second, first, second)
	for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
		expect.Says(t, m, "ash wins")
	}
	d.expectOneResult()
}

func TestBothForfeitingAtOnceGivesOneLoser(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	atOnce(w, press{w.Ash, d.tap(ash, "Forfeit"), "Forfeit"}, press{w.Misty, d.tap(misty, "Forfeit"), "Forfeit"})
	expect.Says(t, d.Current(d.card), " wins", "forfeited")
	d.expectOneResult()
}

func TestOfTwoWhoAcceptAtOnceOnePlays(t *testing.T) {
	w := commandtest.New(t)
	card := challenge(w.Ash, nil)
	atOnce(w, press{w.Misty, card, "Accept"}, press{w.Brock, card, "Accept"})
	expect.Equal(t, "games of the two", len(openRooms(w, w.Misty))+len(openRooms(w, w.Brock)), 1)
	expect.Equal(t, "public messages", len(w.Member("bystander").Messages()), 2)
	expect.Says(t, card.Latest(), "Turn 1")
}

func TestADoubleTapAgainstTheBotPlaysOneTurn(t *testing.T) {
	w := commandtest.New(t)
	d := practise(w, w.Ash, options{"size": 1})
	d.replaceTeams(team(set("Metapod", "Harden")), team(set("Kakuna", "Harden")))
	w.Restart()
	tap := press{w.Ash, d.panel(ash), "Harden"}
	atOnce(w, tap, tap, tap)
	expect.Equal(t, "turn", d.battle().Turn(), 2)
	expect.Says(t, d.tap(ash, "Info"), "47/48 PP")
}
