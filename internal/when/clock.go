package when

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// style is how a time of day was written, which decides whether its hour may be of the afternoon.
type style int

const (
	// plain leaves no doubt: 8pm, 20:00, 08:30, noon.
	plain style = iota
	// short is 8:30 or 8h30, which is the morning wherever people count 24 hours.
	short
	// bare is 8.
	bare
)

// clock is a time of day. Hour 24 is the end of the day.
type clock struct {
	hour, minute int
	style        style
}

// dayPart is the hours that a word such as "evening" covers. Those past 24 are of the next morning.
type dayPart struct{ from, to int }

var dayParts = map[string]dayPart{"morning": {0, 11}, "afternoon": {12, 19}, "evening": {16, 24}, "night": {17, 29}}

var (
	dayPartPattern = regexp.MustCompile(`\b(morning|afternoon|evening|night)\b`)
	namedPattern   = regexp.MustCompile(`\b(?:12(?::00)? )?(noon|midday|midnight)\b`)
	halfDayPattern = regexp.MustCompile(`\b(\d\d?)(?:(?:[:.]| h )?(\d\d)(?::[0-5]\d)?)? ([ap])m?\b`)

	// These capture an hour and its minutes.
	colonPattern   = regexp.MustCompile(`\b(\d\d?)[:.](\d\d)(?::[0-5]\d(?:\.\d+)?)?(?: (?:h|hrs?|hours|uhr))?\b`)
	letterPattern  = regexp.MustCompile(`\b(\d\d?) (?:h|uhr)(?: (\d\d))?\b`)
	figuresPattern = regexp.MustCompile(`\b(\d\d?)(\d\d)?(?: o['’ ]?clock)?\b`)

	errNoSuchTime = refuse("I cannot read that, since no clock shows it. Type a time from `00:00` to `23:59`, or one like `8:30pm`.")
)

// takeClock takes a time of day that cannot be part of a date. It gives nil if there is none.
func (u *unread) takeClock() (*clock, error) {
	if parts := u.take(namedPattern); parts != nil {
		if parts[1] == "midnight" {
			return &clock{hour: 24}, nil
		}
		return &clock{hour: 12}, nil
	}
	if parts := u.take(halfDayPattern); parts != nil {
		hour := number(parts[1])
		if hour > 12 {
			return nil, errNoSuchTime
		}
		hour %= 12
		if parts[3] == "p" {
			hour += 12
		}
		return checked(clock{hour, number(parts[2]), plain})
	}
	if parts := u.take(colonPattern); parts != nil {
		return clockOf(parts, short)
	}
	if parts := u.take(letterPattern); parts != nil {
		return clockOf(parts, short)
	}
	return nil, nil
}

// takeFigures takes a number that nothing else has claimed, as in "saturday at 20" or "2030 UTC".
func (u *unread) takeFigures() (*clock, error) {
	switch parts := u.take(figuresPattern); {
	case parts == nil:
		return nil, nil
	case parts[2] != "":
		return clockOf(parts, short)
	default:
		return clockOf(parts, bare)
	}
}

func clockOf(parts []string, written style) (*clock, error) {
	c := clock{number(parts[1]), number(parts[2]), written}
	if c.hour > 12 || strings.HasPrefix(parts[1], "0") {
		c.style = plain
	}
	return checked(c)
}

func checked(c clock) (*clock, error) {
	if c.minute > 59 || c.sinceMidnight() > day {
		return nil, errNoSuchTime
	}
	return &c, nil
}

func (c clock) sinceMidnight() time.Duration {
	return time.Duration(c.hour)*time.Hour + time.Duration(c.minute)*time.Minute
}

// within moves the clock into a part of the day.
func (c clock) within(part dayPart) (*clock, error) {
	step := 24
	if c.style != plain {
		step = 12
	}
	for hour := c.hour % step; hour <= part.to; hour += step {
		if hour >= part.from {
			return &clock{hour, c.minute, plain}, nil
		}
	}
	return nil, refuse("That time is not in that part of the day. Type a day and a time, like `tomorrow 8pm`.")
}

// twelveHourCountries are the larger ones in which 8:30 is as likely to be the evening.
var twelveHourCountries = []string{
	"United States", "Canada", "Mexico", "Colombia", "Britain (UK)", "Ireland", "Australia", "New Zealand",
	"India", "Pakistan", "Bangladesh", "Philippines", "Malaysia", "Singapore", "Egypt", "Saudi Arabia",
}

// checkHalfOfDay asks about an hour that could be of the morning or the evening in a zone.
func (c clock) checkHalfOfDay(zone string) error {
	unclear := c.style == bare && !strings.HasPrefix(zone, utc) ||
		c.style == short && c.hour < 10 && slices.Contains(twelveHourCountries, atlas().countries[zone])
	if !unclear {
		return nil
	}
	return refuse("Is that before or after noon? Type the time as `%d:%02dam` or `%[1]d:%02[2]dpm`.", c.hour, c.minute)
}
