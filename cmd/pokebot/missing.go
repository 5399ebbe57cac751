package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/store"
)

// refuseLostDatabase fails if the database is missing though there are signs that it existed. The
// bot would start empty, and its backups of that would push out the good ones.
func refuseLostDatabase(s settings) error {
	if _, err := os.Stat(s.database); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	lost := func(evidence, path string) error {
		return fmt.Errorf("the database %s is missing, but %s: %s. To bring it back, give that file to `pokebot restore`. "+
			"If it is elsewhere, set POKEBOT_DB. To start afresh on purpose, run `pokebot init`", absolute(s.database), evidence, absolute(path))
	}
	for _, quote := range []string{`'`, `"`} {
		quoted := quote + s.database + quote
		if _, err := os.Stat(quoted); err == nil {
			return lost("there is one with quotes in its name, made when POKEBOT_DB had them", quoted)
		}
	}
	copies, err := s.backups.List()
	if err != nil {
		return fmt.Errorf("the database %s is missing, and its backups cannot be looked for (%w); let this user read that folder, "+
			"or start afresh on purpose with `pokebot init`", absolute(s.database), err)
	}
	if len(copies) == 0 {
		return nil
	}
	newest, found := newestSound(copies, time.Now())
	if !found {
		newest = copies[len(copies)-1] // The restore will say what is wrong with it.
	}
	return lost("there is a backup of it", newest.Path)
}

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Create an empty database, to start afresh although there are backups of an earlier one",
		Args:  cobra.NoArgs,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			if _, err := os.Stat(s.database); err == nil {
				return fmt.Errorf("%s exists already, and has not been changed; to start afresh, move it away first", absolute(s.database))
			}
			db, err := store.OpenWith(s.database, store.Options{BackupDir: s.backups.Folder})
			if err != nil {
				return err
			}
			if err := db.Close(); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Created an empty database, %s. Its daily backups will push out those in %s, so move any that you want to keep.\n",
				absolute(s.database), absolute(s.backups.Folder))
			return nil
		}),
	}
}
