package when

import (
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // The host may have no zones of its own.
	"unicode/utf8"
)

const zoneExamples = "Type a large city, like `London` or `New York`, or a distance from UTC, like `UTC+1`."

var errUnknownZone = refuse("I do not know that time zone. %s", zoneExamples)

// LoadZone takes a name from [ReadZone] or a [Moment]: an IANA name, UTC, or an offset such as UTC+5:30.
func LoadZone(name string) (*time.Location, error) {
	if zone := fixedZone(name); zone != nil {
		return zone, nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || zone == time.Local {
		return nil, errUnknownZone
	}
	return zone, nil
}

// ReadZone reads an IANA name, a city, a country, an abbreviation or an offset, and gives the name to store.
// An abbreviation stands for its place all year round, so EST is America/New_York.
func ReadZone(text string) (name string, err error) {
	if utf8.RuneCountInString(text) > MaxText {
		return "", errUnknownZone
	}
	offset, key, err := splitZone(text)
	switch {
	case err != nil:
		return "", err
	case offset != "" && key == "":
		return offset, nil
	case offset != "":
		return "", refuse("That has a distance from UTC and other words too. %s", zoneExamples)
	}
	switch zones := withDistinctClocks(atlas().meanings[key]); {
	case len(zones) == 1:
		return zones[0], nil
	case len(zones) > 1:
		return "", askWhichZone(zones)
	}
	if near := SuggestZones(text, mostNamed); key != "" && len(near) > 0 {
		return "", refuse("I do not know that time zone. Did you mean %s? %s", alternatives(near), zoneExamples)
	}
	return "", errUnknownZone
}

// splitZone gives the offset in a text, and the key of the rest.
func splitZone(text string) (offset, key string, err error) {
	u := unread{normalize(text)}
	if strings.HasPrefix(u.text, "-") {
		u.text = "utc" + u.text
	}
	offset, err = u.takeOffset()
	return offset, keyOf(u.text), err
}

// bothSeasons gives a winter's day and a summer's, in either half of the world.
func bothSeasons(year int) [2]time.Time {
	january := time.Date(year, time.January, 15, 0, 0, 0, 0, time.UTC)
	return [2]time.Time{january, january.AddDate(0, 6, 0)}
}

// withDistinctClocks drops each zone that keeps the same time as an earlier one.
func withDistinctClocks(names []string) (distinct []string) {
	seasons := bothSeasons(atlasYear)
	var seen [][2]time.Duration
	for _, name := range names {
		zone, err := LoadZone(name)
		if err != nil {
			continue
		}
		if offsets := [2]time.Duration{offsetAt(seasons[0], zone), offsetAt(seasons[1], zone)}; !slices.Contains(seen, offsets) {
			seen = append(seen, offsets)
			distinct = append(distinct, name)
		}
	}
	return distinct
}

// meaningsAt lists the zones that a key may mean on a server. Its own zone goes before all others.
func meaningsAt(home, key string, now time.Time) []string {
	meanings := atlas().meanings[key]
	zone, err := LoadZone(home)
	if err != nil {
		return meanings
	}
	seasons := bothSeasons(now.Year())
	usesIt := abbreviationAt(seasons[0], zone) == key || abbreviationAt(seasons[1], zone) == key
	switch {
	case usesIt && key == "gmt":
		return []string{home, utc} // In a British summer, some who type GMT mean their own clocks.
	case usesIt, localMeanings[key] == home, slices.Contains(meanings, home):
		return []string{home}
	}
	return meanings
}

func abbreviationAt(t time.Time, zone *time.Location) string {
	abbreviation, _ := t.In(zone).Zone()
	return strings.ToLower(abbreviation)
}

// mostNamed is how many zones a question offers.
const mostNamed = 4

func askWhichZone(zones []string) error {
	return refuse("That could be more than one time zone. Type the one that you mean, like %s.", alternatives(zones[:min(len(zones), mostNamed)]))
}

func alternatives(zones []string) string {
	last := len(zones) - 1
	if last == 0 {
		return "`" + zones[0] + "`"
	}
	return "`" + strings.Join(zones[:last], "`, `") + "` or `" + zones[last] + "`"
}
