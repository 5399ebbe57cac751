package account_test

import (
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func TestExportHasOwnDataAndNoSecrets(t *testing.T) {
	w := commandtest.New(t)
	w.Misty.Team("0 0 5")
	w.Misty.Beat(w.Brock)
	w.Misty.In("7").Beat(w.Ash.In("7"))
	w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "4 1 1"})
	table := w.PokerTable()

	export, text := w.Misty.InDM().Export()
	expect.Equal(t, "team", export.Saved.Classic.Team.String(), "0 0 5")
	expect.Equal(t, "records, battles and games", []int{len(export.Records), len(export.Battles), len(export.Games)}, []int{2, 2, 4})
	expect.Equal(t, "the cards in it", commandtest.AnyCard.FindAllString(text, -1), commandtest.CardsIn(w.Misty.Press(table, "My hand")))
	if strings.Contains(text, "4 1 1") {
		t.Error("it shows the challenger's pick")
	}
	if _, own := w.Ash.Export(); !strings.Contains(own, "4 1 1") {
		t.Error("the challenger's own lacks their pick")
	}
}

func TestExportHasTheTermsOfWhatHasNotBegun(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "4 1 1", "mode": "rotating", "fatigue": false})
	w.Ash.Run("poker play", options{"opponent": w.Misty, "cards": 3})
	w.Misty.Run("tournament", options{"format": "open", "mode": "optimised"})

	export, _ := w.Misty.Export()
	var states []string
	for _, room := range export.Games {
		states = append(states, strings.Join(strings.Fields(string(room.State)), ""))
	}
	expect.Equal(t, "terms", states, []string{
		`{"format":"classic","mode":"rotating","no_fatigue":true}`, `{"cards":3}`, `{"system":"knockout","best_of":1,"format":"open","mode":"optimised"}`,
	})
}

func TestExportHasBothHandsAfterTheShowdown(t *testing.T) {
	w := commandtest.New(t)
	showdown := w.Misty.Press(w.Ash.Run("poker play", options{"draw": false}), "Accept")
	_, text := w.Misty.Export()
	expect.Equal(t, "the cards in it", commandtest.AnyCard.FindAllString(text, -1), commandtest.CardsIn(showdown))
}

func TestErasing(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	result := w.Ash.Beat(w.Misty)
	w.Ash.In("7").Beat(w.Brock.In("7"))
	w.Ash.Run("battle", options{"opponent": w.Discord.Bot()})
	waiting := w.Ash.Run("battle", nil)

	expect.Says(t, w.Ash.Press(w.Ash.Run("privacy delete", nil), "Cancel"), "Nothing has been erased")
	old := w.Ash.Run("privacy delete", nil)
	w.Wait(11 * time.Minute)
	expect.Says(t, w.Ash.Press(old, "Erase my data"), "lapsed")
	expect.Says(t, w.Ash.Run("profile", nil), "2 3 1")

	table, undrawn := w.PokerTable(), w.PokerTable()
	w.Misty.Press(w.Misty.Press(table, "My hand"), "Stand")
	w.Erase(w.Ash)
	export, _ := w.Ash.Export()
	expect.Equal(t, "what is left", export, store.Export{UserID: w.Ash.ID})
	expect.Says(t, w.Misty.Run("history", nil), "Lost to **A former member**")
	expect.Says(t, w.Misty.Run("profile", nil), "0W 1L 0D", "5 cards")
	expect.Says(t, w.Current(table), "A former member")
	unrated := w.Misty.Press(w.Misty.Press(undrawn, "My hand"), "Stand")
	expect.Says(t, unrated, "Unrated")
	expect.Says(t, w.Misty.Press(result, "Rematch"), "erased their data")
	expect.Equal(t, "the buttons of their challenge", w.Current(waiting).Buttons(), nil)
	expect.Says(t, w.Misty.Press(waiting, "Accept"), "withdrawn")
	w.Restart()
	if needed, err := w.Store.Scrub(); needed || err != nil {
		t.Errorf("a second Scrub = %t, %v", needed, err)
	}
}

func TestRefusingChallenges(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Misty.Run("privacy challenges", nil), "Nobody can challenge you")
	expect.Whispers(t, w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"}), "does not take challenges")
	expect.Whispers(t, w.Ash.Run("poker play", options{"opponent": w.Misty}), "does not take challenges")
	expect.Says(t, w.Misty.Beat(w.Ash), "misty wins")
	expect.Says(t, w.Misty.Run("privacy challenges", options{"allow": true}), "can challenge you")
	expect.Says(t, w.Ash.Beat(w.Misty), "ash wins")
}

func TestSweep(t *testing.T) {
	w := commandtest.New(t)
	table, challenge := w.PokerTable(), w.Ash.Run("battle", options{"lineup": "1 0 0"})
	w.Misty.Press(w.Misty.Press(table, "My hand"), "Stand")
	sweepAfter := func(d time.Duration) store.Export {
		w.Wait(d)
		if err := w.Store.DeleteExpired(w.Now()); err != nil {
			t.Fatal(err)
		}
		export, _ := w.Ash.Export()
		return export
	}
	expect.Equal(t, "records while the game is live", len(sweepAfter(time.Minute).Records), 0)
	expect.Equal(t, "games counted once the other has walked away", sweepAfter(time.Hour).Records[0].Total.Games(), 1)
	expect.Says(t, w.Misty.Press(challenge, "Accept"), "expired <t:")
	left := sweepAfter(8 * 24 * time.Hour)
	expect.Equal(t, "games and results", []int{len(left.Games), left.Records[0].Total.Games()}, []int{0, 1})
	expect.Says(t, w.Misty.Press(table, "My hand"), "no longer have")
}

// A sweep that emptied the index of who is in which game would leave this member's name behind.
func TestErasingAfterASweep(t *testing.T) {
	w := commandtest.New(t)
	w.Brock.Run("battle", options{"opponent": w.Ash, "lineup": "1 0 0"})
	w.Misty.Press(w.Ash.Run("poker play", options{"draw": false}), "Accept")
	w.Wait(time.Hour)
	w.Wait(2 * time.Hour)
	if err := w.Store.DeleteExpired(w.Now()); err != nil {
		t.Fatal(err)
	}
	export, _ := w.Ash.Export()
	expect.Equal(t, "games left", len(export.Games), 1)
	expect.Equal(t, "its kind", export.Games[0].Kind, "poker")
	w.Erase(w.Ash)
}
