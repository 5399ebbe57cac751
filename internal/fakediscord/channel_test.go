package fakediscord_test

import (
	"net/http"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/permission"
)

const card = `{"content":"text","embeds":[{"title":"card"}]}`

func (c *client) postInChannel(body string, uploads ...fakediscord.File) string {
	return c.call(http.MethodPost, "/channels/"+c.ash.ChannelID+"/messages", body, uploads...)
}

func TestTheBotWritesOnlyAsItIsPermitted(t *testing.T) {
	t.Parallel()
	const refused = "403 50013"
	for name, test := range map[string]struct {
		granted           int64
		inThread          bool
		post, edit, shown string
	}{
		"all":                    {permission.Needed, false, "200", "200", "text\ncard"},
		"administrator":          {discordgo.PermissionAdministrator, false, "200", "200", "text\ncard"},
		"no view":                {permission.Needed &^ discordgo.PermissionViewChannel, false, "403 50001", "403 50001", "hello"},
		"no sending":             {permission.Needed &^ discordgo.PermissionSendMessages, false, refused, refused, "hello"},
		"no sending, in threads": {permission.Needed &^ discordgo.PermissionSendMessages, true, "200", "200", "text\ncard"},
		"no threads":             {permission.Needed &^ discordgo.PermissionSendMessagesInThreads, true, refused, refused, "hello"},
		"no embeds":              {permission.Needed &^ discordgo.PermissionEmbedLinks, false, refused, "200", "text"},
		"no files":               {permission.Needed &^ discordgo.PermissionAttachFiles, false, refused, "200", "text\ncard"},
	} {
		t.Run(name, func(t *testing.T) {
			c := connect(t, fakediscord.Config{})
			c.SetPermissions(fakediscord.ChannelID, test.granted)
			if test.inThread {
				c.ash.ChannelID, c.ash.ParentChannel = "71", fakediscord.ChannelID
			}
			p := c.ping()
			message := p.answer(hello).Message
			equal(t, "app_permissions", p.AppPermissions, test.granted)
			equal(t, "post", c.postInChannel(card, fakediscord.File{Name: "a.png"}), test.post)
			equal(t, "edit", c.editInChannel(message, card), test.edit)
			equal(t, "shown", message.Latest().Text(), test.shown)
			equal(t, "edit by token", p.original(http.MethodPatch, card), "200")
			equal(t, "shown by token", message.Latest().Text(), "text\ncard")
		})
	}
}

func TestALockedThreadTakesNothing(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	p := c.ping()
	message := p.answer(hello).Message
	c.LockThread(message.ChannelID)
	for _, answer := range []string{c.postInChannel(card), c.editInChannel(message, card), p.followUp(card), p.original(http.MethodPatch, card)} {
		equal(t, "answer", answer, "403 160005")
	}
}

func TestRemovedEmbedsStayRemoved(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	message := c.ping().answer(`{"type":4,"data":` + card + `}`).Message
	succeeds(t, message.RemoveEmbeds())
	p := c.receive(func() (*fakediscord.Exchange, error) { return c.ash.PressID(message, "x") })
	equal(t, "flags", p.Message.Flags, discordgo.MessageFlagsSuppressEmbeds)
	equal(t, "embeds", len(p.Message.Embeds), 0)
	equal(t, "after an update", p.answer(`{"type":7,"data":`+card+`}`).Message.Text(), "text")
}
