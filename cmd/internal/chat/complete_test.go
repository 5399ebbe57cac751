package chat

import (
	"context"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/term"

	"github.com/pokebot/pokebot/commands"
)

// newTabSession has the panel's buttons on show, and a bot that suggests a few species.
func newTabSession(t *testing.T) *session {
	t.Helper()
	handle := func(_ context.Context, i commands.Interaction) commands.Reply {
		if i.Type != discordgo.InteractionApplicationCommandAutocomplete {
			return panel
		}
		reply := commands.Reply{Kind: commands.ReplyChoices}
		for _, o := range i.ApplicationCommandData().Options {
			for _, choice := range choices("Mew", "Mewtwo", "Mr. Mime") {
				if o.Focused && hasPrefixFold(choice.Name, o.StringValue()) {
					reply.Choices = append(reply.Choices, choice)
				}
			}
		}
		return reply
	}
	s := newSession(Config{Commands: definitions, Handle: handle, Out: io.Discard})
	s.console = pipe{}
	if err := s.enter(t.Context(), "/battle"); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTab(t *testing.T) {
	s := newTabSession(t)
	for _, test := range []struct{ typed, line, list string }{
		{"", "/", "team battle pokedex poker settings"},
		{"/B", "/battle ", ""},
		{"/p", "/poke", "pokedex poker"},
		{"/poker r", "/poker rules ", ""},
		{"/nothing ", "/nothing ", ""},
		{"/battle @m", "/battle @misty ", ""},
		{"/battle rot", "/battle rotating ", ""},
		{"/battle @misty mo", "/battle @misty mode:", ""},
		{"/battle mode:", "/battle mode:", "set rotating"},
		{"/battle fatigue:f", "/battle fatigue:false ", ""},
		{"/poker play ", "/poker play ", "3 4 5 cards: draw:"},
		{"/team 2 3 1 or", "/team 2 3 1 order:", ""},
		{"/pokedex me", "/pokedex Mew", "Mew Mewtwo"},
		{"/pokedex query:mr. m", "/pokedex query:Mr. Mime", "Mr. Mime"},
		{"/pokedex Mew v", "/pokedex Mew versus:", ""},
		{":p", ":press ", ""},
		{":press b", ":press Back", ""},
		{":press n", ":press n", ""},
		{":as ", ":as misty", ""},
	} {
		line, list := advance(test.typed, s.complete(t.Context(), test.typed))
		if got := strings.Join(list, " "); line != test.line || got != test.list {
			t.Errorf("Tab after %q gives %q and lists %q, want %q and %q", test.typed, line, got, test.line, test.list)
		}
	}
}

func TestTabKeepsWhatFollowsTheCursor(t *testing.T) {
	s := newTabSession(t)
	k := &keyboard{complete: func(typed string) []candidate { return s.complete(t.Context(), typed) }}
	k.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{strings.NewReader("/té\x1b[D\t2 \r"), io.Discard}, "")
	k.editor.AutoCompleteCallback = k.onKey
	if line, err := k.editor.ReadLine(); line != "/team 2 é" {
		t.Errorf("line = %q, %v", line, err)
	}
}

// Parsing and completion both slice lines by offset, so any jumble must stay in bounds.
func TestJumbledLines(t *testing.T) {
	starts := []string{"/", "/team", "/battle ", "/pokedex ", "/poker play ", ":press", ":as"}
	pieces := []string{" ", " ", `"`, ":", "@", "mode:", "query:", "lineup:", "set", "m", "3", "é", "İ", "\u212a"}
	random := rand.New(rand.NewPCG(1, 2))
	s := newTabSession(t)
	for range 3000 {
		typed := starts[random.IntN(len(starts))]
		for range random.IntN(7) {
			typed += pieces[random.IntN(len(pieces))]
		}
		if line, _ := advance(typed, s.complete(t.Context(), typed)); line != normalise(line) {
			t.Fatalf("Tab after %q gives the malformed %q", typed, line)
		}
		if typed[0] == '/' {
			if _, err := parseCommand(definitions, s.names, typed); err != nil && !strings.Contains(err.Error(), ": /") {
				t.Fatalf("%q is refused without usage: %v", typed, err)
			}
		}
	}
}
