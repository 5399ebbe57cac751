package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func TestOrdinaryTextIsUnchanged(t *testing.T) {
	for _, text := range []string{
		"", "Ash", "Mr. Mime", "Farfetch'd", "Ho-Oh", "Type: Null", "Flabébé", "サトシ", "ash.ketchum", "Red#1",
		"👩‍👩‍👧 ❤️", "2/3/1", "1.5 times", "Good game (really), see you at 12:30:45!", "gg :)",
	} {
		if Escape(text) != text || Plain(text) != text {
			t.Errorf("%q: Escape gave %q and Plain %q", text, Escape(text), Plain(text))
		}
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{ // ° stands for a zero-width space.
		"علي_":                  "\u2068علي\\_\u2069",
		"@everyone":             "@°everyone",
		"@\u202ehere":           "@°here",
		"<@123> <#4>":           `\<°@°123> \<°#4>`,
		"https://example.com/a": "https:°//example.°com/a",
		"[win](http://a.b)":     `\[win\](http:°//a.b)`,
		"discord.gg/abc":        "discord.°gg/abc",
		"WWW.example.com":       "WWW.°example.com",
		"**a** _b_ ~~c~~ ||d||": `\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\|`,
		`ash\`:                  `ash\\`,
		"  # big":               `\# big`,
		"-# small":              `\-# small`,
		">>> quote":             `\>>> quote`,
		"- a\r\n- b":            `\- a - b`,
		"1. first":              `1\. first`,
		"1.":                    `1\.`,
		"```go\nx```":           "\\`\\`\\`go x\\`\\`\\`",
		":100: :sweat_smile:":   `:°100: :°sweat\_smile:`,
		"gg:a:smile:":           "gg:°a:°smile:",
	} {
		if got := strings.ReplaceAll(Escape(text), zeroWidthSpace, "°"); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTextHelpers(t *testing.T) {
	for _, c := range [][2]string{
		{Plain(" a\r\n\tb\u2028c\u00a0d "), "a b c d"},
		{Plain("\u202eAsh\u2066\u200f\x00"), "Ash"},
		{Plain("*a*_b_ @c"), "*a*_b_ @c"},
		{Sentence("évoli is not here"), "Évoli is not here."},
		{Sentence("did you mean 2?"), "Did you mean 2?"},
		{Sentence("too late!"), "Too late!"},
		{Sentence(""), ""},
		{Clip("サトシ", 3), "サトシ"},
		{Clip("サトシ", 2), "サ…"},
		{Clip("サトシ", 0), ""},
		{Lines("", "a", "", "b", ""), "a\nb"},
		{Dotted("a", "", "b"), "a · b"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestPaginate(t *testing.T) {
	for _, c := range []struct {
		items, number int
		want          Page
		text          string
	}{
		{0, 1, Page{1, 1, 0, 0}, ""},
		{10, 2, Page{1, 1, 0, 10}, ""},
		{11, -1, Page{1, 2, 0, 10}, "Page 1 of 2"},
		{25, 2, Page{2, 3, 10, 20}, "Page 2 of 3"},
		{25, 99, Page{3, 3, 20, 25}, "Page 3 of 3"},
	} {
		if got := Paginate(c.items, 10, c.number); got != c.want || got.String() != c.text {
			t.Errorf("page %d of %d items = %#v, want %#v, %q", c.number, c.items, got, c.want, c.text)
		}
	}
}

func TestPageButtons(t *testing.T) {
	id := func(page int) ID { return ID(fmt.Sprint("1/a/b/", page)) }
	for number, want := range map[int][]string{1: {"1/a/b/2"}, 2: {"1/a/b/1", "1/a/b/3"}, 3: {"1/a/b/2"}} {
		var enabled []string
		for _, control := range Paginate(25, 10, number).Buttons(id) {
			if button := control.(discordgo.Button); !button.Disabled {
				enabled = append(enabled, button.CustomID)
			}
		}
		if !slices.Equal(enabled, want) {
			t.Errorf("page %d leads to %q, want %q", number, enabled, want)
		}
	}
	if rows := Rows(Row(Paginate(3, 10, 1).Buttons(id)...), Menu("Pick", "r", nil)); len(rows) != 0 {
		t.Errorf("one page and an empty menu gave %d rows", len(rows))
	}
}

var (
	escapedSign = regexp.MustCompile(`\\.`)
	liveMarkup  = regexp.MustCompile("[*_~|`\\[\\]<\\\\\\n\\r]|@[^\u200b]|://|^[#>+-]")
)

// Once its escaped signs are set aside, no text has anything left that formats, links or pings.
func FuzzEscape(f *testing.F) {
	for _, text := range []string{"Ash", "@everyone <@1>", "[a](http://b.c)", "\\*\u202e*\n# a", "علي_", "\xff`"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		escaped := Escape(text)
		if found := liveMarkup.FindString(escapedSign.ReplaceAllString(escaped, "x")); found != "" {
			t.Errorf("Escape(%q) = %q, in which %q is live", text, escaped, found)
		}
	})
}
