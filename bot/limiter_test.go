package bot

import (
	"strconv"
	"testing"
	"time"
)

func TestLimiterBoundsTheWorkInFlight(t *testing.T) {
	l := newLimiter(defaultPace)
	now, admissions := time.Now(), map[admission]int{}
	_, leave := l.admit("first", "ash", false, now)
	if again, _ := l.admit("first", "ash", false, now); again != ignored {
		t.Errorf("a redelivery in flight got admission %d", again)
	}
	for n := range 5000 {
		v, _ := l.admit(strconv.Itoa(n), strconv.Itoa(n), false, now)
		admissions[v]++
	}
	if admissions[admitted] != maxInFlight-1 || admissions[tooBusy] != maxTurningAway {
		t.Errorf("admissions: %v", admissions)
	}
	leave()
	if v, _ := l.admit("next", "ash", false, now); v != admitted {
		t.Errorf("with room again, admission %d", v)
	}
}

func TestLimiterNeverSlowsASteadyMemberAndDropsFullBuckets(t *testing.T) {
	l := newLimiter(defaultPace)
	now := time.Now()
	for n := range 20_000 {
		now = now.Add(defaultPace / 2)
		v, leave := l.admit("", []string{"ash", strconv.Itoa(n)}[n%2], false, now)
		if leave(); v != admitted || len(l.buckets) > 2000 {
			t.Fatalf("at %d: admission %d, and %d members remembered", n, v, len(l.buckets))
		}
	}
}
