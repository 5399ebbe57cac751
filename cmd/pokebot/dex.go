package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/cmd/internal/dexapi"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// dex reads a user's data file at once, so that a broken one stops the start. The embedded data waits until it is needed.
func (s settings) dex() (func() *pokedex.Dex, error) {
	if s.dexFile == "" {
		return pokedex.Embedded, nil
	}
	file, err := os.Open(s.dexFile)
	if err != nil {
		return nil, fmt.Errorf("POKEBOT_DEX: %w; name a data.json, or unset it to use the built-in data", err)
	}
	defer file.Close()
	dex, err := pokedex.Read(file)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s (POKEBOT_DEX): %w", s.dexFile, err)
	}
	return func() *pokedex.Dex { return dex }, nil
}

func dexCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "dex QUERY",
		Short:   "Look up a Pokémon, type, move, ability, item, nature or term",
		Example: "  pokebot dex alolan vulpix\n  pokebot dex garchomp speed\n  pokebot dex psychic move --json",
		RunE: withSettings(func(cmd *cobra.Command, words []string, s settings) error {
			dex, err := s.dex()
			if err != nil {
				return err
			}
			answer, err := dexapi.New(dex).LookUp(strings.Join(words, " "), asJSON)
			if err == nil {
				_, err = cmd.OutOrStdout().Write(answer)
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func apiCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "api",
		Short: "Serve the Pokédex over HTTP, with no token and no database",
		Args:  cobra.NoArgs,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			if s.httpAddr == "" {
				return errors.New("POKEBOT_HTTP_ADDR is off; unset it, or give an address such as " + defaultHTTPAddr)
			}
			dex, err := s.dex()
			if err != nil {
				return err
			}
			ctx, stop := untilStopped(cmd)
			defer stop()
			listener, err := listen(s.httpAddr)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "The Pokédex is at http://%s/\n", listener.Addr())
			return serveHTTP(ctx, listener, beside(newMetrics().routes(func() bool { return true }), dexapi.New(dex)))
		}),
	}
}
