package when

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// phrase is a time of day, with whatever was said of its day and its zone.
type phrase struct {
	clock *clock
	days  days
	// offset is a zone such as UTC+1, and place the key of any other. One at most is set.
	offset, place string
}

var strayWaitPattern = regexp.MustCompile(`\b(?:in|after) \d`)

// readPhrase takes the parts in any order, the least mistakable first. The words that remain name the zone.
func readPhrase(text string) (p phrase, err error) {
	u := unread{inFigures(text)}
	p.days = u.takeDayWords()
	if u.take(strayWaitPattern) != nil {
		return phrase{}, errUnreadable
	}
	if p.days.date, err = u.takeNumericDate(); err != nil {
		return phrase{}, err
	}
	if p.offset, err = u.takeOffset(); err != nil {
		return phrase{}, err
	}
	if err := p.takeClockAndDate(&u); err != nil {
		return phrase{}, err
	}
	part := u.take(dayPartPattern)
	p.place = keyOf(u.text)

	switch {
	case strings.ContainsAny(p.place, "0123456789"), p.clock == nil && p.days == days{}:
		return phrase{}, errUnreadable
	case p.clock == nil:
		return phrase{}, refuse("I cannot read a time of day in that. Type one with the day, like `tomorrow 8pm` or `saturday 20:00 UTC+1`.")
	case p.offset != "" && p.place != "":
		return phrase{}, refuse("That has a distance from UTC and other words too. Type one time zone, like `20:00 UTC+1` or `8pm London`.")
	case part != nil:
		p.clock, err = p.clock.within(dayParts[part[1]])
	case p.days.tonight:
		p.clock, err = p.clock.within(dayParts["night"])
	}
	return p, err
}

func (p *phrase) takeClockAndDate(u *unread) (err error) {
	if p.clock, err = u.takeClock(); err != nil {
		return err
	}
	if p.days.date == nil {
		if p.days.date, err = u.takeWrittenDate(); err != nil {
			return err
		}
	}
	if p.clock == nil {
		p.clock, err = u.takeFigures()
	}
	return err
}

// moment asks which zone is meant only if that makes a difference.
func (p phrase) moment(now time.Time, home string) (Moment, error) {
	zones, err := p.zones(now, home)
	if err != nil {
		return Moment{}, err
	}
	var times []time.Time
	var distinct []string
	for _, zone := range zones {
		t, err := p.timeIn(zone, now)
		if err != nil {
			return Moment{}, err
		}
		if !slices.ContainsFunc(times, t.Equal) {
			times = append(times, t)
			distinct = append(distinct, zone)
		}
	}
	if len(distinct) > 1 {
		return Moment{}, askWhichZone(distinct)
	}
	return Moment{Time: times[0], Zone: zones[0]}, nil
}

func (p phrase) zones(now time.Time, home string) ([]string, error) {
	switch {
	case p.offset != "":
		return []string{p.offset}, nil
	case p.place == "" && home == "":
		return nil, refuse("I need a time zone, since Discord does not tell me yours. Add one, like `8pm EST`, `20:00 London` or `20:00 UTC+1`. " +
			"A manager can set the server's with `/settings time_zone:`.")
	case p.place == "":
		return []string{home}, nil
	}
	if zones := meaningsAt(home, p.place, now); len(zones) > 0 {
		return zones, nil
	}
	return nil, refuse("I cannot read part of that as a day or a time zone. Type a time like `saturday 8pm EST`, `2 Jan 20:00 London` or `20:00 UTC+1`.")
}

// timeIn takes the first of the possible dates on which the time is still to come, or else the last.
func (p phrase) timeIn(name string, now time.Time) (time.Time, error) {
	zone, err := LoadZone(name)
	if err != nil {
		return time.Time{}, err
	}
	if err := p.clock.checkHalfOfDay(name); err != nil {
		return time.Time{}, err
	}
	dates, err := p.days.dates(dateOf(now, zone))
	if err != nil {
		return time.Time{}, err
	}
	var wall time.Time
	var times []time.Time
	for _, date := range dates {
		wall = date.Add(p.clock.sinceMidnight())
		times = p.timesOf(wall, zone)
		if slices.ContainsFunc(times, now.Before) || len(times) == 0 && now.Before(pushedOn(wall, zone)) {
			break
		}
	}
	if len(times) != 1 {
		return time.Time{}, askAboutChange(wall, zone)
	}
	return times[0], nil
}

// timesOf lets EDT or EST say which is meant of a time that comes twice.
func (p phrase) timesOf(wall time.Time, zone *time.Location) []time.Time {
	times := timesOf(wall, zone)
	for _, t := range times {
		if abbreviationAt(t, zone) == p.place {
			return []time.Time{t}
		}
	}
	return times
}

func askAboutChange(wall time.Time, zone *time.Location) error {
	const layout = "2006-01-02 15:04"
	before, after := offsetAt(wall.Add(-day), zone), offsetAt(wall.Add(day), zone)
	if after > before {
		return refuse("The clocks go forward that night, and skip %s. Type another time, like `%s %s`.",
			wall.Format("15:04"), wall.Add(after-before).Format(layout), zone)
	}
	return refuse("The clocks go back that night, so %s comes twice. Type `%s %s` for the first, or `%[2]s %[4]s` for the second.",
		wall.Format("15:04"), wall.Format(layout), offsetName(before), offsetName(after))
}
