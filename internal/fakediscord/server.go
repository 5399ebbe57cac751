// Package fakediscord is a Discord on loopback, gateway and REST, for a real client to talk to.
// It refuses what Discord's documented limits refuse, and lets a test or a load tool act as members:
//
//	discord := fakediscord.New(fakediscord.Config{Record: true})
//	defer discord.Close()
//	// Start the bot with discord.URL and fakediscord.Token.
//	ash, misty := discord.Member("ash"), discord.Member("misty")
//	challenge, err := ash.Command("battle", fakediscord.Options{"opponent": misty})
//	result, err := misty.Press(challenge.Message, "Accept")
//	fmt.Println(result.Message.Text())
//
// Commands and messages outlast the bot's connection, so a bot may be stopped and started again.
// Everything is safe for concurrent use.
package fakediscord

import (
	"cmp"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// The one application that a [Server] knows, and the place where members start out.
const (
	// Token is the only bot token accepted.
	Token = "fake.bot.token"
	// AppID is the id of the application and of its bot user.
	AppID     = "100000000000000001"
	GuildID   = "100000000000000002"
	ChannelID = "100000000000000003"
	// categoryID is the category of every channel that is not a thread.
	categoryID = "100000000000000004"
)

// Config adjusts a [Server]. The zero value behaves as Discord does and records no payloads.
type Config struct {
	// Record keeps every accepted payload for [Server.Accepted].
	Record bool
	// Deadline is the time allowed for a first response: 3 s by default.
	Deadline time.Duration
	// TokenLife is the time allowed for follow-ups and edits: 15 minutes by default.
	TokenLife time.Duration
	// Heartbeat is the interval that the gateway asks for: 41.25 s by default.
	Heartbeat time.Duration
	// Shards and Concurrency are 1 by default, and Identifies, which are those left for the day, 1000.
	Shards, Concurrency, Identifies int
	// TLS serves HTTPS, with HTTP/2, under the certificate in [Server.Roots].
	TLS bool
	// PublicKey, in hexadecimal, and InteractionsURL are what the application says of itself.
	// Members' actions go to the gateway whatever they are, until [Server.PostTo] is called.
	PublicKey, InteractionsURL string
	// NoUserInstall is for an application whose owner has not let members install it for themselves.
	NoUserInstall bool
	// NullLists takes null for an empty list, as plain discordgo and earlier releases send it.
	NullLists bool
	// FormRows takes a form whose inputs are in action rows, as the last release sends it.
	FormRows bool
}

// Server is a running fake.
type Server struct {
	// URL is the origin of the REST API.
	URL string

	config      Config
	http        *httptest.Server
	gateway     gateway
	guild       *guild
	idCounter   atomic.Uint64
	clockOffset atomic.Int64 // from the local clock, in nanoseconds
	restConns   sync.Map     // the open *freezableConn, as keys
	skimming    atomic.Bool
	exchanges   sync.Map               // interaction token → *Exchange
	messages    *sync.Map              // message id → weak.Pointer[history]
	postingTo   atomic.Pointer[string] // nil while actions go to the gateway
	poster      http.Transport
	interceptor atomic.Pointer[func(Call) Mishap]

	mu           sync.RWMutex
	commands     map[string][]Command // by server id; "" holds the global ones
	userIDs      map[string]string    // by name
	channels     map[string]channel   // by id
	channelPosts []channelPost
	rejected     []Rejection
	accepted     []Payload
	leaks        []error
}

// Payload is the JSON of a request that was accepted.
type Payload struct {
	Method string
	// Route is the path as Discord's API description spells it, with its {placeholders}.
	Route string
	Body  []byte
	// Path is the one that was asked for, and Protocol the version of HTTP.
	Path, Protocol string
}

// New starts a fake on a free loopback port.
func New(config Config) *Server {
	config.Deadline = cmp.Or(config.Deadline, 3*time.Second)
	config.TokenLife = cmp.Or(config.TokenLife, 15*time.Minute)
	config.Heartbeat = cmp.Or(config.Heartbeat, 41250*time.Millisecond)
	s := &Server{config: config, commands: map[string][]Command{}, userIDs: map[string]string{}}
	s.messages = new(sync.Map)
	s.guild = newGuild()
	s.channels = map[string]channel{}
	s.poster.MaxIdleConnsPerHost = 100
	s.gateway.links = map[*link]bool{}
	s.gateway.online = make(chan struct{})
	s.http = httptest.NewUnstartedServer(s.routes())
	if config.TLS {
		s.URL = "https://" + s.http.Listener.Addr().String()
		s.startTLS()
	} else {
		s.URL = "http://" + s.http.Listener.Addr().String()
		s.http.Start()
	}
	return s
}

// Close drops every connection and stops listening.
func (s *Server) Close() {
	s.http.Close()
	s.Disconnect()
	s.poster.CloseIdleConnections()
	if leaks := s.TakeLeaks(); leaks != nil {
		panic(errors.Join(leaks...))
	}
}

// Skim makes the server take a new message with an embed unread, and give an empty one in its place.
// Reading is Discord's work, which a load test should not charge to a bot on the same processors.
func (s *Server) Skim(on bool) { s.skimming.Store(on) }

// Commands returns what is registered in one server alone or, given "", globally.
func (s *Server) Commands(guildID string) []Command {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.commands[guildID])
}

// CommandID returns the id that registration gave a slash command, or "" if there is none of that name.
func (s *Server) CommandID(name string) string {
	for _, command := range slices.Concat(s.Commands(GuildID), s.Commands("")) {
		if command.Name == name && command.Type <= discordgo.ChatApplicationCommand {
			return command.ID
		}
	}
	return ""
}

// Rejected lists every request that was refused, in order.
func (s *Server) Rejected() []Rejection {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.rejected)
}

// Accepted lists every payload that was accepted, in order, if [Config.Record] is set.
func (s *Server) Accepted() []Payload {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Clone(s.accepted)
}
