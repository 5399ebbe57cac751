// Load drives the real binary through the fake Discord on loopback, beside a bare discordgo bot, and
// prints the figures of docs/performance.md. It reads memory from /proc, so it needs Linux:
//
//	go build -o pokebot ./cmd/pokebot && go run ./cmd/internal/load ./pokebot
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
	burst   = flag.Duration("burst", 5*time.Second, "the length of each of three turns at full speed")
	soak    = flag.Duration("soak", time.Minute, "the length of the mixed load")
	rate    = flag.Int("rate", 1000, "interactions a second in the mixed load")
	lookups = flag.Int("lookups", 200_000, "look-ups over which to watch memory")
	bare    = flag.String("bare", "", "be the bare bot, on the fake at this address")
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

func measure() error {
	if flag.NArg() != 1 || *rate < 1 || *rate > 20_000 || *lookups < 4 || *lookups > 2_000_000 || max(*burst, *soak) > 10*time.Minute || min(*burst, *soak) <= 0 {
		return errors.New("name a pokebot binary. The limits are 10 minutes a phase, 20000 a second and 2000000 look-ups")
	}
	debug.SetGCPercent(400) // The fake shares the processors with the bots, so it should take as little as it can.
	self, err := os.Executable()
	if err != nil {
		return err
	}
	pokebot, err := launch(flag.Arg(0), func(string) []string { return []string{"serve"} })
	if err != nil {
		return err
	}
	defer pokebot.stop()
	baseline, err := launch(self, func(address string) []string { return []string{"-bare", address} })
	if err != nil {
		return err
	}
	defer baseline.stop()

	fmt.Printf("idle: %.0f MiB resident (bare bot: %.0f)\n", pokebot.residentMiB(), baseline.residentMiB())
	if err := errors.Join(watchMemory(pokebot), compareThroughput(pokebot, baseline)); err != nil {
		return err
	}
	return holdMix(pokebot)
}

func watchMemory(pokebot *target) error {
	fmt.Printf("resident after each quarter of %d look-ups:", *lookups)
	for range 4 {
		if _, err := flatOut(pokebot, lookUp, func(done int64) bool { return done >= int64(*lookups/4) }); err != nil {
			return err
		}
		fmt.Printf(" %.0f", pokebot.residentMiB())
	}
	fmt.Println(" MiB")
	return nil
}

// compareThroughput takes turns, so that a busy spell on the machine falls on all alike.
func compareThroughput(pokebot, baseline *target) error {
	const turns = 3
	runs := []struct {
		name  string
		on    *target
		act   action
		total int64
	}{{name: "bare bot", on: baseline, act: lookUp}, {name: "/pokedex", on: pokebot, act: lookUp}, {name: "/team", on: pokebot, act: saveTeam}}
	for range turns {
		for i, run := range runs {
			end := time.Now().Add(*burst)
			done, err := flatOut(run.on, run.act, func(int64) bool { return time.Now().After(end) })
			if err != nil {
				return fmt.Errorf("%s: %w", run.name, err)
			}
			runs[i].total += done
		}
	}
	for _, run := range runs {
		fmt.Printf("%s: %.0f a second, %.0f%% of the bare bot\n", run.name, float64(run.total)/(turns*burst.Seconds()), 100*float64(run.total)/float64(runs[0].total))
	}
	return nil
}
