package knockout

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

const (
	minWait = time.Minute
	maxWait = 7 * 24 * time.Hour

	startExamples = "Type a wait, like `30m` or `2h`, or a time with its zone, like `20:00 UTC+1`."
)

// StartOption is read by [ReadStart].
var StartOption = route.String("start", "When it starts by itself, like 30m, 2h or 20:00 UTC+1 (default: when you press Start)", 40)

var (
	// These match text in lower case, with no spaces.
	stampPattern = regexp.MustCompile(`^<t:(\d{1,12})(?::[a-z])?>$`)
	waitPattern  = regexp.MustCompile(`^(?:in)?(?:(\d{1,4}(?:[.,]\d\d?)?)d(?:ays?)?,?)?(?:(\d{1,4}(?:[.,]\d\d?)?)h(?:ours?|rs?)?,?)?(?:(?:and)?(\d{1,5})(m(?:inutes?|ins?)?)?)?$`)
	clockPattern = regexp.MustCompile(`^(?:at)?(\d\d?)(?:[:.h](\d\d))?(am|pm)?(?:(utc|gmt)(?:([+-]\d\d?)(?::?(\d\d))?)?|[a-z]{2,4}t)?$`)
)

// ReadStart gives the time that a host has set, or zero if they have set none.
func ReadStart(req *route.Request) (time.Time, error) {
	typed := StartOption.Get(req)
	if typed == "" {
		return time.Time{}, nil
	}
	start, err := parseStart(typed, req.Now)
	switch wait := start.Sub(req.Now); {
	case err != nil:
		return time.Time{}, err
	case wait < minWait:
		return time.Time{}, route.Refuse("That leaves nobody time to join. Type a wait of a minute or more, like `30m`.")
	case wait > maxWait:
		return time.Time{}, route.Refuse("That is over a week away. Type a wait of up to `7d`.")
	}
	return start, nil
}

func parseStart(typed string, now time.Time) (time.Time, error) {
	text := strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(typed))), "")
	text = strings.ReplaceAll(text, "−", "-")

	if parts := stampPattern.FindStringSubmatch(text); parts != nil {
		return time.Unix(int64(number(parts[1])), 0), nil
	}
	if parts := waitPattern.FindStringSubmatch(text); parts != nil && parts[1]+parts[2]+parts[3] != "" {
		if parts[2]+parts[4] == "" && parts[3] != "" {
			return time.Time{}, route.Refuse("That could be minutes, hours or a time of day. %s", startExamples)
		}
		minutes := 24*60*number(parts[1]) + 60*number(parts[2]) + number(parts[3])
		return now.Add(time.Duration(minutes * float64(time.Minute))), nil
	}
	if parts := clockPattern.FindStringSubmatch(text); parts != nil {
		if parts[4] == "" {
			return time.Time{}, route.Refuse("I need your time zone as its distance from UTC, since Discord does not tell me it. %s", startExamples)
		}
		if start, ok := nextAt(parts, now); ok {
			return start, nil
		}
	}
	return time.Time{}, route.Refuse("I cannot read “%s” as a time. %s", ui.Escape(ui.Clip(typed, 40)), startExamples)
}

// nextAt finds the next time that a clock shows what clockPattern has matched.
func nextAt(parts []string, now time.Time) (start time.Time, ok bool) {
	hour, minute, half := int(number(parts[1])), int(number(parts[2])), parts[3]
	zoneHours, zoneMinutes := int(number(parts[5])), int(number(parts[6]))
	if hour > 23 || minute > 59 || half != "" && hour > 12 || max(zoneHours, -zoneHours) > 14 || zoneMinutes > 59 {
		return time.Time{}, false
	}
	switch half {
	case "am":
		hour %= 12
	case "pm":
		hour = hour%12 + 12
	}
	if strings.HasPrefix(parts[5], "-") {
		zoneMinutes = -zoneMinutes
	}

	local := now.In(time.FixedZone("", 3600*zoneHours+60*zoneMinutes))
	start = time.Date(local.Year(), local.Month(), local.Day(), hour, minute, 0, 0, local.Location())
	if !start.After(now) {
		start = start.AddDate(0, 0, 1)
	}
	return start.UTC(), true
}

// number reads digits that a pattern has matched. None give zero.
func number(digits string) float64 {
	value, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", "."), 64)
	return value
}
