package delivery

import "github.com/pokebot/pokebot/commands/internal/ui"

// maxAside bounds the views that wait for sprites, so that most senders are always free for other games.
const maxAside = senders / 4

// drawing has edits take turns to be drawn. Many wait on the network at once, but to draw more
// than there are processors would only hold memory, and keep the store's writer from its turn.
type drawing struct {
	// turns has a token for each edit that may start to be drawn, and aside one for each view that is waiting.
	turns, aside chan struct{}
}

func newDrawing(processors int) drawing {
	d := drawing{turns: make(chan struct{}, processors+maxAside), aside: make(chan struct{}, maxAside)}
	for range processors {
		d.turns <- struct{}{}
	}
	return d
}

func (d drawing) inTurn(view func() ui.Reply) ui.Reply {
	<-d.turns
	defer func() { d.turns <- struct{}{} }()
	return view()
}

// StepAside lets one more edit be drawn for as long as a view waits. If many are waiting already, it does not call wait.
func (c *Courier) StepAside(wait func()) {
	select {
	case c.drawing.aside <- struct{}{}:
	default:
		return
	}
	c.drawing.turns <- struct{}{}
	wait()
	<-c.drawing.turns
	<-c.drawing.aside
}

// Overloaded reports whether more messages are out of date than can be sent at once.
func (c *Courier) Overloaded() bool {
	c.outbox.mu.Lock()
	defer c.outbox.mu.Unlock()
	return len(c.outbox.claims) > senders
}
