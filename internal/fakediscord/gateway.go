package fakediscord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	opDispatch     = 0
	opHeartbeat    = 1
	opIdentify     = 2
	opResume       = 6
	opHello        = 10
	opHeartbeatAck = 11

	closeAuthenticationFailed = 4004

	// resumePath stands for the host that Discord names for resuming.
	resumePath = "/resume"

	// patience bounds the waits that Discord itself sets no limit on. Only a failing test waits it out.
	patience = time.Minute
)

// gateway sends events to the connection that signed in last, of those without a fault.
type gateway struct {
	mu              sync.Mutex
	links           map[*link]bool
	current         *link
	online          chan struct{} // closed while there is a current link
	signIns         []SignIn
	faults          []Fault
	resumeHostFault Fault
	missed          []json.RawMessage // interactions to replay at the next resume
}

type link struct {
	socket   *websocket.Conn
	fault    Fault
	mu       sync.Mutex
	sequence int
}

func (l *link) send(op int, event string, data any) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.write(op, event, data)
}

func (l *link) write(op int, event string, data any) error {
	// An interaction is encoded already, and to marshal it would be to read it all again.
	payload, encoded := data.(json.RawMessage)
	if !encoded {
		var err error
		if payload, err = json.Marshal(data); err != nil {
			return err
		}
	}
	frame := fmt.Appendf(nil, `{"op":%d,`, op)
	if op == opDispatch {
		l.sequence++
		frame = fmt.Appendf(frame, `"s":%d,"t":%q,`, l.sequence, event)
	}
	frame = slices.Concat(frame, []byte(`"d":`), payload, []byte("}"))
	return errors.Join(l.socket.SetWriteDeadline(time.Now().Add(patience)), l.socket.WriteMessage(websocket.TextMessage, frame))
}

// SignIn is an Identify or a Resume that the gateway received.
type SignIn struct {
	At      time.Time
	Resume  bool
	Intents discordgo.Intent
	// Shard is an Identify's number and count, and Sequence a Resume's last event.
	Shard    [2]int
	Sequence int `json:"seq"`
	Token    string
	// Version is the version of the API that the connection asked for.
	Version string
}

// SignIns lists those so far.
func (s *Server) SignIns() []SignIn {
	s.gateway.mu.Lock()
	defer s.gateway.mu.Unlock()
	return slices.Clone(s.gateway.signIns)
}

// Intents lists the intents of each Identify so far.
func (s *Server) Intents() (intents []discordgo.Intent) {
	for _, signIn := range s.SignIns() {
		if !signIn.Resume {
			intents = append(intents, signIn.Intents)
		}
	}
	return intents
}

// Disconnect cuts every gateway connection without a word, as a failing network does.
func (s *Server) Disconnect() {
	s.gateway.mu.Lock()
	defer s.gateway.mu.Unlock()
	for l := range s.gateway.links {
		s.gateway.drop(l)
	}
}

// Dispatch sends any event to the bot, first waiting for one to connect.
func (s *Server) Dispatch(event string, data any) error {
	l, err := s.gateway.await()
	if err != nil {
		return err
	}
	return l.send(opDispatch, event, data)
}

func (g *gateway) await() (*link, error) {
	for {
		g.mu.Lock()
		current, online := g.current, g.online
		g.mu.Unlock()
		if current != nil {
			return current, nil
		}
		select {
		case <-online:
		case <-time.After(patience):
			return nil, errors.New("no bot is connected to the gateway")
		}
	}
}

func (g *gateway) keepForResume(event json.RawMessage) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.missed = append(g.missed, event)
}

func (g *gateway) takeMissed() []json.RawMessage {
	g.mu.Lock()
	defer g.mu.Unlock()
	missed := g.missed
	g.missed = nil
	return missed
}

func (g *gateway) makeCurrent(l *link) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.links[l] { // It has closed already.
		return
	}
	if g.current == nil {
		close(g.online)
	}
	g.current = l
}

// drop needs g.mu.
func (g *gateway) drop(l *link) {
	l.socket.Close()
	delete(g.links, l)
	if g.current == l {
		g.current, g.online = nil, make(chan struct{})
	}
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, http.Header{"Date": {s.date()}})
	if err != nil {
		return
	}
	g, l := &s.gateway, &link{socket: socket}
	g.mu.Lock()
	g.links[l] = true
	if len(g.faults) > 0 {
		l.fault, g.faults = g.faults[0], g.faults[1:]
	} else if strings.HasPrefix(r.URL.Path, resumePath) {
		l.fault = g.resumeHostFault
	}
	g.mu.Unlock()
	defer func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.drop(l)
	}()

	if !l.strike(BeforeHello) {
		err = l.send(opHello, "", object{"heartbeat_interval": s.config.Heartbeat.Milliseconds()})
	}
	for err == nil {
		var frame struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		if socket.ReadJSON(&frame) != nil {
			return
		}
		switch {
		case frame.Op == opHeartbeat && !l.fault.Mute && !l.strike(AtHeartbeat):
			err = l.send(opHeartbeatAck, "", nil)
		case frame.Op == opIdentify, frame.Op == opResume:
			signIn := SignIn{At: time.Now(), Resume: frame.Op == opResume, Version: r.URL.Query().Get("v")}
			if err = json.Unmarshal(frame.Data, &signIn); err == nil {
				err = s.signIn(l, signIn)
			}
		}
	}
}

func (s *Server) signIn(l *link, signIn SignIn) error {
	if strings.TrimPrefix(signIn.Token, "Bot ") != Token {
		rejection := Rejection{Route: "gateway", Code: closeAuthenticationFailed, Reason: "Authentication failed."}
		s.reject(rejection)
		return errors.Join(rejection, l.close(rejection.Code))
	}
	g := &s.gateway
	g.mu.Lock()
	g.signIns = append(g.signIns, signIn)
	g.mu.Unlock()
	if l.fault.Delay > 0 {
		time.AfterFunc(l.fault.Delay, func() { _ = s.welcome(l, signIn) }) // It fails only if the bot has left.
		return nil
	}
	if l.strike(AtSignIn) {
		return nil
	}
	if err := s.welcome(l, signIn); err != nil {
		return err
	}
	l.strike(WhenOnline)
	return nil
}

func (s *Server) welcome(l *link, signIn SignIn) error {
	// Holding the link keeps READY ahead of any event sent once the link is current.
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.fault == (Fault{}) || l.fault.Delay > 0 {
		s.gateway.makeCurrent(l)
	}
	if signIn.Resume {
		l.sequence = signIn.Sequence
		for _, event := range s.gateway.takeMissed() {
			if err := l.write(opDispatch, "INTERACTION_CREATE", event); err != nil {
				return err
			}
		}
		return l.write(opDispatch, "RESUMED", object{})
	}
	return l.write(opDispatch, "READY", object{
		"v": 10, "session_id": s.newID(), "user": botUser.wire(), "application": object{"id": AppID},
		"guilds": []object{{"id": GuildID, "unavailable": true}}, "resume_gateway_url": s.socketOrigin() + resumePath,
	})
}
