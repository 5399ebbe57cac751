package poker_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func TestShuffleIsEven(t *testing.T) {
	const shuffles = 52 * 500
	var seen [64][52]float64
	dice := rand.New(rand.NewChaCha8([32]byte{1}))
	for range shuffles {
		for place, c := range poker.Shuffled(dice) {
			seen[c][place]++
		}
	}
	chiSquared := 0.0
	for _, c := range poker.Deck() {
		for _, count := range seen[c] {
			chiSquared += (count - 500) * (count - 500) / 500
		}
	}
	// An even shuffle gives about 2650, give or take 75.
	if chiSquared > 2950 {
		t.Errorf("chi-squared is %.0f", chiSquared)
	}
}

func TestOneDrawFromOneDeck(t *testing.T) {
	g := poker.Deal(5, rand.New(rand.NewPCG(1, 2)))
	before := g[0].Hand
	if err := errors.Join(g[0].Draw(0b00110), g[1].Draw(0xff)); err != nil || !g.Done() || g[0].Drew != 2 || g[1].Drew != 5 {
		t.Fatalf("%+v, %v", g, err)
	}
	for place, c := range before {
		if kept := slices.Contains(g[0].Hand, c); kept == (place == 1 || place == 2) {
			t.Errorf("%s became %s", before, g[0].Hand)
		}
	}
	after := slices.Clone(g[0].Hand)
	if err := g[0].Draw(1); !errors.Is(err, poker.ErrAlreadyDrawn) || !slices.Equal(after, g[0].Hand) {
		t.Errorf("a second draw: %v", err)
	}
	if _, err := poker.Compare(g[0].Hand, g[1].Hand); err != nil {
		t.Error(err)
	}
}

func TestAdviceBeatsStanding(t *testing.T) {
	const games = 20_000
	dice := rand.New(rand.NewPCG(7, 8))
	for size := poker.MinCards; size <= poker.MaxCards; size++ {
		var results [3]int
		for range games {
			g := poker.Deal(size, dice)
			if err := g[0].Draw(poker.Advise(g[0].Hand)); err != nil {
				t.Fatal(err)
			}
			results[g.Showdown().Winner]++
		}
		// Chance alone would give 50%, give or take 0.4.
		if t.Logf("%d cards: wins %.1f%%", size, 100*float64(results[1])/games); results[1] < games*58/100 {
			t.Errorf("%d cards: ties, wins and losses are %v", size, results)
		}
	}
}
