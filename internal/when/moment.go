package when

import (
	"slices"
	"time"
)

// Moment is a time, and the zone by whose clock it was meant.
type Moment struct {
	// Time is in UTC.
	Time time.Time `json:"time"`
	// Zone is a name that [LoadZone] takes. For a wait or a timestamp it is the server's zone, or else UTC.
	Zone string `json:"zone"`
	// Pushed is how much later the clock reads than was meant, in a week when it skipped that time.
	Pushed time.Duration `json:"pushed,omitzero"`
}

// NextWeek is the first moment later than after with the same weekday, hour and minute by the zone's clock.
// A time that comes twice counts only the first time. One that is skipped moves on with the clocks, for that week alone.
func (m Moment) NextWeek(after time.Time) Moment {
	zone, err := LoadZone(m.Zone)
	if err != nil {
		zone = time.UTC
	}
	meant := wallOf(m.Time, zone).Add(-m.Pushed).Truncate(time.Minute)
	// The search starts a week early, since last night's time may have been pushed into today.
	wall := onOrAfter(dateOf(after, zone), meant.Weekday()).Add(meant.Sub(meant.Truncate(day)) - week)
	for {
		next := pushedOn(wall, zone)
		if next.After(after) {
			return Moment{Time: next, Zone: m.Zone, Pushed: wallOf(next, zone).Sub(wall)}
		}
		wall = wall.Add(week)
	}
}

// wallOf is what a zone's clocks read at t. A reading is held as a time in UTC, where every day has 24 hours.
func wallOf(t time.Time, zone *time.Location) time.Time {
	return t.UTC().Add(offsetAt(t, zone))
}

// dateOf is the reading at the start of t's day.
func dateOf(t time.Time, zone *time.Location) time.Time {
	return wallOf(t, zone).Truncate(day)
}

func onOrAfter(date time.Time, weekday time.Weekday) time.Time {
	return date.AddDate(0, 0, int(weekday-date.Weekday()+7)%7)
}

func offsetAt(t time.Time, zone *time.Location) time.Duration {
	_, seconds := t.In(zone).Zone()
	return time.Duration(seconds) * time.Second
}

// timesOf lists the times at which a zone's clocks read wall, in order. At a change of clocks there may be none, or two.
func timesOf(wall time.Time, zone *time.Location) (times []time.Time) {
	for _, near := range []time.Time{wall.Add(-day), wall.Add(day)} {
		if t := wall.Add(-offsetAt(near, zone)); wallOf(t, zone).Equal(wall) {
			times = append(times, t)
		}
	}
	return slices.CompactFunc(times, time.Time.Equal)
}

// pushedOn is when the clocks first read wall, or when they would have if they had not skipped it.
func pushedOn(wall time.Time, zone *time.Location) time.Time {
	if times := timesOf(wall, zone); len(times) > 0 {
		return times[0]
	}
	return wall.Add(-offsetAt(wall.Add(-day), zone))
}
