package tournament_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

// byeHolder is the one entrant who has no match.
func (tr *tournamentRun) byeHolder() member {
	pairs := tr.pairs()
	return tr.entrants[slices.IndexFunc(tr.entrants, func(m member) bool {
		return !slices.ContainsFunc(pairs, func(pair [2]member) bool { return pair[0].ID == m.ID || pair[1].ID == m.ID })
	})]
}

func (tr *tournamentRun) dropOut(m member) {
	m.Press(m.Press(tr.come(m), "Drop out"), "Drop out")
	tr.Settle()
}

func TestAFinalistWhoHadAByeKeepsTheirTimeToCome(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	rested, pair := tr.byeHolder(), tr.pairs()[0]
	tr.meet(pair).forfeit(1)
	tr.dropOut(pair[0])
	tr.Wait(time.Minute)
	rested.Press(tr.card, "Play my match")
	tr.expectChampion(rested)
}

func TestOneWhoDropsOutDuringAByeGoesOutInThatRound(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	rested, pair := tr.byeHolder(), tr.pairs()[0]
	tr.dropOut(rested)
	tr.meet(pair).forfeit(1)
	tr.expectChampion(pair[0])
	expect.Equal(t, "the leaver's points", tr.points(rested), tr.points(pair[1]))
}

func TestAnErasureCostsTheOthersNoPoints(t *testing.T) {
	tr := startTournament(commandtest.New(t), 5)
	for _, m := range tr.entrants {
		if pair := tr.pairs()[0]; m.ID != pair[0].ID && m.ID != pair[1].ID {
			tr.come(m)
		}
	}
	first := tr.pairs()[0]
	tr.meet(first).forfeit(1)
	tr.Erase(first[1])
	for _, pair := range tr.pairs() {
		tr.meet(pair).forfeit(1)
	}
	final := tr.pairs()[0]
	tr.meet(final).forfeit(1)
	expect.Equal(t, "the points for winning among five", tr.points(final[0]), 10)
}

func TestAByeDoesNotTakeANoShowIntoTheTopCut(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"system": "swiss"}).start()
	rested, first := tr.byeHolder(), tr.pairs()[0]
	tr.come(first[0])
	tr.Wait(timeToCome)
	second := tr.pairs()[0]
	tr.meet(second).forfeit(slices.IndexFunc(second[:], func(m member) bool { return m.ID == rested.ID }))
	final := tr.pairs()[0]
	expect.Equal(t, "the one who played is in the final", final[0].ID == rested.ID || final[1].ID == rested.ID, true)
}

func TestABestOfThreeThatIsLeftLevelIsATieInATable(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"system": "round-robin", "best_of": 3}).start()
	pair := tr.pairs()[0]
	tr.meet(pair).forfeit(0)
	tr.meet(pair).forfeit(1)
	tr.Wait(timeToCome)
	expect.Says(t, tr.Ash.Press(tr.Current(tr.card), "Standings"), "0–0–1")
}

func TestAPingDoesNotMakeTheHostsButtonsStale(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, options{"system": "round-robin", "round_days": 1}).start()
	controls, pair := tr.Ash.Press(tr.card, "Manage"), tr.pairs()[0]
	tr.come(pair[0])
	expect.Equal(t, "pinged", tr.lastPing().Pinged, []string{pair[1].ID})
	expect.Says(t, tr.Current(tr.card), "👋")
	expect.Hides(t, tr.Ash.Press(controls, "More time for all"), "moved on")
	expect.Says(t, tr.Ash.Press(controls, "More time for all"), "moved on")
}
