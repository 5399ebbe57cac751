package tournament_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestABattleIsReviewedAndRetriedApartFromItsMatch(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"best_of": 3, "size": 2}).start()
	pair := tr.pairs()[0]
	d := tr.meet(pair)
	for side, player := range d.players {
		panel := tr.Current(d.panels[side])
		player.Press(panel, panel.Buttons()[1]) // The first is Tera.
	}
	tr.Settle()
	result := d.forfeit(1)
	standing := tr.Current(tr.card).Text()
	expect.Says(t, tr.Current(tr.card), "1–0")

	expect.Whispers(t, tr.Brock.Press(tr.Current(d.card), "Review"), "only for the two who fought")
	review := pair[1].Press(result, "Review")
	expect.Whispers(t, review, "The turns that mattered most")
	again := &duel{World: tr.World, players: pair, panels: [2]*message{1: pair[1].Press(review, "Play from here")}}
	lost := again.forfeit(1)
	expect.Whispers(t, lost, "pokebot wins", "from turn 1")
	expect.Hides(t, lost, "tournament")
	expect.Equal(t, "the tournament's card", tr.Current(tr.card).Text(), standing)

	// A retry that waits is not taken for the match's next battle.
	pair[1].Press(lost, "Try again")
	tr.meet(pair).forfeit(1)
	expect.Says(t, tr.Current(tr.card), "Final", pair[0].Name)
	tr.meet(tr.pairs()[0]).forfeit(0)
	expect.Whispers(t, pair[1].Press(result, "Review"), "The turns that mattered most")
}
