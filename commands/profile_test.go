package commands_test

import (
	"fmt"
	"testing"
)

func TestProfile(t *testing.T) {
	w := newWorld(t)
	w.ash.team("0 0 6")
	w.misty.beat(w.ash)
	w.ash.beat(w.misty)
	w.ash.beat(w.misty)
	w.brock.fill(w.ash.run("battle", options{"lineup": "1 0 0", "mode": "rotating"}), "Accept", fields{"lineup": "0 1 0"})

	whispers(t, w.ash.run("profile", nil), "**3W 1L 0D** · 75% won", "Set: 2W 1L 0D", "Rotating: 1W 0L 0D", "won 3", "6 Squirtle")
	seen := w.misty.run("profile", options{"member": w.ash})
	says(t, seen, "3W 1L 0D", "You against them: 1W 2L 0D")
	hides(t, seen, "Squirtle", "0 0 6")
	says(t, w.misty.run("profile", nil), "lost 2", "longest run of wins: 1")

	says(t, w.ash.in("777").run("profile", nil), "0W 0L 0D")
	whispers(t, w.ash.run("profile", options{"member": w.discord.Bot()}), "bots have no records")
}

func TestHistory(t *testing.T) {
	w := newWorld(t)
	whispers(t, w.ash.run("history", nil), "No battles")
	var first *message
	for i := range 17 {
		if result := w.ash.beat(w.member(fmt.Sprintf("rival%02d", i))); i == 0 {
			first = result
		}
	}
	newest := w.misty.run("history", options{"member": w.ash})
	whispers(t, newest, "ash's battles", "Beat **rival16**", "rival09")
	hides(t, newest, "rival08")

	oldest := w.misty.press(w.misty.press(newest, "Older ▶"), "Older ▶")
	equal(t, "the message", oldest.ID, newest.ID)
	says(t, oldest, "ash's battles", "rival00")
	hides(t, oldest, "rival01")
	equal(t, "the log", w.misty.choose(oldest, "1. Beat rival00").Text(), first.Text())
	equal(t, "back again", w.misty.press(w.misty.press(oldest, "◀ Newer"), "◀ Newer").Text(), newest.Text())

	says(t, w.member("rival03").run("history", nil), "Lost to **ash**")
	says(t, w.ash.in("777").run("history", nil), "No battles")
}
