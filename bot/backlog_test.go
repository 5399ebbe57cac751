package bot

import (
	"testing"
	"time"
)

func TestAFullBacklogStaysShortUntilTheOverloadIsOver(t *testing.T) {
	var b backlog
	fill := func(now time.Time) (admitted int) {
		var places []*place
		for range 2 * maxBacklog {
			places = append(places, b.enter(now))
		}
		for _, p := range places {
			if p.taken() {
				admitted++
			}
			p.leave()
			p.leave()
		}
		return admitted
	}

	now := time.Now()
	for _, step := range []struct {
		after time.Duration
		want  int
	}{{0, maxBacklog}, {overloadMemory / 2, maxBacklogOverloaded}, {overloadMemory / 2, maxBacklogOverloaded}, {overloadMemory, maxBacklog}} {
		now = now.Add(step.after)
		if got := fill(now); got != step.want {
			t.Errorf("after another %v, %d were admitted, want %d", step.after, got, step.want)
		}
	}
}
