package bot_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// skews are how far Discord's clock is from the local one.
var skews = []time.Duration{0, -time.Minute, time.Minute, -365 * 24 * time.Hour, 365 * 24 * time.Hour}

func TestAReplayThatIsTooOldIsDroppedWhateverTheLocalClockSays(t *testing.T) {
	t.Parallel()
	for _, skew := range skews {
		t.Run(skew.String(), func(t *testing.T) {
			t.Parallel()
			discord := newDiscord(t)
			discord.MoveClock(skew)
			handled := make(chan string, 10)
			b := start(t, config(discord, func(_ context.Context, i commands.Interaction) commands.Reply {
				handled <- cue(i)
				return commands.Reply{Content: cue(i), Rows: row(discordgo.Button{Label: "Accept", CustomID: "accept"})}
			}))
			ash := discord.Member("ash")
			card := must(t)(ash.Command("say", what("card"))).Message
			equal(t, "a live reply, not deferred", card.Content, "card")

			must(t)(ash.Missed().Press(card, "Accept"))
			discord.MoveClock(time.Minute)
			fresh := must(t)(ash.Missed().Command("say", what("fresh")))
			discord.Disconnect()
			b.log.next(t, "not connected")
			b.log.next(t, "came too late")
			equal(t, "a replay that is still in time", must(t)(fresh, fresh.Wait()).Message.Content, "fresh")
			b.stop(t)
			equal(t, "handled", []any{<-handled, <-handled, len(handled)}, []any{"card", "fresh", 0})
		})
	}
}

func TestTheDeferralCountsFromWhenTheInteractionWasMade(t *testing.T) {
	t.Parallel()
	discord := discordWith(t, fakediscord.Config{Deadline: 2 * time.Hour, TokenLife: 2 * time.Hour})
	release := make(chan struct{})
	b := start(t, config(discord, func(context.Context, commands.Interaction) commands.Reply {
		<-release
		return commands.Reply{Private: true, Content: "at last"}
	}), func(b *bot.Bot) { b.DeferAfter(time.Hour) })

	exchange := must(t)(discord.Member("ash").Missed().Command("say", what("slow")))
	discord.MoveClock(time.Hour - time.Second)
	discord.Disconnect()
	deferred := make(chan error, 1)
	go func() { deferred <- exchange.Wait() }()
	select {
	case err := <-deferred:
		close(release)
		b.stop(t)
		equal(t, "reply", must(t)(exchange, err).Message.Latest().Content, "at last")
	case <-time.After(patience):
		close(release)
		t.Error("the interaction was not deferred")
	}
}

func TestAProxyWithAWrongClockDropsNothing(t *testing.T) {
	t.Parallel()
	misdating := func(discord *fakediscord.Server) string {
		proxy := proxyTo(discord)
		proxy.ModifyResponse = func(response *http.Response) error {
			response.Header.Set("Date", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
			return nil
		}
		return intercept(t, discord, "/", proxy.ServeHTTP)
	}

	discord := newDiscord(t)
	cfg := config(discord, echo)
	cfg.APIURL = misdating(discord)
	start(t, cfg)
	first := must(t)(discord.Member("ash").Command("say", what("first")))
	followUps, err := first.FollowUps(1)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "the first reply, after a deferral", followUps[0].Content, "first")
	answers(t, discord) // The clock is put right, so this one is not deferred.

	discord, key, cfg := overHTTP(t, echo)
	cfg.APIURL = misdating(discord)
	b := start(t, cfg)
	for _, want := range []int{http.StatusAccepted, http.StatusOK} {
		exchange := must(t)(discord.Member("ash").Missed().Command("say", what("hi")))
		equal(t, "status", post(b, key, 0, payload(t, exchange)).Code, want)
	}
}
