package main

import (
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// window is the part of a run that is timed. Nothing is started after it.
type window struct{ from, until time.Time }

func newWindow(warmUp, length time.Duration) window {
	from := time.Now().Add(warmUp)
	return window{from: from, until: from.Add(length)}
}

func (w window) includes(t time.Time) bool { return !t.Before(w.from) && t.Before(w.until) }

// arena keeps a number of live battles running, each taking a step at a steady pace.
type arena struct {
	discord *fakediscord.Server
	battles int
	pace    time.Duration
	doubles bool

	// turns are timed from the last choice until the card and both panels have been updated.
	turns                tally
	finished, outOfOrder atomic.Int64
	versions, pictured   atomic.Int64
	leaving              sync.WaitGroup
}

// run starts the battles evenly, in the time before the window opens.
func (a *arena) run(w window) {
	began := time.Now()
	var pairs sync.WaitGroup
	for n := range a.battles {
		start := began.Add(w.from.Sub(began) * time.Duration(n) / time.Duration(a.battles))
		time.Sleep(time.Until(start))
		pairs.Go(func() {
			name := strconv.Itoa(n)
			b, err := a.startBattle(a.discord.Member("red"+name), a.discord.Member("blue"+name))
			if err != nil {
				a.turns.note(start, err)
				return
			}
			a.keepPlaying(b, start, w)
		})
	}
	pairs.Wait()
	a.leaving.Wait()
}

// keepPlaying has two members start another battle as soon as theirs is over. They stop at a failure.
func (a *arena) keepPlaying(b *liveBattle, began time.Time, w window) {
	for due := began.Add(a.pace); due.Before(w.until); due = due.Add(a.pace) {
		var err error
		if b.at == theEnd {
			a.finished.Add(1)
			a.leave(b)
			if b, err = a.startBattle(b.players[0].member, b.players[1].member); err != nil {
				a.turns.note(due, err)
				return
			}
		}
		// The messages tell steps apart only by the second. If that makes one late, it is still timed from when it was due.
		err = b.playStep(latest(due, time.Now().Add(time.Second)))
		if err != nil || w.includes(due) {
			a.turns.note(due, err)
		}
		if err != nil {
			break
		}
	}
	a.leave(b)
}

// leave watches a battle's messages for a little longer, since an edit that is out of order comes late.
func (a *arena) leave(b *liveBattle) {
	a.leaving.Go(func() {
		time.Sleep(a.pace)
		b.checkOrder()
		b.release()
		a.outOfOrder.Add(int64(b.setbacks))
		a.versions.Add(int64(b.versions))
		a.pictured.Add(int64(b.pictured))
	})
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// err says whether the run's figures can be trusted, and whether the edits kept their order.
func (a *arena) err() error {
	var disorder, refused error
	if n := a.outOfOrder.Load(); n > 0 {
		disorder = fmt.Errorf("%d edits came out of order", n)
	}
	if rejected := a.discord.Rejected(); len(rejected) > 0 {
		refused = fmt.Errorf("the fake refused %d requests, of which the first: %w", len(rejected), rejected[0])
	}
	return errors.Join(a.turns.err(), disorder, refused)
}

// warmUpSteps is how many steps the first battle takes before the last one starts.
const warmUpSteps = 4

func measureLive(program string) error {
	pokebot, err := launchPokebot(program)
	if err != nil {
		return err
	}
	defer pokebot.stop()
	a := &arena{discord: pokebot.discord, battles: *battles, pace: *pace, doubles: *doubles}
	w := newWindow(warmUpSteps*a.pace, *soak)
	var playing sync.WaitGroup
	playing.Go(func() { a.run(w) })
	used := pokebot.watchProcessors(w)
	playing.Wait()

	turns := time.Duration(max(a.turns.count(), 1))
	fmt.Printf("%d battles at once, a turn every %v for %v: %d finished and were replaced\n", a.battles, a.pace, *soak, a.finished.Load())
	fmt.Printf("from the last choice until all three messages are updated: %v\n", &a.turns)
	fmt.Printf("edits out of order: %d\n", a.outOfOrder.Load())
	fmt.Printf("messages with a picture: %d%% of %d\n", 100*a.pictured.Load()/max(a.versions.Load(), 1), a.versions.Load())
	fmt.Printf("peak resident: %.0f MiB; at the end, %.0f MiB are mapped files\n", pokebot.memoryMiB("VmHWM"), pokebot.memoryMiB("RssFile"))
	fmt.Printf("processor time for each turn: %v (the fake: %v)\n", (used.bot / turns).Round(10*time.Microsecond), (used.fake / turns).Round(10*time.Microsecond))
	fmt.Println(used)
	return a.err()
}
