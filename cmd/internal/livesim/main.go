// Livesim plays seeded live battles between two computer players, and prints how often the first one wins.
//
//	go run ./cmd/internal/livesim                           # hard against normal, six a side
//	go run ./cmd/internal/livesim -size 3 -effort 1000      # three a side, with less thought
//	go run ./cmd/internal/livesim -player normal -foe easy  # the two baselines
//	go run ./cmd/internal/livesim -gyms -player normal      # against each leader of the live gyms
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "livesim:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	s, err := parseSeries(args)
	if err != nil {
		return err
	}
	if s.gyms {
		return s.tourGyms(out)
	}
	r, err := s.play()
	if err != nil {
		return err
	}
	low, high := r.interval()
	fmt.Fprintf(out, "won %d, lost %d and drew %d of %d games with %d a side\n", r.won, r.lost, r.drawn, r.games(), s.size)
	fmt.Fprintf(out, "win rate %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100*r.rate(), 100*low, 100*high)
	fmt.Fprintf(out, "%d turns, and %d choices between two or more options\n", r.turns, r.choices)
	return nil
}

func parseSeries(args []string) (series, error) {
	s := series{player: live.Player{Difficulty: live.Hard}, foe: live.Player{Difficulty: live.Normal}}
	flags := flag.NewFlagSet("livesim", flag.ExitOnError)
	flags.Func("player", "the `difficulty` that is rated: easy, normal or hard (default hard)", difficultyOf(&s.player))
	flags.Func("foe", "the `difficulty` of its foe (default normal)", difficultyOf(&s.foe))
	flags.IntVar(&s.player.Effort, "effort", live.DefaultEffort, "the `iterations` of a hard player's search")
	flags.IntVar(&s.foe.Effort, "foe-effort", live.DefaultEffort, "the `iterations` of a hard foe's search")
	flags.IntVar(&s.size, "size", live.MaxTeam, "the `number` of Pokémon a side")
	flags.IntVar(&s.games, "games", 400, "the `number` of games, two for each pair of teams")
	flags.Uint64Var(&s.seed, "seed", 1, "the seed of the teams, the battles and the players")
	flags.BoolVar(&s.gyms, "gyms", false, "play -games against each leader of the live gyms, with dealt teams")
	flags.BoolVar(&s.counter, "counter", false, "with -gyms, choose each team against the leader's types")
	_ = flags.Parse(args) // It exits on an error.
	setsFoe := false
	flags.Visit(func(f *flag.Flag) { setsFoe = setsFoe || f.Name == "size" || strings.HasPrefix(f.Name, "foe") })

	switch {
	case flags.NArg() > 0:
		return s, fmt.Errorf("%q is not a flag; -help lists them", flags.Arg(0))
	case s.counter && !s.gyms:
		return s, errors.New("-counter needs -gyms")
	case s.gyms && setsFoe:
		return s, errors.New("with -gyms each leader has a size and a player; leave out -size, -foe and -foe-effort")
	case s.size < 1 || s.size > live.MaxTeam:
		return s, fmt.Errorf("-size is %d, and must be 1 to %d", s.size, live.MaxTeam)
	case s.games < 2 || s.games%2 != 0:
		return s, fmt.Errorf("-games is %d, and must be even and at least 2, so that each player gets each team", s.games)
	case s.player.Effort < 1 || s.foe.Effort < 1:
		return s, errors.New("-effort and -foe-effort must be at least 1")
	}
	return s, nil
}

// difficultyOf returns the function that sets a player's difficulty from a flag.
func difficultyOf(p *live.Player) func(string) error {
	return func(name string) error {
		byName := map[string]live.Difficulty{"easy": live.Easy, "normal": live.Normal, "hard": live.Hard}
		difficulty, known := byName[strings.ToLower(name)]
		if !known {
			return errors.New("it must be easy, normal or hard")
		}
		p.Difficulty = difficulty
		return nil
	}
}
