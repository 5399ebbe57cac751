package route

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/store"
)

const (
	// maxWaiting is how many questions one worker can get through well within Discord's three seconds.
	maxWaiting = 32
	// maxShare is how much work one member, or one game, may have waiting or running.
	maxShare = 3
)

// ErrBusy answers work for which a [Pool] has no room, or whose context ended while it waited.
var ErrBusy = Refuse("I have a lot to work out just now, so nothing has changed. Try again in a few seconds.")

// Pool runs heavy work on half the processors, so that a flood of it cannot delay other commands.
//
// Games go first. A question cannot be interrupted, so a game does not wait for one that is running: it
// starts beside it, and no other question starts until the pool is back within its size.
type Pool struct {
	workers int

	mu               sync.Mutex
	games, questions lane
}

// NewPool makes an idle pool.
func NewPool() *Pool { return &Pool{workers: max(runtime.GOMAXPROCS(0)/2, 1)} }

// runForMember works out a member's question when its turn comes. It returns [ErrBusy], with the work
// not done, if they have their share already, if too many questions are waiting, or if ctx ends first.
func (p *Pool) runForMember(ctx context.Context, user string, work func()) error {
	return p.run(ctx, &p.questions, user, work)
}

// RunForGame does the work that a running game waits for, ahead of any question. It returns [ErrBusy], with
// the work not done, if that game has its share already, or if ctx ends first. Other work never crowds it out.
func (p *Pool) RunForGame(ctx context.Context, game store.ID, work func()) error {
	return p.run(ctx, &p.games, game.String(), work)
}

func (p *Pool) run(ctx context.Context, l *lane, owner string, work func()) error {
	j := &job{owner: owner, turn: make(chan struct{})}
	if ctx.Err() != nil || !p.admit(l, j) {
		return ErrBusy
	}
	defer p.release(l, j)
	select {
	case <-j.turn:
		work()
		return nil
	case <-ctx.Done():
		return ErrBusy
	}
}

func (p *Pool) admit(l *lane, j *job) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	full := l == &p.questions && len(l.waiting) >= p.workers*maxWaiting
	if full || countOwned(l.waiting, j.owner)+countOwned(l.running, j.owner) >= maxShare {
		return false
	}
	l.waiting = append(l.waiting, j)
	p.startNext()
	return true
}

func (p *Pool) release(l *lane, j *job) {
	p.mu.Lock()
	defer p.mu.Unlock()
	l.remove(j)
	p.startNext()
}

func (p *Pool) startNext() {
	p.games.fill(p.workers)
	p.questions.fill(p.workers - len(p.games.running))
}

// job is one piece of work. Its turn is closed when it may run.
type job struct {
	owner string
	turn  chan struct{}
}

func countOwned(jobs []*job, owner string) int {
	count := 0
	for _, j := range jobs {
		if j.owner == owner {
			count++
		}
	}
	return count
}

// lane is one kind of work. Its owners take turns, and each runs one job at a time.
type lane struct {
	waiting, running []*job
}

// fill starts jobs until so many are running.
func (l *lane) fill(workers int) {
	for len(l.running) < workers {
		next := slices.IndexFunc(l.waiting, func(j *job) bool { return countOwned(l.running, j.owner) == 0 })
		if next < 0 {
			return
		}
		close(l.waiting[next].turn)
		l.running = append(l.running, l.waiting[next])
		l.waiting = slices.Delete(l.waiting, next, next+1)
	}
}

// remove takes a job out, and sends its owner's others to the back.
func (l *lane) remove(done *job) {
	l.running = slices.DeleteFunc(l.running, func(j *job) bool { return j == done })
	var own []*job
	l.waiting = slices.DeleteFunc(l.waiting, func(j *job) bool {
		if j.owner == done.owner && j != done {
			own = append(own, j)
		}
		return j.owner == done.owner
	})
	l.waiting = append(l.waiting, own...)
}
