package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const openTimeout = 20 * time.Second

// gateway is the connection over which interactions arrive. discordgo reopens it when it drops.
type gateway struct {
	session       *discordgo.Session
	stopReceiving func()
	// cut closes the socket under discordgo, and lets no other be opened.
	cut context.CancelFunc
}

// openGateway connects, and calls receive for each interaction. receive must not block.
func openGateway(ctx context.Context, api *api, logger *slog.Logger, receive func(*discordgo.Interaction)) (*gateway, error) {
	life, cut := context.WithCancel(context.WithoutCancel(ctx))
	session := api.botSession()
	session.Identify.Intents = discordgo.IntentsNone
	session.Dialer = dialer(life)
	// Events are handled in line, so that removing the handler waits for a call under way.
	session.SyncEvents = true
	g := &gateway{session: session, cut: cut}
	g.stopReceiving = session.AddHandler(func(_ *discordgo.Session, event *discordgo.InteractionCreate) {
		receive(event.Interaction)
	})

	// A heartbeat that meets the closed socket would otherwise reconnect after shutdown.
	stayClosed := sync.OnceFunc(func() { session.ShouldReconnectOnError = false })
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		if ctx.Err() != nil {
			stayClosed()
			return
		}
		logger.Warn("lost the connection to Discord; reconnecting")
	})
	session.AddHandler(func(*discordgo.Session, *discordgo.Resumed) { logger.Info("reconnected to Discord") })

	// Open takes no context, and waits for ever on a silent server.
	opening, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	defer context.AfterFunc(opening, cut)()
	if err := session.Open(); err != nil {
		cut()
		err = cmp.Or(opening.Err(), err) // After a timeout, err tells only of the socket that was cut.
		return nil, fmt.Errorf("cannot open Discord's gateway (%w): check that the network allows WebSocket connections, and https://discordstatus.com", err)
	}
	return g, nil
}

// dialer makes sockets that close when life ends.
func dialer(life context.Context) *websocket.Dialer {
	return &websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: openTimeout,
		NetDial: func(network, address string) (net.Conn, error) {
			socket, err := (&net.Dialer{Timeout: openTimeout}).DialContext(life, network, address)
			if err == nil {
				context.AfterFunc(life, func() { socket.Close() })
			}
			return socket, err
		},
	}
}

// close says goodbye, which discordgo takes a second over. Afterwards receive is not called again.
func (g *gateway) close() {
	defer g.cut()
	// Close waits for a reconnection under way, which may be stuck on a silent server.
	defer time.AfterFunc(2*time.Second, g.cut).Stop()
	g.session.Close()
	g.stopReceiving()
}
