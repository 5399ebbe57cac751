package bot_test

import (
	"context"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/envelope"
)

func TestTheHandlerLearnsAThreadsParentAndTheCommandIDs(t *testing.T) {
	t.Parallel()
	seen := make(chan envelope.Envelope, 1)
	discord, _ := serve(t, func(ctx context.Context, i *discordgo.Interaction) commands.Reply {
		known := envelope.FromContext(ctx)
		known.Watch = nil // Functions cannot be compared.
		seen <- known
		return echo(ctx, i)
	})
	ids := map[string]string{"say": discord.CommandID("say"), "settings": discord.CommandID("settings")}
	ash := discord.Member("ash")

	must(t)(ash.Command("say", what("in a channel, whose parent is a category")))
	equal(t, "in a channel", <-seen, envelope.Envelope{CommandIDs: ids})

	ash.ChannelID, ash.ParentChannel = "71", "70"
	must(t)(ash.Command("say", what("in a thread")))
	equal(t, "in a thread", <-seen, envelope.Envelope{ParentChannel: "70", CommandIDs: ids})
}
