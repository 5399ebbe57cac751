package bot

import (
	"testing"
	"time"
)

func TestAFullBacklogStaysShortUntilTheOverloadIsOver(t *testing.T) {
	var b backlog
	fill := func(now time.Time) (admitted int) {
		var tickets []*ticket
		for range 2 * maxBacklog {
			tickets = append(tickets, b.enter(now))
		}
		for _, p := range tickets {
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

func TestPressesKeepTheWholeBacklogDuringAnOverload(t *testing.T) {
	now := time.Now()
	b := backlog{overloadedUntil: now.Add(overloadMemory)}
	admitted := 0
	for range 2 * maxBacklog {
		press := b.enter(now)
		b.insist(press)
		if press.taken() {
			admitted++
		}
	}
	if admitted != maxBacklog {
		t.Errorf("%d were admitted, want %d", admitted, maxBacklog)
	}
}
