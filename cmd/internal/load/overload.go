package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pokebot/pokebot/store"
)

const ceilingTime = 15 * time.Second

// measureOverload finds how much of the mix the bot can serve, and then sends twice that.
func measureOverload(program string) error {
	pokebot, err := launchPokebot(program)
	if err != nil {
		return err
	}
	defer pokebot.stop()
	calm, err := newMix(pokebot)
	if err != nil {
		return err
	}
	ceiling := calm.ceiling()
	fmt.Printf("ceiling: %.0f a second, with %d in flight: %v\n", ceiling, membersAtOnce, &calm.served)

	flood := &mix{target: pokebot}
	perSecond := cmp.Or(*rate, int(2*ceiling))
	spent := flood.hold(perSecond, *soak)
	served := float64(flood.served.count()-flood.served.failed()) / spent.window.Seconds()
	fmt.Printf("at %d a second it served %.0f, %.0f%% of the ceiling: %v\n", perSecond, served, 100*served/ceiling, &flood.served)
	fmt.Printf("told that the bot is busy: %v\n", &flood.busy)
	fmt.Printf("%v; at most %.0f MiB resident, of which %.0f are now the database's and the binary's pages\n", spent, pokebot.memoryMiB("VmHWM"), pokebot.memoryMiB("RssFile"))

	stored, err := pokebot.countBattles()
	if err != nil {
		return err
	}
	shown := calm.results.Load() + flood.results.Load()
	fmt.Printf("%d battles stored, %d shown; %d lines logged\n", stored, shown, pokebot.log.lines.Load())
	if stored != shown {
		return errors.New("the battles that were stored are not those that were shown")
	}
	return flood.served.err()
}

// ceiling keeps a fixed number of interactions in flight, and gives how many are served in a second.
func (m *mix) ceiling() float64 {
	var next atomic.Int64
	var members sync.WaitGroup
	began := time.Now()
	for range membersAtOnce {
		members.Go(func() {
			for time.Since(began) < ceilingTime {
				m.act(int(next.Add(1)), time.Now())
			}
		})
	}
	members.Wait()
	return float64(m.served.count()-m.served.failed()) / time.Since(began).Seconds()
}

// countBattles ends the bot, and reads its file.
func (t *target) countBattles() (battles int64, err error) {
	t.interrupt()
	db, err := store.Open(filepath.Join(t.process.Dir, "pokebot.db"))
	if err != nil {
		return 0, err
	}
	err = db.View(func(tx *store.Tx) error {
		for _, member := range t.members {
			battles += int64(tx.Record(member.ID, member.GuildID, store.Classic).Total.Games())
		}
		return nil
	})
	return battles / 2, errors.Join(err, db.Close())
}
