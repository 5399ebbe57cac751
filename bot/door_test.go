package bot

import (
	"strconv"
	"testing"
	"time"
)

func TestDoorBoundsTheWorkInFlight(t *testing.T) {
	var d door
	now, verdicts := time.Now(), map[verdict]int{}
	_, leave := d.admit("first", "ash", now)
	if again, _ := d.admit("first", "ash", now); again != ignored {
		t.Errorf("a redelivery in flight got verdict %d", again)
	}
	for n := range 3000 {
		v, _ := d.admit(strconv.Itoa(n), strconv.Itoa(n), now)
		verdicts[v]++
	}
	if verdicts[admitted] != mostInFlight-1 || verdicts[tooBusy] != mostRefusing {
		t.Errorf("verdicts: %v", verdicts)
	}
	leave()
	if v, _ := d.admit("next", "ash", now); v != admitted {
		t.Errorf("with room again, verdict %d", v)
	}
}

func TestDoorNeverSlowsASteadyMemberAndForgetsTheRested(t *testing.T) {
	var d door
	now := time.Now()
	for n := range 20_000 {
		now = now.Add(pace / 2)
		v, leave := d.admit("", []string{"ash", strconv.Itoa(n)}[n%2], now)
		if leave(); v != admitted || len(d.rested) > 2000 {
			t.Fatalf("at %d: verdict %d, and %d members remembered", n, v, len(d.rested))
		}
	}
}
