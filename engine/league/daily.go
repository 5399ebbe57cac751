package league

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// Day counts days in UTC from 1 January 1970.
type Day int

const secondsInADay = 24 * 60 * 60

// DayOf is the day that a moment is in.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsInADay) }

// Start is the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsInADay, 0).UTC() }

// Tries is how many answers a player may give to one puzzle.
const Tries = 3

const (
	// A puzzle is kept if between so many per cent of the teams tried solve it: few, but enough to be found by thought.
	fewestSolving, mostSolving = 2, 20
	openSample                 = 300
	// giantCost takes in Mewtwo, Garchomp and their like.
	giantCost = 35
)

// Puzzle is a team to beat, under a restriction. No luck is involved.
type Puzzle struct {
	Against battle.Entry
	Mode    battle.Mode
	// Rule completes the words "Beat it with".
	Rule string
	// Solution is the proof that there is one. Solving counts those among the Tried that the rule allows:
	// all of them in the classic format, and a random sample in the open.
	Solution       battle.Team
	Solving, Tried int

	allows func(battle.Team) bool
	// answers are the Tried teams.
	answers []battle.Team
}

// Daily gives a day's puzzle. The formats take turns.
func Daily(day Day) Puzzle {
	dice := rand.New(rand.NewPCG(uint64(day), 0))
	generate := classicPuzzle
	if day&1 == 1 {
		generate = openPuzzle
	}
	for {
		p, candidates := generate(dice)
		p.Mode = battle.Mode(dice.IntN(int(battle.Rotating) + 1))
		for _, team := range candidates {
			if p.Check(team) != nil {
				continue
			}
			p.answers = append(p.answers, team)
			if p.solvedBy(team) {
				p.Solution = team
				p.Solving++
			}
		}
		p.Tried = len(p.answers)
		fair := p.Solving > 0 && 100*p.Solving >= fewestSolving*p.Tried && 100*p.Solving <= mostSolving*p.Tried
		if fair && !p.fallsToOneGiant() {
			return p
		}
	}
}

func (p Puzzle) solvedBy(team battle.Team) bool {
	result, _ := battle.Play(p.Setup(team))
	return result.Verdict == battle.FirstWins
}

// fallsToOneGiant reports whether a costly Pokémon wins alone. That is everyone's first guess, and a random sample seldom has it.
func (p Puzzle) fallsToOneGiant() bool {
	return slices.ContainsFunc(pokedex.Embedded().Species(), func(pokemon *pokedex.Pokemon) bool {
		alone, err := battle.OpenTeam(battle.Species(pokemon.Number))
		return err == nil && alone.Cost() >= giantCost && p.Check(alone) == nil && p.solvedBy(alone)
	})
}

// Random picks a team that the rule allows, whether or not it wins.
func (p Puzzle) Random(dice *rand.Rand) battle.Team { return p.answers[dice.IntN(len(p.answers))] }

// Setup is the battle that an answer fights, as the first side.
func (p Puzzle) Setup(answer battle.Team) battle.Setup {
	return battle.Setup{Entries: [2]battle.Entry{{Team: answer}, p.Against}, Mode: p.Mode}
}

// Check says why a team is not an answer to the puzzle, if it is not.
func (p Puzzle) Check(team battle.Team) error {
	switch format := p.Against.Team.Format(); {
	case team.Format() != format:
		return fmt.Errorf("this puzzle is in the %s format; type %s", format, [...]string{"counts, like 2 3 1", "names, like pikachu, gengar"}[format])
	case slices.Contains(team.Members(), battle.MissingNo):
		return fmt.Errorf("a puzzle leaves nothing to luck; leave out %s", battle.MissingNo)
	case !p.allows(team) && format == battle.Open:
		return fmt.Errorf("that team, of %d points, breaks the rule; answer with %s", team.Cost(), p.Rule)
	case !p.allows(team):
		return fmt.Errorf("that team breaks the rule; answer with %s", p.Rule)
	}
	return team.CheckBudget()
}

func classicPuzzle(dice *rand.Rand) (Puzzle, []battle.Team) {
	teams := battle.ClassicTeams()
	large := slices.DeleteFunc(slices.Clone(teams), func(t battle.Team) bool { return len(t.Members()) < 5 })
	p := Puzzle{Against: battle.Entry{Team: large[dice.IntN(len(large))]}}
	species := []battle.Species{battle.Charmander, battle.Bulbasaur, battle.Squirtle}[dice.IntN(3)]
	count := func(t battle.Team) int {
		return len(slices.DeleteFunc(t.Members(), func(s battle.Species) bool { return s != species }))
	}
	switch n := 3 + dice.IntN(2); dice.IntN(3) {
	case 0:
		p.Rule, p.allows = fmt.Sprintf("at most %d Pokémon", n+1), func(t battle.Team) bool { return len(t.Members()) <= n+1 }
	case 1:
		p.Rule, p.allows = "no "+species.String(), func(t battle.Team) bool { return count(t) == 0 }
	default:
		p.Rule, p.allows = fmt.Sprintf("at least %d %s", n, species), func(t battle.Team) bool { return count(t) >= n }
	}
	return p, teams
}

func openPuzzle(dice *rand.Rand) (Puzzle, []battle.Team) {
	p, pool := Puzzle{Against: battle.Entry{Team: battle.Pool{Budget: 80 + dice.IntN(21)}.Random(dice)}}, battle.Pool{Budget: battle.Budget}
	var filter pokedex.Filter
	switch dice.IntN(3) {
	case 0:
		filter.Types = []pokedex.Type{pokedex.Types()[dice.IntN(len(pokedex.Types()))]}
		p.Rule = fmt.Sprintf("only %s Pokémon", filter.Types[0])
	case 1:
		filter.Generation = 1 + dice.IntN(9)
		p.Rule = fmt.Sprintf("only Pokémon of generation %d", filter.Generation)
	default:
		pool.Budget = 60 + 5*dice.IntN(5)
		p.Rule = fmt.Sprintf("a team of at most %d points", pool.Budget)
	}
	for _, pokemon := range pokedex.Embedded().List(filter) {
		pool.Species = append(pool.Species, battle.Species(pokemon.Number))
	}
	p.allows = func(t battle.Team) bool {
		return t.Cost() <= pool.Budget && !slices.ContainsFunc(t.Members(), func(s battle.Species) bool { return !slices.Contains(pool.Species, s) })
	}
	sample := make([]battle.Team, openSample)
	for i := range sample {
		sample[i] = pool.Random(dice)
	}
	return p, sample
}
