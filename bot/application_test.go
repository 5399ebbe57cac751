package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestSaysWhyInteractionsWouldNotArrive(t *testing.T) {
	t.Parallel()
	endpoint := deadEnd(t)
	key, otherKey := strings.Repeat("ab", 32), strings.Repeat("cd", 32)
	for name, test := range map[string]struct {
		key, endpoint string
		// problem is empty if all is well. A fatal one stops Run, and any other is logged.
		problem string
		fatal   bool
	}{
		"gateway":                 {},
		"HTTP":                    {key: strings.ToUpper(key), endpoint: endpoint},
		"gateway, but a URL":      {endpoint: endpoint, problem: "go to " + endpoint, fatal: true},
		"another's key":           {key: otherKey, endpoint: endpoint, problem: "DISCORD_PUBLIC_KEY is not the key", fatal: true},
		"another's key, no URL":   {key: otherKey, problem: "DISCORD_PUBLIC_KEY is not the key", fatal: true},
		"HTTP, but no URL as yet": {key: key, problem: "has no Interactions Endpoint URL"},
	} {
		t.Run(name, func(t *testing.T) {
			discord := discordWith(t, fakediscord.Config{PublicKey: key, InteractionsURL: test.endpoint})
			cfg := config(discord, echo)
			cfg.PublicKey = test.key
			checker, err := bot.New(cfg)
			if err != nil {
				t.Fatal(err)
			}
			_, err = checker.Check(t.Context())
			equal(t, "Check fails", err != nil, test.problem != "")
			contains(t, fmt.Sprint(err), test.problem)

			b := launch(t, cfg)
			select {
			case <-b.ready:
				equal(t, "Run fails", false, test.fatal)
				if test.problem != "" {
					b.log.next(t, "level=WARN", test.problem)
				}
			case <-b.done:
				equal(t, "Run fails", true, test.fatal)
				contains(t, fmt.Sprint(b.err), test.problem, "General Information")
				equal(t, "commands registered", len(discord.Commands("")), 0)
			}
		})
	}
}

func TestRegistrationKeepsTheEntryPointCommand(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	discord.AddEntryPoint()
	entryPoint := discord.Commands("")[0]
	for range 2 {
		start(t, config(discord, echo)).stop(t)
		equal(t, "the commands after the bot's own", discord.Commands("")[2:], []fakediscord.Command{entryPoint})
	}
	conforms(t, discord)
}
