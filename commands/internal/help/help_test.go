package help_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestHelpInADirectMessage(t *testing.T) {
	w := commandtest.New(t)
	ash := w.Ash.InDM()
	start := ash.Run("help", nil)
	expect.Whispers(t, start, "/team 2 3 1", "played in a server")
	expect.Equal(t, "buttons", start.Buttons(), []string{"How to play", "Commands"})
	expect.Whispers(t, ash.Press(start, "How to play"), "**1.**", "/team 2 3 1", "**3.**")
	commands := ash.Press(start, "Commands")
	for _, definition := range w.Router.Definitions() {
		if definition.Type == discordgo.UserApplicationCommand {
			expect.Says(t, ash.Run("help", options{"topic": "battle"}), "**"+definition.Name+"**")
		} else if definition.Name != "help" {
			expect.Says(t, commands, "`/"+definition.Name+"`")
			expect.Says(t, ash.Run("help", options{"topic": definition.Name}), definition.Description, "**Try**\n`/"+definition.Name)
		}
	}
	rules := ash.Choose(start, "rules")
	expect.Equal(t, "the message", rules.ID, start.ID)
	expect.Says(t, rules, "fatigue", "MissingNo")
}

func TestHelpStartsGames(t *testing.T) {
	w := commandtest.New(t)
	for label, want := range map[string]string{
		"Quick battle": "Take a ready one", "Try a live battle": "**Fight**", "Gyms": "Brock's gym", "Daily puzzle": "3 of 3 tries", "Hold'em": "places taken",
	} {
		expect.Says(t, w.Ash.Press(w.Ash.Run("help", nil), label), want)
	}
	w.Ash.Team("gengar")
	expect.Says(t, w.Ash.Press(w.Ash.Run("help", nil), "Gyms"), "· open")
}

func TestHelpOffersNoGameWhereThereAreNone(t *testing.T) {
	w := commandtest.New(t)
	w.Brock.AsManager().Run("settings", options{"allow": fakediscord.Channel{ID: "42"}})
	start := w.Ash.Run("help", nil)
	expect.Says(t, start, "I play only in <#42>")
	expect.Equal(t, "buttons", start.Buttons(), []string{"How to play", "Commands"})
}
