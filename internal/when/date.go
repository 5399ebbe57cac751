package when

import (
	"regexp"
	"strings"
	"time"
)

const (
	monthSyntax = `(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
		`sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`
	ordinalSyntax = ` (?:st|nd|rd|th)`
	yearSyntax    = `(?:[.,]{0,2}[ -](20\d\d))?`
)

var (
	isoPattern        = regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?: t)?\b`)
	dottedPattern     = regexp.MustCompile(`\b(\d\d?)\.(\d\d?)\.(?:(\d{4}|\d\d)\b|[ ,])`)
	slashedPattern    = regexp.MustCompile(`\b(\d\d?)(?: ?/ ?(\d\d?)(?:/(\d{4}|\d\d))?|-(\d\d?)-(\d{4}|\d\d))\b`)
	dayFirstPattern   = regexp.MustCompile(`\b(\d\d?)(?:` + ordinalSyntax + `|\.)?(?: of)?[ -]?` + monthSyntax + yearSyntax + `\b`)
	monthFirstPattern = regexp.MustCompile(`\b` + monthSyntax + `\.?(?: the)?[ -]?(\d\d?)(?:` + ordinalSyntax + `)?` + yearSyntax + `\b`)
	ordinalPattern    = regexp.MustCompile(`\b(\d\d?)` + ordinalSyntax + `\b`)

	errNoSuchDate = refuse("The calendar has no such date. Type one like `2 Jan`, or a weekday.")
)

// date is a day of a month. Its year, or its year and month, may be left out as zero.
type date struct{ year, month, day int }

// takeNumericDate gives nil if there is none.
func (u *unread) takeNumericDate() (*date, error) {
	if parts := u.take(isoPattern); parts != nil {
		return dateFrom(parts[1], number(parts[2]), number(parts[3]))
	}
	if parts := u.take(dottedPattern); parts != nil {
		return dateFrom(parts[3], number(parts[2]), number(parts[1])) // Those who write points put the day first.
	}
	parts := u.take(slashedPattern)
	if parts == nil {
		return nil, nil
	}
	first, second, year := number(parts[1]), number(parts[2]+parts[4]), parts[3]+parts[5]
	low, high := min(first, second), max(first, second)
	if low > 0 && low < high && high <= 12 {
		return nil, refuse("Which of those is the month? Type the date as `%d %.3s` or `%d %.3s`.", first, time.Month(second), second, time.Month(first))
	}
	return dateFrom(year, low, high)
}

// takeWrittenDate gives nil if there is none.
func (u *unread) takeWrittenDate() (*date, error) {
	if parts := u.take(dayFirstPattern); parts != nil {
		return dateFrom(parts[3], monthOf(parts[2]), number(parts[1]))
	}
	if parts := u.take(monthFirstPattern); parts != nil {
		return dateFrom(parts[3], monthOf(parts[1]), number(parts[2]))
	}
	if parts := u.take(ordinalPattern); parts != nil {
		return &date{day: number(parts[1])}, nil
	}
	return nil, nil
}

func monthOf(name string) int {
	return 1 + strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", name[:3])/4
}

func dateFrom(year string, month, dayOfMonth int) (*date, error) {
	if len(year) == 2 {
		year = "20" + year
	}
	if month == 0 || year != "" && (number(year) < 1970 || number(year) > 2999) {
		return nil, errNoSuchDate
	}
	return &date{number(year), month, dayOfMonth}, nil
}

// from gives the date itself if it has a year, and otherwise the first such date from today on.
func (d date) from(today time.Time) (time.Time, error) {
	const monthsToALeapDay = 8 * 12
	year, month, months := today.Year(), int(today.Month()), monthsToALeapDay
	if d.year != 0 {
		year, month, months = d.year, d.month, 0
	}
	for later := range months + 1 {
		t := time.Date(year, time.Month(month+later), d.day, 0, 0, 0, 0, time.UTC)
		exists := t.Day() == d.day && (d.month == 0 || int(t.Month()) == d.month)
		if exists && (d.year != 0 || !t.Before(today)) {
			return t, nil
		}
	}
	return time.Time{}, errNoSuchDate
}
