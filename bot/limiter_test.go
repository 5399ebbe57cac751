package bot

import (
	"strconv"
	"testing"
	"time"
)

func TestLimiterBoundsTheWorkInFlight(t *testing.T) {
	var d limiter
	now, admissions := time.Now(), map[admission]int{}
	_, leave := d.admit("first", "ash", now)
	if again, _ := d.admit("first", "ash", now); again != ignored {
		t.Errorf("a redelivery in flight got admission %d", again)
	}
	for n := range 3000 {
		v, _ := d.admit(strconv.Itoa(n), strconv.Itoa(n), now)
		admissions[v]++
	}
	if admissions[admitted] != maxInFlight-1 || admissions[tooBusy] != maxRefusing {
		t.Errorf("admissions: %v", admissions)
	}
	leave()
	if v, _ := d.admit("next", "ash", now); v != admitted {
		t.Errorf("with room again, admission %d", v)
	}
}

func TestLimiterNeverSlowsASteadyMemberAndForgetsTheRested(t *testing.T) {
	var d limiter
	now := time.Now()
	for n := range 20_000 {
		now = now.Add(pace / 2)
		v, leave := d.admit("", []string{"ash", strconv.Itoa(n)}[n%2], now)
		if leave(); v != admitted || len(d.rested) > 2000 {
			t.Fatalf("at %d: admission %d, and %d members remembered", n, v, len(d.rested))
		}
	}
}
