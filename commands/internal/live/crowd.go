package live

import (
	"maps"
	"sync"
	"time"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

const (
	// crowdMemory is how long after its last move a battle counts as being played.
	crowdMemory = 5 * time.Second
	// fullEfforts is how many battles at once get the whole search. More than that share as much between them.
	fullEfforts = 4
	// minEffort costs less than the rest of a press, and still beats the rules of thumb.
	minEffort = 30
)

// crowd is the battles for which the bot has had to search lately. Sharing a fixed effort among
// them keeps the processors free, whereas searching less only once work queues up would keep one always busy.
type crowd struct {
	mu       sync.Mutex
	lastMove map[store.ID]time.Time
	sweptAt  time.Time
}

func newCrowd() *crowd { return &crowd{lastMove: map[store.ID]time.Time{}} }

// expect counts a battle as soon as its member moves, so that the searches ahead of it in the pool are cut short too.
func (c *crowd) expect(g *battle, now time.Time) {
	if g.Private && g.State.bot().Difficulty == live.Hard {
		c.effortIn(g, now)
	}
}

// effortIn gives the effort of the bot's next search. A leader's is never cut, since a badge is at stake, and is small anyway.
func (c *crowd) effortIn(g *battle, now time.Time) int {
	if _, inGym := g.State.gymPlace(); inGym {
		return g.State.bot().Effort
	}
	return c.share(g.ID, now)
}

// share notes a move in a battle, and returns the effort that the bot may spend on its answer.
func (c *crowd) share(game store.ID, now time.Time) (effort int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now.Sub(c.sweptAt).Abs() >= time.Second {
		maps.DeleteFunc(c.lastMove, func(_ store.ID, last time.Time) bool { return now.Sub(last) > crowdMemory })
		c.sweptAt = now
	}
	c.lastMove[game] = now
	share := live.DefaultEffort * fullEfforts / max(len(c.lastMove), fullEfforts)
	return max(share, minEffort)
}
