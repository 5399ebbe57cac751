package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/holdem"
)

// playHand plays out a table's hand, with a strategy for each seat, and returns how many turns it took.
func playHand(table *holdem.Table, players []strategy, dice *rand.Rand) (turns int, err error) {
	for seat, ok := table.Turn(); ok; seat, ok = table.Turn() {
		if err := table.Act(seat, players[seat](table.View(seat), dice)); err != nil {
			return 0, err
		}
		turns++
	}
	return turns, nil
}

// estimate is a mean, with the margin of its 95% interval.
type estimate struct{ mean, margin float64 }

func estimateOf(observations []float64) estimate {
	var sum, squares float64
	for _, value := range observations {
		sum += value
		squares += value * value
	}
	n := float64(len(observations))
	variance := (squares - sum*sum/n) / (n - 1)
	return estimate{mean: sum / n, margin: 1.96 * math.Sqrt(variance/n)}
}

// duplicateMatch plays each deal twice from fresh stacks, with the seats swapped, so that luck in the cards
// mostly cancels. The two hands of a deal are not independent, so together they are one observation.
// The result is in big blinds for 100 hands.
func duplicateMatch(player, foe strategy, deals int, seed uint64) (estimate, error) {
	dice := rand.New(rand.NewPCG(seed, 0))
	var rates []float64
	for deal := range uint64(deals) {
		var rate float64
		for seat, players := range [][]strategy{{player, foe}, {foe, player}} {
			table, err := holdem.NewTable(2, rand.New(rand.NewPCG(seed, deal+1)))
			if err != nil {
				return estimate{}, err
			}
			before := table.View(seat).Seats[seat]
			if _, err := playHand(table, players, dice); err != nil {
				return estimate{}, err
			}
			after := table.View(seat)
			won := after.Seats[seat].Stack - before.Stack - before.Bet
			rate += 100 * float64(won) / float64(after.Blinds.Big) / 2
		}
		rates = append(rates, rate)
	}
	return estimateOf(rates), nil
}

// lengths has the hands and turns of each table, and how many of all the hands saw a flop.
type lengths struct {
	hands, turns []int
	flops        int
}

// playTables plays tables to their end, with one strategy in every seat.
func playTables(player strategy, seats, tables int, seed uint64) (lengths, error) {
	dice := rand.New(rand.NewPCG(seed, uint64(seats)))
	var l lengths
	for range tables {
		if err := l.addTable(slices.Repeat([]strategy{player}, seats), dice); err != nil {
			return lengths{}, err
		}
	}
	return l, nil
}

func (l *lengths) addTable(players []strategy, dice *rand.Rand) error {
	table, err := holdem.NewTable(len(players), dice)
	if err != nil {
		return err
	}
	total := 0
	for {
		turns, err := playHand(table, players, dice)
		if err != nil {
			return err
		}
		total += turns
		v := table.View(holdem.Spectator)
		if len(v.Board) > 0 {
			l.flops++
		}
		if table.Over() {
			l.hands = append(l.hands, v.Hand)
			l.turns = append(l.turns, total)
			return nil
		}
		if err := table.Deal(dice); err != nil {
			return err
		}
	}
}

func (l *lengths) flopShare() float64 {
	total := 0
	for _, hands := range l.hands {
		total += hands
	}
	return float64(l.flops) / float64(total)
}

func percentile(values []int, percent int) int {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}
