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

func TestTournament(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("4 1 1")
	card := w.Ash.Run("tournament", nil)
	card, confirmation := w.Ash.FollowUp(card, "Join")
	expect.Whispers(t, confirmation, "4 Charmander")
	card = w.Misty.Fill(card, "Join", fields{"lineup": "0 1 0"})
	expect.Whispers(t, w.Ash.Press(card, "Start"), "at least 3")
	card = w.Brock.Fill(card, "Pick a team", fields{"lineup": "0 2 0"})
	expect.Says(t, w.Misty.Press(card, "Leave"), "2 of 32", "ash, brock")
	card = w.Misty.Fill(card, "Join", fields{"lineup": "0 0 1"})
	expect.Hides(t, card, "Charmander", "Squirtle")
	if _, text := w.Brock.Export(); strings.Contains(text, "4 1 1") || !strings.Contains(text, "0 2 0") {
		t.Errorf("an export has the wrong picks:\n%s", text)
	}
	expect.Whispers(t, w.Misty.Press(card, "Start"), "Only its host")
	expect.Whispers(t, w.Misty.Press(card, "Cancel"), "Only its host")
	w.Restart()

	result := w.Ash.Press(card, "Start")
	expect.Announces(t, result, "ash wins the tournament", "3 entrants")
	expect.Equal(t, "the bracket after a second Start", w.Ash.Press(card, "Start").Rows, result.Rows)
	w.Restart()
	expect.Whispers(t, w.Brock.Choose(result, result.Rows[0].Components[0].Options[0].Value), "ash wins", "tournament, unrated")
	expect.Says(t, w.Ash.Run("profile", nil), "0W 0L 0D")

	open := w.Ash.Run("tournament", nil)
	w.Ash.Press(open, "Join")
	w.Erase(w.Ash)
	expect.Says(t, w.Misty.Press(card, "Join"), "A former member wins")
	expect.Whispers(t, w.Misty.Press(open, "Join"), "cancelled")
	open = w.Misty.Run("tournament", nil)
	w.Wait(25 * time.Hour)
	expect.Whispers(t, w.Misty.Press(open, "Join"), "lapsed")
}

func TestAFullTournament(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("tournament", options{"format": "open", "mode": "rotating"})
	for n := range league.MaxEntrants {
		entrant := w.Member(fmt.Sprint("trainer", n))
		entrant.Nick = strings.Repeat("_", n) + "x"
		card = entrant.Fill(card, "Join", fields{"lineup": fmt.Sprintf("#%d #%d", 1+n, 100+n)})
	}
	expect.Whispers(t, w.Ash.Press(card, "Join"), "is full")
	result, logs := w.Ash.Press(card, "Start"), 0
	for _, row := range result.Rows {
		for _, bout := range row.Components[0].Options {
			expect.Whispers(t, w.Misty.Choose(result, bout.Value), "Round 1")
			logs++
		}
	}
	expect.Equal(t, "logs", logs, 31)
}

func TestDailyFooterSpeaksOfTeams(t *testing.T) {
	w := commandtest.New(t)
	footer := w.Ash.Run("daily", nil).Embeds[0].Footer.Text
	if !regexp.MustCompile(`about 1 in \d\d? of the teams that fit the rule can win$`).MatchString(footer) {
		t.Errorf("the footer is %q", footer)
	}
}

// The world fails the test if the message has to be clipped.
func TestABracketNamesAllItsEntrants(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("tournament", nil)
	nicks := []string{"김철수", "サトシ", "علي", "Nguyễn"}
	var entrants []commandtest.Member
	for i := range 32 {
		nick := strings.Repeat("<", 31) + "ع" // Escaping makes this the longest that a name can be.
		if i < len(nicks) {
			nick = nicks[i]
		}
		entrants = append(entrants, w.Member(fmt.Sprint("entrant", i)).Nicknamed(nick))
		card = entrants[i].Fill(card, "Pick a team", fields{"lineup": "2 2 2"})
	}
	result := w.Ash.Press(card, "Start")
	expect.Says(t, result, "`1` 김철수", "`2` サトシ", "`3` \u2068علي\u2069", "`4` Nguyễn")
	for i := len(nicks); i < len(entrants); i++ {
		if line := expect.LineWith(t, result, fmt.Sprintf("`%d` ", i+1)); !strings.Contains(line, entrants[i].Tag()) {
			t.Errorf("entrant %d has no tag: %s", i+1, line)
		}
	}
}

func TestSignUpsLapse(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("tournament", nil)
	w.Misty.Team("2 3 1")
	w.Misty.Press(card, "Join")
	w.Wait(48 * time.Hour)
	expect.Announces(t, card.Latest(), "Sign-ups lapsed", "`/tournament`")
	expect.Equal(t, "buttons", card.Latest().Buttons(), nil)
	expect.Whispers(t, w.Ash.Press(card, "Start"), "lapsed")

	w.Wait(2 * time.Hour)
	if err := w.Store.DeleteExpired(w.Now()); err != nil {
		t.Fatal(err)
	}
	expect.Whispers(t, w.Ash.Press(card, "Start"), "no longer have it")
}
