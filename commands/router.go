// Package commands is what the bot says and does: every slash command, button, menu and form.
//
// A [Router] turns an interaction into a [Reply]. It holds no session and sends nothing, so Discord,
// the terminal chat and the tests all drive it alike. Whatever a reply confirms is on disk before
// [Router.Handle] returns.
//
// This package is only the front door. Each feature is a package under internal, and features.go lists them.
package commands

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/champion"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/pokepaste"
	"github.com/pokebot/pokebot/internal/sprites"
	"github.com/pokebot/pokebot/store"
)

// Config gives a Router what it works with. Only Store is required.
type Config struct {
	Store *store.Store
	// Dex gives the data for look-ups, when first needed. It is [pokedex.Embedded] by default.
	Dex func() *pokedex.Dex
	// Logger takes faults. It is [slog.Default] by default.
	Logger *slog.Logger
	// Now is [time.Now] by default.
	Now func() time.Time
	// Seed gives the seed of all that one interaction leaves to chance. By default it is unpredictable.
	Seed func() [32]byte
	// Sprites says where the pictures of Pokémon come from. By default there are none, and emblems are drawn.
	Sprites SpriteSource
	// Pastes fetches the teams that members link to. By default it asks pokepast.es.
	Pastes PasteClient
	// SketchPictures leaves blank the pictures that are drawn at every move. It makes tests quick.
	SketchPictures bool
}

// SpriteSource is an Origin to fetch sprites from and a Folder to keep them in, or a Folder alone to read them from.
type SpriteSource = sprites.Source

// PasteClient has the Origin of a site that answers as pokepast.es does, and a Timeout.
type PasteClient = pokepaste.Client

// withDefaults fills in what was left out.
func (cfg Config) withDefaults() Config {
	cfg.Logger = cmp.Or(cfg.Logger, slog.Default())
	if cfg.Dex == nil {
		cfg.Dex = pokedex.Embedded
	}
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	if cfg.Seed == nil {
		cfg.Seed = randomSeed
	}
	return cfg
}

func randomSeed() (seed [32]byte) {
	rand.Read(seed[:])
	return seed
}

// Router answers interactions. It is safe for concurrent use.
type Router struct {
	services *route.Services
	logger   *slog.Logger
	games    *game.Host
	roles    *champion.Keeper
	mux      *route.Mux
	paths    []string
	// commandIDs are those that came with the first interaction to have any. Edits need them too.
	commandIDs atomic.Pointer[map[string]string]
}

// New makes a Router.
func New(cfg Config) *Router { return newRouter(cfg, gameFeatures) }

func newRouter(cfg Config, games []gameFeature) *Router {
	cfg = cfg.withDefaults()
	services := &route.Services{Store: cfg.Store, Pool: route.NewPool(), Now: cfg.Now, Seed: cfg.Seed}
	host := game.NewHost(services, cfg.Logger)
	services.Artist = picture.NewArtist(sprites.NewLibrary(cfg.Sprites, cfg.Logger), host.Workload())
	services.Artist.Sketches = cfg.SketchPictures
	roles := champion.NewKeeper(cfg.Store, cfg.Logger)
	mux := route.NewMux(features(cfg, host, roles, games)...)
	return &Router{services: services, logger: cfg.Logger, games: host, roles: roles, mux: mux, paths: mux.CommandPaths()}
}

// Definitions returns the slash commands, and the user commands of a member's menu, to be registered.
func (r *Router) Definitions() []*discordgo.ApplicationCommand {
	var definitions []*discordgo.ApplicationCommand
	for _, command := range r.mux.Commands() {
		definitions = append(definitions, command.Definition())
		if shortcut := command.ShortcutDefinition(); shortcut != nil {
			definitions = append(definitions, shortcut)
		}
	}
	return definitions
}

// UserInstall names the commands that need no bot in the server, and so are offered to a member who
// installs the application for themselves.
func (r *Router) UserInstall() []string {
	var names []string
	for _, command := range r.mux.Commands() {
		if !command.Policy.UserInstall {
			continue
		}
		names = append(names, command.Name)
		if command.Shortcut.Label != "" {
			names = append(names, command.Shortcut.Label)
		}
	}
	return names
}

// Handle answers an interaction. There is always an answer: for a fault or a panic, a private apology.
// If the reply has an OnSent, the caller must call it.
func (r *Router) Handle(ctx context.Context, interaction Interaction) Reply {
	if r.commandIDs.Load() == nil && len(interaction.CommandIDs) > 0 {
		r.commandIDs.Store(new(interaction.CommandIDs))
	}
	req := new(route.Request)
	reply, err := r.answer(ctx, req, interaction)
	if err != nil {
		reply = r.explain(req, err)
	}
	return req.Watched(r.withMentions(reply))
}

func (r *Router) answer(ctx context.Context, req *route.Request, interaction Interaction) (reply ui.Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := req.Decode(ctx, r.services, interaction); err != nil {
		return ui.Reply{}, err
	}
	return r.mux.Handle(req)
}

// explain shows a refusal as it is. A fault is logged, and masked.
func (r *Router) explain(req *route.Request, err error) ui.Reply {
	refusal, refused := errors.AsType[*route.RefusalError](err)
	if !refused {
		r.logger.Error("could not answer", "route", req.Path, "interaction", req.ID, "error", err)
	}
	switch {
	case req.Kind == discordgo.InteractionApplicationCommandAutocomplete:
		return ui.Choices()
	case refused:
		return refusal.Reply()
	case errors.Is(err, store.ErrNotSaved):
		return ui.Whisper("I could not save that, so nothing has changed. My disk may be full: tell whoever runs me, and try again later.")
	default:
		return ui.Whisper("Sorry, something went wrong on my side. Please try again in a moment.")
	}
}

// withMentions makes the commands that a reply names tappable.
func (r *Router) withMentions(reply Reply) Reply {
	mentions := ui.Mentioner{Paths: r.paths}
	if ids := r.commandIDs.Load(); ids != nil {
		mentions.IDs = *ids
	}
	reply.Content = mentions.Text(reply.Content)
	reply.Embeds = mentions.Embeds(reply.Embeds)
	followUps := reply.FollowUps
	reply.FollowUps = nil
	for _, followUp := range followUps {
		reply.FollowUps = append(reply.FollowUps, r.withMentions(followUp))
	}
	return reply
}
