// Package commands is what the bot says and does: every slash command, button, menu and form.
//
// A [Router] turns an interaction into a [Reply]. It holds no session and sends nothing, so Discord,
// the terminal chat and the tests all drive it alike. Whatever a reply confirms is on disk before
// [Router.Handle] returns.
//
// Each command has a file with its entry in the table of commands and its handlers, and most have a view
// file or package that words their replies. A handler changes the store in at most one transaction. It returns a
// refusal to tell the member what to do instead; any other error is a fault, logged and masked.
package commands

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	dexview "github.com/pokebot/pokebot/commands/internal/dex"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/envelope"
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
}

// Router answers interactions. It is safe for concurrent use.
type Router struct {
	store    *store.Store
	dex      func() *pokedex.Dex
	dexView  func() *dexview.View
	logger   *slog.Logger
	now      func() time.Time
	seed     func() [32]byte
	commands []command
	heavy    *pool
	// latestPuzzle saves making the same one again.
	latestPuzzle atomic.Pointer[datedPuzzle]
}

// New makes a Router.
func New(cfg Config) *Router {
	r := &Router{store: cfg.Store, dex: cfg.Dex, logger: cmp.Or(cfg.Logger, slog.Default()), now: cfg.Now, seed: cfg.Seed, heavy: newPool()}
	if r.dex == nil {
		r.dex = pokedex.Embedded
	}
	r.dexView = sync.OnceValue(func() *dexview.View { return &dexview.View{Dex: r.dex(), Scout: battle.NewScout(r.dex())} })
	if r.now == nil {
		r.now = time.Now
	}
	if r.seed == nil {
		r.seed = func() (seed [32]byte) {
			rand.Read(seed[:])
			return seed
		}
	}
	r.commands = []command{
		r.teamCommand(), r.battleCommand(), r.profileCommand(), r.historyCommand(), r.coachCommand(),
		r.leaderboardCommand(), r.gymCommand(), r.dailyCommand(), r.tournamentCommand(),
		r.pokedexCommand(), r.pokelistCommand(), r.pokerCommand(), r.settingsCommand(), r.privacyCommand(),
	}
	r.commands = append(r.commands, r.helpCommand())
	return r
}

// Definitions returns the slash commands, to be registered.
func (r *Router) Definitions() []*discordgo.ApplicationCommand {
	definitions := make([]*discordgo.ApplicationCommand, len(r.commands))
	for i, c := range r.commands {
		definitions[i] = c.definition()
	}
	return definitions
}

// Handle answers an interaction. There is always an answer: for a fault or a panic, a private apology.
func (r *Router) Handle(ctx context.Context, interaction *discordgo.Interaction) Reply {
	return mentioner{r.commands, envelope.FromContext(ctx).CommandIDs}.reply(r.handle(ctx, interaction))
}

func (r *Router) handle(ctx context.Context, interaction *discordgo.Interaction) Reply {
	req := &request{ctx: ctx, now: r.now()}
	reply, err := r.answer(req, interaction)
	if err == nil {
		return reply
	}
	refused, ok := errors.AsType[*refusal](err)
	if !ok {
		r.logger.Error("could not answer", "route", req.path(), "interaction", req.id, "error", err)
		refused = &refusal{text: "Sorry, something went wrong on my side. Please try again in a moment."}
		if errors.Is(err, store.ErrNotSaved) {
			refused.text = "I could not save that, so nothing has changed. My disk may be full: tell whoever runs me, and try again later."
		}
	}
	if req.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return Reply{Kind: ReplyChoices}
	}
	return Reply{Private: true, Content: refused.text, Rows: refused.rows}
}

func (r *Router) answer(req *request, interaction *discordgo.Interaction) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := req.decode(interaction); err != nil {
		return Reply{}, err
	}
	c := findCommand(r.commands, req.command)
	handle, sub := c.handlerFor(req), findCommand(c.subcommands, req.action)
	switch {
	case handle == nil:
		return Reply{}, errUnknownRoute
	case (c.serverOnly || sub.serverOnly) && req.server == "":
		return Reply{}, refuse("`/%s` works only in a server, where its records are kept. Type it in a channel there.", strings.TrimSpace(c.name+" "+sub.name))
	}
	if err := r.checkAllowed(req, c); err != nil {
		return Reply{}, err
	}
	return handle(req)
}
