package knockout_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

var longNames = []string{strings.Repeat("龍", 30), "Bartholomew Wolfeschlegelstein", "Misty", strings.Repeat("W", 30), "xXShadowKingXx"}

// signUp fills a tournament, whose host is the first entrant.
func signUp(w *commandtest.World, count int, format string) (card *fakediscord.Message, entrants []commandtest.Member) {
	for n := range count {
		entrants = append(entrants, w.Member(fmt.Sprint("trainer", n)).Nicknamed(fmt.Sprint(longNames[n%len(longNames)], n)))
	}
	card = entrants[0].Run("tournament", fakediscord.Options{"format": format, "start": "2h"})
	for _, entrant := range entrants {
		if format == "live" {
			card = entrant.Press(card, "Join")
		} else {
			card = entrant.Fill(card, "Pick a team", fakediscord.Fields{"lineup": "2 2 2"})
		}
	}
	return card, entrants
}

func TestEveryStageOfAClassicTournamentFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	card, entrants := signUp(w, 32, "classic")
	expect.FitsAPhone(t, "classic-sign-ups", card)
	expect.Says(t, card, entrants[31].Nick, " others")
	list := w.Misty.Press(card, "Entrants")
	for _, entrant := range entrants {
		expect.Whispers(t, list, entrant.Nick)
	}

	card = entrants[0].Press(card, "Start")
	expect.Whispers(t, entrants[2].Press(card, "Standings"), "You are number 3\nRound of 32: you face")
	for stage := range 6 {
		expect.FitsAPhone(t, fmt.Sprint("classic-stage-", stage), w.Current(card))
		w.Wait(10 * time.Second)
	}
	var champions int
	for _, entrant := range entrants {
		champions += strings.Count(entrant.Press(card.Latest(), "Standings").Text(), "You are the champion")
	}
	expect.Equal(t, "champions", champions, 1)
	expect.Hides(t, w.Misty.Press(card.Latest(), "Standings"), "You are")
}

// Most come to the first round, and ever fewer to the later ones, so that there are byes, walkovers and no champion.
func TestEveryStageOfALiveTournamentFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	card, entrants := signUp(w, 30, "live")
	expect.FitsAPhone(t, "live-sign-ups", card)
	card = entrants[0].Press(card, "Start")
	for stage := range 5 {
		// Whoever has the lower number of a pair comes, and so goes through by a walkover. Nobody comes to the final.
		for n, entrant := range entrants {
			var opponent int
			_, own, _ := strings.Cut(entrant.Press(card, "Standings").Text(), "you face `")
			if _, err := fmt.Sscanf(own, "%d", &opponent); err == nil && n+1 < opponent && stage < 4 {
				entrant.Press(card, "Play my match")
			}
		}
		expect.FitsAPhone(t, fmt.Sprint("live-stage-", stage), w.Current(card))
		if stage == 0 {
			for _, part := range []string{"Round of 32: ", "(ready) vs", "has a bye"} {
				if description := card.Latest().Files[0].Description; !strings.Contains(description, part) {
					t.Errorf("missing %q in the picture's description: %s", part, description)
				}
			}
		}
		w.Wait(5 * time.Minute)
	}
	expect.Says(t, w.Current(card), "abandoned")
	expect.FitsAPhone(t, "live-stage-5", card.Latest())
}

func TestStandingsForgetAnErasedEntrant(t *testing.T) {
	w := commandtest.New(t)
	card, entrants := signUp(w, 3, "classic")
	card = entrants[0].Press(card, "Start")
	expect.FitsAPhone(t, "three", card)
	for range 2 {
		w.Wait(10 * time.Second)
	}
	card = card.Latest()
	w.Erase(entrants[2])
	expect.Hides(t, w.Ash.Press(card, "Standings"), entrants[2].Nick)
}
