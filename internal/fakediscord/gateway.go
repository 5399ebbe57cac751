package fakediscord

import (
	"errors"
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

	// patience bounds the waits that Discord itself sets no limit on.
	patience = 10 * time.Second
)

// gateway sends events to the connection that signed in last.
type gateway struct {
	mu      sync.Mutex
	links   map[*link]bool
	current *link
	online  chan struct{} // closed while there is a current link
	intents []discordgo.Intent
}

type link struct {
	socket   *websocket.Conn
	mu       sync.Mutex
	sequence int
}

func (l *link) send(op int, event string, data any) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.write(op, event, data)
}

func (l *link) write(op int, event string, data any) error {
	frame := object{"op": op, "d": data}
	if op == opDispatch {
		l.sequence++
		frame["s"], frame["t"] = l.sequence, event
	}
	return errors.Join(l.socket.SetWriteDeadline(time.Now().Add(patience)), l.socket.WriteJSON(frame))
}

// Intents lists the intents of each Identify so far.
func (s *Server) Intents() []discordgo.Intent {
	s.gateway.mu.Lock()
	defer s.gateway.mu.Unlock()
	return slices.Clone(s.gateway.intents)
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

// drop needs g.mu.
func (g *gateway) drop(l *link) {
	l.socket.Close()
	delete(g.links, l)
	if g.current == l {
		g.current, g.online = nil, make(chan struct{})
	}
}

type incomingFrame struct {
	Op   int `json:"op"`
	Data any `json:"d"`
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	g, l := &s.gateway, &link{socket: socket}
	g.mu.Lock()
	g.links[l] = true
	g.mu.Unlock()
	defer func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.drop(l)
	}()

	err = l.send(opHello, "", object{"heartbeat_interval": 41250})
	for err == nil {
		var frame incomingFrame
		if socket.ReadJSON(&frame) != nil {
			return
		}
		switch frame.Op {
		case opHeartbeat:
			err = l.send(opHeartbeatAck, "", nil)
		case opIdentify, opResume:
			err = s.signIn(l, frame)
		}
	}
}

func (s *Server) signIn(l *link, frame incomingFrame) error {
	data, _ := frame.Data.(object)
	token, _ := data["token"].(string)
	if strings.TrimPrefix(token, "Bot ") != Token {
		refusal := Rejection{Route: "gateway", Code: closeAuthenticationFailed, Reason: "Authentication failed."}
		s.reject(refusal)
		farewell := websocket.FormatCloseMessage(refusal.Code, refusal.Reason)
		return errors.Join(refusal, l.socket.WriteControl(websocket.CloseMessage, farewell, time.Now().Add(patience)))
	}

	// Holding the link keeps READY ahead of any event sent once the link is current.
	l.mu.Lock()
	defer l.mu.Unlock()
	g := &s.gateway
	g.mu.Lock()
	if g.current == nil {
		close(g.online)
	}
	g.current = l
	if frame.Op == opIdentify {
		intents, _ := data["intents"].(float64)
		g.intents = append(g.intents, discordgo.Intent(intents))
	}
	g.mu.Unlock()

	if frame.Op == opResume {
		sequence, _ := data["seq"].(float64)
		l.sequence = int(sequence)
		return l.write(opDispatch, "RESUMED", object{})
	}
	return l.write(opDispatch, "READY", object{
		"v": 9, "session_id": s.newID(), "user": botUser.wire(), "application": object{"id": AppID},
		"guilds": []object{{"id": GuildID, "unavailable": true}},
	})
}
