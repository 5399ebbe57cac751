package main

import (
	"cmp"
	"errors"
	"log/slog"
	"time"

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

// chatBackups is the plan for a chat's database, which has no daily backups.
func chatBackups(database string) backupPlan {
	return backupPlan{Backups: store.Backups{Database: database}}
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
	if err := chatBackups(database).rotate(time.Now()); err != nil {
		logger.Warn("cannot delete the chat's old copies", "error", err)
	}
	router := commands.New(commands.Config{Store: db, Dex: dex, Sprites: s.sprites, Logger: logger, Now: clock.Now})
	return chat.Run(ctx, chat.Config{
		Commands: router.Definitions(), Handle: router.Handle, Start: router.Start, Tick: router.Tick,
		Now: clock.Now, Advance: clock.Advance,
		In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Err: cmd.ErrOrStderr(),
	})
}
