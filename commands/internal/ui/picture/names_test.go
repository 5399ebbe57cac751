package picture

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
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
	bracket := league.NewBracket([]int{3, 0, 5, 1, 4, 2})
	for ; !bracket.Over(); bracket.Advance() {
		for i := range bracket.Round() {
			bracket.Round()[i].Decide(battle.FirstWins)
		}
	}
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
