package chat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/commands"
)

func choices(values ...any) (list []*discordgo.ApplicationCommandOptionChoice) {
	for _, value := range values {
		list = append(list, &discordgo.ApplicationCommandOptionChoice{Name: fmt.Sprint(value), Value: value})
	}
	return list
}

var definitions = func() []*discordgo.ApplicationCommand {
	const (
		text    = discordgo.ApplicationCommandOptionString
		integer = discordgo.ApplicationCommandOptionInteger
		boolean = discordgo.ApplicationCommandOptionBoolean
		sub     = discordgo.ApplicationCommandOptionSubCommand
	)
	return []*discordgo.ApplicationCommand{
		{Name: "team", Description: "Save a team", Options: []*option{
			{Name: "lineup", Description: "Your counts", Type: text, Required: true, MaxLength: 20},
			{Name: "order", Type: text, Choices: choices("hp", "speed")},
		}},
		{Name: "battle", Options: []*option{
			{Name: "opponent", Type: discordgo.ApplicationCommandOptionUser},
			{Name: "mode", Type: text, Choices: choices("set", "rotating")},
			{Name: "lineup", Type: text},
			{Name: "fatigue", Type: boolean},
		}},
		{Name: "pokedex", Options: []*option{
			{Name: "query", Type: text, Required: true, Autocomplete: true},
			{Name: "versus", Type: text},
		}},
		{Name: "poker", Options: []*option{
			{Name: "play", Type: sub, Options: []*option{{Name: "cards", Type: integer, Choices: choices(3, 4, 5)}, {Name: "draw", Type: boolean}}},
			{Name: "deal", Type: sub, Options: []*option{{Name: "cards", Type: integer, MinValue: new(1.0), MaxValue: 7}}},
			{Name: "rules", Type: sub},
		}},
		{Name: "settings", Options: []*option{{Name: "channel", Type: discordgo.ApplicationCommandOptionChannel}}},
	}
}()

// describe words an interaction as a handler would read it, so a wrong type panics as it would there.
func describe(i commands.Interaction) string {
	text := i.Member.User.Username + " "
	switch i.Type {
	case discordgo.InteractionMessageComponent:
		data := i.MessageComponentData()
		return text + strings.Join(append([]string{data.CustomID}, data.Values...), " ")
	case discordgo.InteractionModalSubmit:
		text += i.ModalSubmitData().CustomID
		for _, component := range components(i.ModalSubmitData().Components) {
			input := component.(*discordgo.TextInput)
			text += fmt.Sprintf(" %s=%q", input.CustomID, input.Value)
		}
		return text
	default:
		data := i.ApplicationCommandData()
		return text + data.Name + describeOptions(data.Options, data.Resolved)
	}
}

func describeOptions(options []*optionValue, resolved *discordgo.ApplicationCommandInteractionDataResolved) (text string) {
	for _, o := range options {
		text += " " + o.Name
		switch o.Type {
		case discordgo.ApplicationCommandOptionSubCommand:
			text += describeOptions(o.Options, resolved)
		case discordgo.ApplicationCommandOptionUser:
			text += "=@" + resolved.Users[o.UserValue(nil).ID].Username
		case discordgo.ApplicationCommandOptionChannel:
			text += "=#" + resolved.Channels[o.ChannelValue(nil).ID].Name
		case discordgo.ApplicationCommandOptionInteger:
			text += fmt.Sprint("=", o.IntValue())
		case discordgo.ApplicationCommandOptionBoolean:
			text += fmt.Sprint("=", o.BoolValue())
		default:
			text += fmt.Sprintf("=%q", o.StringValue())
		}
	}
	return text
}

// outcome is what a script made the chat send and show.
type outcome struct {
	sent        []string
	out, errOut string
}

// play pipes a script to a bot that gives the replies in turn, and then empty ones.
func play(t *testing.T, script string, replies ...commands.Reply) outcome {
	t.Helper()
	var o outcome
	var out, errOut strings.Builder
	handle := func(_ context.Context, i commands.Interaction) (reply commands.Reply) {
		if len(o.sent) < len(replies) {
			reply = replies[len(o.sent)]
		}
		o.sent = append(o.sent, describe(i))
		return reply
	}
	if err := Run(t.Context(), Config{Commands: definitions, Handle: handle, In: strings.NewReader(script), Out: &out, Err: &errOut}); err != nil {
		t.Fatal(err)
	}
	_, o.out, _ = strings.Cut(out.String(), "\n\n") // Past the first hint.
	o.errOut = errOut.String()
	return o
}

// check wants exactly these interactions, and a complaint that holds some words or, for "", none.
func (o outcome) check(t *testing.T, complaint string, sent ...string) {
	t.Helper()
	if diff := cmp.Diff(sent, o.sent); diff != "" {
		t.Errorf("sent (-want +got):\n%s", diff)
	}
	if !strings.Contains(o.errOut, complaint) || complaint == "" && o.errOut != "" {
		t.Errorf("complaints = %q, want %q", o.errOut, complaint)
	}
}

func TestPipes(t *testing.T) {
	const rules = "ash poker rules"
	for name, test := range map[string]struct{ script, complaint string }{
		"BOM and CRLF":       {"\ufeff/poker rules\r\n\r\n", ""},
		"no last line end":   {"/poker rules", ""},
		"comments":           {"# /team 1\n  /poker rules \n", ""},
		"quit":               {"/poker rules\n:QUIT\n/team 1\n", ""},
		"line at the limit":  {fmt.Sprintf("%*s\r\n", maxLineBytes, "/poker rules"), ""},
		"line just over":     {fmt.Sprintf("%*s\n/poker rules", maxLineBytes+1, "/team 1"), "over 4096 bytes"},
		"line far over":      {fmt.Sprintf("%*s\n/poker rules", 5*maxLineBytes, "/team 1"), "over 4096 bytes"},
		"last line far over": {"/poker rules\n" + strings.Repeat("x", 5*maxLineBytes), "over 4096 bytes"},
	} {
		t.Run(name, func(t *testing.T) { play(t, test.script).check(t, test.complaint, rules) })
	}
}

func TestDirectives(t *testing.T) {
	play(t, ":as @Brock\n/battle\n:AS Zoe\u0308\n/battle").check(t, "", "brock battle", "zoë battle")
	for line, complaint := range map[string]string{
		":as":         "type a name",
		":as pokebot": "is the bot",
		":as a b":     "is not a name",
		":pres 1":     "did you mean :press?",
		":press 1":    "can see no buttons",
		":save":       "no attachments",
		":wait 1s":    "cannot be moved",
		":cancel":     "no form is open",
		"team 2 3 1":  "type /team 2 3 1",
		"quit":        "type :quit",
		"hello":       `"hello" is not a command`,
	} {
		t.Run(line, func(t *testing.T) { play(t, line+"\n/battle").check(t, complaint, "ash battle") })
	}
	help := play(t, ":help").out
	for _, want := range append(directiveNames(), "/team           Save a team") {
		if !strings.Contains(help, "\n"+want) {
			t.Errorf("help lacks %q:\n%s", want, help)
		}
	}
}

func TestSaveStaysInItsFolderAndOverwritesNothing(t *testing.T) {
	home := t.TempDir()
	t.Chdir(t.TempDir())
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	file := func(data string) commands.Reply {
		return commands.Reply{Files: []commands.File{{Name: "../log.txt", Data: []byte(data)}}}
	}
	play(t, "/battle\n:save ~/my logs\n/battle\n:save \"~/my logs\"", file("first"), file("second"))
	for name, want := range map[string]string{"log.txt": "first", "log-2.txt": "second"} {
		if got, err := os.ReadFile(filepath.Join(home, "my logs", name)); string(got) != want {
			t.Errorf("%s = %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestScreenWritesThePayloadAndItsPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	reply := commands.Reply{Private: true, Content: "hello", Files: []commands.File{{Name: "a.png", Data: []byte("pixels")}}}
	play(t, "/battle\n:screen shots", reply)
	for pattern, want := range map[string]string{"shots/*.json": `"flags": 64`, "shots/*.a.png": "pixels"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) != 1 {
			t.Fatalf("%s matches %q, want one file", pattern, paths)
		}
		if got, err := os.ReadFile(paths[0]); !strings.Contains(string(got), want) {
			t.Errorf("%s = %q, %v; want %q in it", paths[0], got, err, want)
		}
	}
}

func TestRunEnds(t *testing.T) {
	broken := errors.New("broken")
	if err := Run(t.Context(), Config{In: iotest.ErrReader(broken), Out: io.Discard}); !errors.Is(err, broken) {
		t.Errorf("with unreadable input: %v", err)
	}
	r, w := io.Pipe()
	r.CloseWithError(broken)
	if err := Run(t.Context(), Config{In: strings.NewReader(""), Out: w}); !errors.Is(err, broken) {
		t.Errorf("with unwritable output: %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	r, w = io.Pipe()
	defer w.Close()
	go func() {
		fmt.Fprint(w, "# This returns once the chat is reading.")
		cancel()
	}()
	if err := Run(ctx, Config{In: r, Out: io.Discard}); err != nil {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestCancellingDropsAHalfReadLine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, w := io.Pipe()
	defer w.Close()
	go func() {
		fmt.Fprint(w, "/team 2 3")
		fmt.Fprint(w, " ") // This returns once the chat holds the first part.
		cancel()
	}()
	handle := func(_ context.Context, i commands.Interaction) commands.Reply {
		t.Errorf("sent %s", describe(i))
		return commands.Reply{}
	}
	if err := Run(ctx, Config{Commands: definitions, Handle: handle, In: r, Out: io.Discard, Err: io.Discard}); err != nil {
		t.Error(err)
	}
}

// Records are kept under these ids, and later runs must read the names back from mentions.
func TestIDs(t *testing.T) {
	if got := idOf("ash"); got != "100000000000002080" {
		t.Errorf("ash has id %s", got)
	}
	for name, want := range map[string]string{"a": "a", "brock_2": "brock_2", "____________": "____________", "lt.surge": "unknown", "abcdefghijklm": "unknown"} {
		if got := newDirectory().nameOf(idOf(name)); got != want {
			t.Errorf("%s reads back as %s, want %s", name, got, want)
		}
	}
}
