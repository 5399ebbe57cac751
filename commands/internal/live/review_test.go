package live_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// blundered is a battle that Misty would have won with Surf.
func blundered(w *commandtest.World) *duel {
	d := staged(w, team(set("Rampardos", "Head Smash")), team(set("Starmie", "Splash", "Surf")))
	for !d.over() {
		d.turn("Head Smash", "Splash")
	}
	return d
}

// sandBeatsRain is a short battle of OU in which Ash, who has pasted a team like sand, leaves much of it unshown.
func sandBeatsRain(w *commandtest.World, ashsTeam string) *duel {
	paste(w.Ash, ashsTeam)
	paste(w.Misty, rain)
	d := begin(w, w.Ash, w.Misty, options{"rules": "ou"})
	d.turn("Garchomp", "Pelipper")
	d.turn("Swords Dance", "Roost")
	d.forfeit(misty)
	return d
}

func (d *duel) review(m member) *message { return m.Press(d.Current(d.card), "Review") }

// retry presses a button that begins a retry for Misty.
func retry(w *commandtest.World, on *message, label string) *duel {
	w.T.Helper()
	panel := w.Misty.Press(on, label)
	return &duel{World: w, id: newestRoom(w, w.Misty), players: [2]member{misty: w.Misty}, panels: [2]*message{misty: panel}}
}

// everythingShownTo has every version of a member's messages, with the bytes of their pictures, and their export.
func everythingShownTo(m member) (shown []string) {
	export, _ := m.Export()
	for _, room := range export.Games {
		shown = append(shown, string(room.State))
	}
	for _, memo := range export.Memos {
		shown = append(shown, memo.Text)
	}
	for _, message := range m.Messages() {
		for _, version := range message.Versions() {
			shown = append(shown, everythingIn(version))
			for _, file := range version.Files {
				if strings.HasSuffix(file.Name, ".png") {
					shown = append(shown, string(file.Data))
				}
			}
		}
	}
	return shown
}

func TestAReviewNamesABlunderWhichCanBePlayedAgainUnrated(t *testing.T) {
	w := commandtest.New(t)
	d := blundered(w)
	result, record := d.Current(d.card).Text(), tally(w, w.Misty)
	review := w.Misty.Press(d.panel(misty), "Review")
	expect.Whispers(t, review, "→ 0%", "your choice", "Likely better: **Surf**", "Your side played **Splash**", "estimates")
	expect.Says(t, pictured(review), "Your chance to win")
	expect.Says(t, d.panel(misty), "ash wins")
	expect.Whispers(t, d.review(w.Ash), "→ 100%", "their choice")

	again := retry(w, review, "Play from here")
	expect.Whispers(t, again.panel(misty), "Your **Starmie**", "**Rampardos**")
	expect.Equal(t, "the game that a second press leads to", retry(w, review, "Play from here").id, again.id)
	w.Restart()
	again = retry(w, review, "Play from here")
	won := again.tap(misty, "Surf")
	expect.Whispers(t, won, "misty wins", "from turn", "unrated")
	expect.Equal(t, "Misty's record", tally(w, w.Misty), record)
	expect.Equal(t, "the result", d.Current(d.card).Text(), result)
	expect.Says(t, w.Misty.Run("history", nil), "pokebot")

	expect.Equal(t, "the review after a restart", w.Misty.Press(won, "Review").Text(), review.Text())
	again = retry(w, won, "Try again")
	w.Wait(25 * time.Hour)
	expect.Equal(t, "the bot's place after a day", again.room().Seats[ash].Place, 1)
	expect.Hides(t, w.Misty.Press(won, "Rematch"), "Rampardos")
}

func TestAReviewAndItsRetryDependOnNoSecret(t *testing.T) {
	otherSand := strings.NewReplacer(
		"Covert Cloak", "Yache Berry", "Fairy", "Steel", "Earthquake", "Liquidation", "212 Atk / 44 SpD", "252 HP / 4 Def",
		"Shed Shell", "Black Sludge", "Regenerator", "Merciless", "Haze", "Recover",
	).Replace(sand)
	var shown [2][]string
	t.Run("worlds", func(t *testing.T) {
		for i, ashsTeam := range []string{sand, otherSand} {
			t.Run(fmt.Sprint(i), func(t *testing.T) {
				w := commandtest.New(t)
				d := sandBeatsRain(w, ashsTeam)
				again := retry(w, d.review(w.Misty), "Play from here")
				expect.Says(t, again.panel(misty), "Their team is my guess")
				expect.Equal(t, "the first move of the guess", again.battle().Team(ash)[0].Moves[0], "Swords Dance")
				again.tap(misty, "Roost")
				w.Restart()
				shown[i] = everythingShownTo(w.Misty)
				again.playOut(seeded(1), func() {})
				expect.Says(t, again.panel(misty), "against a guessed team")
				shown[i] = append(shown[i], again.panel(misty).Text(), string(again.room().State))
			})
		}
	})
	expect.Equal(t, "what Misty is shown", shown[1], shown[0])
}

func TestErasureTakesABuiltTeamFromReviewsAndRetries(t *testing.T) {
	w := commandtest.New(t)
	d := sandBeatsRain(w, sand)
	review := d.review(w.Misty)
	again := retry(w, review, "Play from here")
	export, _ := w.Ash.Export()
	expect.Equal(t, "Ash exports the copy of the team", strings.Contains(fmt.Sprint(export.Memos), "Covert Cloak"), true)

	w.Erase(w.Ash)
	export, _ = w.Ash.Export()
	expect.Equal(t, "Ash's memos", len(export.Memos), 0)
	expect.Whispers(t, d.review(w.Misty), "has erased their data")
	expect.Whispers(t, w.Misty.Press(review, "Play from here"), "has erased their data")
	expect.Says(t, again.tap(misty, "Roost"), "It ends here")
	expect.Equal(t, "the retry holds the team", strings.Contains(string(again.room().State), `"evs"`), false)
}

func TestErasureDuringABattleKeepsNoTeamForItsReview(t *testing.T) {
	w := commandtest.New(t)
	paste(w.Ash, sand)
	paste(w.Misty, rain)
	d := begin(w, w.Ash, w.Misty, options{"rules": "ou"})
	d.turn("Garchomp", "Pelipper")
	d.turn("Swords Dance", "Roost")
	w.Erase(w.Ash)
	file, err := os.ReadFile(w.Path)
	must(t, err)
	expect.Equal(t, "the file has Ash's item", bytes.Contains(file, []byte("Covert Cloak")), false)
	expect.Whispers(t, d.review(w.Misty), "has erased their data")
}

func TestEveryoneGetsAnAnswerFromReview(t *testing.T) {
	w := commandtest.New(t)
	unplayed := begin(w, w.Ash, w.Misty, nil)
	unplayed.forfeit(ash)
	expect.Whispers(t, unplayed.review(w.Ash), "before a turn was played")

	d := finished(w)
	expect.Whispers(t, w.Brock.Press(d.review(w.Brock), "Log"), "Tackle")
	manager := w.Brock.AsManager()
	manager.Press(manager.Run("moderate void", options{"battle": d.id.String()}), "Void it")
	w.Erase(w.Misty)
	expect.Whispers(t, d.review(w.Ash), "Voided", "→ 100%")

	w.Wait(7 * 24 * time.Hour)
	expect.Whispers(t, d.review(w.Ash), "for a week")
	room := d.room()
	room.Rules = live.RulesVersion - 1
	must(t, w.Store.Update(func(tx *store.Tx) error {
		tx.PutRoom(room, w.Now())
		return nil
	}))
	expect.Whispers(t, d.review(w.Ash), "earlier rules")
}

func TestPlayFromHereHonoursLimitsAndBans(t *testing.T) {
	w := commandtest.New(t)
	d := finished(w)
	review := d.review(w.Misty)
	for size := 1; size <= 5; size++ {
		practise(w, w.Misty, options{"size": size})
	}
	expect.Whispers(t, w.Misty.Press(review, "Play from here"), "which is the limit")
	w.Brock.AsManager().Run("moderate ban", options{"member": w.Misty})
	expect.Whispers(t, w.Misty.Press(d.review(w.Misty), "Play from here"), "You are banned")
}

func TestBeatingALeaderInARetryEarnsNoBadge(t *testing.T) {
	w := commandtest.New(t)
	d := challengeLeader(w, w.Ash)
	d.replaceTeams(team(set("Tauros", "Swift", "Splash")), team(weakling("Metapod")))
	w.Restart()
	d.tap(ash, "Splash")
	panel := w.Ash.Press(w.Ash.Press(d.forfeit(ash), "Review"), "Play from here")
	won := w.Ash.Press(panel, labelOf(t, panel, "Swift"))
	expect.Says(t, won, "ash wins")
	expect.Says(t, gymCard(w.Ash), "Badges: 0 of")
}

func TestAReviewFitsAPhone(t *testing.T) {
	t.Parallel()
	for n, rules := range []string{"random", "vgc"} {
		t.Run(rules, func(t *testing.T) {
			w := commandtest.New(t)
			first, second := longNamed(w)
			d := begin(w, first, second, options{"rules": rules})
			d.playOut(seeded(n), func() { w.Wait(time.Second) })
			expect.FitsAPhone(t, "live-reviewed-"+rules, d.Current(d.card))
			review := d.review(second)
			for page, label := range review.Buttons()[:2] {
				if !review.Rows[0].Components[page].Disabled {
					review = second.Press(review, label)
				}
				expect.Says(t, review, "-# "+label)
				expect.FitsAPhone(t, fmt.Sprint("live-review-", rules, page), review)
			}
			expect.FitsAPhone(t, "live-retry-"+rules, second.Press(review, "Play from here"))
		})
	}
}
