package help_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestHelpInADirectMessage(t *testing.T) {
	w := commandtest.New(t)
	ash := w.Ash.InDM()
	start := ash.Run("help", nil)
	expect.Whispers(t, start, "**1.**", "/team 2 3 1", "**3.**")
	for _, definition := range w.Router.Definitions() {
		if definition.Type == discordgo.UserApplicationCommand {
			expect.Says(t, ash.Run("help", options{"topic": "battle"}), "**"+definition.Name+"**")
		} else if definition.Name != "help" {
			expect.Says(t, start, "`/"+definition.Name+"`")
			expect.Says(t, ash.Run("help", options{"topic": definition.Name}), definition.Description, "**Try**\n`/"+definition.Name)
		}
	}
	rules := ash.Choose(start, "rules")
	expect.Equal(t, "the message", rules.ID, start.ID)
	expect.Says(t, rules, "fatigue", "MissingNo")
}
