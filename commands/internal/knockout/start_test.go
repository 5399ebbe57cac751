package knockout

import (
	"strings"
	"testing"
	"time"
)

var noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

func TestStartAsPeopleTypeIt(t *testing.T) {
	for want, spellings := range map[time.Duration][]string{
		90 * time.Minute: {
			"90m", "90 min", "in 90 minutes", "1h30", "1h 30m", "1.5h", "1,5 hours", "1 hour and 30 minutes", "１Ｈ３０Ｍ",
			"13:30 UTC", "at 1:30pm gmt", "14.30 UTC+1", "19:00 UTC+5:30", "10:00 UTC−3:30", "<t:1772371800:F>",
		},
		26 * time.Hour: {"26h", "1d2h", "1 day, 2 hours"},
		24 * time.Hour: {"1d", "12:00 UTC", "12pm UTC"},
		12 * time.Hour: {"12am UTC", "0:00 UTC"},
	} {
		for _, typed := range spellings {
			if start, err := parseStart(typed, noon); err != nil || start.Sub(noon) != want {
				t.Errorf("%q is in %v (%v), want %v", typed, start.Sub(noon), err, want)
			}
		}
	}
}

func TestUnclearStartsAreRefused(t *testing.T) {
	for cause, spellings := range map[string][]string{
		"minutes, hours or a time": {"8", "30", "1d2"},
		"time zone":                {"8pm", "20:00", "8pm EST", "20:00 CEST"},
		"cannot read":              {"tonight", "25:00 UTC", "13pm UTC", "20:61 UTC", "20:00 UTC+15", "-5m", "in"},
	} {
		for _, typed := range spellings {
			if _, err := parseStart(typed, noon); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q gives %v, want %q", typed, err, cause)
			}
		}
	}
}
