package when

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func stored(t *testing.T, m Moment) (loaded Moment) {
	t.Helper()
	data, err := json.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &loaded); err != nil {
		t.Fatal(err)
	}
	return loaded
}

func zoneOf(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := LoadZone(name)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return zone
}

func TestWeeksAcrossAChangeOfClocks(t *testing.T) {
	for typed, want := range map[string]string{
		"2027-03-06 8pm EST":    "Sat 20:00 -05, Sat 20:00 -04, Sat 20:00 -04",
		"2027-03-06 8pm UTC-5":  "Sat 20:00 -05, Sat 20:00 -05, Sat 20:00 -05",
		"2027-03-07 2:30am EST": "Sun 03:30 -04, Sun 02:30 -04, Sun 02:30 -04",
		"2027-10-31 1:30am EDT": "Sun 01:30 -04, Sun 01:30 -05, Sun 01:30 -05",
		"2027-03-20 23:30 Nuuk": "Sun 00:30 -01, Sat 23:30 -01, Sat 23:30 -01",
	} {
		m, err := Parse(typed, winter, "")
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for range 3 {
			m = stored(t, m.NextWeek(m.Time))
			got = append(got, m.Time.In(zoneOf(t, m.Zone)).Format("Mon 15:04 -07"))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: %v, want %s", typed, got, want)
		}
	}
}

func randomTime(dice *rand.Rand) time.Time {
	return winter.Add(time.Duration(dice.IntN(2*365*96)) * 15 * time.Minute)
}

func TestNextWeekAgreesWithWatchingTheClock(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, name := range atlas().zones {
		zone := zoneOf(t, name)
		m, after := Moment{Time: randomTime(dice), Zone: name}, randomTime(dice)
		reading := func(t time.Time) [3]int {
			t = t.In(zone)
			return [3]int{int(t.Weekday()), t.Hour(), t.Minute()}
		}
		want := after.Add(15 * time.Minute)
		for meant := reading(m.Time); reading(want) != meant; {
			want = want.Add(15 * time.Minute)
		}
		got := m.NextWeek(after)
		if got.Pushed != 0 { // That week the clock never showed it.
			got = got.NextWeek(got.Time)
		}
		if !got.Time.Equal(want) {
			t.Errorf("%v after %v: %v, want %v", m, after, got, want)
		}
	}
}

func TestAWeeklyHourNeverDrifts(t *testing.T) {
	for _, name := range []string{"America/New_York", "Europe/London", "America/Santiago", "Australia/Lord_Howe", "America/Nuuk", "Africa/Casablanca"} {
		zone := zoneOf(t, name)
		// These are the half hours of a Saturday night.
		for halves := range 12 {
			first := time.Date(2027, time.January, 2, 22, 30*halves, 0, 0, zone)
			m := Moment{Time: first, Zone: name}
			for range 52 {
				m = m.NextWeek(m.Time)
			}
			if want := first.AddDate(0, 0, 52*7); !m.Time.Equal(want) {
				t.Errorf("%v is %v after a year", first, m.Time.In(zone))
			}
		}
	}
}

func TestWrittenMomentsAreReadBack(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[dice.IntN(len(choices))] }
	for range 5 {
		for _, name := range atlas().zones {
			now := randomTime(dice)
			want := now.Add(time.Duration(1+dice.IntN(6*24*60)) * time.Minute).In(zoneOf(t, name))
			parts := []string{
				want.Format(pick("2006-01-02", "Mon", "on Monday", "2 Jan", "January 2", "Mon 2 Jan 2006", "2.1.2006")),
				want.Format(pick("15:04", "3:04pm", "at 3.04 PM", "15h04")),
				name,
			}
			dice.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
			typed := strings.Join(parts, pick(" ", ", ", "\u00a0 ", "\t"))
			typed = pick(typed, strings.ToUpper(typed), strings.ToLower(typed))

			got, err := Parse(typed, now, pick("", "Asia/Tokyo"))
			if err != nil && strings.Contains(err.Error(), "comes twice") && offsetAt(want.Add(-time.Hour), want.Location()) > offsetAt(want.Add(time.Hour), want.Location()) {
				continue
			}
			if err != nil || !got.Time.Equal(want) || got.Zone != name {
				t.Errorf("%q at %v is %v (%v), want %v", typed, now, got, err, want)
			}
		}
	}
}
