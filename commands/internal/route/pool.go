package route

import (
	"context"
	"runtime"
)

// maxWaiting is what one worker can get through well within Discord's three seconds.
const maxWaiting = 32

// ErrBusy answers work for which a [Pool] has no room, or whose context ended while it waited.
var ErrBusy = Refuse("I am working out a lot of these just now. Try again in a few seconds.")

// Pool runs heavy work on at most half the processors, so that a flood of it cannot delay other commands.
type Pool struct {
	// admitted has a token for each piece of work that is waiting or running, and running for the latter.
	admitted, running chan struct{}
}

// NewPool makes an idle pool.
func NewPool() *Pool {
	workers := max(runtime.GOMAXPROCS(0)/2, 1)
	return &Pool{
		admitted: make(chan struct{}, workers*(1+maxWaiting)),
		running:  make(chan struct{}, workers),
	}
}

// Backlog is how much work is waiting or running, for each worker.
func (p *Pool) Backlog() int { return len(p.admitted) / cap(p.running) }

// Run does the work when its turn comes. It returns [ErrBusy] if too much is waiting, or if ctx ends first.
func (p *Pool) Run(ctx context.Context, work func()) error {
	if ctx.Err() != nil {
		return ErrBusy
	}
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return ErrBusy
	}
	select {
	case p.running <- struct{}{}:
		defer func() { <-p.running }()
	case <-ctx.Done():
		return ErrBusy
	}
	work()
	return nil
}
