package main

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

const membersAtOnce = 64

// action is one interaction by the next member.
type action func(*target) (*fakediscord.Message, error)

var teams = battle.ClassicTeams()

var errBusy = errors.New("the bot said that it is busy")

// card is [cardOf] for an interaction that gets no follow-up, and so can be forgotten.
func card(exchange *fakediscord.Exchange, err error) (*fakediscord.Message, error) {
	if exchange != nil {
		exchange.Release()
	}
	return cardOf(exchange, err)
}

// cardOf accepts only an embed, so that a quick refusal cannot pass for an answer.
func cardOf(exchange *fakediscord.Exchange, err error) (*fakediscord.Message, error) {
	switch {
	case err != nil:
		return nil, err
	case exchange.Message != nil && strings.Contains(exchange.Message.Content, "very busy"):
		return nil, errBusy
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
