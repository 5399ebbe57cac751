package bot

import (
	"sync"
	"sync/atomic"
)

// maxIdleWorkers is about as many as are at work at once under full load.
const maxIdleWorkers = 64

// taskGroup is a WaitGroup to which work may come while it is being waited for, as it can over HTTP.
// It reuses goroutines, since a new one spends a twentieth of a look-up growing its stack.
// Its zero value is ready to use.
type taskGroup struct {
	mu       sync.Mutex
	finished bool
	running  sync.WaitGroup
	// next hands a task to an idle worker.
	next        chan func()
	idleWorkers atomic.Int32
}

// start runs a task in the background. After finish nobody would wait for that, so the caller runs it.
func (g *taskGroup) start(task func()) {
	next, open := g.add()
	if !open {
		task()
		return
	}
	select {
	case next <- task:
	default:
		go g.work(task, next)
	}
}

// add counts a task as running, unless the group has finished.
func (g *taskGroup) add() (next chan func(), open bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.finished {
		return nil, false
	}
	if g.next == nil {
		g.next = make(chan func())
	}
	g.running.Add(1)
	return g.next, true
}

func (g *taskGroup) work(task func(), next <-chan func()) {
	for task != nil {
		task()
		g.running.Done()
		task = g.awaitTask(next)
	}
}

// awaitTask returns nil if the worker is not needed.
func (g *taskGroup) awaitTask(next <-chan func()) func() {
	defer g.idleWorkers.Add(-1)
	if g.idleWorkers.Add(1) > maxIdleWorkers {
		return nil
	}
	return <-next
}

// finish waits for the tasks in the background, and sends the workers away.
func (g *taskGroup) finish() {
	g.mu.Lock()
	next := g.next
	g.next = nil
	g.finished = true
	g.mu.Unlock()
	g.running.Wait()
	if next != nil {
		close(next)
	}
}
