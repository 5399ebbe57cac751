package league_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestGyms(t *testing.T) {
	w := commandtest.New(t)
	for _, format := range formats {
		card := w.Ash.Run("gym", options{"format": format.String()})
		expect.Whispers(t, card, "Brock's gym", "Badges: 0 of 8")
		expect.Whispers(t, w.Ash.Posted(w.Ash.PressID(card, fmt.Sprint("1/gym/fight/", format, "/7"))), "beat **Brock** first")
		expect.Hides(t, w.Ash.Fill(card, "Challenge", fields{"lineup": []string{"1 0 0", "magikarp"}[format]}), "earned")

		for _, leader := range league.Leaders(format) {
			advice := w.Ash.Run("coach", options{"lineup": leader.Entry.Team.String(), "mode": leader.Mode.String()})
			team := commandtest.SuggestedTeam.FindStringSubmatch(advice.Text())
			w.Ash.Run("team", options{"lineup": team[1], "order": cmp.Or(team[2], "hp")})
			result := w.Ash.Press(card, "Challenge")
			for tries := 0; tries < 5 && !strings.Contains(result.Text(), "earned"); tries++ { // MissingNo may be lucky.
				result = w.Ash.Press(card, "Challenge")
			}
			expect.Whispers(t, result, "earned the **"+leader.Badge+" Badge")
			shared := w.Ash.Press(result, "Share")
			expect.Announces(t, shared, leader.Badge+" Badge", "**ash** has beaten **"+leader.Name)
			expect.Hides(t, shared, team[1], "Charmander", "Bulbasaur", "Squirtle")
			expect.Whispers(t, w.Misty.Posted(w.Misty.PressID(shared, fmt.Sprint("1/profile/badge/", format, "/0"))), "do not have that badge")
			card = w.Ash.Press(result, "Gyms")
		}
		expect.Says(t, card, "8 of 8")
		expect.Hides(t, w.Ash.Press(w.Ash.Choose(card, "Brock"), "Challenge"), "earned")
		w.Restart()
	}
	expect.Says(t, w.Misty.Run("profile", options{"member": w.Ash}), "0W 0L 0D", "Classic: Boulder, Cascade", "Volcano, Earth\nOpen: Boulder")
	expect.Says(t, w.Misty.Run("history", options{"member": w.Ash}), "No battles")
}

var formats = []battle.Format{battle.Classic, battle.Open}

// wrongAnswers keep to the puzzle's rule, and lose.
func wrongAnswers(p league.Puzzle) (answers []string) {
	teams := battle.ClassicTeams()
	for _, species := range p.Solution.Members() {
		alone, _ := battle.OpenTeam(species)
		teams = append(teams, alone)
	}
	for _, team := range teams {
		if result, _ := battle.Play(p.Setup(team)); p.Check(team) == nil && result.Verdict != battle.FirstWins {
			answers = append(answers, team.String())
		}
	}
	return answers
}

func TestDaily(t *testing.T) {
	w := commandtest.New(t)
	var card, solved *fakediscord.Message
	for day := range 2 {
		p := league.Daily(league.DayOf(w.Now()))
		card = w.Ash.Run("daily", nil)
		expect.Whispers(t, card, p.Against.Team.Describe(), p.Rule, "3 of 3 tries")
		expect.Equal(t, "another's puzzle", w.Misty.In("7").Run("daily", nil).Text(), card.Text())
		expect.Whispers(t, w.Ash.Run("daily", options{"lineup": "1 0 0 1"}), "not used a try")

		missed := w.Ash.Fill(card, "Try a team", fields{"lineup": wrongAnswers(p)[0]})
		expect.Whispers(t, missed, "2 of 3 tries left")
		expect.Whispers(t, w.Ash.Run("daily", options{"lineup": wrongAnswers(p)[0]}), "You have tried that team")
		w.Restart()
		solved = w.Ash.Fill(missed, "Try a team", fields{"lineup": p.Solution.String()})
		shared := w.Ash.Press(solved, "Share")
		expect.Announces(t, shared, fmt.Sprint("**ash** ❌✅⬜ · ", day+1, " day"))
		expect.Hides(t, shared, p.Solution.Members()[0].String())
		expect.Whispers(t, w.Ash.Run("daily", options{"lineup": p.Solution.String()}), "You have finished")

		for _, answer := range wrongAnswers(p)[:league.Tries] {
			missed = w.Brock.Run("daily", options{"lineup": answer})
		}
		expect.Says(t, missed, "❌❌❌ No tries are left", p.Solution.Describe())
		expect.Whispers(t, w.Brock.In("7").Run("daily", options{"lineup": p.Solution.String()}), "You have finished")
		w.Wait(24 * time.Hour)
	}
	expect.Whispers(t, w.Ash.Press(card, "Try a team"), "That puzzle is over")
	expect.Says(t, w.Ash.Run("profile", nil), "2 days in a row")
	w.Wait(24 * time.Hour)
	expect.Says(t, w.Ash.Run("profile", nil), "0 days in a row · best 2")
	w.Erase(w.Ash)
	expect.Whispers(t, w.Ash.Press(solved, "Share"), "no finished puzzle")
}

func TestDailyFooterSpeaksOfTeams(t *testing.T) {
	w := commandtest.New(t)
	footer := w.Ash.Run("daily", nil).Embeds[0].Footer.Text
	if !regexp.MustCompile(`about 1 in \d\d? of the teams that fit the rule can win$`).MatchString(footer) {
		t.Errorf("the footer is %q", footer)
	}
}

func TestErasureGivesBackNoTries(t *testing.T) {
	w := commandtest.New(t)
	p := league.Daily(league.DayOf(w.Now()))
	w.Ash.Run("daily", options{"lineup": wrongAnswers(p)[0]})
	w.Misty.Team("2 3 1")
	w.Erase(w.Ash)
	w.Erase(w.Misty)
	w.Restart()

	expect.Whispers(t, w.Ash.Run("daily", nil), "erased your data")
	expect.Whispers(t, w.Ash.Run("daily", options{"lineup": p.Solution.String()}), "erased your data")
	expect.Whispers(t, w.Misty.Run("daily", nil), "3 of 3 tries")
	w.Wait(12 * time.Hour)
	expect.Whispers(t, w.Ash.Run("daily", nil), "3 of 3 tries")
}
