package when

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	amountSyntax = `(\d{1,4}(?:[.,]\d\d?)?)`
	andSyntax    = ` ?,? ?(?:and )?`

	// From these hours to 23, people write 8h30 and 13h for a time of day as often as for a wait.
	firstClockWithMinutes, firstClockHour = 8, 13
)

var (
	waitPattern = regexp.MustCompile(`^(?:in |after |\+ ?)?` +
		`(?:` + amountSyntax + ` w(?:eeks?|ks?)?` + andSyntax + `)?` +
		`(?:` + amountSyntax + ` d(?:ays?)?` + andSyntax + `)?` +
		`(?:` + amountSyntax + ` h(?:ours?|rs?)?` + andSyntax + `)?` +
		`(?:(\d{1,5})( m(?:inutes?|ins?)?)?)?(?: ?from now)?$`)
	waitOrClockPattern = regexp.MustCompile(`^(\d\d?)(?: h(?: ([0-5]\d))?|\.([0-5]\d) h)$`)

	halfPattern     = regexp.MustCompile(`\b(?:(?:a )?half(?: an?)?|1[/⁄]2) (h|hr|hour|day)\b`)
	andAHalfPattern = regexp.MustCompile(`(\d)(?: and a half (hour|day)s?| (hour|day)s? and a half)`)
	countPattern    = regexp.MustCompile(`\b([a-z]+) (min|h(?:our|r)|day|week|and a half)`)
	countWords      = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
)

// readWait reads a text that is only a length of time.
func readWait(text string) (wait time.Duration, isWait bool, err error) {
	if text == "now" {
		return 0, true, nil
	}
	if err := checkNotAClock(text); err != nil {
		return 0, false, err
	}
	parts := waitPattern.FindStringSubmatch(inFigures(text))
	if parts == nil || strings.Join(parts[1:], "") == "" {
		return 0, false, nil
	}
	hours, minutes, minutesUnit := parts[3], parts[4], parts[5]
	if minutes != "" && hours+minutesUnit == "" {
		return 0, false, refuse("That could be minutes, hours or a time of day. %s", examples)
	}
	for i, unit := range []time.Duration{week, day, time.Hour, time.Minute} {
		wait += time.Duration(decimal(parts[i+1]) * float64(unit))
	}
	return wait.Round(time.Second), true, nil
}

func checkNotAClock(text string) error {
	parts := waitOrClockPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	hour, minutes := number(parts[1]), parts[2]+parts[3]
	first := firstClockHour
	if minutes != "" {
		first = firstClockWithMinutes
	}
	if hour < first || hour > 23 {
		return nil
	}
	return refuse("Is that a wait or a time of day? Type `in %dh%s` for the wait, or `%02[1]d:%02[3]d` for the time.", hour, minutes, number(minutes))
}

// inFigures turns "an hour and a half" into "1.5 hour".
func inFigures(text string) string {
	text = halfPattern.ReplaceAllString(text, "0.5 $1")
	text = countPattern.ReplaceAllStringFunc(text, func(match string) string {
		word, unit, _ := strings.Cut(match, " ")
		if word == "a" || word == "an" {
			word = "one"
		}
		if i := slices.Index(countWords, word); i >= 0 {
			return strconv.Itoa(i+1) + " " + unit
		}
		return match
	})
	return andAHalfPattern.ReplaceAllString(text, "$1.5 $2$3")
}
