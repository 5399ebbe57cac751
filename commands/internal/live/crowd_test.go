package live

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

func TestACrowdSharesAFixedEffort(t *testing.T) {
	c, now := newCrowd(), time.Unix(1e9, 0)
	round := func(battles int) (total int) {
		now = now.Add(2 * time.Second)
		for game := range store.ID(battles) {
			total += c.share(game, now)
		}
		return total
	}

	for range 10 {
		if got := round(fullEfforts); got != fullEfforts*live.DefaultEffort {
			t.Fatalf("a few battles got %d between them, want the whole search for each", got)
		}
	}
	round(200)
	if got, want := round(200), fullEfforts*live.DefaultEffort; got > want || got < want*9/10 {
		t.Errorf("a crowd got %d between them, want about %d", got, want)
	}
	round(5000)
	if got := c.share(0, now); got != minEffort {
		t.Errorf("one of a vast crowd got %d, want %d", got, minEffort)
	}
	now = now.Add(crowdMemory)
	if got := round(1); got != live.DefaultEffort {
		t.Errorf("once the crowd had gone a battle got %d, want %d", got, live.DefaultEffort)
	}
}

func TestACrowdWeakensNoLeader(t *testing.T) {
	c, now := newCrowd(), time.Unix(1e9, 0)
	for game := range store.ID(5000) {
		c.share(game, now)
	}
	for place := range gyms.Count {
		g := &battle{State: state{terms: terms{Gym: place + 1}}}
		if got, want := c.effortIn(g, now), gyms.At(place).Player.Effort; got != want {
			t.Errorf("%s got %d, want %d", gyms.At(place).Name, got, want)
		}
	}
	if got := c.effortIn(&battle{State: state{terms: terms{Difficulty: hard}}}, now); got != minEffort {
		t.Errorf("a practice battle got %d, want %d", got, minEffort)
	}
}

func TestALeaderWhoCannotSearchMakesNoMove(t *testing.T) {
	b, err := live.New([2][]live.Set{live.Deal(6, 1), gyms.At(gyms.Count - 1).Team()}, 1)
	if err != nil {
		t.Fatal(err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	services := &route.Services{Pool: route.NewPool(), Now: time.Now, Seed: func() [32]byte { return [32]byte{} }}
	var req route.Request
	if err := req.Decode(ended, services, &discordgo.Interaction{User: &discordgo.User{ID: "1"}}); err != nil {
		t.Fatal(err)
	}

	g := &battle{State: state{terms: terms{Gym: gyms.Count}, Battle: b}}
	steps, err := playAhead(b, b.Choices(memberSide)[0], func() (live.Choice, error) { return feature{crowd: newCrowd()}.think(&req, g) })
	if len(steps) > 0 || !errors.Is(err, route.ErrBusy) {
		t.Errorf("got %v, %v; want no step, and ErrBusy", steps, err)
	}
}
