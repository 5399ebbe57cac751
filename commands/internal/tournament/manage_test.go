package tournament_test

import (
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

// order opens an entrant's page, and presses each label in turn.
func (tr *tournamentRun) order(host, entrant member, labels ...string) *message {
	tr.T.Helper()
	screen := host.Choose(host.Press(tr.Current(tr.card), "Manage"), entrant.ID)
	for _, label := range labels {
		screen = host.Press(screen, label)
	}
	return screen
}

func TestTheHostGivesOneMatchMoreTime(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pairs := tr.pairs()
	expect.Whispers(t, pairs[0][0].Press(tr.card, "Manage"), "Only its host")
	waiting := tr.come(pairs[0][0])
	tr.come(pairs[1][0])
	page := tr.order(tr.Ash, pairs[0][1])
	expect.Whispers(t, tr.Ash.Press(page, "More time"), "5 more minutes")
	expect.Whispers(t, tr.Ash.Press(page, "More time"), "nothing has changed")
	expect.Says(t, tr.Current(tr.card), "The host gave **"+pairs[0][1].Name+"**'s match 5 more minutes")
	expect.Equal(t, "edits of the waiting player's panel that moved its deadline", tr.Current(waiting).Text() != waiting.Text(), true)

	tr.Wait(timeToCome)
	expect.Equal(t, "open matches", len(tr.pairs()), 1)
	tr.Restart()
	tr.Wait(timeToCome - time.Second)
	expect.Says(t, tr.Current(tr.card), "Semi-final")
	tr.Wait(time.Second)
	expect.Says(t, tr.Current(tr.card), "Final")
}

func TestTheHostAwardsAMatchInMidBattle(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pair := tr.pairs()[0]
	d := tr.meet(pair)
	tr.order(tr.Ash, pair[1], "Award the match", "Award the match")
	expect.Says(t, tr.Current(tr.card), "The host awarded **"+pair[1].Name+"** their match", pair[1].Name+" is through")
	for _, m := range []*message{d.card, d.panels[0], d.panels[1]} {
		expect.Says(t, tr.Current(m), "has been decided without it")
	}
	tr.Wait(time.Minute)
	expect.Says(t, tr.Current(tr.card), pair[1].Name+" is through")
}

func TestAManagerDropsAnEntrant(t *testing.T) {
	tr := startTournament(commandtest.New(t), 4)
	pairs := tr.pairs()
	panel := tr.come(pairs[0][0])
	question := tr.order(tr.Brock.AsManager(), pairs[0][0], "Drop")
	expect.Equal(t, "open matches before it is confirmed", len(tr.pairs()), 2)
	expect.Whispers(t, tr.Misty.Press(tr.card, "Manage"), "Only its host")
	tr.Brock.AsManager().Press(question, "Drop")
	expect.Says(t, tr.Current(tr.card), "A manager dropped **"+pairs[0][0].Name+"**", pairs[0][1].Name+" is through")
	expect.Says(t, tr.Current(panel), "You are out")

	quitter := pairs[1][0]
	expect.Whispers(t, quitter.Press(quitter.Press(tr.come(quitter), "Drop out"), "Drop out"), "You have dropped out")
	expect.Says(t, tr.Current(tr.card), "Final", "dropped out", "all 2 rulings")
	rulings := tr.Misty.Press(tr.Misty.Press(tr.card, "Standings"), "Rulings")
	expect.Whispers(t, rulings, "Semi-final: A manager dropped", "Semi-final: **"+quitter.Name+"** dropped out")
}

func TestTheHostRemovesAnEntrantBeforeTheStart(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, nil)
	question := tr.order(tr.Ash, tr.entrants[1], "Drop")
	tr.entrants[0].Press(tr.card, "Leave") // The seats shift.
	tr.Ash.Press(question, "Drop")
	expect.Says(t, tr.Current(tr.card), "2 of 128", "trainer02, trainer03")
}

func TestAHostCannotHandThemselvesAWin(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, nil)
	tr.entrants = append(tr.entrants, tr.Ash)
	tr.Ash.Press(tr.card, "Join")
	var opponent member
	for _, pair := range tr.start().pairs() {
		for side, m := range pair {
			if m.ID == tr.Ash.ID {
				opponent = pair[1-side]
			}
		}
	}
	panel := tr.come(tr.Ash)
	expect.Whispers(t, tr.order(tr.Ash, tr.Ash, "Award the match", "Award the match"), "takes a manager")
	expect.Whispers(t, tr.order(tr.Ash, opponent, "Drop", "Drop"), "takes a manager")
	controls := tr.order(tr.Ash, opponent, "Award the match", "Award the match")
	expect.Says(t, tr.Current(panel), "You are out")
	expect.Says(t, tr.Current(controls), "Manage")
}

func TestARulingThatComesAfterTheRoundChangesNothing(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	pair := tr.pairs()[0]
	question := tr.order(tr.Ash, pair[1], "Award the match")
	tr.meet(pair).forfeit(0)
	expect.Whispers(t, tr.Ash.Press(question, "Award the match"), "has moved on")
	expect.Equal(t, "the final is open", len(tr.pairs()), 1)
}

func TestARulingOfAnEarlierRoundNamesIt(t *testing.T) {
	tr := startTournament(commandtest.New(t), 3)
	tr.Ash.Press(tr.Ash.Press(tr.card, "Manage"), "More time for all")
	tr.meet(tr.pairs()[0]).forfeit(0)
	expect.Says(t, tr.Current(tr.card), "· Final", "Semi-final: The host gave every match")
}
