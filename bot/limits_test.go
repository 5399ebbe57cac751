package bot_test

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot"
	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestClipsTextBetweenCharacters(t *testing.T) {
	t.Parallel()
	x := func(n int) string { return strings.Repeat("x", n) }
	discord, b := serve(t, echo)
	for name, test := range map[string]struct{ text, want string }{
		"at the limit":    {strings.Repeat("é", 2000), strings.Repeat("é", 2000)},
		"one over":        {x(2001), x(1999) + "…"},
		"accent":          {x(1998) + "e\u0301xx", x(1998) + "…"},
		"skin tone":       {x(1998) + "👍🏽xx", x(1998) + "…"},
		"joined emoji":    {x(1997) + "👩\u200d🚀xx", x(1997) + "…"},
		"carets":          {strings.Repeat("^", 2001), strings.Repeat("^", 1999) + "…"},
		"endless accents": {"e" + strings.Repeat("\u0301", 2000), "e" + strings.Repeat("\u0301", 1983) + "…"},
	} {
		t.Run(name, func(t *testing.T) {
			equal(t, "content", must(t)(discord.Member("ash").Command("say", what(test.text))).Message.Content, test.want)
			if test.text != test.want {
				b.log.next(t, "level=WARN", "parts=[content]")
			}
			equal(t, "further lines logged", len(b.log.lines), 0)
		})
	}
}

func TestLeavesOutWhatCannotBeClipped(t *testing.T) {
	t.Parallel()
	discord, _ := serve(t, script{
		"ids": {Rows: row(
			discordgo.Button{Label: "Kept", CustomID: strings.Repeat("a", 100)},
			discordgo.Button{Label: "Too long", CustomID: strings.Repeat("b", 101)},
			discordgo.Button{Label: "Twice", CustomID: strings.Repeat("a", 100)},
		)},
	}.handle)
	equal(t, "buttons", must(t)(discord.Member("ash").Command("say", what("ids"))).Message.Buttons(), []string{"Kept"})
}

// The reply is not sent, since a slow machine may not upload 20 MiB before the bot's request times out.
func TestLeavesOutFilesThatAreTooLarge(t *testing.T) {
	t.Parallel()
	large := make([]byte, 10<<20+1)
	fitted, _ := bot.EnforceLimits(commands.Reply{
		Files: []commands.File{
			{Name: "huge", Data: large},
			{Name: "first", Data: large[1:]},
			{Name: "second", Data: large[1:]},
			{Name: "no room", Data: large[1:]},
			{Name: "small", Data: large[:1]},
		},
		Embeds: []*discordgo.MessageEmbed{{Title: "T", Image: &discordgo.MessageEmbedImage{URL: "attachment://huge"}}},
	})
	var names []string
	for _, file := range fitted.Files {
		names = append(names, file.Name)
	}
	equal(t, "files", names, []string{"first", "second", "small"})
	equal(t, "embeds", fitted.Embeds, []*discordgo.MessageEmbed{{Title: "T"}})
}

func TestAnyReplyIsAcceptedOnceFitted(t *testing.T) {
	t.Parallel()
	const cases = 120
	discord, b := serve(t, func(_ context.Context, i commands.Interaction) commands.Reply {
		seed, _ := strconv.Atoi(cue(i))
		return unrulyReply(seed)
	})
	ash := discord.Member("ash")
	origin := must(t)(ash.Command("say", what("0"))).Message
	for seed := range cases {
		var (
			exchange *fakediscord.Exchange
			err      error
		)
		want := discordgo.InteractionResponseChannelMessageWithSource
		switch kindOf(seed) {
		case commands.ReplyMessage:
			exchange, err = discord.Member(strconv.Itoa(seed)).Command("say", what(strconv.Itoa(seed)))
		case commands.ReplyUpdate:
			want = discordgo.InteractionResponseUpdateMessage
			exchange, err = ash.PressID(origin, strconv.Itoa(seed))
		case commands.ReplyForm:
			want = discordgo.InteractionResponseModal
			exchange, err = discord.Member(strconv.Itoa(seed)).Command("say", what(strconv.Itoa(seed)))
		case commands.ReplyChoices:
			want = discordgo.InteractionApplicationCommandAutocompleteResult
			exchange, err = ash.Autocomplete("say", "what", what(strconv.Itoa(seed)))
		case commands.ReplyAck:
			t.Fatal("an acknowledgement has nothing to fit, so kindOf should not give one")
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if exchange.Type != want || exchange.Message != nil && exchange.Message.Private {
			t.Fatalf("seed %d: got an apology, or type %d in place of %d", seed, exchange.Type, want)
		}
	}
	cut := len(b.log.lines)
	if cut < cases*3/4 {
		t.Errorf("only %d of %d replies were over a limit", cut, cases)
	}
	for range cut {
		b.log.next(t, "cut a reply")
	}
	conforms(t, discord)
}

func TestFittingLeavesTheHandlersReplyAlone(t *testing.T) {
	t.Parallel()
	replies := script{}
	for seed := 0; seed < 20; seed += 4 {
		replies[strconv.Itoa(seed)] = unrulyReply(seed)
	}
	discord, _ := serve(t, replies.handle)
	for name, reply := range replies {
		must(t)(discord.Member("ash").Command("say", what(name)))
		seed, _ := strconv.Atoi(name)
		equal(t, "reply "+name, reply, unrulyReply(seed))
	}
}

func kindOf(seed int) commands.ReplyKind { return commands.ReplyKind(seed % 4) }

// unrulyReply has something to show, and sizes and counts on both sides of every limit.
func unrulyReply(seed int) commands.Reply {
	u := unruly{rand.New(rand.NewPCG(uint64(seed), 0))}
	reply := commands.Reply{Kind: kindOf(seed)}
	switch reply.Kind {
	case commands.ReplyChoices:
		reply.Choices = some(u, 25, func() *discordgo.ApplicationCommandOptionChoice {
			return maybe(u, discordgo.ApplicationCommandOptionChoice{Name: u.text(100), Value: u.id()})
		})
	case commands.ReplyForm:
		reply.FormID, reply.FormTitle = "form", u.text(45)
		reply.Rows = append(row(some(u, 5, u.input)...), row(discordgo.TextInput{CustomID: "sound", Label: "Sound"})...)
	default:
		reply.Content = "x" + u.text(1999)
		reply.Ping = some(u, 100, func() string { return strconv.FormatInt(u.Int64(), 10) })
		reply.Embeds = some(u, 10, u.embed)
		reply.Rows = some(u, 5, u.row)
		reply.Files = some(u, 10, func() commands.File {
			return commands.File{Name: u.fileName(), Description: u.text(1024), Data: []byte("data")}
		})
	}
	return reply
}

type unruly struct{ *rand.Rand }

func (u unruly) size(limit int) int {
	return []int{0, 1, 2, u.IntN(limit), limit, limit + 1, limit + limit/2}[u.IntN(7)]
}

func (u unruly) text(limit int) string {
	return strings.Repeat([]string{"x", "x", "é", "🔥", " ", "\u0301", "\u200d"}[u.IntN(7)], u.size(limit))
}

func (u unruly) id() string {
	if u.IntN(4) == 0 {
		return u.text(100)
	}
	return strconv.Itoa(u.IntN(500))
}

func (u unruly) fileName() string { return strconv.Itoa(u.IntN(20)) + ".png" }

func (u unruly) link(limit int) string {
	const site = "https://example.com/"
	return site + strings.Repeat("x", u.size(limit-len(site)))
}

func (u unruly) picture() string {
	return []string{"attachment://" + u.fileName(), u.link(2048)}[u.IntN(2)]
}

func some[T any](u unruly, limit int, one func() T) []T {
	items := make([]T, u.size(limit))
	for i := range items {
		items[i] = one()
	}
	return items
}

func maybe[T any](u unruly, value T) *T {
	if u.IntN(5) == 0 {
		return nil
	}
	return &value
}

func (u unruly) embed() *discordgo.MessageEmbed {
	return maybe(u, discordgo.MessageEmbed{
		Title: u.text(256), Description: u.text(4096), URL: u.link(2048),
		Author:    maybe(u, discordgo.MessageEmbedAuthor{Name: u.text(256), URL: u.link(2048), IconURL: u.picture()}),
		Footer:    maybe(u, discordgo.MessageEmbedFooter{Text: u.text(2048), IconURL: u.picture()}),
		Image:     maybe(u, discordgo.MessageEmbedImage{URL: u.picture()}),
		Thumbnail: maybe(u, discordgo.MessageEmbedThumbnail{URL: u.picture()}),
		Fields: some(u, 25, func() *discordgo.MessageEmbedField {
			if u.IntN(8) > 0 { // Most are short, or the total would be spent before the count is reached.
				return &discordgo.MessageEmbedField{Name: u.text(2), Value: u.text(2)}
			}
			return maybe(u, discordgo.MessageEmbedField{Name: u.text(256), Value: u.text(1024)})
		}),
	})
}

func (u unruly) row() discordgo.ActionsRow {
	return discordgo.ActionsRow{Components: some(u, 5, func() discordgo.MessageComponent {
		switch u.IntN(8) {
		case 0, 1:
			return discordgo.SelectMenu{
				CustomID: u.id(), Placeholder: u.text(150), MinValues: maybe(u, u.size(25)), MaxValues: u.size(25),
				Options: some(u, 25, func() discordgo.SelectMenuOption {
					return discordgo.SelectMenuOption{Label: u.text(100), Value: u.id(), Description: u.text(100)}
				}),
			}
		case 2:
			return discordgo.Button{Style: discordgo.LinkButton, Label: u.text(80), URL: u.link(512)}
		case 3:
			return u.input()
		default:
			return maybe(u, discordgo.Button{CustomID: u.id(), Label: u.text(80), Emoji: maybe(u, discordgo.ComponentEmoji{Name: "🔥"})})
		}
	})}
}

func (u unruly) input() discordgo.MessageComponent {
	return discordgo.TextInput{
		CustomID: u.id(), Label: u.text(45), Placeholder: u.text(100), Value: u.text(4000),
		MinLength: u.size(4000), MaxLength: u.size(4000),
	}
}
