package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"time"
)

// goalShare is the part of the bare bot's rate at which the mix is held, unless -rate says otherwise.
const goalShare = 0.35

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
	if err := watchMemory(pokebot); err != nil {
		return err
	}
	bareRate, err := compareThroughput(pokebot, baseline)
	if err != nil {
		return err
	}
	perSecond := cmp.Or(*rate, int(math.Ceil(goalShare*bareRate)))
	m, err := newMix(pokebot)
	if err != nil {
		return err
	}
	spent := m.hold(perSecond, *soak)
	fmt.Printf("mix at %d a second, %.0f%% of the bare bot: %v; %d told that the bot is busy\n", perSecond, 100*float64(perSecond)/bareRate, &m.served, m.busy.count())
	fmt.Printf("%v; at most %.0f MiB resident, of which %.0f are now the database's and the binary's pages\n", spent, pokebot.memoryMiB("VmHWM"), pokebot.memoryMiB("RssFile"))
	return m.served.err()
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
func compareThroughput(pokebot, baseline *target) (bareRate float64, err error) {
	const turns = 10
	contenders := []struct {
		name      string
		on        *target
		act       action
		total     int64
		bot, fake time.Duration
	}{{name: "bare bot", on: baseline, act: lookUp}, {name: "/pokedex", on: pokebot, act: lookUp}, {name: "/team", on: pokebot, act: saveTeam}}
	for range turns {
		for i := range contenders {
			run := &contenders[i]
			end := time.Now().Add(*burst)
			stopWatching := run.on.startWatching()
			done, err := flatOut(run.on, run.act, func(int64) bool { return time.Now().After(end) })
			if err != nil {
				return 0, fmt.Errorf("%s: %w", run.name, err)
			}
			spent := stopWatching()
			run.total += done
			run.bot += spent.bot
			run.fake += spent.fake
		}
	}
	seconds := turns * burst.Seconds()
	for _, run := range contenders {
		fmt.Printf("%s: %.0f a second, %.0f%% of the bare bot; processor time for each: %d µs in the bot, %d µs in the fake\n",
			run.name, float64(run.total)/seconds, 100*float64(run.total)/float64(contenders[0].total),
			run.bot.Microseconds()/run.total, run.fake.Microseconds()/run.total)
	}
	return float64(contenders[0].total) / seconds, nil
}
