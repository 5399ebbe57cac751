// Load drives the real binary through the fake Discord on loopback, and prints the figures of
// docs/performance.md. It reads memory and processor time from /proc, so it needs Linux:
//
//	go build -o pokebot ./cmd/pokebot && go run ./cmd/internal/load ./pokebot
//
// By default it sends commands, beside a bare discordgo bot. With -run live it plays live battles,
// and with -run crowd it times ordinary work while a crowd plays the bot.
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
	runName  = flag.String("run", "commands", "what to measure: commands, live or crowd")
	burst    = flag.Duration("burst", 5*time.Second, "the length of each of three turns at full speed")
	soak     = flag.Duration("soak", time.Minute, "the length of the mixed load, or of each run of live battles")
	rate     = flag.Int("rate", 1000, "interactions a second in the mixed load")
	lookups  = flag.Int("lookups", 200_000, "look-ups over which to watch memory")
	battles  = flag.Int("battles", 2000, "live battles at once, for -run live")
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

var runs = map[string]func(program string) error{"commands": measureCommands, "live": measureLive, "crowd": measureCrowd}

func measure() error {
	switch {
	case flag.NArg() != 1:
		return errors.New("name one pokebot binary, after any flags")
	case runs[*runName] == nil:
		return fmt.Errorf("-run is commands, live or crowd, not %q", *runName)
	case max(*burst, *soak) > 10*time.Minute || min(*burst, *soak) <= 0:
		return errors.New("-burst and -soak are above zero, and at most 10m")
	case *rate < 1 || *rate > 20_000 || *lookups < 4 || *lookups > 2_000_000:
		return errors.New("-rate is from 1 to 20000, and -lookups from 4 to 2000000")
	case min(*battles, *sparring) < 1 || max(*battles, *sparring) > 10_000:
		return errors.New("-battles and -crowd are from 1 to 10000")
	case *pace < 2*time.Second || *pace > 30*time.Second:
		return errors.New("-pace is from 2s to 30s")
	}
	debug.SetGCPercent(400) // The fake shares the processors with the bots, so it should take as little as it can.
	return runs[*runName](flag.Arg(0))
}

func measureCommands(program string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	pokebot, err := launchPokebot(program)
	if err != nil {
		return err
	}
	defer pokebot.stop()
	baseline, err := launch(self, func(address string) []string { return []string{"-bare", address} })
	if err != nil {
		return err
	}
	defer baseline.stop()

	fmt.Printf("idle: %.0f MiB resident (bare bot: %.0f)\n", pokebot.memoryMiB("VmRSS"), baseline.memoryMiB("VmRSS"))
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
		fmt.Printf(" %.0f", pokebot.memoryMiB("VmRSS"))
	}
	fmt.Println(" MiB")
	return nil
}

// compareThroughput takes turns, so that a busy spell on the machine falls on all alike.
func compareThroughput(pokebot, baseline *target) error {
	const turns = 3
	contenders := []struct {
		name  string
		on    *target
		act   action
		total int64
	}{{name: "bare bot", on: baseline, act: lookUp}, {name: "/pokedex", on: pokebot, act: lookUp}, {name: "/team", on: pokebot, act: saveTeam}}
	for range turns {
		for i, run := range contenders {
			end := time.Now().Add(*burst)
			done, err := flatOut(run.on, run.act, func(int64) bool { return time.Now().After(end) })
			if err != nil {
				return fmt.Errorf("%s: %w", run.name, err)
			}
			contenders[i].total += done
		}
	}
	for _, run := range contenders {
		fmt.Printf("%s: %.0f a second, %.0f%% of the bare bot\n", run.name, float64(run.total)/(turns*burst.Seconds()), 100*float64(run.total)/float64(contenders[0].total))
	}
	return nil
}
