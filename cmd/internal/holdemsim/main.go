// Holdemsim measures hold'em's computer player against simple players, how long its tables last, and whether folding pays.
//
//	go run ./cmd/internal/holdemsim
//	go run ./cmd/internal/holdemsim -hands 2000 -tables 100 -seed 7
//	go run ./cmd/internal/holdemsim -folding
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "holdemsim:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("holdemsim", flag.ExitOnError)
	hands := flags.Int("hands", 20000, "the `number` of hands against each baseline, two for each deal")
	tables := flags.Int("tables", 400, "the `number` of tables of each size")
	seed := flags.Uint64("seed", 1, "the seed of the cards and the players")
	folding := flags.Bool("folding", false, "measure instead the rating that folding earns")
	_ = flags.Parse(args) // It exits on an error.

	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("%q is not a flag; -help lists them", flags.Arg(0))
	case *hands < 4 || *hands%2 != 0:
		return fmt.Errorf("-hands is %d, and must be even and at least 4, so that each player gets each hand", *hands)
	case *tables < 1:
		return errors.New("-tables must be at least 1")
	case *folding && *tables < 2:
		return errors.New("-tables must be at least 2 with -folding, to give a margin")
	case *folding:
		return reportFolding(out, *tables, *seed)
	}

	fmt.Fprintf(out, "Big blinds won in 100 hands, over %d hands, with the 95%% margin\n", *hands)
	for _, foe := range baselines {
		rate, err := duplicateMatch(computer, foe.strategy, *hands/2, *seed)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "  %-20s %+.0f ± %.0f\n", foe.name, rate.mean, rate.margin)
	}

	fmt.Fprintf(out, "Length of %d tables of each size\n", *tables)
	for _, seats := range []int{2, 6, 8} {
		l, err := playTables(computer, seats, *tables, *seed)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "  %d seats: median %d hands (a tenth under %d, a tenth over %d) and %d turns; %.0f%% of hands see a flop\n",
			seats, percentile(l.hands, 50), percentile(l.hands, 10), percentile(l.hands, 90), percentile(l.turns, 50), 100*l.flopShare())
	}
	return nil
}
