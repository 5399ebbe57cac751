// Package pokercalc is the poker calculators that the chat and the command line share: hold'em odds
// for hands and ranges, and the comparison of two hands, with or without a board.
//
// Every error is about the input, and says what to type instead.
package pokercalc

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
)

const (
	maxPlayers = 6
	fullBoard  = 5
	bestCards  = 5
)

// Spot is a hold'em question: what each player may hold, and the board so far. [ParseSpot] makes one.
type Spot struct {
	Ranges []Range
	Board  poker.Hand
}

// HasRange reports whether some player's cards are not known.
func (s Spot) HasRange() bool {
	return slices.ContainsFunc(s.Ranges, func(r Range) bool { return !r.known })
}

func (s Spot) isWeighted() bool { return slices.ContainsFunc(s.Ranges, Range.isWeighted) }

// Combos counts the hands of a player's range that the board and the others' known cards leave, each by its weight.
func (s Spot) Combos(player int) float64 {
	var taken cardSet
	for other, r := range s.Ranges {
		if other != player && len(r.combos) == 1 {
			taken |= r.combos[0].set
		}
	}
	total := 0.0
	for _, c := range s.Ranges[player].combos {
		if c.set&taken == 0 {
			total += c.weight
		}
	}
	return math.Round(total*weightSteps) / weightSteps
}

// Odds is how the players do. A way to deal all of their ranges at once is as likely as its hands' weights multiplied.
type Odds struct {
	// Showdowns counts every deal with every way to finish its board, or those that an estimate drew.
	// In exact odds each counts by its weight. With no weights, every count is a whole number.
	Showdowns float64
	Players   []PlayerOdds
	Exact     bool
	// Margin is how far an estimated equity may be out, with 95% confidence. It is zero if Exact.
	Margin float64

	hasRange, isWeighted bool
}

// PlayerOdds counts the showdowns that a player wins alone, and those in which they share the pot.
type PlayerOdds struct {
	Wins, Ties float64
	// Equity is their share of all the pots, from 0 to 1.
	Equity float64
}

// Odds counts every showdown if that is little enough work, and otherwise estimates.
// A spot always gets the same answer. The error names ranges that cannot be dealt together.
func (s Spot) Odds() (Odds, error) {
	if !canDeal(s.Ranges) {
		return Odds{}, clashError(smallestClash(s.Ranges))
	}
	if exact, fits := planCount(s, maxWork); fits {
		return s.summarize(exact.count(), true), nil
	}
	sampled := estimate(s, newDice(), maxSamples)
	if sampled == (outcomes{}) {
		return Odds{}, clashError(s.Ranges)
	}
	return s.summarize(sampled, false), nil
}

// playerSet has a bit for each player.
type playerSet uint8

// outcomes counts showdowns by who takes the pot.
type outcomes [1 << maxPlayers]float64

func (o *outcomes) total() (total float64) {
	for _, showdowns := range o {
		total += showdowns
	}
	return total
}

func winnersOf(strengths []poker.Strength) (winners playerSet) {
	var best poker.Strength
	for _, strength := range strengths {
		best = max(best, strength)
	}
	for player, strength := range strengths {
		winners |= bit(strength == best) << player
	}
	return winners
}

// bit compiles to no branch, and who wins is hard for the processor to predict.
func bit(set bool) playerSet {
	if set {
		return 1
	}
	return 0
}

func (s Spot) summarize(counted outcomes, exact bool) Odds {
	odds := Odds{
		Showdowns: counted.total(), Players: make([]PlayerOdds, len(s.Ranges)), Exact: exact,
		hasRange: s.HasRange(), isWeighted: s.isWeighted(),
	}
	for i := range odds.Players {
		odds.Players[i] = counted.of(i, odds.Showdowns)
	}
	if !exact {
		odds.Margin = marginOf(odds.Showdowns)
	}
	return odds
}

func (o *outcomes) of(player int, total float64) (odds PlayerOdds) {
	var won float64
	for winners, showdowns := range o {
		if winners>>player&1 == 0 {
			continue
		}
		sharers := bits.OnesCount(uint(winners))
		won += showdowns / float64(sharers)
		if sharers == 1 {
			odds.Wins += showdowns
		} else {
			odds.Ties += showdowns
		}
	}
	odds.Equity = won / total
	return odds
}

// Equity writes a player's equity. The exact equity of a range gets the two decimals that players quote.
func (o Odds) Equity(player int) string {
	equity := o.Players[player].Equity
	switch {
	case !o.Exact:
		return fmt.Sprintf("about %.1f%%", 100*equity)
	case o.hasRange && equity >= 0.001 && equity <= 0.999:
		return fmt.Sprintf("%.2f%%", 100*equity)
	default:
		return narrate.Percent(equity)
	}
}

// Share writes so many showdowns as a percentage of them all.
func (o Odds) Share(showdowns float64) string {
	share := showdowns / o.Showdowns
	if !o.Exact {
		return fmt.Sprintf("%.1f%%", 100*share) // A sample makes nothing certain.
	}
	return narrate.Percent(share)
}

// Method says in a sentence whether the odds are exact, and what they rest on.
func (o Odds) Method() string {
	switch {
	case !o.Exact:
		return fmt.Sprintf("An estimate from %s random deals, within ±%.2f points with 95%% confidence.", withCommas(int64(o.Showdowns)), 100*o.Margin)
	case o.isWeighted:
		return "Exact, over every showdown by its weight."
	case o.hasRange:
		return fmt.Sprintf("Exact, over %s showdowns.", withCommas(int64(o.Showdowns)))
	default:
		return fmt.Sprintf("Exact, over %s.", narrate.Count(int(o.Showdowns), "board"))
	}
}

func withCommas(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
