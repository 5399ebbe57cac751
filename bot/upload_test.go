package bot_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func withUpload(reply commands.Reply, size int) commands.Reply {
	reply.Files = []commands.File{{Name: "a.png", Data: make([]byte, size/2)}, {Name: "b.png", Data: make([]byte, size-size/2)}}
	return reply
}

// channelAsSeenBy gives each message's text and number of files. A lock marks a private one.
func channelAsSeenBy(member fakediscord.Member) (shown []string) {
	for _, m := range member.Messages() {
		shown = append(shown, fmt.Sprint(map[bool]string{true: "🔒"}[m.Private], m.Content, " ", len(m.Files)))
	}
	return shown
}

func TestALargeUploadIsDeferredAndKeepsItsAudience(t *testing.T) {
	t.Parallel()
	const large = 200_000
	secret := commands.Reply{Private: true, Content: "secret"}
	for name, test := range map[string]struct {
		pressed bool
		reply   commands.Reply
		first   discordgo.InteractionResponseType
		shown   []string
	}{
		"small":             {false, withUpload(saying("news"), 64_000), 4, []string{"card 0", "news 2"}},
		"public":            {false, withUpload(saying("news"), 64_001), 5, []string{"card 0", "news 2"}},
		"private":           {false, withUpload(secret, large), 5, []string{"card 0", "🔒secret 2"}},
		"public on a card":  {true, withUpload(saying("news"), large), 5, []string{"card 0", "news 2"}},
		"private on a card": {true, withUpload(secret, large), 5, []string{"card 0", "🔒secret 2"}},
		"update":            {true, withUpload(commands.Reply{Kind: commands.ReplyUpdate, Content: "changed"}, large), 6, []string{"changed 2"}},
		"with a ping":       {false, withUpload(commands.Reply{Content: "<@1>", Ping: []string{"1"}}, large), 4, []string{"card 0", "<@1> 2"}},
		"then a secret": {
			false, withUpload(commands.Reply{Content: "news", FollowUps: []commands.Reply{secret}}, large), 5, []string{"card 0", "news 2", "🔒secret 0"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bothWays(t, func(t *testing.T, connect link) {
				discord, log := newDiscord(t), make(receiptLog, 1)
				b := connect(t, discord, config(discord, func(ctx context.Context, i commands.Interaction) commands.Reply {
					if cue(i) == "card" {
						return commands.Reply{Content: "card", Rows: row(discordgo.Button{Label: "Go", CustomID: "go"})}
					}
					return log.watch(script{cue(i): test.reply}.handle)(ctx, i)
				}), neverDefer)
				ash := discord.Member("ash")
				card := must(t)(ash.Command("say", what("card"))).Message
				var exchange *fakediscord.Exchange
				if test.pressed {
					exchange = must(t)(ash.Press(card, "Go"))
				} else {
					exchange = must(t)(ash.Command("say", what("go")))
				}
				equal(t, "receipt", log.next(t)[0], original(exchange.Message))
				b.stop(t)
				equal(t, "first response", exchange.Type, test.first)
				equal(t, "pinged by it", exchange.Message.Pinged, test.reply.Ping)
				equal(t, "shown", channelAsSeenBy(ash), test.shown)
				conforms(t, discord)
			})
		})
	}
}

func TestNoSecretFollowsALostPublicUpload(t *testing.T) {
	t.Parallel()
	discord := newDiscord(t)
	reply := commands.Reply{Content: "news", FollowUps: []commands.Reply{{Private: true, Content: "secret"}}}
	cfg := config(discord, script{"x": withUpload(reply, 200_000)}.handle)
	cfg.APIURL = failing(t, discord, "@original", slices.Repeat([]http.HandlerFunc{answerWith(http.StatusServiceUnavailable, "")}, 4)...)
	b := start(t, cfg, neverDefer)
	exchange := must(t)(discord.Member("ash").Command("say", what("x")))
	b.stop(t)
	equal(t, "follow-ups", followUpTexts(exchange), []string{"🔒Discord did not confirm my last message"})
}
