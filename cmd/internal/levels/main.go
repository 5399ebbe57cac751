// Levels tunes the levels of the live format's rentals by self-play, and tests the balance that they give.
//
//	go generate ./engine/live       # rewrites the levels
//	go run ./cmd/internal/levels    # runs the balance test, and fails if it does
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/pokebot/pokebot/engine/live"
)

func main() {
	path := flag.String("write", "", "tune the levels, and rewrite them in this `file` of rentals")
	inDoubles := flag.Bool("doubles", false, "play doubles, with its own rentals")
	games := flag.Int("games", 0, "the `number` of games to play (default 400,000, or 250,000 in doubles)")
	size := flag.Int("size", 0, "the `number` of Pokémon a side in the balance test (default 3, or 4 in doubles)")
	least := flag.Int("least", 1000, "the least `number` of games for each set in the balance test")
	seed := flag.Uint64("seed", 1, "the seed of the games; tuning and testing never share games")
	flag.Parse()

	f := singles
	if *inDoubles {
		f = doubles
	}
	*games, *size = cmp.Or(*games, f.games), cmp.Or(*size, f.usualSize)
	// The games leave much garbage and little else, so it pays to collect it less often.
	debug.SetGCPercent(800)

	var err error
	switch fewest := f.rules.Positions(); {
	case flag.NArg() > 0:
		err = fmt.Errorf("%q is not a flag; -help lists them", flag.Arg(0))
	case *size < fewest || *size > live.MaxTeam:
		err = fmt.Errorf("-size is %d, and must be %d to %d", *size, fewest, live.MaxTeam)
	case *games < 1:
		err = errors.New("-games must be at least 1")
	case *path != "":
		err = tuneFile(*path, f, *games, *seed)
	default:
		err = testBalance(os.Stdout, f, *size, *games, *least, *seed)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "levels:", err)
		os.Exit(1)
	}
}
