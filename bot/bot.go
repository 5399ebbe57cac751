// Package bot carries interactions from Discord to a handler, and its replies back.
//
// [Run] registers the slash commands, opens the gateway with no intents and no cache, and answers
// each interaction in a goroutine of its own. A handler only returns a [commands.Reply]. One sender
// holds every reply within Discord's limits and lets it ping only the users it names, and neither
// the bot's token nor an interaction's appears in an error or a log line.
package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// Config says what to serve and where. Token and Handle are required.
type Config struct {
	// Token is the bot's token, with or without a "Bot " prefix.
	Token string
	// GuildID, when set, registers the commands in that server alone.
	GuildID string
	// APIURL is the origin of every REST call: https://discord.com by default.
	APIURL string
	// Commands replace those registered before. One is offered in DMs unless its DMPermission is false.
	Commands []*discordgo.ApplicationCommand
	// Handle answers an interaction, which always has its data and a user. It is called concurrently,
	// with a context that shutting down does not cancel.
	Handle func(context.Context, *discordgo.Interaction) commands.Reply
	// Logger is [slog.Default] by default.
	Logger *slog.Logger
	// Ready, when set, is called once the bot is online, with a link that adds it to a server.
	Ready func(inviteURL string)
}

// Run serves until ctx ends, finishes the interactions in flight, and returns nil. If the bot cannot
// start, the error names the cause and the cure.
func Run(ctx context.Context, cfg Config) error {
	if cfg.Handle == nil {
		return errors.New("bot: Config.Handle is nil")
	}
	api, err := newAPI(cfg.Token, cfg.APIURL)
	if err != nil {
		return err
	}
	defer api.transport.CloseIdleConnections()

	err = serve(ctx, api, cfg)
	switch {
	case err == nil || ctx.Err() != nil: // Being stopped while starting is no failure.
		return nil
	case errors.Is(err, errTokenRefused): // Scrubbing a placeholder such as "token" would garble the cure.
		return err
	default:
		return errors.New(api.scrub(err.Error()))
	}
}

func serve(ctx context.Context, api *api, cfg Config) error {
	logger := cmp.Or(cfg.Logger, slog.Default())
	appID, err := api.applicationID(ctx)
	if err != nil {
		return err
	}
	if err := api.register(ctx, appID, cfg.GuildID, cfg.Commands); err != nil {
		return err
	}

	responder := &responder{api: api, handle: cfg.Handle, logger: logger}
	var inFlight sync.WaitGroup
	defer inFlight.Wait()
	gateway, err := openGateway(ctx, api, logger, func(interaction *discordgo.Interaction) {
		inFlight.Go(func() { responder.answer(context.WithoutCancel(ctx), interaction) })
	})
	if err != nil {
		return err
	}
	defer gateway.close()

	if cfg.Ready != nil {
		cfg.Ready(inviteURL(appID))
	}
	<-ctx.Done()
	return nil
}
