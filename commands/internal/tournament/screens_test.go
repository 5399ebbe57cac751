package tournament_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

var longNames = []string{strings.Repeat("龍", 29), "Bartholomew Wolfeschlegelstei", "Misty", strings.Repeat("W", 29), "xXShadowKingXx"}

const longTitle = "The Grand Midwinter Invitational of Cerulean City"

// signUpWithLongNames has its first entrant host.
func signUpWithLongNames(w *commandtest.World, count int, given options) (card *message, entrants []member) {
	for n := range count {
		entrants = append(entrants, w.Member(fmt.Sprint("trainer", n)).Nicknamed(fmt.Sprint(longNames[n%len(longNames)], n)))
	}
	card = entrants[0].Run("tournament", given)
	for n, entrant := range entrants {
		if given["format"] == "classic" {
			card = entrant.Fill(card, "Pick a team", fields{"lineup": fmt.Sprint(n%3, " 2 ", n%2)})
		} else {
			card = entrant.Press(card, "Join")
		}
	}
	return card, entrants
}

// pagesOf turns every page of a list.
func pagesOf(m member, first *message) []*message {
	pages := []*message{first}
	for {
		last := pages[len(pages)-1]
		var number, count int
		_, counted, _ := strings.Cut(last.Text(), "Page ")
		if _, err := fmt.Sscanf(counted, "%d of %d", &number, &count); err != nil || number == count {
			return pages
		}
		pages = append(pages, m.Press(last, last.Buttons()[len(last.Buttons())-1]))
	}
}

func TestEveryStageOfAClassicEventFitsAPhone(t *testing.T) {
	t.Parallel()
	for system, size := range map[string]int{"knockout": 40, "swiss": 17, "round-robin": 6} {
		t.Run(system, func(t *testing.T) {
			w := commandtest.New(t)
			given := options{"format": "classic", "system": system, "best_of": 3, "name": longTitle, "start": "2h", "repeat": "weekly"}
			card, entrants := signUpWithLongNames(w, size, given)
			host := entrants[0]
			expect.FitsAPhone(t, system+"-sign-ups", card)
			expect.Says(t, card, entrants[size-1].Nick)

			card = host.Press(card, "Start")
			expect.Whispers(t, entrants[2].Press(card, "Standings"), "\nYou\n")
			for range 2 {
				host.Press(host.Press(host.Choose(host.Press(card, "Manage"), entrants[3].ID), "Drop"), "Drop")
				entrants = slices.Delete(entrants, 3, 4)
			}
			for stage := 0; slices.Contains(w.Current(card).Buttons(), "Manage"); stage++ {
				expect.FitsAPhone(t, fmt.Sprint(system, "-stage-", stage), card.Latest())
				expect.FitsAPhone(t, fmt.Sprint(system, "-standings-", stage), entrants[1].Press(card, "Standings"))
				w.Wait(10 * time.Second)
			}
			expect.FitsAPhone(t, system+"-result", card.Latest())
			champions := 0
			for _, entrant := range entrants {
				standings := entrant.Press(card.Latest(), "Standings")
				expect.FitsAPhone(t, system+"-last-standings", standings)
				champions += strings.Count(standings.Text(), "You are the champion")
			}
			expect.Equal(t, "champions", champions, 1)
			expect.Hides(t, w.Misty.Press(card.Latest(), "Standings"), "You")
		})
	}
}

func TestALiveEventFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	given := options{"rules": "champions-doubles", "best_of": 3, "name": longTitle, "start": "20m", "repeat": "weekly"}
	card, entrants := signUpWithLongNames(w, 30, given)
	expect.FitsAPhone(t, "live-sign-ups", card)
	var listed string
	for _, page := range pagesOf(w.Misty, w.Misty.Press(card, "Entrants")) {
		listed += page.Text()
	}
	w.Wait(5 * time.Minute)
	for _, entrant := range entrants {
		expect.Equal(t, entrant.Nick+" is listed", strings.Contains(listed, entrant.Nick), true)
		card = entrant.Press(w.Current(card), "Check in")
	}
	expect.FitsAPhone(t, "live-check-in", card)

	host := entrants[0]
	card = host.Press(card, "Start")
	for _, entrant := range entrants[:3] {
		_, panel := entrant.FollowUp(card, "Play my match")
		if strings.Contains(panel.Text(), "You face") {
			expect.FitsAPhone(t, "live-panel", panel)
		}
	}
	manage := host.Press(host.Press(card, "Manage"), "More time for all")
	expect.FitsAPhone(t, "live-manage", manage)
	expect.FitsAPhone(t, "live-entrant", host.Choose(manage, entrants[3].ID))
	expect.FitsAPhone(t, "live-round-of-32", w.Current(card))
	for _, part := range []string{"Round of 32: ", " vs ", "has a bye"} {
		if description := card.Latest().Files[0].Description; !strings.Contains(description, part) {
			t.Errorf("missing %q in the picture's description: %s", part, description)
		}
	}
}

func TestStandingsForgetAnErasedEntrant(t *testing.T) {
	w := commandtest.New(t)
	card, entrants := signUpWithLongNames(w, 3, options{"format": "classic"})
	card = entrants[0].Press(card, "Start")
	expect.FitsAPhone(t, "three", card)
	card = playOut(w, card)
	w.Erase(entrants[2])
	standings := w.Ash.Press(card, "Standings")
	expect.Hides(t, standings, entrants[2].Nick)
	if file := string(standings.Files[0].Data); strings.Contains(file, entrants[2].Nick) || strings.Contains(file, entrants[2].ID) {
		t.Errorf("the file still has them:\n%s", file)
	}
}

func readCSV(t *testing.T, standings *message, separator rune) [][]string {
	t.Helper()
	reader := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(standings.Files[0].Data, []byte("\ufeff"))))
	reader.Comma = separator
	if separator != ',' { // As a spreadsheet is, when it splits a file at the wrong character.
		reader.LazyQuotes = true
		reader.FieldsPerRecord = -1
	}
	records, err := reader.ReadAll()
	must(t, err)
	return records
}

func TestNoNameIsAFormulaInTheFile(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("tournament", options{"system": "swiss"})
	nicks := []string{"=1+1", "+SUM(A1)", "-2", "@cmd", " =A1", "＝A1", "x;=A1", `x;"=A1`, "a,=B2", "\t=A1", "Jean-Luc", "김철수"}
	for n, nick := range nicks {
		w.Member(fmt.Sprint("entrant", n)).Nicknamed(nick).Fill(card, "Pick a team", fields{"lineup": fmt.Sprint(n%4, " 1 1")})
	}
	standings := w.Misty.Press(playOut(w, w.Ash.Press(card, "Start")), "Standings")
	expect.Equal(t, "file", standings.Files[0].Name, "standings.csv")
	for _, separator := range ",;" {
		for _, cell := range slices.Concat(readCSV(t, standings, separator)...) {
			if strings.IndexAny(strings.TrimLeft(cell, " \t\""), "=+-@＝") == 0 {
				t.Errorf("split at %q, the cell %q is a formula", separator, cell)
			}
		}
	}
	records := readCSV(t, standings, ',')
	expect.Equal(t, "rows", len(records), 1+len(nicks))
	expect.Equal(t, "the champion's place and points", []string{records[1][0], records[1][7]}, []string{"1", "15"})
	for _, name := range []string{"Jean-Luc", "김철수", "'=1+1"} {
		expect.Equal(t, name+" is there", slices.ContainsFunc(records, func(r []string) bool { return r[1] == name }), true)
	}
}
