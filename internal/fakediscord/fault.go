package fakediscord

import (
	"time"

	"github.com/gorilla/websocket"
)

// Moment is a point in a gateway connection's life.
type Moment uint8

// The moments. At each but WhenOnline, a fault takes the place of the usual answer.
const (
	BeforeHello Moment = iota + 1
	AtSignIn
	WhenOnline
	AtHeartbeat
)

// Fault is what goes wrong with one connection. With nothing but When, the gateway says nothing.
type Fault struct {
	When Moment
	// Op is an opcode to send, with Resumable as its data.
	Op        int
	Resumable bool
	// Close is a code to close with, and Cut drops the connection without one.
	Close int
	Cut   bool
	// Delay, at sign-in, holds READY or RESUMED back for so long, while heartbeats are answered.
	// The connection is sound after that.
	Delay time.Duration
	// Mute, at sign-in, leaves heartbeats unanswered too.
	Mute bool
}

// BreakResumeHost gives a fault to every later connection to the address that READY names for resuming.
func (s *Server) BreakResumeHost(fault Fault) {
	s.gateway.mu.Lock()
	defer s.gateway.mu.Unlock()
	s.gateway.resumeHostFault = fault
}

// Misbehave gives each of the next connections a fault. Members' actions wait for a sound one.
func (s *Server) Misbehave(faults ...Fault) {
	s.gateway.mu.Lock()
	defer s.gateway.mu.Unlock()
	s.gateway.faults = append(s.gateway.faults, faults...)
}

// strike reports whether the link's fault belongs to this moment. A write fails only if the bot has left already.
func (l *link) strike(now Moment) bool {
	switch {
	case l.fault.When != now:
		return false
	case l.fault.Op != 0:
		_ = l.send(l.fault.Op, "", l.fault.Resumable)
	case l.fault.Close != 0:
		_ = l.close(l.fault.Close)
	case l.fault.Cut:
		l.socket.Close()
	}
	return true
}

func (l *link) close(code int) error {
	return l.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(patience))
}
