package fakediscord

import (
	"net/http"
	"strconv"
	"time"
)

const (
	firstID = 1_500_000_000_000_007_000

	// An interaction's id holds the milliseconds since Discord's epoch, above a counter of counterBits.
	epochMilliseconds = 1420070400000
	counterBits       = 22
)

// Now is the time by Discord's clock, which interactions' ids, Date headers and deadlines all follow.
func (s *Server) Now() time.Time { return time.Now().Add(time.Duration(s.clockOffset.Load())) }

// MoveClock moves Discord's clock. Before the bot starts, that makes the local clock wrong.
// Afterwards it is time that has passed, and interactions grow older by it.
func (s *Server) MoveClock(by time.Duration) { s.clockOffset.Add(int64(by)) }

func (s *Server) date() string { return s.Now().UTC().Format(http.TimeFormat) }

// newID counts. Digits from the clock would make a test fail by chance: two users' ids may end alike,
// and the id in a command's mention may hold a number that the test expects to be absent.
func (s *Server) newID() string { return strconv.FormatUint(firstID+s.idCounter.Add(1), 10) }

// newInteractionID follows the clock, since a bot tells an interaction's age by it.
func (s *Server) newInteractionID(age time.Duration) string {
	milliseconds := uint64(s.Now().Add(-age).UnixMilli() - epochMilliseconds)
	counter := s.idCounter.Add(1) % (1 << counterBits)
	return strconv.FormatUint(milliseconds<<counterBits|counter, 10)
}
