// Livesim plays seeded live battles between two computer players, and prints how often the first one wins.
//
//	go run ./cmd/internal/livesim                           # hard against normal, six a side
//	go run ./cmd/internal/livesim -size 3 -effort 1000      # three a side, with less thought
//	go run ./cmd/internal/livesim -foe heuristic            # against the fixed yardstick
//	go run ./cmd/internal/livesim -rules champions          # with lent teams
//	go run ./cmd/internal/livesim -rules ou -teams FILE     # with the pastes in a file
//	go run ./cmd/internal/livesim -gyms -player normal      # against each leader of the live gyms
//	go run ./cmd/internal/livesim -calibrate -player normal # how often a review's chances come true
package main

import (
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "livesim:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	o, err := parseOptions(args)
	if err != nil {
		return err
	}
	s := o.series()
	if o.gyms {
		return s.tourGyms(out)
	}
	if o.teamsFile != "" {
		var pastes int
		if s.teams, pastes, err = readTeams(o.teamsFile, s.rules); err != nil {
			return err
		}
		fmt.Fprintf(out, "%d of %d pastes are legal teams of six\n", len(s.teams), pastes)
	}
	if o.calibrate {
		c, err := s.calibrate(o.reviewEffort)
		if err == nil {
			c.print(out)
		}
		return err
	}

	r, err := s.play()
	if err != nil {
		return err
	}
	low, high := r.interval()
	fmt.Fprintf(out, "won %d, lost %d and drew %d of %d games of %s with %d a side\n",
		r.won, r.lost, r.drawn, r.games(), s.rules.Name, s.size)
	fmt.Fprintf(out, "win rate %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100*r.rate(), 100*low, 100*high)
	fmt.Fprintf(out, "%d turns, %d in the longest game, and %d choices between two or more options\n",
		r.turns, r.longest, r.choices)
	return nil
}
