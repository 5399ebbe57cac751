package main

import (
	"math"
	"math/rand/v2"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// chooser takes a side in a battle.
type chooser interface {
	Choose(b *live.Battle, side live.Side, seed uint64) live.Choice
}

// series is a number of games. Each pair of teams is played twice, with the players' sides swapped, so that the better
// team helps both alike.
type series struct {
	player, foe chooser
	rules       *ruleset.Ruleset
	// teams is nil if they are dealt or lent.
	teams       [][]live.Set
	size, games int
	seed        uint64
	// counter has the player's teams chosen against a gym leader's.
	counter bool
}

// result is a series as its first player saw it.
type result struct {
	won, lost, drawn int
	turns, longest   int
	// choices counts the times that it had more than one option, which are the times that it has to think.
	choices int
}

func (s series) play() (result, error) {
	var r result
	for pair := range uint64(s.games / 2) {
		for side := range live.Nobody {
			seeds := rand.New(rand.NewPCG(s.seed, pair))
			if _, err := s.playGame(&r, side, s.drawTeams(seeds), seeds); err != nil {
				return result{}, err
			}
		}
	}
	return r, nil
}

// playGame plays one game with the first player on the given side, and adds it to r.
func (s series) playGame(r *result, side live.Side, teams [2][]live.Set, seeds *rand.Rand) (*live.Battle, error) {
	b, err := s.rules.Rules.New(teams, seeds.Uint64())
	if err != nil {
		return nil, err
	}
	var players [2]chooser
	players[side] = s.player
	players[side.Foe()] = s.foe

	winner, over := b.Winner()
	for ; !over; winner, over = b.Winner() {
		if len(b.Choices(side)) > 1 {
			r.choices++
		}
		var choices [2]live.Choice
		for who := range live.Nobody {
			choices[who] = players[who].Choose(b, who, seeds.Uint64())
		}
		if _, err := b.Step(choices); err != nil {
			return nil, err
		}
	}

	r.turns += b.Turn()
	r.longest = max(r.longest, b.Turn())
	switch winner {
	case side:
		r.won++
	case side.Foe():
		r.lost++
	default:
		r.drawn++
	}
	return b, nil
}

func (r result) games() int { return r.won + r.lost + r.drawn }

// rate is the share of the games that were won. A draw is not a win.
func (r result) rate() float64 { return float64(r.won) / float64(r.games()) }

// interval is Wilson's 95% interval for the rate, which holds near 100% too. It treats the games as independent.
func (r result) interval() (low, high float64) {
	const z = 1.96
	p, n := r.rate(), float64(r.games())
	middle := p + z*z/(2*n)
	margin := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(0, middle-margin) / (1 + z*z/n), (middle + margin) / (1 + z*z/n)
}
