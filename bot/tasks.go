package bot

import "sync"

// taskGroup is a WaitGroup to which work may come while it is being waited for, as it can over HTTP.
type taskGroup struct {
	mu       sync.Mutex
	finished bool
	running  sync.WaitGroup
}

// start runs a task in the background. After finish nobody would wait for that, so the caller runs it.
func (g *taskGroup) start(task func()) {
	g.mu.Lock()
	if g.finished {
		g.mu.Unlock()
		task()
		return
	}
	g.running.Go(task)
	g.mu.Unlock()
}

// finish waits for the tasks in the background.
func (g *taskGroup) finish() {
	g.mu.Lock()
	g.finished = true
	g.mu.Unlock()
	g.running.Wait()
}
