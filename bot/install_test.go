package bot_test

import (
	"fmt"
	"testing"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestRegistersForUserInstallsOnlyWhereTheApplicationAllowsThem(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		switchedOff bool
		want        []string
	}{
		"switched on":  {want: []string{"say [0 1 2] [0 1]", "settings [0] [0]"}},
		"switched off": {switchedOff: true, want: []string{"say [0 1] [0]", "settings [0] [0]"}},
	} {
		t.Run(name, func(t *testing.T) {
			discord := fakediscord.New(fakediscord.Config{Record: true, NoUserInstall: test.switchedOff})
			t.Cleanup(discord.Close)
			cfg := config(discord, echo)
			cfg.UserInstall = []string{"say"}
			start(t, cfg)
			var registered []string
			for _, c := range discord.Commands("") {
				registered = append(registered, fmt.Sprint(c.Name, " ", c.Contexts, c.IntegrationTypes))
			}
			equal(t, "commands", registered, test.want)
			conforms(t, discord)
		})
	}
}
