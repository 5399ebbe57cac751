package chat

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/commands"
)

func draw(s screen, markdown string) string {
	p := painter{screen: s, names: newDirectory(), now: time.Unix(1_000_000, 0).UTC()}
	return strings.Join(p.markdown(markdown), "\n")
}

func TestMarkdown(t *testing.T) {
	for _, test := range [][2]string{
		{"**a** *b* __c__ ~~d~~ ***e*** **f *g***", "a b c d e f g"},
		{"2 * 3 * 4, snake_case_name, **open", "2 * 3 * 4, snake_case_name, **open"},
		{"# Title\n-# small\n- item\n> quote", "Title\nsmall\n• item\n│ quote"},
		{"`**a** \\_ <@1>` and `` `b` ``", "**a** \\_ <@1> and `b`"},
		{"before\n```text\n a  *b*\n```\nafter", "before\n a  *b*\nafter"},
		{"[docs](https://example.com/a_b_) <https://example.com/_c_>", "docs (https://example.com/a_b_) https://example.com/_c_"},
		{"<@" + idOf("brock") + "> <#" + idOf("general") + "> </poker play:12>", "@brock #general /poker play"},
		{"<t:1000001:R>, <t:1000029:R>, <t:1000090:R>, <t:1000119:R>", "in 5 seconds, in 30 seconds, in 90 seconds, in 2 minutes"},
		{"<t:999990:R>, <t:1000599:R>, <t:996400:R>, <t:1172800:R>", "just now, in 10 minutes, 1 hour ago, in 2 days"},
		{"<t:1000000:D> <t:1000000:t>", "12 January 1970 13:46"},

		// Members' text, as the bot escapes it.
		{`\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| C:\\x`, `**a** _b_ ~~c~~ ||d|| C:\x`},
		{`**\*ash\*** and **end\\**`, `*ash* and end\`},
		{"\\`\\`\\`a\\`\\`\\`", "```a```"},
		{"\\# a\n\\-\\# b\n\\> c\n\\- d", "# a\n-# b\n> c\n- d"},
		{"@\u200beveryone <@\u200b1> \\<t:1:R\\> \\[a\\](https:\u200b//b.c/\\_)", "@everyone <@1> <t:1:R> [a](https://b.c/_)"},
	} {
		if got := draw(screen{}, test[0]); got != test[1] {
			t.Errorf("%q is drawn as %q, want %q", test[0], got, test[1])
		}
	}
}

func TestColourAndWrapping(t *testing.T) {
	for _, test := range []struct {
		screen     screen
		text, want string
	}{
		{screen{colour: true}, "-# a **b** `c`", "\x1b[2ma \x1b[0m\x1b[1;2mb\x1b[0m\x1b[2m \x1b[0m\x1b[2;36mc\x1b[0m"},
		{screen{colour: true, width: 3}, "**ab cd**", "\x1b[1mab\x1b[0m\n\x1b[1mcd\x1b[0m"},
		{screen{width: 7}, "one two three unbreakable", "one two\nthree\nunbreak\nable"},
		{screen{width: 5}, "ピカチュウ", "ピカ\nチュ\nウ"},
		{screen{width: 7}, "> one two", "│ one\n│ two"},
	} {
		if got := draw(test.screen, test.text); got != test.want {
			t.Errorf("%q on %+v is drawn as %q, want %q", test.text, test.screen, got, test.want)
		}
	}
}

func TestTranscript(t *testing.T) {
	reply := panel
	reply.Content = "<@" + idOf("misty") + ">, you are challenged"
	reply.Files = []commands.File{{Name: "field.png", Description: "Two teams"}}
	reply.Embeds = []*discordgo.MessageEmbed{{
		Title: "Ash v Misty", Description: "**Set** mode", Color: 0xff0000,
		Fields: []*discordgo.MessageEmbedField{
			{Name: "Won", Value: "3", Inline: true}, {Name: "Lost", Value: "1", Inline: true}, {Name: "Log", Value: "One\nTwo"},
		},
		Image:  &discordgo.MessageEmbedImage{URL: "attachment://field.png"},
		Footer: &discordgo.MessageEmbedFooter{Text: "Page *1*"},
	}}
	const want = `ash> /battle @misty
pokebot
@misty, you are challenged
┃ Ash v Misty
┃ Set mode
┃
┃ Won: 3
┃ Lost: 1
┃
┃ Log
┃ One
┃ Two
┃ Page *1*
Attached field.png (:save): Two teams
[1] Accept  Rules (https://example.com)  [2] ✅ Accept all (2)  [3] ◀ Back  [4] Next (disabled)
Swap (choose 1 to 2)
[5] K♠ (King)
[6] K♥
[7] 2♦

ash> 1
Pick a team
• Team
• Order (Enter keeps hp)
Answer each on its own line, or type :cancel.

Team> :cancel
Form cancelled.

`
	if diff := cmp.Diff(want, play(t, "/battle @misty\n1\n:cancel", reply, teamForm).out); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	const controls = "\x1b\a\r\b\u009b\u202e"
	const x = "x" + controls + "\x9b"
	message := commands.Reply{
		Content: x + "`" + x + "`\n```\n" + x + "```",
		Files:   []commands.File{{Name: x, Description: x}},
		Embeds: []*discordgo.MessageEmbed{{
			Title: x, Description: x, URL: x,
			Author: &discordgo.MessageEmbedAuthor{Name: x}, Footer: &discordgo.MessageEmbedFooter{Text: x},
			Image: &discordgo.MessageEmbedImage{URL: x}, Fields: []*discordgo.MessageEmbedField{{Name: x, Value: x}},
		}},
		Rows: []discordgo.ActionsRow{
			row(discordgo.Button{Label: x, CustomID: "button"}),
			row(discordgo.SelectMenu{Placeholder: x, Options: []discordgo.SelectMenuOption{{Label: x, Description: x}}}),
		},
	}
	form := commands.Reply{Kind: commands.ReplyForm, FormTitle: x, Rows: []discordgo.ActionsRow{
		row(discordgo.TextInput{Label: x, Placeholder: x, Value: x, MaxLength: 1}),
	}}
	o := play(t, strings.Join([]string{"/battle", x, "/" + x, ":press", ":as misty", "1", "long", x + strings.Repeat("x", maxLineBytes)}, "\n"), message, form)
	o.check(t, "at most 1", "ash battle", "misty button")
	if shown := o.out + o.errOut; strings.ContainsAny(shown, controls) || strings.ToValidUTF8(shown, "") != shown {
		t.Errorf("shown: %q", shown)
	}
}
