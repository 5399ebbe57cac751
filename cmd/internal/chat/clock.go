package chat

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"time"
)

// Clock is the real time, plus all that :wait has skipped. Its zero value is ready, and it is safe
// for concurrent use.
type Clock struct {
	skipped atomic.Int64
}

// Now is for both the chat and the bot.
func (c *Clock) Now() time.Time { return time.Now().Add(time.Duration(c.skipped.Load())) }

// Advance moves the clock forward.
func (c *Clock) Advance(d time.Duration) { c.skipped.Add(int64(d)) }

const (
	maxWait = 7 * 24 * time.Hour
	// maxWaitSteps keeps a long wait quick.
	maxWaitSteps = 1000
)

// wait moves the clock in steps, so that a deadline set by one time-out can pass as well.
func (s *session) wait(ctx context.Context, typed string) error {
	if s.Advance == nil {
		return errors.New("this chat's clock cannot be moved: let the time pass instead")
	}
	left, err := parseWait(typed)
	if err != nil {
		return err
	}
	s.print(s.painter().text("The clock moves on by "+left.String()+".", dim))
	step := max(time.Second, left/maxWaitSteps)
	for ; left > 0 && ctx.Err() == nil; left -= step {
		s.Advance(min(step, left))
		if err := s.tick(ctx); err != nil {
			return err
		}
	}
	return nil
}

var unitWord = regexp.MustCompile(`(s)ec(?:ond)?s?|(m)in(?:ute)?s?|(h)(?:ou)?rs?`)

// parseWait reads a time such as "90s", "1h 30m" or "2 minutes". A bare number is seconds.
func parseWait(typed string) (time.Duration, error) {
	text := unitWord.ReplaceAllString(strings.ToLower(typed), "$1$2$3")
	if isNumbers(text) {
		text += "s"
	}
	words := strings.Fields(text)
	for i := 1; i < len(words); i++ {
		if isNumbers(words[i-1]) && isNumbers(words[i][:1]) {
			return 0, fmt.Errorf("%q needs a unit after each number: type one like :wait 1m 30s", clip(typed))
		}
	}
	d, err := time.ParseDuration(strings.Join(words, ""))
	if err != nil || d < time.Second || d > maxWait {
		return 0, fmt.Errorf("type a time from 1s to %.0fh after :wait, such as :wait 90s or :wait 10m", maxWait.Hours())
	}
	return d, nil
}
