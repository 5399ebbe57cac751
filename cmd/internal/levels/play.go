package main

import (
	"math/rand/v2"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// Tuning and testing draw from different streams, so the test is fresh whatever the seed.
const (
	tuningStream = iota
	testingStream
)

// format is singles or doubles, each with its own rentals.
type format struct {
	rules live.Rules
	file  string
	// usualSize is the size of team that the levels are chiefly tuned for.
	usualSize int
	// games is how many take a minute or two, and leave little to luck.
	games int
}

var (
	singles = format{rules: live.Singles, file: "engine/live/rentals.txt", usualSize: 3, games: 400_000}
	doubles = format{
		rules: live.Rules{Doubles: true, SleepClause: true, SpeciesClause: true},
		file:  "engine/live/rentals_doubles.txt", usualSize: 4, games: 250_000,
	}
)

// setID tells one rental from another, whatever its level.
type setID struct {
	species, ability, item, tera string
	moves                        [live.MaxMoves]string
}

func idOf(set live.Set) setID {
	id := setID{species: set.Species, ability: set.Ability, item: set.Item, tera: set.Tera}
	copy(id.moves[:], set.Moves)
	return id
}

// entrant is a rental and its results.
type entrant struct {
	live.Rental
	number int
	games  int
	// wins counts a draw as half.
	wins float64
}

func (e *entrant) winRate() float64 { return e.wins / float64(e.games) }

// league holds every rental, in the order of the Pokédex.
type league struct {
	format
	entrants []*entrant
	byID     map[setID]*entrant
	dice     *rand.Rand
}

func newLeague(f format, seed, stream uint64) *league {
	l := &league{format: f, byID: map[setID]*entrant{}, dice: rand.New(rand.NewPCG(seed, stream))}
	for _, p := range pokedex.Embedded().All() {
		for _, rental := range f.rules.Rentals(p) {
			e := &entrant{Rental: rental, number: p.Number}
			l.entrants = append(l.entrants, e)
			l.byID[idOf(e.Set)] = e
		}
	}
	return l
}

// deal returns a team as the rules deal it, but for sets that have since been found weak.
func (l *league) deal(size int) []*entrant {
	var team []*entrant
	for _, set := range l.rules.Deal(size, l.dice.Uint64()) {
		e := l.byID[idOf(set)]
		if !e.Dealt {
			return l.deal(size)
		}
		team = append(team, e)
	}
	return team
}

// play has the normal player take both sides, and adds the result to every member's record.
func (l *league) play(teams [2][]*entrant) error {
	var sets [2][]live.Set
	for side, team := range teams {
		for _, e := range team {
			sets[side] = append(sets[side], e.Set)
		}
	}
	winner, err := l.winnerOf(sets)
	if err != nil {
		return err
	}
	for side, team := range teams {
		for _, e := range team {
			e.games++
			switch winner {
			case live.Side(side):
				e.wins++
			case live.Nobody:
				e.wins += 0.5
			}
		}
	}
	return nil
}

func (l *league) winnerOf(teams [2][]live.Set) (live.Side, error) {
	b, err := l.rules.New(teams, l.dice.Uint64())
	if err != nil {
		return live.Nobody, err
	}
	player := live.Player{Difficulty: live.Normal}
	for {
		if winner, over := b.Winner(); over {
			return winner, nil
		}
		var choices [2]live.Choice
		for side := range live.Nobody {
			// It needs no seed. Drawing none keeps a change in one game from changing all that follow.
			choices[side] = player.Choose(b, side, 0)
		}
		if _, err := b.Step(choices); err != nil {
			return live.Nobody, err
		}
	}
}
