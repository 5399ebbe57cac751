package live

import (
	"testing"
	"time"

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

func TestBattlesThatWaitForThePoolCutTheSearchAheadOfThem(t *testing.T) {
	c, now := newCrowd(), time.Now()
	againstHard := func(id store.ID) *battle {
		return &battle{Room: store.Room{ID: id, Private: true}, State: state{terms: terms{Difficulty: hard}}}
	}
	for id := range store.ID(10 * fullEfforts) {
		c.expect(againstHard(id), now)
	}
	if got, want := c.effortIn(againstHard(0), now), live.DefaultEffort/10; got != want {
		t.Errorf("the first search got %d, want %d", got, want)
	}
}
