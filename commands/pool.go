package commands

import "runtime"

// mostWaiting is what a pool can get through well within Discord's three seconds.
const mostWaiting = 32

var errBusy = refuse("I am working out a lot of these just now. Try again in a few seconds.")

// pool runs heavy work on at most half the processors, so that a flood of it cannot delay other commands.
type pool struct{ admitted, running chan struct{} }

func newPool() *pool {
	workers := max(runtime.GOMAXPROCS(0)/2, 1)
	return &pool{admitted: make(chan struct{}, workers*(1+mostWaiting)), running: make(chan struct{}, workers)}
}

// run does the work when its turn comes, or refuses if too much is waiting.
func (p *pool) run(work func()) error {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return errBusy
	}
	p.running <- struct{}{}
	defer func() { <-p.running }()
	work()
	return nil
}

// limit makes a whole handler take its turn.
func (p *pool) limit(handle handler) handler {
	return func(req *request) (reply Reply, err error) {
		if busy := p.run(func() { reply, err = handle(req) }); busy != nil {
			return Reply{}, busy
		}
		return reply, err
	}
}
