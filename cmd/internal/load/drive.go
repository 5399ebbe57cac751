package main

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

const membersAtOnce = 64

// action is one interaction by the next member.
type action func(*target) (*fakediscord.Message, error)

var teams = battle.ClassicTeams()

// card accepts only an embed, so that a quick refusal cannot pass for an answer.
func card(exchange *fakediscord.Exchange, err error) (*fakediscord.Message, error) {
	if exchange != nil {
		exchange.Release()
	}
	switch {
	case err != nil:
		return nil, err
	case exchange.Message == nil || len(exchange.Message.Embeds) == 0:
		return nil, fmt.Errorf("a response of type %d is no card", exchange.Type)
	}
	return exchange.Message, nil
}

func lookUp(t *target) (*fakediscord.Message, error) {
	member, n := t.next()
	species := pokedex.Embedded().Species()
	return card(member.Command("pokedex", fakediscord.Options{"query": species[n%len(species)].Name}))
}

func saveTeam(t *target) (*fakediscord.Message, error) {
	member, n := t.next()
	return card(member.Command("team", fakediscord.Options{"lineup": teams[n%len(teams)].String()}))
}

// flatOut keeps a fixed number of interactions in flight, and counts those that are answered.
func flatOut(t *target, act action, enough func(done int64) bool) (int64, error) {
	t.discord.Skim(true)
	defer t.discord.Skim(false)
	var done atomic.Int64
	var members errgroup.Group
	for range membersAtOnce {
		members.Go(func() error {
			for !enough(done.Load()) {
				if _, err := act(t); err != nil {
					return err
				}
				done.Add(1)
			}
			return nil
		})
	}
	err := members.Wait()
	return done.Load(), err
}

// holdMix starts interactions on a timetable, whether or not earlier ones are over, and times each from when it was due.
func holdMix(t *target) error {
	start := t.turn.Load()
	if _, err := flatOut(t, saveTeam, func(int64) bool { return t.turn.Load()-start >= population }); err != nil {
		return err
	}
	var waits tally
	var inFlight sync.WaitGroup
	timed := func(due time.Time, act action) *fakediscord.Message {
		message, err := act(t)
		waits.note(due, err)
		return message
	}
	// In every ten are six look-ups, two teams, and a challenge with its accept.
	began := time.Now()
	for n := range int(soak.Seconds() * float64(*rate)) {
		due := began.Add(time.Duration(n) * time.Second / time.Duration(*rate))
		time.Sleep(time.Until(due))
		switch n % 10 {
		case 2, 7:
			inFlight.Go(func() { timed(due, saveTeam) })
		case 4:
			inFlight.Go(func() {
				playOut(t, func(act action) *fakediscord.Message { defer func() { due = time.Now() }(); return timed(due, act) })
			})
		case 5: // This is the accept's place.
		default:
			inFlight.Go(func() { timed(due, lookUp) })
		}
	}
	inFlight.Wait()
	fmt.Printf("mix over %.1f s: %v, then %.0f MiB resident\n", time.Since(began).Seconds(), &waits, t.memoryMiB("VmRSS"))
	return waits.err()
}

func playOut(t *target, do func(action) *fakediscord.Message) {
	challenger, n := t.next()
	opponent := t.members[(n+1)%population]
	challenge := do(func(*target) (*fakediscord.Message, error) {
		return card(challenger.Command("battle", fakediscord.Options{"opponent": opponent}))
	})
	if challenge != nil {
		do(func(*target) (*fakediscord.Message, error) { return card(opponent.Press(challenge, "Accept")) })
	}
}
