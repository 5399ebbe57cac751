package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The balance test asks for so many species, and for this share of the dealt sets to have a fair win rate.
const (
	fewestSpecies = 500
	leastShare    = 0.95
	lowestFair    = 0.45
	highestFair   = 0.55
)

// testBalance plays dealt teams against each other at the levels that are built in. A set that is seldom dealt then
// joins teams as a guest, until it has played the least number of games.
func testBalance(out io.Writer, f format, size, games, least int, seed uint64) error {
	l := newLeague(f, seed, testingStream)
	for range games {
		if err := l.play([2][]*entrant{l.deal(size), l.deal(size)}); err != nil {
			return err
		}
	}
	for _, e := range l.entrants {
		for ; e.Dealt && e.games < least; games++ {
			if err := l.play([2][]*entrant{l.dealAround(e, size), l.deal(size)}); err != nil {
				return err
			}
		}
	}
	fmt.Fprintf(out, "%d games, %d a side, seed %d\n", games, size, seed)
	return judge(out, l.entrants)
}

// judge lists the dealt sets whose win rate is not fair, and returns an error if the balance falls short.
func judge(out io.Writer, entrants []*entrant) error {
	species := map[int]bool{}
	var games []int
	var unfair []*entrant
	for _, e := range entrants {
		if !e.Dealt {
			continue
		}
		if e.games == 0 {
			return fmt.Errorf("a set of %s was never dealt; raise -games", e.Species)
		}
		species[e.number] = true
		games = append(games, e.games)
		if e.winRate() < lowestFair || e.winRate() > highestFair {
			unfair = append(unfair, e)
		}
	}
	if len(species) < fewestSpecies {
		return fmt.Errorf("%d species can be dealt, and at least %d must be", len(species), fewestSpecies)
	}

	slices.SortStableFunc(unfair, func(a, b *entrant) int { return cmp.Compare(a.winRate(), b.winRate()) })
	for _, e := range unfair {
		fmt.Fprintf(out, "%.1f%% of %d: %s, level %d, %s\n", 100*e.winRate(), e.games, e.Species, e.Level, strings.Join(e.Moves, ", "))
	}
	slices.Sort(games)
	sets := len(games)
	fair := sets - len(unfair)
	share := float64(fair) / float64(sets)
	fmt.Fprintf(out, "%d species can be dealt; a set played %d games at the median, and %d at the least\n", len(species), games[sets/2], games[0])
	fmt.Fprintf(out, "%d of %d sets (%.1f%%) won %.0f%% to %.0f%% of their games\n", fair, sets, 100*share, 100*lowestFair, 100*highestFair)
	if share < leastShare {
		return fmt.Errorf("%.1f%% of the sets are fair, and %.0f%% must be; raise -games, or run go generate ./engine/live", 100*share, 100*leastShare)
	}
	return nil
}
