package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	maxFrameSize = 8 << 20
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errStuck          = errors.New("no answer in time")
	errNeverReady     = errors.New("the gateway answers, but does not start the session")
	errDeaf           = errors.New("a heartbeat went unanswered")
)

// connection is one socket of a shard, from dialling to its end.
type connection struct {
	*shard
	// turn is nil if the connection is to resume.
	turn   *turn
	socket *websocket.Conn
	// frame is reused for each event that is read.
	frame bytes.Buffer
	// end closes the socket, and the first cause is the one that is reported.
	end context.CancelCauseFunc
	// Until the connection is online, silence ends it if nothing is heard, and deadline whatever is.
	silence, deadline *time.Timer
	// stopProbing ends the extra heartbeats of signing in.
	stopProbing context.CancelFunc

	writing    sync.Mutex
	heartbeats sync.WaitGroup
	lastSeen   atomic.Int64
	unanswered atomic.Bool
	onlineAt   time.Time
}

// connect runs one connection, and returns how long it was online and why it ended.
func (s *shard) connect(parent context.Context, turn *turn) (time.Duration, error) {
	ctx, end := context.WithCancelCause(parent)
	c := &connection{shard: s, turn: turn, end: end, stopProbing: func() {}}
	c.silence = time.AfterFunc(s.Timing.Connect, func() { end(errStuck) })
	defer c.silence.Stop()
	c.deadline = time.AfterFunc(s.Timing.Ready, func() { end(errNeverReady) })
	defer c.deadline.Stop()
	c.lastSeen.Store(s.session.sequence)

	err := c.dial(ctx)
	if err == nil {
		defer c.socket.Close()
		context.AfterFunc(ctx, func() { c.hangUp(parent.Err() != nil) })
	}
	for err == nil {
		var event discordgo.Event
		if err = c.read(&event); err == nil {
			err = c.handle(ctx, &event)
		}
	}
	end(err)
	c.heartbeats.Wait()
	if c.onlineAt.IsZero() {
		return 0, context.Cause(ctx)
	}
	s.online.Add(-1)
	return time.Since(c.onlineAt), context.Cause(ctx)
}

func (c *connection) read(event *discordgo.Event) error {
	_, frame, err := c.socket.NextReader()
	if err != nil {
		return err
	}
	c.frame.Reset()
	if _, err := c.frame.ReadFrom(frame); err != nil {
		return err
	}
	return json.Unmarshal(c.frame.Bytes(), event)
}

func (c *connection) dial(ctx context.Context) (err error) {
	address := strings.TrimSuffix(cmp.Or(c.session.address, c.url), "/") + "/?encoding=json&v=" + APIVersion
	release := func() bool { return false }
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, TLSClientConfig: c.TLS, NetDial: func(network, host string) (net.Conn, error) {
		raw, err := new(net.Dialer).DialContext(ctx, network, host)
		if err == nil { // The handshake does not watch ctx.
			release = context.AfterFunc(ctx, func() { raw.Close() })
		}
		return raw, err
	}}
	socket, response, err := dialer.DialContext(ctx, address, nil)
	if release(); response != nil {
		response.Body.Close()
	}
	if err != nil {
		c.session.address = "" // The host for resuming may be the one that is down.
		return err
	}
	c.Handshake(response.Header)
	c.session.failedResumes++
	c.socket = socket
	socket.SetReadLimit(maxFrameSize)
	return nil
}

// hangUp says goodbye only for good, since a normal close ends the session.
func (c *connection) hangUp(forGood bool) {
	if forGood {
		_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(time.Second))
	}
	c.socket.Close()
}

func (c *connection) handle(ctx context.Context, event *discordgo.Event) error {
	if c.onlineAt.IsZero() {
		c.silence.Reset(c.Timing.Connect)
	}
	switch event.Operation {
	case opHello:
		var hello struct {
			Milliseconds float64 `json:"heartbeat_interval"`
		}
		if err := json.Unmarshal(event.RawData, &hello); err != nil || hello.Milliseconds < 1 {
			return fmt.Errorf("cannot read the gateway's greeting %.100q", event.RawData)
		}
		c.heartbeats.Go(func() { c.end(c.beat(ctx, time.Duration(hello.Milliseconds)*time.Millisecond)) })
		c.startProbing(ctx)
		return c.signIn()
	case opHeartbeat:
		return c.sendHeartbeat()
	case opHeartbeatAck:
		c.unanswered.Store(false)
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := string(event.RawData) == "true"; !resumable {
			c.session = session{}
		}
		return errInvalidSession
	case opDispatch:
		c.dispatch(event)
	}
	return nil
}

func (c *connection) signIn() error {
	if c.turn == nil {
		return c.send(opResume, map[string]any{"token": c.Token, "session_id": c.session.id, "seq": c.session.sequence})
	}
	c.turn.spend()
	return c.send(opIdentify, map[string]any{
		"token": c.Token, "intents": discordgo.IntentsNone, "shard": [2]int{c.number, c.count},
		"properties": map[string]string{"os": runtime.GOOS, "browser": "pokebot", "device": "pokebot"},
	})
}

func (c *connection) dispatch(event *discordgo.Event) {
	c.session.sequence = max(c.session.sequence, event.Sequence)
	c.lastSeen.Store(c.session.sequence)
	switch event.Type {
	case "READY":
		var ready struct {
			ID      string `json:"session_id"`
			Address string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(event.RawData, &ready) // Without an id the next connection identifies.
		c.session.id, c.session.address = ready.ID, ready.Address
		c.goOnline()
	case "RESUMED":
		c.goOnline()
	case "INTERACTION_CREATE":
		c.Receive(event.RawData)
	}
}

func (c *connection) goOnline() {
	c.silence.Stop()
	c.deadline.Stop()
	c.stopProbing()
	c.session.failedResumes = 0
	if c.onlineAt.IsZero() {
		c.onlineAt = time.Now()
		if int(c.online.Add(1)) == c.count {
			c.Connected()
		}
	}
}

// startProbing sends extra heartbeats while signing in. The usual ones are too rare to tell a
// gateway that is slow from one that is dead.
func (c *connection) startProbing(ctx context.Context) {
	ctx, c.stopProbing = context.WithCancel(ctx)
	c.heartbeats.Go(func() {
		for Sleep(ctx, c.Timing.Connect/3) {
			if err := c.sendHeartbeat(); err != nil {
				c.end(err)
			}
		}
	})
}

func (c *connection) beat(ctx context.Context, interval time.Duration) error {
	// Discord asks for a random first wait, so that bots which reconnect together do not beat together.
	for wait := rand.N(interval); Sleep(ctx, wait); wait = interval {
		if c.unanswered.Swap(true) {
			return errDeaf
		}
		if err := c.sendHeartbeat(); err != nil {
			return err
		}
	}
	return nil
}

func (c *connection) sendHeartbeat() error {
	if sequence := c.lastSeen.Load(); sequence > 0 {
		return c.send(opHeartbeat, sequence)
	}
	return c.send(opHeartbeat, nil)
}

func (c *connection) send(op int, data any) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	return errors.Join(c.socket.SetWriteDeadline(time.Now().Add(c.Timing.Connect)), c.socket.WriteJSON(map[string]any{"op": op, "d": data}))
}
