// Load drives the real binary through the fake Discord on loopback, and prints the figures of
// docs/performance.md. It reads memory and processor time from /proc, so it needs Linux:
//
//	go build -o pokebot ./cmd/pokebot && go run ./cmd/internal/load ./pokebot
//
// By default it sends commands, beside a bare discordgo bot. With -run overload it sends twice as many
// as the bot can take. With -run live it plays live battles, in doubles with -doubles. With -run crowd it times
// ordinary work while a crowd plays the bot.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"time"
)

var (
	runName  = flag.String("run", "commands", "what to measure: commands, overload, live or crowd")
	burst    = flag.Duration("burst", 1500*time.Millisecond, "the length of each of ten turns at full speed")
	soak     = flag.Duration("soak", time.Minute, "the length of the mixed load, or of each run of live battles")
	rate     = flag.Int("rate", 0, "interactions a second in the mixed load (default: 35% of the bare bot's, or twice the ceiling)")
	lookups  = flag.Int("lookups", 200_000, "look-ups over which to watch memory")
	battles  = flag.Int("battles", 2000, "live battles at once, for -run live")
	doubles  = flag.Bool("doubles", false, "make the live battles between members random doubles")
	pace     = flag.Duration("pace", 5*time.Second, "how often each side of a live battle chooses")
	sparring = flag.Int("crowd", 200, "members who play the bot, for -run crowd")
	bare     = flag.String("bare", "", "be the bare bot, on the fake at this address")
)

func main() {
	flag.Parse()
	run := measure
	if *bare != "" {
		run = serveBare
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

var runs = map[string]func(program string) error{
	"commands": measureCommands, "overload": measureOverload, "live": measureLive, "crowd": measureCrowd,
}

func measure() error {
	switch {
	case flag.NArg() != 1:
		return errors.New("name one pokebot binary, after any flags")
	case runs[*runName] == nil:
		return fmt.Errorf("-run is commands, overload, live or crowd, not %q", *runName)
	case max(*burst, *soak) > 10*time.Minute || min(*burst, *soak) <= 0:
		return errors.New("-burst and -soak are above zero, and at most 10m")
	case *rate < 0 || *rate > 20_000 || *lookups < 4 || *lookups > 2_000_000:
		return errors.New("-rate is at most 20000, and -lookups from 4 to 2000000")
	case min(*battles, *sparring) < 1 || max(*battles, *sparring) > 10_000:
		return errors.New("-battles and -crowd are from 1 to 10000")
	case *pace < 2*time.Second || *pace > 30*time.Second:
		return errors.New("-pace is from 2s to 30s")
	}
	debug.SetGCPercent(400) // The fake shares the processors with the bots, so it should take as little as it can.
	return runs[*runName](flag.Arg(0))
}
