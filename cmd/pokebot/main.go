// Pokebot is a Discord bot for Pokémon battles, a Pokédex and poker. With no token it runs the same commands in the terminal.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/cmd/internal/duel"
)

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "pokebot:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "pokebot",
		Short: "A Discord bot for Pokémon battles, a Pokédex and poker",
		Long: "A Discord bot for Pokémon battles, a Pokédex and poker.\n\n" +
			"Alone, it serves Discord if DISCORD_TOKEN is set, and otherwise opens the terminal chat.\n" +
			"Settings come from the environment, then from .env in the working folder: see .env.example.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s settings) error {
			if s.token != "" {
				return serve(cmd, s)
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "To connect to Discord, put DISCORD_TOKEN in .env. This is the terminal chat.")
			return runChat(cmd, s, s.chatDatabase())
		}),
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.AddCommand(serveCommand(), chatCommand(), duel.Command(), dexCommand(), calcCommand(), pokerCommand(), teamCommand(),
		backupCommand(), restoreCommand(), initCommand(), checkCommand(), healthCommand(), apiCommand(), versionCommand())
	return root
}

// untilStopped gives a context that ends at Ctrl-C or SIGTERM. A second signal ends the process at once.
func untilStopped(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			fmt.Fprintln(cmd.OutOrStdout(), "pokebot", version())
		},
	}
}

func version() string {
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown)"
	}
	return build.Main.Version + " " + build.GoVersion
}
