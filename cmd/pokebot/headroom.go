package main

import (
	"context"
	"os"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

const (
	// busyPresses is how many presses in a second make a bot busy. That is about 250 live battles.
	busyPresses = 100
	// calmAfter is how long a bot counts as busy after its last busy second.
	calmAfter = time.Minute

	usualGCPercent = 100
	busyGCPercent  = 250
)

// headroom lets the heap grow further between collections while many games are being played. Games are kept
// in the file, so the heap stays small however many there are, and Go would collect it many times a second.
type headroom struct {
	presses atomic.Int64
}

func (h *headroom) counting(handle handler) handler {
	return func(ctx context.Context, i *discordgo.Interaction) commands.Reply {
		if i.Type == discordgo.InteractionMessageComponent {
			h.presses.Add(1)
		}
		return handle(ctx, i)
	}
}

func (h *headroom) run(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return // The owner has chosen.
	}
	seconds := time.NewTicker(time.Second)
	defer seconds.Stop()
	var busyUntil time.Time
	percent := usualGCPercent
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-seconds.C:
			if h.presses.Swap(0) >= busyPresses {
				busyUntil = now.Add(calmAfter)
			}
			wanted := usualGCPercent
			if now.Before(busyUntil) {
				wanted = busyGCPercent
			}
			if wanted != percent { // Setting it stops the world.
				percent = wanted
				debug.SetGCPercent(percent)
			}
		}
	}
}
