package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"github.com/pokebot/pokebot/engine/live"
)

// forecast is a review's chance to win at the start of a turn, beside how that game ended: 1, 0, or a half for a draw.
type forecast struct {
	game           uint64
	chance, result float64
}

// calibration has every forecast of a series, in the order of its games.
type calibration []forecast

// calibrate plays each game with teams of its own, and reviews it for both sides.
func (s series) calibrate(effort int) (c calibration, err error) {
	reviewer := live.Reviewer{Scout: s.rules.Scout(), Effort: effort}
	for game := range uint64(s.games) {
		seeds := rand.New(rand.NewPCG(s.seed, game))
		b, err := s.playGame(&result{}, live.Side(game%2), s.drawTeams(seeds), seeds)
		if err != nil {
			return nil, err
		}
		for side := range live.Nobody {
			chances, err := reviewer.Chances(b, side)
			if err != nil {
				return nil, err
			}
			last := len(chances) - 1
			for _, chance := range chances[:last] {
				c = append(c, forecast{game, chance, chances[last]})
			}
		}
	}
	return c, nil
}

// within keeps the forecasts from one chance up to another, which may be 1 itself.
func (c calibration) within(from, to float64) (kept calibration) {
	for _, f := range c {
		if from <= f.chance && (f.chance < to || to == 1) {
			kept = append(kept, f)
		}
	}
	return kept
}

// means returns the mean chance that was given, and the share of those positions that were won.
func (c calibration) means() (given, won float64) {
	for _, f := range c {
		given += f.chance / float64(len(c))
		won += f.result / float64(len(c))
	}
	return given, won
}

func (c calibration) games() (games int) {
	for i, f := range c {
		if i == 0 || f.game != c[i-1].game {
			games++
		}
	}
	return games
}

// slope is what the logarithms of the odds would best be multiplied by, found by Newton's method. It is 1 if the
// chances are as sure as they should be, and less if they are too sure.
func (c calibration) slope() float64 {
	const rounds, surest = 20, 0.999
	slope := 0.0
	for range rounds {
		var gradient, curvature float64
		for _, f := range c {
			chance := min(surest, max(1-surest, f.chance))
			logOdds := math.Log(chance / (1 - chance))
			fitted := 1 / (1 + math.Exp(-slope*logOdds))
			gradient += (f.result - fitted) * logOdds
			curvature += fitted * (1 - fitted) * logOdds * logOdds
		}
		slope += gradient / curvature
	}
	return slope
}

func (c calibration) print(out io.Writer) {
	fmt.Fprintln(out, "chance      positions  games   given     won")
	for tenth := range 10 {
		kept := c.within(float64(tenth)/10, float64(tenth+1)/10)
		given, won := kept.means()
		fmt.Fprintf(out, "%2d to %3d%%  %9d  %5d  %5.1f%%  %5.1f%%\n", 10*tenth, 10*tenth+10, len(kept), kept.games(), 100*given, 100*won)
	}
	fmt.Fprintf(out, "%d positions of %d games; the odds would fit best to the power %.2f\n", len(c), c.games(), c.slope())
}
