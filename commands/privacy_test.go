package commands_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/store"
)

func (m member) export() (store.Export, string) {
	m.t.Helper()
	reply := m.run("privacy export", nil)
	whispers(m.t, reply)
	var export store.Export
	if err := json.Unmarshal(reply.Files[0].Data, &export); err != nil {
		m.t.Fatal(err)
	}
	return export, string(reply.Files[0].Data)
}

// erase also checks that the member has left no trace in the file.
func (w *world) erase(m member) {
	w.t.Helper()
	says(w.t, m.press(m.run("privacy delete", nil), "Erase my data"), "erased")
	if needed, err := w.store.Scrub(); !needed || err != nil {
		w.t.Fatalf("Scrub = %t, %v", needed, err)
	}
	file, err := os.ReadFile(w.path)
	if err != nil || bytes.Contains(file, []byte(m.ID)) || bytes.Contains(file, []byte(`"`+m.Name+`"`)) {
		w.t.Errorf("%s is still in the file (%v)", m.Name, err)
	}
}

func TestExportHasOwnDataAndNoSecrets(t *testing.T) {
	w := newWorld(t)
	w.misty.team("0 0 5")
	w.misty.beat(w.brock)
	w.misty.in("7").beat(w.ash.in("7"))
	w.ash.run("battle", options{"opponent": w.misty, "lineup": "4 1 1"})
	table := w.pokerTable()

	export, text := w.misty.inDM().export()
	equal(t, "team", export.Saved.Classic.Team.String(), "0 0 5")
	equal(t, "records, battles and games", []int{len(export.Records), len(export.Battles), len(export.PokerGames)}, []int{2, 2, 1})
	equal(t, "the cards in it", anyCard.FindAllString(text, -1), cardsIn(w.misty.press(table, "My hand")))
	if strings.Contains(text, "4 1 1") {
		t.Error("it shows the challenger's pick")
	}
}

func TestErasing(t *testing.T) {
	w := newWorld(t)
	w.ash.team("2 3 1")
	result := w.ash.beat(w.misty)
	w.ash.in("7").beat(w.brock.in("7"))
	w.ash.run("battle", options{"opponent": w.discord.Bot()})
	waiting := w.ash.run("battle", nil)
	table, undrawn := w.pokerTable(), w.pokerTable()
	w.misty.followUp(w.misty.press(table, "My hand"), "Stand")

	says(t, w.ash.press(w.ash.run("privacy delete", nil), "Cancel"), "Nothing has been erased")
	old := w.ash.run("privacy delete", nil)
	w.wait(11 * time.Minute)
	says(t, w.ash.press(old, "Erase my data"), "lapsed")
	says(t, w.ash.run("profile", nil), "2 3 1")

	w.erase(w.ash)
	export, _ := w.ash.export()
	equal(t, "what is left", export, store.Export{UserID: w.ash.ID})
	says(t, w.misty.run("history", nil), "Lost to **A former member**")
	says(t, w.misty.run("profile", nil), "0W 1L 0D", "5 cards")
	says(t, w.misty.press(table, "Showdown"), "A former member")
	_, unrated := w.misty.followUp(w.misty.press(undrawn, "My hand"), "Stand")
	says(t, unrated, "Unrated")
	says(t, w.misty.press(result, "Rematch"), "erased their data")
	says(t, w.misty.press(waiting, "Accept"), "is gone")
	w.restart()
	if needed, err := w.store.Scrub(); needed || err != nil {
		t.Errorf("a second Scrub = %t, %v", needed, err)
	}
}

func TestRefusingChallenges(t *testing.T) {
	w := newWorld(t)
	whispers(t, w.misty.run("privacy challenges", nil), "Nobody can challenge you")
	whispers(t, w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"}), "does not take challenges")
	whispers(t, w.ash.run("poker play", options{"opponent": w.misty}), "does not take challenges")
	says(t, w.misty.beat(w.ash), "misty wins")
	says(t, w.misty.run("privacy challenges", options{"allow": true}), "can challenge you")
	says(t, w.ash.beat(w.misty), "ash wins")
}

func TestSweep(t *testing.T) {
	w := newWorld(t)
	table, challenge := w.pokerTable(), w.ash.run("battle", options{"lineup": "1 0 0"})
	sweepAfter := func(d time.Duration) store.Export {
		w.wait(d)
		if err := w.store.Sweep(w.now()); err != nil {
			t.Fatal(err)
		}
		export, _ := w.ash.export()
		return export
	}
	equal(t, "records while the game is live", len(sweepAfter(time.Minute).Records), 0)
	equal(t, "games counted once both have walked away", sweepAfter(time.Hour).Records[0].Total.Games(), 1)
	says(t, w.misty.press(challenge, "Accept"), "expired <t:")
	left := sweepAfter(8 * 24 * time.Hour)
	equal(t, "challenges, games and results", []int{len(left.Challenges), len(left.PokerGames), left.Records[0].Total.Games()}, []int{0, 0, 1})
	says(t, w.misty.press(table, "My hand"), "no longer have")
}
