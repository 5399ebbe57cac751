package teams_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestEveryScreenFitsAPhone(t *testing.T) {
	w := newWorld(t)
	names := []string{"urshifu rapid strike", "tauros paldea combat", "ogerpon hearthflame", "squawkabilly", "brambleghast", "crabominable"}
	empty := w.Ash.Run("teams", nil)
	expect.FitsAPhone(t, "teams-empty", empty)
	expect.FitsAPhone(t, "teams-build", w.Ash.Press(empty, "Build a team"))
	expect.FitsAPhone(t, "teams-filled", build(w.Ash, "Champions Doubles", "garchmp"))

	var team message
	for n := range 6 {
		names = append(names[1:], names[0])
		team = build(w.Ash, "VGC Regulation I", strings.Join(names, ", "))
		team = w.Ash.Fill(team, "Rename", fields{"name": fmt.Sprint(n, strings.Repeat("W", 39))})
	}
	list := w.Ash.Run("teams", nil)
	expect.Says(t, list, "Page 1 of 2")
	expect.FitsAPhone(t, "teams-list", list)
	expect.FitsAPhone(t, "teams-team", team)
	text := string(w.Ash.Press(team, "Export").Files[0].Data)
	text = strings.Replace(text, "Urshifu-Rapid-Strike", strings.Repeat("W", 30)+" (Urshifu-Rapid-Strike)", 1)
	text += "Shiny: Yes\n\nHave fun with it."
	many := w.Ash.Must(w.Ash.Submit(w.Ash.Form(team, "Edit as text"), fields{"text": "My team!\n" + text}))
	expect.Whispers(t, w.Ash.Following(many), "My team!", "Shortened", "Have fun", "Shiny")
	team = w.Ash.Fill(team, "Edit as text", fields{"text": text})
	expect.Says(t, team, "Team saved", "Shortened", "Have fun", "Shiny")
	expect.FitsAPhone(t, "teams-pasted", team)

	verdicts := w.Ash.Press(team, "Rules")
	expect.FitsAPhone(t, "teams-rules", verdicts)
	expect.FitsAPhone(t, "teams-legal", w.Ash.Choose(verdicts, "vgc"))
	set := w.Ash.Choose(team, "1")
	expect.FitsAPhone(t, "teams-set", set)
	expect.FitsAPhone(t, "teams-items", w.Ash.Choose(set, "Item"))
	question := w.Ash.Press(team, "Share")
	expect.FitsAPhone(t, "teams-share", question)
	expect.FitsAPhone(t, "teams-shared", w.Ash.Press(question, "Everything"))
	question = w.Ash.Press(team, "Delete")
	expect.FitsAPhone(t, "teams-delete", question)
	expect.FitsAPhone(t, "teams-deleted", w.Ash.Press(question, "Delete it"))
}
