// Levels tunes the levels of the live format's rentals by self-play, and tests the balance that they give.
//
//	go generate ./engine/live       # rewrites the levels
//	go run ./cmd/internal/levels    # runs the balance test, and fails if it does
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/pokebot/pokebot/engine/live"
)

func main() {
	path := flag.String("write", "", "tune the levels, and rewrite them in this `file` of rentals")
	games := flag.Int("games", 1_000_000, "the `number` of games to play")
	size := flag.Int("size", 3, "the `number` of Pokémon a side in the balance test")
	seed := flag.Uint64("seed", 1, "the seed of the games; tuning and testing never share games")
	flag.Parse()

	var err error
	switch {
	case flag.NArg() > 0:
		err = fmt.Errorf("%q is not a flag; -help lists them", flag.Arg(0))
	case *size < 1 || *size > live.MaxTeam:
		err = fmt.Errorf("-size is %d, and must be 1 to %d", *size, live.MaxTeam)
	case *games < 1:
		err = errors.New("-games must be at least 1")
	case *path != "":
		err = tuneFile(*path, *games, *seed)
	default:
		err = testBalance(os.Stdout, *size, *games, *seed)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "levels:", err)
		os.Exit(1)
	}
}
