package bot_test

import (
	"testing"
	"time"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestRepliesRecoverFromASilentlyDeadConnection(t *testing.T) {
	t.Parallel()
	// The bot has its real waits for REST, and the fake takes no response that is later than this.
	discord := discordWith(t, fakediscord.Config{TLS: true, Record: true, Deadline: 15 * time.Second})
	start(t, config(discord, echo), func(b *bot.Bot) { b.Trust(discord.Roots()) })
	answers(t, discord)
	equal(t, "protocol", discord.Accepted()[0].Protocol, "HTTP/2.0")

	equal(t, "connections frozen", discord.FreezeREST(), 1)
	answers(t, discord)
	answers(t, discord)
}

func TestSpeaksVersion10(t *testing.T) {
	t.Parallel()
	discord, b := serve(t, cardThenNote.handle)
	must(t)(discord.Member("ash").Command("say", what("x")))
	b.stop(t)
	equal(t, "the gateway's version", discord.SignIns()[0].Version, "10")
	equal(t, "requests", len(discord.Accepted()), 4)
	for _, request := range discord.Accepted() {
		contains(t, request.Path, "/api/v10/")
	}
}
