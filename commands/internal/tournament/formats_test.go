package tournament_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

const (
	sand = "=== [gen9ou] Sand ===\nGarchomp @ Covert Cloak\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquake"
	rain = "=== [gen9ou] Rain ===\nPelipper @ Damp Rock\nAbility: Drizzle\nEVs: 248 HP\n- Roost"
)

func (d *duel) teams() (teams [2][]live.Set) {
	var state struct{ Battle *live.Battle }
	must(d.T, json.Unmarshal(d.room().State, &state))
	for side := range live.Nobody {
		teams[side] = state.Battle.Team(side)
	}
	return teams
}

func TestTeamsAreLockedAtSignUp(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"rules": "ou", "best_of": 3})
	expect.Whispers(t, tr.Misty.Press(tr.card, "Pick a team"), "no team that is legal")
	tr.Misty.Team(sand)
	tr.Misty.Team(rain)
	tr.entrants = append(tr.entrants, tr.Misty)
	_, note := tr.Misty.FollowUp(tr.card, "Join")
	expect.Whispers(t, note, "Rain", "locked")
	menu := tr.Misty.Press(tr.card, "Pick a team")
	expect.Whispers(t, tr.Misty.Choose(menu, "Sand"), "Sand", "Garchomp")
	tr.Misty.Team(strings.ReplaceAll(sand, "Earthquake", "Outrage"))
	tr.Misty.Press(tr.card, "Join")
	tr.start()
	expect.Says(t, tr.Misty.Choose(menu, "Rain"), "teams are fixed")

	pairs := tr.pairs()
	pair := pairs[slices.IndexFunc(pairs, func(p [2]member) bool { return p[0].ID == tr.Misty.ID || p[1].ID == tr.Misty.ID })]
	own := slices.IndexFunc(pair[:], func(m member) bool { return m.ID == tr.Misty.ID })
	var lent []live.Set
	for battle := range 2 {
		d := tr.meet(pair)
		expect.Equal(t, "moves", d.teams()[own][0].Moves, []string{"Earthquake"})
		if battle == 0 {
			lent = d.teams()[1-own]
		}
		expect.Equal(t, "the lent team", d.teams()[1-own], lent)
		d.forfeit(battle)
	}
	for _, m := range []member{tr.Ash, pair[1-own]} {
		if _, export := m.Export(); strings.Contains(export, "Covert Cloak") && !slices.ContainsFunc(lent, func(s live.Set) bool { return s.Item == "Covert Cloak" }) {
			t.Errorf("%s's export has another's team", m.Name)
		}
	}
}

func TestABestOfThree(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, options{"best_of": 3}).start()
	pairs := tr.pairs()
	pair := pairs[0]
	tr.meet(pairs[1]).forfeit(1)
	tr.Wait(4 * time.Minute)
	result := tr.meet(pair).forfeit(0)
	expect.Says(t, tr.Current(tr.card), pair[1].Name+" · 0–1")

	// The other pair left their match at 1–0, which stands. This one has five minutes from its own last battle.
	tr.Wait(4 * time.Minute)
	expect.Says(t, tr.Current(tr.card), pairs[1][0].Name+" is through")
	expect.Whispers(t, pair[0].Press(result, "Next battle"), "You are ready", "0–1")
	expect.Says(t, tr.Current(result), "wins")
	join(tr.World, pair[0], pair[1], tr.come(pair[1])).forfeit(1)
	expect.Equal(t, "open matches at 1–1", len(tr.pairs()), 1)
	tr.meet(pair).forfeit(1)
	expect.Says(t, tr.Current(tr.card), "Final", pair[0].Name)
}

func TestTwoMissesDropAnEntrantFromSwiss(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 6, options{"system": "swiss"}).start()
	absent := tr.entrants[0]
	for round := range 3 {
		expect.Equal(t, "is called", slices.Contains(tr.lastPing().Pinged, absent.ID), round < 2)
		for _, pair := range tr.pairs() {
			switch absent.ID {
			case pair[0].ID:
				tr.come(pair[1])
			case pair[1].ID:
				tr.come(pair[0])
			default:
				tr.meet(pair).forfeit(1)
			}
		}
		if round < 2 {
			tr.Wait(timeToCome)
		}
	}
	expect.Says(t, tr.Current(tr.card), "Final", "Swiss, top 2")
	final := tr.pairs()[0]
	tr.meet(final).forfeit(0)
	tr.expectChampion(final[1])
	for _, entrant := range tr.entrants {
		expect.Equal(t, entrant.Name+" has points", tr.points(entrant) > 0, entrant.ID != absent.ID)
	}
}

func TestARoundOfDays(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, options{"system": "round-robin", "round_days": 3}).start()
	pairs := tr.pairs()
	pair := pairs[0]
	tr.Wait(day)
	tr.come(pair[0])
	expect.Says(t, tr.lastPing(), "your opponent is here")
	expect.Equal(t, "nudged", tr.lastPing().Pinged, []string{pair[1].ID})
	posted := len(tr.publicMessages())
	tr.come(pair[0])
	expect.Equal(t, "messages after a second press", len(tr.publicMessages()), posted)

	// The first has gone by now, so no battle begins without them.
	tr.Wait(time.Hour)
	expect.Whispers(t, tr.come(pair[1]), "You are ready")
	expect.Equal(t, "nudged", tr.lastPing().Pinged, []string{pair[0].ID})
	tr.Wait(9 * time.Minute)
	join(tr.World, pair[0], pair[1], tr.come(pair[0])).forfeit(0)

	tr.come(pairs[1][0])
	tr.Wait(day)
	tr.come(pairs[1][1])
	tr.Wait(day - 70*time.Minute)
	expect.Says(t, tr.Current(tr.card), "Round 1 of 3")
	tr.Wait(time.Minute)
	expect.Says(t, tr.Current(tr.card), "Round 2 of 3", pair[1].Name+" · 1–0", pairs[1][0].Name+" · 0–0–1")
}

func TestARoundOfDaysThatEndsInAnOutageGetsAnother(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, options{"system": "round-robin", "round_days": 2}).start()
	tr.RestartAfter(3 * day)
	tr.Wait(timeToCome)
	tr.Wait(day - time.Second)
	expect.Says(t, tr.Current(tr.card), "Round 1 of 3")
	tr.Wait(time.Second)
	expect.Says(t, tr.Current(tr.card), "Round 2 of 3")
}

func TestWhoeverHasNotComeToTheNextBattleIsCalled(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"best_of": 3}).start()
	pair := tr.pairs()[0]
	pair[0].Press(tr.meet(pair).forfeit(0), "Next battle")
	posted := len(tr.publicMessages())
	tr.Wait(time.Minute)
	expect.Equal(t, "messages while they read the result", len(tr.publicMessages()), posted)
	tr.Wait(time.Minute)
	expect.Announces(t, tr.lastPing(), "your match is waiting")
	expect.Equal(t, "pinged", tr.lastPing().Pinged, []string{pair[1].ID})

	// Those who have come are not called.
	_, card := pair[1].FollowUp(tr.lastPing(), "Play my match")
	join(tr.World, pair[0], pair[1], card).forfeit(1)
	tr.meet(pair)
	posted = len(tr.publicMessages())
	tr.Wait(2 * time.Minute)
	expect.Equal(t, "messages in the third battle", len(tr.publicMessages()), posted)
}

func TestAPairWhoBothStayAwayBothLose(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, options{"system": "swiss"}).start()
	pairs := tr.pairs()
	tr.order(tr.Ash, pairs[1][0], "More time")
	tr.Wait(timeToCome)
	expect.Whispers(t, tr.come(pairs[0][0]), "Neither of you came")
}
