package main

import (
	"context"
	"runtime/debug"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

func gcPercent() int {
	percent := debug.SetGCPercent(usualGCPercent)
	debug.SetGCPercent(percent)
	return percent
}

func TestOnlyABotThatIsBusyWithGamesTakesMoreMemory(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(usualGCPercent))
	for name, test := range map[string]struct {
		gogc        string
		kind        discordgo.InteractionType
		count, want int
	}{
		"many presses":       {"", discordgo.InteractionMessageComponent, busyPresses, busyGCPercent},
		"too few":            {"", discordgo.InteractionMessageComponent, busyPresses - 1, usualGCPercent},
		"many commands":      {"", discordgo.InteractionApplicationCommand, busyPresses, usualGCPercent},
		"the owner's choice": {"100", discordgo.InteractionMessageComponent, busyPresses, usualGCPercent},
	} {
		t.Setenv("GOGC", test.gogc)
		synctest.Test(t, func(t *testing.T) {
			var h headroom
			go h.run(t.Context())
			handle := h.counting(func(context.Context, *discordgo.Interaction) commands.Reply { return commands.Reply{} })
			for range test.count {
				handle(t.Context(), &discordgo.Interaction{Type: test.kind})
			}

			time.Sleep(calmAfter - time.Second/2)
			if got := gcPercent(); got != test.want {
				t.Errorf("%s: the percentage is %d, want %d", name, got, test.want)
			}
			time.Sleep(2 * time.Second)
			if got := gcPercent(); got != usualGCPercent {
				t.Errorf("%s: once it is calm the percentage is %d, want %d", name, got, usualGCPercent)
			}
		})
	}
}
