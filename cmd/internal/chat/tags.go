package chat

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

var (
	mentionTag = regexp.MustCompile(`^<([@#])[!&]?(\d+)>`)
	commandTag = regexp.MustCompile(`^<(/[^:<>]+):\d+>`)
	timeTag    = regexp.MustCompile(`^<t:(-?\d{1,13})(?::([tTdDfFR]))?>`)
)

var timeLayouts = map[string]string{
	"t": "15:04", "T": "15:04:05", "d": "02/01/2006", "D": "2 January 2006",
	"": "2 January 2006 15:04", "f": "2 January 2006 15:04", "F": "Monday, 2 January 2006 15:04",
}

// tag words the mention or time at the start of text, and says how many bytes it took.
func (p painter) tag(text string) (shown string, n int) {
	if m := mentionTag.FindStringSubmatch(text); m != nil {
		return m[1] + p.names.nameOf(m[2]), len(m[0])
	}
	if m := commandTag.FindStringSubmatch(text); m != nil {
		return m[1], len(m[0])
	}
	m := timeTag.FindStringSubmatch(text)
	if m == nil {
		return "", 0
	}
	seconds, _ := strconv.ParseInt(m[1], 10, 64) // The pattern lets only numbers through.
	at := time.Unix(seconds, 0)
	if m[2] == "R" {
		return relative(at.Sub(p.now)), len(m[0])
	}
	return at.In(p.now.Location()).Format(timeLayouts[m[2]]), len(m[0])
}

// relative words a time from now, rounded so that a few seconds change nothing.
func relative(d time.Duration) string {
	const day = 24 * time.Hour
	// A turn's clock needs seconds. They are rounded up, since a tag drops the fraction of one.
	const step = 5 * time.Second
	if d > 0 && d <= 2*time.Minute-step {
		return fmt.Sprintf("in %.0f seconds", (d + step - 1).Truncate(step).Seconds())
	}
	size := d.Abs()
	unit, name := 365*day, "year"
	switch {
	case size < 45*time.Second:
		return "just now"
	case size.Round(time.Minute) < time.Hour:
		unit, name = time.Minute, "minute"
	case size.Round(time.Hour) < day:
		unit, name = time.Hour, "hour"
	case size.Round(day) < 30*day:
		unit, name = day, "day"
	case size < 345*day:
		unit, name = 30*day, "month"
	}
	n := size.Round(unit) / unit
	if n != 1 {
		name += "s"
	}
	if d < 0 {
		return fmt.Sprintf("%d %s ago", n, name)
	}
	return fmt.Sprintf("in %d %s", n, name)
}
