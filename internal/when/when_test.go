package when

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

const layout = "2006-01-02 15:04"

func at(text string) time.Time {
	t, err := time.Parse(layout, text)
	if err != nil {
		panic(err)
	}
	return t
}

var (
	// winter is a Thursday.
	winter = at("2026-12-31 12:00")
	summer = at("2027-07-01 12:00")
)

var waits = map[time.Duration][]string{
	0:                {"now", "0m"},
	30 * time.Minute: {"30m", "in half an hour", "a half hour", "½ hour", "1/2 h", "+30m", "`30m`", "٣٠m"},
	90 * time.Minute: {
		"90m", "90 min", "in 90 minutes", "1h30", "1h 30m", "1.5h", "1,5 hours", "1 hour and 30 minutes", "１Ｈ３０Ｍ", "in1h30",
		"an hour and a half", "one and a half hours", "<t:1798723800:F>", "<t:1798723800>", "1798723800",
	},
	2 * time.Hour:      {"2h", "in 2 hours", "In two hours.", "2 hrs from now", "\ufeff2\u00a0H\r\n"},
	479 * time.Minute:  {"7h59"},
	12 * time.Hour:     {"12h"},
	20 * time.Hour:     {"in 20h", "20 hours"},
	41 * time.Hour / 2: {"in 20h30", "20h30m", "20.5h"},
	day:                {"1d", "24h", "in a day"},
	26 * time.Hour:     {"26h", "1d2h", "1 day, 2 hours"},
	week:               {"7d", "1w", "in a week"},
}

func TestWaits(t *testing.T) {
	for want, spellings := range waits {
		for _, typed := range spellings {
			for home, zone := range map[string]string{"": "UTC", "Asia/Tokyo": "Asia/Tokyo"} {
				if m, err := Parse(typed, winter, home); err != nil || m != (Moment{Time: winter.Add(want), Zone: zone}) {
					t.Errorf("%q is %v (%v), want in %v", typed, m, err, want)
				}
			}
		}
	}
}

// times are typed in winter, on a server in Berlin. Each key is in UTC.
var times = map[string][]string{
	"2026-12-31 13:30": {
		"13:30 UTC", "at 1:30pm gmt", "14.30 UTC+1", "19:00 UTC+5:30", "10:00 UTC−3:30", "19:00 utc + 5.5", "19:00UTC+530", "1:30PMUTC",
		"14:30", "2:30 P.M.", "230p", "at 14h30", "14h30 CET", "14 h 30 Paris", "14:30 Uhr", "1330Z", "19:00 IST", "8:30 -0500", "14:30+01:00",
		"this afternoon at 2:30", "13 : 30 utc", "8:30am Etc/GMT+5", "8:30am EST5EDT", "14:30 server time",
	},
	"2026-12-31 20:00": {"20h UTC", "20hUTC", "20 UTC", "today 9pm", "tonight at 9", "9 o’clock tonight", "thursday 21:00", "at 21", "21:00 Germany"},
	"2026-12-31 23:00": {"20:00 America/Sao_Paulo", "8pm São Paulo", "8pm BRT", "midnight", "midnight tonight", "tonight at 12", "thu 24:00", "fri 12am"},
	"2027-01-01 00:00": {"12am UTC", "0:00 UTC", "tonight 1am", "thursday night at 1"},
	"2027-01-01 01:00": {"8pm EST", "8PMest", "8pmET", "8 p.m. ET", "EST 8pm", "8pm (Eastern Standard Time)", "8pm in New York", "8pm UTC-5", "today 8pm US/Eastern", "７ｐｍ ＣＳＴ", "6pm MST"},
	"2027-01-01 08:00": {"8 UTC", "9:00", "at 9h", "tomorrow morning at 9"},
	"2027-01-01 08:30": {"19:30 AEDT", "7:30pm Sydney time"},
	"2027-01-01 12:00": {"12:00 UTC", "12pm UTC", "noon UTC", "12 noon tomorrow GMT"},
	"2027-01-01 19:00": {"tomorrow at 7p UTC", "tmrw 8pm", "8pm tomorrow", "tomorrow, Friday, 20h", "1/1 8pm", "tomorrow evening at 8"},
	"2027-01-02 20:00": {
		"saturday 20:00 UTC", "Sat. 8pm UTC", "UTC 8pm sat", "next saturday 8pm utc", "this Saturday @ 9pm", "sat - 21:00", "on sat at 21",
		"2027-01-02 20:00 UTC", "2027-01-02T20:00:00Z", "2027-01-02T15:00:00.000-05:00", "2027/1/2 9pm", "2.1.2027 21:00", "2.1. 21.00",
		"2 jan 9pm", "9pm 2 jan", "Jan 2nd 9pm", "21:00 jan 2", "21h00 jan 2", "21h 02 jan", "Saturday, January 2, 2027 at 9:00 PM", "the 2nd of January 9pm",
		"2-Jan-2027 21:00", "sat 2nd 9pm", "in 2 days at 9pm", "in two days at 9pm", "the day after tomorrow at 9pm",
	},
	"2027-01-07 09:00": {"thursday 10am", "next thursday 10:00", "in a week at 10am"},
	"2027-01-13 19:00": {"13/1 8pm", "1/13 8pm", "1/13/27 8pm", "13-01-2027 20:00"},
	"2028-02-29 11:00": {"29 feb noon"},
	"2026-12-31 08:00": {"today 9am", "31 dec 9am"},
	"2020-05-01 18:00": {"2020-05-01 20:00"},
}

func TestTimes(t *testing.T) {
	for want, spellings := range times {
		for _, typed := range spellings {
			if m, err := Parse(typed, winter, "Europe/Berlin"); err != nil || m.Time != at(want) {
				t.Errorf("%q is %v (%v), want %s", typed, m, err, want)
			}
		}
	}
}

func TestWhoseClockIsMeant(t *testing.T) {
	for _, test := range []struct {
		typed      string
		now        time.Time
		home, want string
	}{
		{"8pm EST", winter, "", "01-01 01:00 America/New_York"},
		{"8pm EST", summer, "", "07-02 00:00 America/New_York"},
		{"8pm EST", summer, "America/Panama", "07-02 01:00 America/Panama"},
		{"8pm EST", summer, "UTC-5", "07-02 00:00 America/New_York"},
		{"8pm", summer, "UTC-5", "07-02 01:00 UTC-5"},
		{"8pm CET", summer, "Europe/Rome", "07-01 18:00 Europe/Rome"},
		{"8pm IST", summer, "", "07-01 14:30 Asia/Kolkata"},
		{"8pm IST", summer, "Europe/Dublin", "07-01 19:00 Europe/Dublin"},
		{"8pm IST", winter, "Asia/Jerusalem", "12-31 18:00 Asia/Jerusalem"},
		{"9pm CST", winter, "Asia/Shanghai", "12-31 13:00 Asia/Shanghai"},
		{"9pm CST", winter, "Australia/Perth", "01-01 03:00 America/Chicago"},
		{"8pm BST", summer, "", "07-01 19:00 Europe/London"},
		{"8pm BST", summer, "Asia/Dhaka", "07-01 14:00 Asia/Dhaka"},
		{"8pm MST", summer, "America/Phoenix", "07-02 03:00 America/Phoenix"},
		{"8pm AEST", summer, "", "07-02 10:00 Australia/Sydney"},
		{"8pm GMT", summer, "", "07-01 20:00 UTC"},
		{"8pm GMT", winter, "Europe/London", "12-31 20:00 Europe/London"},
		{"8pm UTC", summer, "Europe/London", "07-01 20:00 UTC"},
		{"8pm Brazil", winter, "America/Manaus", "01-01 00:00 America/Manaus"},
		{"tomorrow 8pm NZDT", winter, "", "01-02 07:00 Pacific/Auckland"},
		{"tonight 1am", at("2027-01-01 00:30"), "UTC", "01-01 01:00 UTC"},
		{"2027-11-07 1:30am EDT", summer, "", "11-07 05:30 America/New_York"},
		{"2027-11-07 1:30am EST", summer, "", "11-07 06:30 America/New_York"},
		{"02:30", at("2027-03-14 12:00"), "America/New_York", "03-15 06:30 America/New_York"},
	} {
		m, err := Parse(test.typed, test.now, test.home)
		if got := m.Time.Format("01-02 15:04 ") + m.Zone; err != nil || got != test.want {
			t.Errorf("%q in %q is %s (%v), want %s", test.typed, test.home, got, err, test.want)
		}
	}
}

// refusals are typed in winter, on a server with no zone.
var refusals = map[string][]string{
	"minutes, hours or a time":                  {"8", "30", "1d2", "in 5", "2000"},
	"`in 20h30` for the wait, or `20:30` for":   {"20h30", "20 H 30", "20.30h"},
	"a wait or a time":                          {"8h00", "13h", "20h", "23h59"},
	"`/settings time_zone:`":                    {"8pm", "20:00", "tomorrow noon", "at 20h30"},
	"cannot read that as a time":                {"", "in", "soon", "8-10pm UTC", "8:00-10:00 UTC", "8pm 9pm UTC", "in 2h UTC", "1½h", "8pm -5", "2 jan 3 jan 8pm UTC"},
	"cannot read a time of day":                 {"tonight", "saturday", "2 jan UTC", "tomorrow evening"},
	"cannot read part of that":                  {"-5m", "8pm Narnia", "8pm EST PST", "sat sun 8pm UTC", "8pm @everyone", "yesterday 8pm UTC", "8pm christmas", "8pm 🇧🇷"},
	"no clock shows it":                         {"25:00 UTC", "13pm UTC", "20:61 UTC", "24:01 UTC"},
	"so far from UTC":                           {"20:00 UTC+15", "20:00 UTC+1:60"},
	"one time zone, like":                       {"8pm EST+1", "8pm London UTC+1"},
	"no such date":                              {"30 feb 8pm UTC", "2027-02-29 8pm UTC", "2027-13-01 8pm UTC", "13/13 8pm UTC", "0/5 8pm UTC", "32nd 8pm UTC"},
	"`1 Feb` or `2 Jan`":                        {"1/2 8pm UTC", "01/02/2027 20:00 UTC"},
	"2 January 2027 is a Saturday":              {"friday 2 jan 8pm UTC", "tomorrow 2 jan 8pm UTC"},
	"`tomorrow` or `8 Jan`":                     {"next friday 8pm UTC"},
	"`8:00am` or `8:00pm`":                      {"tomorrow at 8 CET", "8:00 EST"},
	"not in that part of the day":               {"tonight 9am UTC", "tomorrow morning 8pm UTC"},
	"`Australia/Sydney` or `Australia/Brisbane": {"8pm AEST"},
	"more than one time zone":                   {"8pm AST", "8pm Australia", "8pm USA"},
	"over 100 characters":                       {strings.Repeat("8pm ", 1000)},
}

func TestRefusalsNameTheCause(t *testing.T) {
	for cause, spellings := range refusals {
		for _, typed := range spellings {
			if m, err := Parse(typed, winter, ""); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%.40q is %v (%v), want %q", typed, m, err, cause)
			}
		}
	}
}

var inCode = regexp.MustCompile("`([^`]*)`")

func TestQuestionsOfferAnswersThatWork(t *testing.T) {
	for _, test := range []struct{ typed, now, home, want string }{
		{"02:30", "2027-03-13 20:00", "America/New_York", "03-14 07:30"},
		{"sunday 1:30am ET", "2027-11-03 20:00", "", "11-07 05:30, 11-07 06:30"},
		{"2027-04-04 01:45 Lord Howe", "2027-04-01 00:00", "", "04-03 14:45, 04-03 15:15"},
		{"20h30", "2027-01-01 00:00", "Europe/Paris", "01-01 20:30, 01-01 19:30"},
	} {
		_, err := Parse(test.typed, at(test.now), test.home)
		if err == nil {
			t.Fatalf("%q is not asked about", test.typed)
		}
		var got []string
		for _, offer := range inCode.FindAllStringSubmatch(err.Error(), -1) {
			m, _ := Parse(offer[1], at(test.now), test.home)
			got = append(got, m.Time.Format("01-02 15:04"))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("%q offers %v, want %s", err, got, test.want)
		}
	}
}

func TestGMTInABritishSummerIsAskedAbout(t *testing.T) {
	if _, err := Parse("8pm GMT", summer, "Europe/London"); err == nil || !strings.Contains(err.Error(), "`Europe/London` or `UTC`") {
		t.Error(err)
	}
}

var safeSentences = regexp.MustCompile(`^[A-Z][A-Za-z0-9 .,:?']*\.$`)

func FuzzParse(f *testing.F) {
	for _, table := range []map[string][]string{times, refusals} {
		for _, spellings := range table {
			f.Add(spellings[len(spellings)-1])
		}
	}
	f.Add("1 day, 2 hours")
	f.Fuzz(func(t *testing.T, typed string) {
		m, err := Parse(typed, winter, "America/Santiago")
		name, zoneErr := ReadZone(typed)
		for _, err := range []error{err, zoneErr} {
			if err != nil && !safeSentences.MatchString(inCode.ReplaceAllString(err.Error(), "code")) {
				t.Fatalf("%q is refused with %q", typed, err)
			}
		}
		if again, _ := ReadZone(name); zoneErr == nil && again != name {
			t.Fatalf("%q is the zone %q, and that is %q", typed, name, again)
		}
		if err != nil {
			return
		}
		if _, err := LoadZone(m.Zone); err != nil {
			t.Fatalf("%q is in %q: %v", typed, m.Zone, err)
		}
		if gap := stored(t, m).NextWeek(m.Time).Time.Sub(m.Time); gap < week-2*day || gap > week+2*day {
			t.Fatalf("%q comes again after %v", typed, gap)
		}
	})
}
