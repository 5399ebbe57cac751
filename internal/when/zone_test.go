package when

import (
	"slices"
	"strings"
	"testing"
)

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Europe/London":     {"europe/london", "EUROPE / LONDON", "London", "uk", "BST", "British Summer Time", "GB"},
		"America/New_York":  {"new york", "New_York", "newyork", "EST", "e.s.t.", "US/Eastern", "Eastern Time", "EST5EDT"},
		"America/Sao_Paulo": {"Sao Paulo", "São Paulo", "Sa\u0303o Paulo", "america/sao-paulo"},
		"Asia/Kolkata":      {"India", "Asia/Calcutta", "IST", "Mumbai"},
		"Europe/Berlin":     {"Germany"},
		"Europe/Kyiv":       {"Kiev"},
		"UTC":               {"utc", "GMT", "UTC+0", "GMT-00:00", "Etc/UTC", "zulu"},
		"UTC+1":             {"UTC+1", "gmt +01:00", "+1", "ＵＴＣ＋１", "Etc/GMT-1"},
		"UTC-3:30":          {"UTC−3:30", "utc-0330", "-3.5"},
		"UTC+5:45":          {"UTC+5:45", "UTC+5.75", "UTC+5.45"},
	} {
		for _, typed := range spellings {
			if got, err := ReadZone(typed); got != want || err != nil {
				t.Errorf("%q is %q (%v), want %s", typed, got, err, want)
			}
		}
	}
}

func TestUnclearZonesAreRefused(t *testing.T) {
	for cause, spellings := range map[string][]string{
		"do not know that time zone. Type":      {"", "Local", "../../etc/passwd", strings.Repeat("a", 1000)},
		"Did you mean `Europe/London`?":         {"Londn", "europe/lodnon"},
		"`America/Denver` or `America/Phoenix`": {"MST"},
		"like `America/Sao_Paulo`, ":            {"Brazil"},
		"more than one":                         {"AEST", "Canada", "Georgia"},
		"so far from UTC":                       {"UTC+24"},
		"other words too":                       {"EST+1"},
	} {
		for _, typed := range spellings {
			if got, err := ReadZone(typed); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%.20q is %q (%v), want %q", typed, got, err, cause)
			}
		}
	}
}

func TestEveryZoneLoadsAndIsItsOwnName(t *testing.T) {
	for _, name := range append([]string{"UTC+14", "UTC-0:30"}, atlas().zones...) {
		if got, err := ReadZone(name); got != name || zoneOf(t, name).String() != name {
			t.Errorf("%s is %q (%v)", name, got, err)
		}
	}
	listed := slices.Clone(bestKnown)
	for zones := range usualMeanings {
		listed = append(listed, strings.Fields(zones)...)
	}
	for _, name := range listed {
		if !slices.Contains(atlas().zones, name) {
			t.Errorf("%s is not a zone", name)
		}
	}
	for _, name := range []string{"", "Local", "UTC+15", "Narnia"} {
		if _, err := LoadZone(name); err == nil {
			t.Errorf("%q loads", name)
		}
	}
}

func TestSuggestions(t *testing.T) {
	for typed, want := range map[string]string{
		"":          "America/New_York America/Chicago",
		"lond":      "Europe/London",
		"europe/m":  "Europe/Madrid Europe/Moscow",
		"paulo":     "America/Sao_Paulo",
		"aest":      "Australia/Sydney Australia/Brisbane",
		"Sidney":    "Australia/Sydney",
		"gmt+5:30":  "UTC+5:30",
		"qqqqqqqqq": "",
	} {
		if got := strings.Join(SuggestZones(typed, 2), " "); got != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}
