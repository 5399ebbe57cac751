package commands_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

func TestRatingsAndSeasons(t *testing.T) {
	w := newWorld(t)
	says(t, w.ash.run("leaderboard", nil), "Nobody is ranked")
	says(t, w.ash.beat(w.misty), "**ash** · 1016 (+16)", "**misty** · 984 (-16)")
	says(t, w.ash.beat(w.misty), "1023 (+7)")
	w.wait(24 * time.Hour)
	says(t, w.ash.beat(w.misty), "1037 (+14)")
	hides(t, w.ash.run("battle", options{"opponent": w.discord.Bot(), "lineup": "1 0 0"}), "(+", "(-")
	for n := range 6 {
		w.member(fmt.Sprint("winner", n)).beat(w.member(fmt.Sprint("loser", n)))
	}
	w.restart()

	board := w.misty.run("leaderboard", nil)
	announces(t, board, "🥇 **1037** ash · 3W 0L 0D", "🥈 **1016** winner5", "` 8` **984** loser0", "**misty** is number 14, with 963", "Page 1 of 2")
	whispers(t, w.ash.press(board, "Next ▶"), "` 8` **984** loser3", "`14` **963** misty", "**ash** is number 1")
	says(t, w.ash.run("profile", nil), "Rating 1037 · number 1")
	says(t, w.ash.run("leaderboard", options{"game": "open"}), "Nobody is ranked")
	whispers(t, w.ash.run("leaderboard", options{"season": 2}), "in season 1")

	manager := w.brock.asManager()
	asked := manager.run("settings", options{"new_season": true})
	whispers(t, w.brock.press(asked, "Start the new season"), "Manage Server")
	announces(t, manager.press(asked, "Start the new season"), "Season 2 has begun")
	whispers(t, manager.press(asked, "Start the new season"), "begun already")
	says(t, w.brock.beat(w.ash), "**ash** · 984 (-16)")
	says(t, w.ash.run("leaderboard", options{"season": 1}), "**1037** ash")

	export, _ := w.ash.export()
	equal(t, "standings exported", len(export.Standings), 2)
	w.erase(w.ash)
	says(t, w.misty.run("leaderboard", options{"season": 1}), "🥇 **1016** winner0", "number 13")
}

func TestGyms(t *testing.T) {
	w := newWorld(t)
	for _, format := range formats {
		card := w.ash.run("gym", options{"format": format.String()})
		whispers(t, card, "Brock's gym", "Badges: 0 of 8")
		whispers(t, w.ash.posted(w.ash.PressID(card, fmt.Sprint("1/gym/fight/", format, "/7"))), "beat **Brock** first")
		hides(t, w.ash.fill(card, "Challenge", fields{"lineup": []string{"1 0 0", "magikarp"}[format]}), "earned")

		for _, leader := range league.Leaders(format) {
			advice := w.ash.run("coach", options{"lineup": leader.Entry.Team.String(), "mode": leader.Mode.String()})
			team := suggestedTeam.FindStringSubmatch(advice.Text())
			w.ash.run("team", options{"lineup": team[1], "order": cmp.Or(team[2], "hp")})
			result := w.ash.press(card, "Challenge")
			for tries := 0; tries < 5 && !strings.Contains(result.Text(), "earned"); tries++ { // MissingNo may be lucky.
				result = w.ash.press(card, "Challenge")
			}
			whispers(t, result, "earned the **"+leader.Badge+" Badge")
			card = w.ash.press(result, "Gyms")
		}
		says(t, card, "8 of 8")
		hides(t, w.ash.press(w.ash.choose(card, "Brock"), "Challenge"), "earned")
		w.restart()
	}
	says(t, w.misty.run("profile", options{"member": w.ash}), "0W 0L 0D", "Classic: Boulder, Cascade", "Volcano, Earth\nOpen: Boulder")
	says(t, w.misty.run("history", options{"member": w.ash}), "No battles")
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
	w := newWorld(t)
	var card, solved *message
	for day := range 2 {
		p := league.Daily(league.DayOf(w.now()))
		card = w.ash.run("daily", nil)
		whispers(t, card, p.Against.Team.Describe(), p.Rule, "3 of 3 tries")
		equal(t, "another's puzzle", w.misty.in("7").run("daily", nil).Text(), card.Text())
		whispers(t, w.ash.run("daily", options{"lineup": "1 0 0 1"}), "not used a try")

		missed := w.ash.fill(card, "Try a team", fields{"lineup": wrongAnswers(p)[0]})
		whispers(t, missed, "2 of 3 tries left")
		whispers(t, w.ash.run("daily", options{"lineup": wrongAnswers(p)[0]}), "You have tried that team")
		w.restart()
		solved = w.ash.fill(missed, "Try a team", fields{"lineup": p.Solution.String()})
		shared := w.ash.press(solved, "Share")
		announces(t, shared, fmt.Sprint("**ash** ❌✅⬜ · ", day+1, " day"))
		hides(t, shared, p.Solution.Members()[0].String())
		whispers(t, w.ash.run("daily", options{"lineup": p.Solution.String()}), "You have finished")

		for _, answer := range wrongAnswers(p)[:league.Tries] {
			missed = w.brock.run("daily", options{"lineup": answer})
		}
		says(t, missed, "❌❌❌ No tries are left", p.Solution.Describe())
		whispers(t, w.brock.in("7").run("daily", options{"lineup": p.Solution.String()}), "You have finished")
		w.wait(24 * time.Hour)
	}
	whispers(t, w.ash.press(card, "Try a team"), "That puzzle is over")
	says(t, w.ash.run("profile", nil), "2 days in a row")
	w.wait(24 * time.Hour)
	says(t, w.ash.run("profile", nil), "0 days in a row · best 2")
	w.erase(w.ash)
	whispers(t, w.ash.press(solved, "Share"), "no finished puzzle")
}

func TestTournament(t *testing.T) {
	w := newWorld(t)
	w.ash.team("4 1 1")
	card := w.ash.run("tournament", nil)
	card, confirmation := w.ash.followUp(card, "Join")
	whispers(t, confirmation, "4 Charmander")
	card = w.misty.fill(card, "Join", fields{"lineup": "0 1 0"})
	whispers(t, w.ash.press(card, "Start"), "at least 3")
	card = w.brock.fill(card, "Pick a team", fields{"lineup": "0 2 0"})
	says(t, w.misty.press(card, "Leave"), "2 of 32", "ash, brock")
	card = w.misty.fill(card, "Join", fields{"lineup": "0 0 1"})
	hides(t, card, "Charmander", "Squirtle")
	if _, text := w.brock.export(); strings.Contains(text, "4 1 1") || !strings.Contains(text, "0 2 0") {
		t.Errorf("an export has the wrong picks:\n%s", text)
	}
	whispers(t, w.misty.press(card, "Start"), "Only its host")
	whispers(t, w.misty.press(card, "Cancel"), "Only its host")
	w.restart()

	result := w.ash.press(card, "Start")
	announces(t, result, "ash wins the tournament", "3 entrants")
	equal(t, "the bracket after a second Start", w.ash.press(card, "Start").Rows, result.Rows)
	w.restart()
	whispers(t, w.brock.choose(result, result.Rows[0].Components[0].Options[0].Value), "ash wins", "tournament, unrated")
	says(t, w.ash.run("profile", nil), "0W 0L 0D")

	open := w.ash.run("tournament", nil)
	w.ash.press(open, "Join")
	w.erase(w.ash)
	says(t, w.misty.press(card, "Join"), "A former member wins")
	whispers(t, w.misty.press(open, "Join"), "cancelled")
	open = w.misty.run("tournament", nil)
	w.wait(25 * time.Hour)
	whispers(t, w.misty.press(open, "Join"), "lapsed")
}

func TestAFullTournament(t *testing.T) {
	w := newWorld(t)
	card := w.ash.run("tournament", options{"format": "open", "mode": "rotating"})
	for n := range league.MaxEntrants {
		entrant := w.member(fmt.Sprint("trainer", n))
		entrant.Nick = strings.Repeat("_", n) + "x"
		card = entrant.fill(card, "Join", fields{"lineup": fmt.Sprintf("#%d #%d", 1+n, 100+n)})
	}
	whispers(t, w.ash.press(card, "Join"), "is full")
	result, logs := w.ash.press(card, "Start"), 0
	for _, row := range result.Rows {
		for _, bout := range row.Components[0].Options {
			whispers(t, w.misty.choose(result, bout.Value), "Round 1")
			logs++
		}
	}
	equal(t, "logs", logs, 31)
}
