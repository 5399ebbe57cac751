package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/cmd/internal/dexapi"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/store"
)

var (
	errNoToken = errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and put your bot's token in it " +
		"(the README says where to get one), or try the bot without one with `pokebot chat`")
	errNoListener = errors.New("DISCORD_PUBLIC_KEY is set, so interactions come over HTTP, but POKEBOT_HTTP_ADDR is off; change one of them")
)

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the Discord bot and the HTTP listener",
		Args:  cobra.NoArgs,
		RunE:  withSettings(func(cmd *cobra.Command, _ []string, s settings) error { return serve(cmd, s) }),
	}
}

func (s settings) botConfig() (bot.Config, error) {
	cfg := bot.Config{Token: s.token, GuildID: s.guildID, APIURL: s.apiURL, PublicKey: s.publicKey}
	switch {
	case s.token == "":
		return cfg, errNoToken
	case s.publicKey != "" && s.httpAddr == "":
		return cfg, errNoListener
	}
	return cfg, nil
}

func serve(cmd *cobra.Command, s settings) (err error) {
	cfg, err := s.botConfig()
	if err != nil {
		return err
	}
	meters := newMetrics()
	output := s.logHandler(cmd.ErrOrStderr())
	repeats := newRepeats(output)
	defer repeats.sumUp()
	logger := slog.New(meters.countingLogs(repeatFilter{output, repeats}))
	logger.Info("paths in use", s.paths()...)

	dex, err := s.dex()
	if err != nil {
		return err
	}
	ctx, stop := untilStopped(cmd)
	defer stop()
	if err := refuseLostDatabase(s); err != nil {
		return err
	}
	db, err := store.OpenWith(s.database, store.Options{BackupDir: s.backups.Folder, Logger: slog.New(output)})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	router := commands.New(commands.Config{Store: db, Dex: dex, Sprites: s.sprites, Logger: logger})
	cfg.Handle = meters.timing(router.Handle)
	cfg.Commands, cfg.Logger, cfg.Observe = router.Definitions(), logger, meters.observe
	cfg.UserInstall = router.UserInstall()
	cfg.Ready = func(inviteURL string) {
		fmt.Fprintf(cmd.OutOrStdout(), "pokebot is online. Add it to a server with this link:\n%s\n", inviteURL)
	}
	discord, err := bot.New(cfg)
	if err != nil {
		return err
	}
	var listener net.Listener
	if s.httpAddr != "" {
		if listener, err = listen(s.httpAddr); err != nil {
			return err
		}
		logger.Info("listening", "address", listener.Addr().String())
	}

	stopGames := router.Start(discord)
	defer stopGames()

	upkeep := maintenance{db: db, backups: s.backups, chat: chatBackups(s.chatDatabase()), logger: logger}
	// The first part to fail stops the rest, and all have finished before the store closes.
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return discord.Run(ctx) })
	for _, chore := range []func(context.Context){db.AnswerBackups, upkeep.run, repeats.run} {
		parts.Go(func() error { chore(ctx); return nil })
	}
	if listener != nil {
		own := meters.routes(discord.Online)
		if s.publicKey != "" {
			own["/interactions"] = discord
		}
		parts.Go(func() error { return serveHTTP(ctx, listener, beside(own, dexapi.New(dex))) })
	}
	return parts.Wait()
}

// beside serves some exact paths and leaves the rest to the Pokédex. A ServeMux would redirect names that look like unclean paths.
func beside(own map[string]http.Handler, rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if handler, ok := own[r.URL.Path]; ok {
			handler.ServeHTTP(w, r)
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}
