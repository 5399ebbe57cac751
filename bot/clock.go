package bot

import (
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// responseWindow is how long Discord waits for an interaction's first response.
	responseWindow = 3 * time.Second
	// maxPlausibleAge is far beyond anything that a resume replays. An id that seems older does not tell the time.
	maxPlausibleAge = 24 * time.Hour
	// The local clock may run fast, so one part in driftAllowance of the time that it measures is not counted.
	driftAllowance = 1000
)

// clock estimates the time by Discord's clock, since the local one may be wrong.
//
// Each Date header and each interaction's id shows a time that Discord has reached. The clock keeps
// the latest, and runs on from it by the monotonic clock. So it lags a little, and makes nothing
// seem older than it is. Its zero value is ready to use, and follows the local clock until it is told better.
type clock struct {
	mu sync.Mutex
	// Discord's clock had reached known at the local instant knownAt.
	known, knownAt time.Time
	sawInteraction bool
}

// since is how long ago Discord's clock showed t.
func (c *clock) since(t time.Time) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now().Sub(t)
}

// observeREST takes the time from a REST response. Its Date may be a proxy's, so that serves only
// until the first interaction.
func (c *clock) observeREST(header http.Header) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.sawInteraction {
		c.observeDate(header)
	}
}

// observeGateway takes the time from the gateway's handshake, which comes just before any replay.
func (c *clock) observeGateway(header http.Header) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.observeDate(header)
}

// observeInteraction takes the time from an interaction's id, and returns the interaction's age.
func (c *clock) observeInteraction(id string) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(id)
	if err != nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.now().Sub(made)
	if age > maxPlausibleAge {
		return 0
	}
	c.sawInteraction = true
	if age < 0 {
		c.set(made)
	}
	return max(age, 0)
}

// confirmInTime notes that Discord has just taken an interaction's first response.
// If the clock made that seem impossible, the clock was ahead, and is put back.
func (c *clock) confirmInTime(id string) {
	made, err := discordgo.SnowflakeTimestamp(id)
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil && c.now().Sub(made) > responseWindow {
		c.sawInteraction = true
		c.set(made)
	}
}

// The methods below need c.mu.

func (c *clock) now() time.Time {
	if c.known.IsZero() {
		return time.Now()
	}
	elapsed := time.Since(c.knownAt)
	return c.known.Add(elapsed - elapsed/driftAllowance)
}

func (c *clock) observeDate(header http.Header) {
	date, err := http.ParseTime(header.Get("Date"))
	if err == nil && (c.known.IsZero() || date.After(c.now())) {
		c.set(date)
	}
}

func (c *clock) set(known time.Time) {
	c.known = known
	c.knownAt = time.Now()
}
