package picture

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/poker"
)

func TestCaptionsHaveTheirNumber(t *testing.T) {
	label := newCanvas(1, 1, ground).pen(chartText, ink)
	for name, want := range map[string]string{"Ash": "6. Ash", "김철수": "Entrant 6", "🔥": "Entrant 6", strings.Repeat("W", 32): "6. WWWWWWW…"} {
		if got := label.fitNumbered(name, "Entrant", 6, 155); got != want {
			t.Errorf("%q is drawn as %q, want %q", name, got, want)
		}
	}
}

func TestPicturesShowNames(t *testing.T) {
	event := league.NewTournament(league.Knockout, 1, []int{5, 2, 4, 6, 1, 3}, rand.New(rand.NewPCG(1, 2)))
	for more := true; more; more = event.Advance() {
		for i := range event.Round() {
			event.Round()[i].Walkover(true, false)
		}
	}
	bracket := event.Bracket
	for file, paint := range map[string]func(name string) []byte{
		"bracket.png": func(name string) []byte {
			return Bracket(bracket, []string{name, "김철수", "علي", "Kim サトシ", strings.Repeat("Long ", 6), "Ash #4821"})
		},
		"cards.png": func(name string) []byte {
			return Cards(
				CardRow{Name: name, Player: 1, Cards: must(poker.ParseHand("AsAhKd")), Wins: true},
				CardRow{Name: "김철수", Player: 2, Cards: must(poker.ParseHand("Qs9h2c"))},
			)
		},
	} {
		got := paint("Nguyễn")
		if !bytes.Equal(got, paint("Nguyen")) || bytes.Equal(got, paint("Nguyn")) {
			t.Errorf("%s misspells Nguyễn", file)
		}
		if *folder != "" {
			must(0, os.WriteFile(filepath.Join(*folder, file), got, 0o600))
		}
	}
}
