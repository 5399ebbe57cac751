package when

import (
	"regexp"
	"strings"
	"time"
)

var (
	weekdayPattern = regexp.MustCompile(`\b(?:(next) |(?:this )?coming )?` +
		`(sun|mon|tue(?:s)?|wed(?:s|nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?\b`)
	tonightPattern  = regexp.MustCompile(`\btoni(?:ght|te)\b`)
	todayPattern    = regexp.MustCompile(`\btoday\b`)
	tomorrowPattern = regexp.MustCompile(`\b(day after )?(?:tomm?orr?ow|tmrw?|tmw)\b`)
	inDaysPattern   = regexp.MustCompile(`\bin (\d{1,3}) (?:d(?:ays?)?|(w)(?:eeks?)?)\b`)
)

// days is all that was said of the day. What was not said is nil or false.
type days struct {
	date *date
	// ahead counts from today.
	ahead   *int
	weekday *time.Weekday
	// next is for "next saturday".
	next    bool
	tonight bool
}

// takeDayWords takes weekdays, and words such as "tomorrow".
func (u *unread) takeDayWords() (d days) {
	if parts := u.take(weekdayPattern); parts != nil {
		d.weekday = new(time.Weekday(strings.Index("sun mon tue wed thu fri sat", parts[2][:3]) / 4))
		d.next = parts[1] != ""
	}
	if u.take(tonightPattern) != nil {
		d.tonight = true
		d.ahead = new(0)
	} else {
		d.ahead = u.takeDaysAhead()
	}
	return d
}

func (u *unread) takeDaysAhead() *int {
	if u.take(todayPattern) != nil {
		return new(0)
	}
	if parts := u.take(tomorrowPattern); parts != nil {
		if parts[1] != "" {
			return new(2)
		}
		return new(1)
	}
	if parts := u.take(inDaysPattern); parts != nil {
		if parts[2] != "" {
			return new(7 * number(parts[1]))
		}
		return new(number(parts[1]))
	}
	return nil
}

// dates lists in order those that may be meant. Yesterday can be one, since its night may not be over.
func (d days) dates(today time.Time) ([]time.Time, error) {
	switch {
	case d.date != nil || d.ahead != nil:
		only, err := d.onlyDate(today)
		if d.tonight {
			return []time.Time{only.Add(-day), only}, err
		}
		return []time.Time{only}, err
	case d.weekday == nil:
		return []time.Time{today.Add(-day), today, today.Add(day)}, nil
	case !d.next:
		coming := onOrAfter(today, *d.weekday)
		return []time.Time{coming.Add(-week), coming, coming.Add(week)}, nil
	}
	tomorrow := today.Add(day)
	if tomorrow.Weekday() == *d.weekday {
		return nil, refuse("Is that tomorrow, or a week later? Type the day as `tomorrow` or `%s`.", tomorrow.Add(week).Format("2 Jan"))
	}
	return []time.Time{onOrAfter(tomorrow, *d.weekday)}, nil
}

// onlyDate checks that all the ways in which the day was given agree.
func (d days) onlyDate(today time.Time) (only time.Time, err error) {
	if d.date == nil {
		only = today.AddDate(0, 0, *d.ahead)
	} else if only, err = d.date.from(today); err != nil {
		return time.Time{}, err
	}
	if d.weekday != nil && *d.weekday != only.Weekday() || d.ahead != nil && !today.AddDate(0, 0, *d.ahead).Equal(only) {
		return time.Time{}, refuse("That names two different days: %s is a %s. Type only one of them.", only.Format("2 January 2006"), only.Weekday())
	}
	return only, nil
}
