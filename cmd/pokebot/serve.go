package main

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/store"
)

var errNoToken = errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and put your bot's token in it " +
	"(the README says where to get one), or try the bot without one with `pokebot chat`")

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the Discord bot",
		Args:  cobra.NoArgs,
		RunE:  withSettings(func(cmd *cobra.Command, _ []string, s settings) error { return serve(cmd, s) }),
	}
}

func serve(cmd *cobra.Command, s settings) (err error) {
	if s.token == "" {
		return errNoToken
	}
	ctx, stop := untilStopped(cmd)
	defer stop()
	logger := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))

	db, err := store.Open(s.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	router := commands.New(commands.Config{Store: db, Logger: logger})
	return bot.Run(ctx, bot.Config{
		Token: s.token, GuildID: s.guildID, APIURL: s.apiURL,
		Commands: router.Definitions(), Handle: router.Handle, Logger: logger,
		Ready: func(inviteURL string) {
			fmt.Fprintf(cmd.OutOrStdout(), "pokebot is online. Add it to a server with this link:\n%s\n", inviteURL)
		},
	})
}
