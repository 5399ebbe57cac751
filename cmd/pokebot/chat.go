package main

import (
	"cmp"
	"errors"
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/cmd/internal/chat"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/store"
)

func chatCommand() *cobra.Command {
	var database string
	cmd := &cobra.Command{
		Use:   "chat",
		Short: "Use the bot's commands in the terminal, with no token",
		Args:  cobra.NoArgs,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			return runChat(cmd, s, cmp.Or(database, s.chatDatabase()))
		}),
	}
	cmd.Flags().StringVar(&database, "db", "", "the chat's database `file` (default: POKEBOT_DB with -chat before its extension)")
	return cmd
}

func runChat(cmd *cobra.Command, s settings, database string) (err error) {
	dex, err := s.dex()
	if err != nil {
		return err
	}
	ctx, stop := untilStopped(cmd)
	defer stop()

	db, err := store.Open(database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	var clock chat.Clock
	logger := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	router := commands.New(commands.Config{Store: db, Dex: dex, Logger: logger, Now: clock.Now})
	return chat.Run(ctx, chat.Config{
		Commands: router.Definitions(), Handle: router.Handle, Start: router.Start, Tick: router.Tick,
		Now: clock.Now, Advance: clock.Advance,
		In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Err: cmd.ErrOrStderr(),
	})
}
