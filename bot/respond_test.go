package bot_test

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func isApology(t *testing.T, message *fakediscord.Message) {
	t.Helper()
	equal(t, "apology", []any{message.Content, message.Private},
		[]any{"Sorry, something went wrong on my side. Please try again in a moment.", true})
}

func TestAPanicGetsAnApologyAndTheBotGoesOn(t *testing.T) {
	t.Parallel()
	discord, b := serve(t, func(ctx context.Context, i commands.Interaction) commands.Reply {
		if cue(i) == "panic" {
			panic("splash " + i.Token + " " + fakediscord.Token)
		}
		return echo(ctx, i)
	})
	ash := discord.Member("ash")

	exchange := must(t)(ash.Command("say", what("panic")))
	isApology(t, exchange.Message)
	b.log.next(t, "level=ERROR", exchange.ID, "splash [interaction token] [bot token]", "respond_test.go")

	equal(t, "choices", len(must(t)(ash.Autocomplete("say", "what", what("panic"))).Choices), 0)
	b.log.next(t, "panic while answering")

	equal(t, "next reply", must(t)(ash.Command("say", what("hello"))).Message.Content, "hello")
	conforms(t, discord)
}

func TestAReplyThatCannotBeSentGetsAnApology(t *testing.T) {
	t.Parallel()
	input := row(discordgo.TextInput{CustomID: "a", Label: "A"})
	replies := script{
		"empty":               {Content: " \n"},
		"update of nothing":   {Kind: commands.ReplyUpdate, Content: "x"},
		"choices out of turn": {Kind: commands.ReplyChoices},
		"form without an id":  {Kind: commands.ReplyForm, FormTitle: "T", Rows: input},
		"form without inputs": {Kind: commands.ReplyForm, FormTitle: "T", FormID: "f"},
		"unknown kind":        {Kind: 99, Content: "x"},
	}
	discord, b := serve(t, replies.handle)
	for name := range replies {
		t.Run(name, func(t *testing.T) {
			isApology(t, must(t)(discord.Member("ash").Command("say", what(name))).Message)
			b.log.next(t, "could not send a reply", "cannot be sent")
		})
	}
	conforms(t, discord)
}

func TestAReplyThatDiscordRefusesGetsAnApology(t *testing.T) {
	t.Parallel()
	refused := commands.Reply{Embeds: []*discordgo.MessageEmbed{{Title: "T", URL: "nowhere"}}}
	discord, b := serve(t, script{"first": refused, "later": {Content: "fine", FollowUps: []commands.Reply{refused}}}.handle)
	ash := discord.Member("ash")

	exchange, err := ash.Command("say", what("first"))
	if err == nil {
		t.Fatal("the fake took the reply")
	}
	isApology(t, exchange.Message)
	b.log.next(t, "could not send a reply", "not a web address")

	followUps, err := must(t)(ash.Command("say", what("later"))).FollowUps(1)
	if err == nil || len(followUps) != 1 {
		t.Fatalf("got %d follow-ups and error %v, want one and a refusal", len(followUps), err)
	}
	isApology(t, followUps[0])
}

func TestAFailedSendIsLoggedWithoutItsTokenAndItsRetriesAreBounded(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fail     http.HandlerFunc
		logged   string
		attempts int32
	}{
		"connection dropped":    {hangUp, "[interaction token]", 1},
		"timed out upstream":    {answerWith(http.StatusGatewayTimeout, ""), "504", 1},
		"bad gateway":           {answerWith(http.StatusBadGateway, ""), "502", 1},
		"rate limited":          {answerWith(http.StatusTooManyRequests, `{"retry_after": 0.01}`), "Rate limit", 4},
		"rate limited for long": {answerWith(http.StatusTooManyRequests, `{"retry_after": 3600}`), "Rate limit", 1},
		"token unknown":         {answerWith(http.StatusNotFound, `{"code": 10015}`), "10015", 4},
		"token dead":            {answerWith(http.StatusUnauthorized, `{"code": 50027}`), "50027", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var attempts atomic.Int32
			discord := newDiscord(t)
			cfg := config(discord, script{"x": {Content: "one", FollowUps: []commands.Reply{{Content: "two"}}}}.handle)
			cfg.APIURL = intercept(t, discord, "/webhooks/", func(w http.ResponseWriter, r *http.Request) {
				if body, _ := io.ReadAll(r.Body); bytes.Contains(body, []byte(`"two"`)) {
					attempts.Add(1)
				}
				test.fail(w, r)
			})
			b := start(t, cfg)
			must(t)(discord.Member("ash").Command("say", what("x")))
			b.log.next(t, "could not send a reply", test.logged)
			b.stop(t)
			equal(t, "attempts", attempts.Load(), test.attempts)
		})
	}
}

func TestIgnoresAnInteractionThatIsNotWhole(t *testing.T) {
	t.Parallel()
	discord, b := serve(t, echo)
	type object = map[string]any
	user, data := object{"id": "1"}, object{"custom_id": "x", "component_type": 2}
	for _, event := range []any{
		nil,
		object{"id": "1", "token": "t", "type": 99, "user": user, "data": data},
		object{"id": "1", "token": "t", "type": 3, "member": object{}, "data": data},
		object{"id": "1", "type": 3, "user": user, "data": data},
	} {
		if err := discord.Dispatch("INTERACTION_CREATE", event); err != nil {
			t.Fatal(err)
		}
		b.log.next(t, "could not be decoded")
	}
	equal(t, "next reply", must(t)(discord.Member("ash").Command("say", what("hello"))).Message.Content, "hello")
}
