// Package when reads times and time zones as people type them, and repeats a time weekly.
//
// Every error is whole sentences of markdown for the member who typed. None has any of their text in it.
package when

import (
	"fmt"
	"regexp"
	"time"
	"unicode/utf8"
)

// MaxText is the most characters that a time or a zone may have.
const MaxText = 100

const (
	day  = 24 * time.Hour
	week = 7 * day

	examples = "Type a wait, like `30m` or `2h`, or a time, like `20:00 UTC+1` or `saturday 8pm EST`."
)

// inputError is shown to a member as it is.
type inputError string

func (e inputError) Error() string { return string(e) }

func refuse(format string, arguments ...any) error {
	return inputError(fmt.Sprintf(format, arguments...))
}

var errUnreadable = refuse("I cannot read that as a time. %s", examples)

var stampPattern = regexp.MustCompile(`^(?:< ?t ?: ?(\d{1,11}) ?(?:: ?[a-z] ?)?>|(\d{10}))$`)

// Parse reads a wait, a Discord timestamp, or a time of day with or without a day and a zone.
// A time with no zone is by home, which is the server's zone, or empty if it has none.
// A time with no date is the next such time. Otherwise the moment may be past.
func Parse(text string, now time.Time, home string) (Moment, error) {
	if utf8.RuneCountInString(text) > MaxText {
		return Moment{}, refuse("That is over %d characters. %s", MaxText, examples)
	}
	text = normalize(text)
	zone := home
	if _, err := LoadZone(home); err != nil {
		home, zone = "", utc
	}

	if parts := stampPattern.FindStringSubmatch(text); parts != nil {
		return Moment{Time: time.Unix(int64(decimal(parts[1]+parts[2])), 0).UTC(), Zone: zone}, nil
	}
	switch wait, isWait, err := readWait(text); {
	case err != nil:
		return Moment{}, err
	case isWait:
		return Moment{Time: now.Add(wait).UTC(), Zone: zone}, nil
	}
	p, err := readPhrase(text)
	if err != nil {
		return Moment{}, err
	}
	return p.moment(now, home)
}
