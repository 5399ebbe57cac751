package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

const (
	maxLevel = 100
	// The normal player wastes sets that need timing or a plan, and a person does not. So a set rises only this far
	// above its starting level, even if it still loses. A level that is too low cannot be exploited, and may fall further.
	mostRise = 5
	mostFall = 12
	// levelsPerRate turns a gap in win rate into levels: a level is worth about one point of it.
	levelsPerRate = 100
	rounds        = 10
	// The first rounds take whole steps. The rest take smaller and smaller ones, which averages out their luck.
	wholeSteps = 3
)

// candidate is a set that may be dealt, if a level can be found for it.
type candidate struct {
	*entrant
	start int
	// wanted is the level at which the set would win half its games. It may be out of bounds.
	wanted float64
}

// tune gives every candidate a level, and decides whether it is weak.
func (l *league) tune(candidates []*candidate, games int) error {
	// With fewer games, luck would set the levels.
	if fewest := 10 * rounds * len(candidates); games < fewest {
		return fmt.Errorf("-games is %d, and tuning needs at least %d", games, fewest)
	}
	for _, c := range candidates {
		c.Level = c.start
	}
	for round := 1; round <= rounds; round++ {
		for _, c := range candidates {
			c.games, c.wins = 0, 0
		}
		for game := range games / rounds {
			size := l.usualSize
			if l.dice.IntN(5) == 0 {
				size = live.MaxTeam
			}
			// Each candidate is a guest in turn, so that weak and seldom dealt sets are measured too.
			guest := candidates[game%len(candidates)]
			if err := l.play([2][]*entrant{l.dealAround(guest.entrant, size), l.deal(size)}); err != nil {
				return err
			}
		}
		for _, c := range candidates {
			c.adjust(1 / float64(max(1, round-wholeSteps+1)))
		}
	}
	return nil
}

// dealAround deals a team, and puts the guest in place of its own species or else of any member.
func (l *league) dealAround(guest *entrant, size int) []*entrant {
	team := l.deal(size)
	slot := slices.IndexFunc(team, func(e *entrant) bool { return e.number == guest.number })
	if slot < 0 {
		slot = l.dice.IntN(size)
	}
	team[slot] = guest
	return team
}

// adjust moves the level by a part of the step that the last round's games call for.
func (c *candidate) adjust(part float64) {
	suggested := float64(c.Level) + (0.5-c.winRate())*levelsPerRate
	c.wanted += part * (suggested - c.wanted)
	c.Level = min(max(int(math.Round(c.wanted)), c.start-mostFall, 1), c.start+mostRise, maxLevel)
	c.Weak = c.Level == maxLevel && c.wanted > maxLevel+(0.5-lowestFair)*levelsPerRate
	c.Dealt = !c.Weak
}
