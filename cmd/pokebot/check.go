package main

import (
	"context"
	"errors"
	"fmt"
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
		Short: "Test the settings, token, database and data file, without opening the gateway",
		Args:  cobra.NoArgs,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			var problems []error
			for _, check := range []func(context.Context, settings) (string, error){checkToken, checkDatabase, checkBackups, checkListener, checkDex} {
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

func checkDatabase(_ context.Context, s settings) (string, error) {
	path := absolute(s.database)
	switch err := store.Check(path); {
	case errors.Is(err, store.ErrLocked):
		return path + " is in use by a running bot, which checked it at its start", nil
	case !errors.Is(err, fs.ErrNotExist):
		return path + " is sound", err
	}
	return path + " will be created at the first start", tryFolder(filepath.Dir(path), "POKEBOT_DB")
}

func checkBackups(_ context.Context, s settings) (string, error) {
	if s.backups.keep == 0 {
		return "daily backups are off", nil
	}
	folder := absolute(s.backups.folder)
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

// checkListener does not listen, since a running bot would hold the address.
func checkListener(_ context.Context, s settings) (string, error) {
	if s.httpAddr == "" {
		return "the HTTP listener is off", nil
	}
	if _, err := net.ResolveTCPAddr("tcp", s.httpAddr); err != nil {
		return "", fmt.Errorf("POKEBOT_HTTP_ADDR: %w; write it like %s, or off", err, defaultHTTPAddr)
	}
	return "the HTTP listener's address is " + s.httpAddr, nil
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
			client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{}} // No proxy.
			response, err := client.Get("http://" + s.httpAddr + "/readyz")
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
