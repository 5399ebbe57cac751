package main

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/battle"
)

const firstTeams, tunedTeams, swaps = 20, 100, 1500

func play(first, second battle.Team) battle.Result {
	result, _ := battle.Play(battle.Setup{Entries: [2]battle.Entry{{Team: first}, {Team: second}}}) // Both are sound.
	return result
}

func halfWins(team battle.Team, field []battle.Team) (halves int) {
	for _, rival := range field {
		halves += halvesFor[play(team, rival).Verdict]
	}
	return halves
}

// testBalance has each new team tuned against all before it, as a server's would be, and sees whether they come to look alike.
func testBalance() error {
	dice := rand.New(rand.NewPCG(1, 2))
	var pool battle.Pool
	var field []battle.Team
	for n := range firstTeams + tunedTeams {
		team := pool.Random(dice)
		if n >= firstTeams {
			team = pool.Tune(team, swaps, dice, func(team battle.Team) int { return halfWins(team, field) })
		}
		field = append(field, team)
	}

	tuned, uses, best := field[firstTeams:], map[battle.Species]int{}, 0.0
	var rounds []int
	for i, team := range tuned {
		for _, species := range team.Members() {
			uses[species]++
		}
		best = max(best, 50*float64(halfWins(team, tuned)-1)/(tunedTeams-1))
		for _, rival := range tuned[:i] {
			rounds = append(rounds, play(team, rival).Rounds)
		}
	}
	slices.Sort(rounds)
	commonest, median := slices.Max(slices.Collect(maps.Values(uses))), rounds[len(rounds)/2]
	fmt.Printf("%d distinct species; the commonest on %d teams; the best team scores %.0f%%; a median of %d rounds\n", len(uses), commonest, best, median)
	if len(uses) < 250 || commonest > 25 || best > 85 || median < 8 || median > 20 {
		return errors.New("the targets are at least 250 species, none on more than 25 teams, no team above 85%, and 8 to 20 rounds")
	}
	return nil
}
