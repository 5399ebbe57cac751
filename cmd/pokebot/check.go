package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/store"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check",
		Short: "Test the settings, token, database, data file and sprites, without opening the gateway",
		Args:  cobra.NoArgs,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			var problems []error
			file := examine(s.database)
			for _, check := range []func(context.Context, settings) (string, error){
				checkToken, file.checkDatabase, checkBackups, file.checkChores, file.checkListener, checkDex, checkSprites,
			} {
				if finding, err := check(cmd.Context(), s); err != nil {
					problems = append(problems, err)
				} else {
					fmt.Fprintln(cmd.OutOrStdout(), "ok:", finding)
				}
			}
			return errors.Join(problems...)
		}),
	}
}

func checkToken(ctx context.Context, s settings) (string, error) {
	cfg, err := s.botConfig()
	if err != nil {
		return "", err
	}
	cfg.Handle = commands.New(commands.Config{}).Handle
	discord, err := bot.New(cfg)
	if err != nil {
		return "", err
	}
	invite, err := discord.Check(ctx)
	return "Discord takes the token. The invite link is " + invite, err
}

// databaseState is what reading the database found. Several checks depend on whether a bot is running on it.
type databaseState struct {
	sound, missing, inUse bool
	fault                 error
}

func examine(database string) databaseState {
	switch err := store.Check(absolute(database)); {
	case errors.Is(err, store.ErrLocked):
		return databaseState{inUse: true}
	case errors.Is(err, fs.ErrNotExist):
		return databaseState{missing: true}
	default:
		return databaseState{sound: err == nil, fault: err}
	}
}

func (d databaseState) checkDatabase(_ context.Context, s settings) (string, error) {
	path := absolute(s.database)
	switch {
	case d.inUse:
		return path + " is in use by a running bot, which checked it at its start", nil
	case d.missing:
		return path + " will be created at the first start", cmp.Or(refuseLostDatabase(s), tryFolder(filepath.Dir(path), "POKEBOT_DB"))
	default:
		return path + " is sound", d.fault
	}
}

// checkChores reports what the bot's last round of chores could not do. With the bot stopped that
// may have been put right since, so it tries whether there is room for a copy now.
func (d databaseState) checkChores(_ context.Context, s settings) (string, error) {
	trouble, err := os.ReadFile(troubleFile(s.database))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "no failure of a backup or a rewrite is outstanding", nil
	case err != nil:
		return "", err
	case d.inUse:
		return "", fmt.Errorf("%s; %s. The bot tries again every five minutes",
			cmp.Or(string(trouble), "the bot's chores are failing, and it could not even write why"), makeRoom)
	case !d.sound:
		return "a chore failed when the bot last ran, and there is no database to try it with", nil
	}
	folders := []string{filepath.Dir(s.database)}
	if s.backups.keep > 0 {
		folders = append(folders, s.backups.Folder)
	}
	for _, folder := range folders {
		if err := store.TryBackup(s.database, folder); err != nil {
			return "", fmt.Errorf("%w; %s", err, makeRoom)
		}
	}
	return "a chore failed when the bot last ran, but a copy can be made now", nil
}

const makeRoom = "see that the folders of the database and its backups can each take one more copy, or lower POKEBOT_BACKUPS"

func checkBackups(_ context.Context, s settings) (string, error) {
	if s.backups.keep == 0 {
		return "daily backups are off", nil
	}
	folder := absolute(s.backups.Folder)
	return "daily backups go to " + folder, tryFolder(folder, "POKEBOT_BACKUP_DIR")
}

// tryFolder sees whether a folder, or the nearest above it that exists, can be written to.
func tryFolder(folder, setting string) error {
	trial, err := os.MkdirTemp(folder, ".pokebot")
	switch {
	case errors.Is(err, fs.ErrNotExist) && folder != filepath.Dir(folder):
		return tryFolder(filepath.Dir(folder), setting)
	case err != nil:
		return fmt.Errorf("cannot write in %s (%w); point %s at a folder that this user may write to", folder, errors.Unwrap(err), setting)
	}
	return os.Remove(trial)
}

func (d databaseState) checkListener(_ context.Context, s settings) (string, error) {
	if s.httpAddr == "" {
		return "the HTTP listener is off", nil
	}
	if _, err := net.ResolveTCPAddr("tcp", s.httpAddr); err != nil {
		return "", fmt.Errorf("POKEBOT_HTTP_ADDR: %w; write it like %s, or off", err, defaultHTTPAddr)
	}
	listener, err := listen(s.httpAddr)
	switch {
	case err == nil:
		return "the HTTP listener's address, " + s.httpAddr + ", is free", listener.Close()
	case d.inUse && isPokebot(s.httpAddr):
		return "the running bot listens at " + s.httpAddr, nil
	default:
		return "", err
	}
}

// isPokebot asks for the metrics, since any program might answer "ok" to a health check.
func isPokebot(address string) bool {
	response, err := askListener(address, "/metrics")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	metrics, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20)) // A part may be enough.
	return bytes.Contains(metrics, []byte("pokebot_ready"))
}

func askListener(address, path string) (*http.Response, error) {
	client := http.Client{
		Timeout: 3 * time.Second, Transport: &http.Transport{}, // No proxy.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return client.Get("http://" + address + path)
}

func checkDex(_ context.Context, s settings) (string, error) {
	dex, err := s.dex()
	if err != nil {
		return "", err
	}
	finding := fmt.Sprintf("the Pokédex has %d species", len(dex().Species()))
	if s.dexFile != "" {
		finding += ", from " + absolute(s.dexFile)
	}
	return finding, nil
}

func healthCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "health",
		Short: "Exit with 0 if the running bot is connected to Discord, for Docker's health check",
		Args:  cobra.NoArgs,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			if s.httpAddr == "" {
				return errors.New("POKEBOT_HTTP_ADDR is off, so the bot cannot be asked; unset it")
			}
			response, err := askListener(s.httpAddr, "/readyz")
			if err != nil {
				return fmt.Errorf("no bot answers (%w); start it with `pokebot serve`", err)
			}
			defer response.Body.Close()
			if response.StatusCode != http.StatusOK {
				return errors.New("the bot is running, but is not connected to Discord; its log says why")
			}
			fmt.Fprintln(cmd.OutOrStdout(), "ok")
			return nil
		}),
	}
}
