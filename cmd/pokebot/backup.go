package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/store"
)

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return errors.New("name one file, as in: " + cmd.CommandPath() + " saved.db")
	}
	return nil
}

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Write a compacted, checked copy of the database, whether or not the bot is running",
		Args:  oneFile,
		RunE: withSettings(func(cmd *cobra.Command, args []string, s settings) error {
			ctx, stop := untilStopped(cmd)
			defer stop()
			if err := store.Backup(ctx, s.database, args[0]); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Backed up %s to %s.\n", s.database, args[0])
			return nil
		}),
	}
}

func restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the database's place, keeping the file that it replaces",
		Args:  oneFile,
		RunE: withSettings(func(cmd *cobra.Command, args []string, s settings) error {
			kept, done, err := s.backups.Restore(args[0], time.Now())
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			if kept != "" {
				fmt.Fprintf(out, "The old file is now %s. It is deleted as a backup of today would be.\n", kept)
			}
			fmt.Fprintf(out, "Restored %s from %s.\n", s.database, args[0])
			fmt.Fprintf(out, "Games that were running in it, and end unrated: %d\n", done.Stopped)
			fmt.Fprintf(out, "Members who have erased their data since, and stay erased: %d\n", done.Erased)
			return nil
		}),
	}
}
