package route

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/permission"
)

func TestARequestKnowsWhetherTheBotCanPost(t *testing.T) {
	const nothing = "View Channel, Send Messages, Embed Links, Attach Files"
	channel, thread := Interaction{}, Interaction{ParentChannel: "70"}
	for name, test := range map[string]struct {
		granted int64
		place   Interaction
		missing string
	}{
		"as invited":               {permission.Needed, channel, ""},
		"as invited, in a thread":  {permission.Needed, thread, ""},
		"administrator":            {discordgo.PermissionAdministrator, thread, ""},
		"nothing":                  {0, channel, nothing},
		"no embeds":                {permission.Needed &^ discordgo.PermissionEmbedLinks, channel, "Embed Links"},
		"no threads, in a channel": {permission.Needed &^ discordgo.PermissionSendMessagesInThreads, channel, ""},
		"no threads, in a thread":  {permission.Needed &^ discordgo.PermissionSendMessagesInThreads, thread, "Send Messages in Threads"},
		"threads only":             {permission.Needed &^ discordgo.PermissionSendMessages, thread, ""},
		"where the bot is not":     {permission.Needed, Interaction{UserInstall: true}, nothing},
	} {
		var req Request
		interaction := test.place
		interaction.Interaction = &discordgo.Interaction{User: &discordgo.User{ID: "1"}, AppPermissions: test.granted}
		if err := req.Decode(t.Context(), &Services{Now: time.Now}, interaction); err != nil {
			t.Fatal(err)
		}
		missing := strings.Join(req.MissingPermissions(), ", ")
		if missing != test.missing || req.BotCanPost != (test.missing == "") {
			t.Errorf("%s: BotCanPost = %v, missing %q; want missing %q", name, req.BotCanPost, missing, test.missing)
		}
	}
}
