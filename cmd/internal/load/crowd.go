package main

import (
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// What the other members do while the crowd plays.
const (
	ordinaryBattles = 250
	ordinaryLookUps = 100 // a second
)

// sparringPace is how often each of the crowd chooses.
const sparringPace = 2 * time.Second

// measureCrowd times ordinary work beside each kind of crowd. The one that plays normal makes
// all the same requests as the one that plays hard, so the difference between them is the thinking.
func measureCrowd(program string) error {
	var failures []error
	for _, c := range []*crowd{{}, {size: 1, difficulty: "hard"}, {size: *sparring, difficulty: "normal"}, {size: *sparring, difficulty: "hard"}} {
		failures = append(failures, runBeside(program, c))
	}
	return errors.Join(failures...)
}

func runBeside(program string, c *crowd) error {
	pokebot, err := launchPokebot(program)
	if err != nil {
		return err
	}
	defer pokebot.stop()
	a := &arena{discord: pokebot.discord, battles: ordinaryBattles, pace: *pace, doubles: *doubles}
	w := newWindow(a.pace, *soak)
	var lookUps tally
	var members sync.WaitGroup
	members.Go(func() { a.run(w) })
	members.Go(func() { c.run(pokebot.discord, w) })
	members.Go(func() { keepLookingUp(pokebot, w, &lookUps) })
	used := pokebot.watchProcessors(w)
	members.Wait()

	if c.size == 0 {
		fmt.Println("with nobody playing the bot")
	} else {
		fmt.Printf("with %d playing %s\n  their moves: %v\n", c.size, c.difficulty, &c.moves)
	}
	fmt.Printf("  look-ups: %v\n  turns between members: %v\n  %v\n", &lookUps, &a.turns, used)
	return errors.Join(a.err(), lookUps.err(), c.moves.err())
}

func keepLookingUp(t *target, w window, waits *tally) {
	var inFlight sync.WaitGroup
	for due := w.from; due.Before(w.until); due = due.Add(time.Second / ordinaryLookUps) {
		time.Sleep(time.Until(due))
		inFlight.Go(func() {
			_, err := lookUp(t)
			waits.note(due, err)
		})
	}
	inFlight.Wait()
}

// crowd is members who each play the bot, one battle after another.
type crowd struct {
	size       int
	difficulty string
	moves      tally
}

func (c *crowd) run(discord *fakediscord.Server, w window) {
	began := time.Now()
	var members sync.WaitGroup
	for n := range c.size {
		start := began.Add(sparringPace * time.Duration(n) / time.Duration(c.size))
		members.Go(func() { c.keepSparring(discord.Member("sparrer"+strconv.Itoa(n)), start, w) })
	}
	members.Wait()
}

// keepSparring stops at a failure.
func (c *crowd) keepSparring(member fakediscord.Member, start time.Time, w window) {
	var p *player
	for due := start; due.Before(w.until); due = due.Add(sparringPace) {
		time.Sleep(time.Until(due))
		var err error
		if p == nil || positionOf(p.panel.Latest()) == theEnd {
			p, err = newPlayer(member, func() (*fakediscord.Exchange, error) {
				return member.Command("battle", fakediscord.Options{"format": "live", "difficulty": c.difficulty})
			})
		} else if err = spar(p); err == nil && w.includes(due) {
			c.moves.note(due, nil)
		}
		if err != nil {
			c.moves.note(due, err)
			return
		}
	}
}

// spar makes a choice, and waits for the panel to show what came of it.
func spar(p *player) error {
	before := p.panel.Latest()
	if err := p.choose(); err != nil {
		return err
	}
	_, err := before.Next()
	return err
}
