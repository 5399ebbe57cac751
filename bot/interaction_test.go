package bot_test

import (
	"context"
	"testing"

	"github.com/pokebot/pokebot/commands"
)

func TestTheHandlerLearnsAThreadsParentAndTheCommandIDs(t *testing.T) {
	t.Parallel()
	seen := make(chan commands.Interaction, 1)
	discord, _ := serve(t, func(ctx context.Context, i commands.Interaction) commands.Reply {
		seen <- commands.Interaction{ParentChannel: i.ParentChannel, CommandIDs: i.CommandIDs}
		return echo(ctx, i)
	})
	ids := map[string]string{"say": discord.CommandID("say"), "settings": discord.CommandID("settings")}
	ash := discord.Member("ash")

	must(t)(ash.Command("say", what("in a channel, whose parent is a category")))
	equal(t, "in a channel", <-seen, commands.Interaction{CommandIDs: ids})

	ash.ChannelID, ash.ParentChannel = "71", "70"
	must(t)(ash.Command("say", what("in a thread")))
	equal(t, "in a thread", <-seen, commands.Interaction{ParentChannel: "70", CommandIDs: ids})
}
