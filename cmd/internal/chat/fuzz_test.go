package chat

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

func FuzzParseCommand(f *testing.F) {
	for _, seed := range []string{
		"/team 2 3 1 order:speed", "／TEAM\t“2 3 1” hp", `/team "2 3`, "/team 1 oder:hp", "/battle @Zoe\u0308 set 2 3 1 fatigue:no",
		"/battle opponent:İ lineup:", "/pokedex Type: Null versus:mime jr", "/poker play 3 off", "/poker  Deal cards:7e0",
		"/poker rule", "/settings #arena", "/ſettings ", "/", ":press 1, 2", ":as @", ":wait 1m 30s",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if len(typed) > maxLineBytes {
			t.Skip("the console refuses it")
		}
		line := normalise(typed)
		checkTab(t, line)
		if d, err := parseWait(line); err == nil && (d <= 0 || d > maxWait) {
			t.Errorf("%q waits for %v", line, d)
		}

		line = "/" + strings.TrimPrefix(strings.TrimSpace(line), "/")
		names := newDirectory()
		data, err := parseCommand(definitions, names, line)
		if err != nil {
			const maxComplaint = 1000
			if text := err.Error(); !strings.Contains(text, "\nusage: ") && !strings.Contains(text, "\ncommands: ") {
				t.Errorf("the complaint does not say what to type: %s", text)
			} else if utf8.RuneCountInString(text) > maxComplaint {
				t.Errorf("the complaint is too long: %s", text)
			}
			return
		}
		describeOptions(data.Options, data.Resolved) // It panics on a value of the wrong type.

		spelt, ok := spell(data.Options, names)
		if !ok {
			return
		}
		again, err := parseCommand(definitions, names, "/"+data.Name+spelt)
		if diff := cmp.Diff(data, again); err != nil || diff != "" {
			t.Errorf("%q spelt out as %q: %v\n%s", line, spelt, err, diff)
		}
	})
}

// spell writes options with names and quotes. A value that holds a quote cannot be written so.
func spell(options []*optionValue, names *directory) (line string, ok bool) {
	for _, o := range options {
		if o.Value == nil {
			rest, ok := spell(o.Options, names)
			return " " + o.Name + rest, ok
		}
		text := fmt.Sprint(o.Value)
		if signOf(&option{Type: o.Type}) != "" {
			text = names.nameOf(text)
		}
		if strings.Contains(text, `"`) {
			return "", false
		}
		line += " " + o.Name + `:"` + text + `"`
	}
	return line, true
}

// checkTab wants whatever Tab leaves on the line to be clean text.
func checkTab(t *testing.T, typed string) {
	s := newTabSession(t)
	line, _ := advance(typed, s.complete(t.Context(), typed))
	if !utf8.ValidString(line) || line != normalise(line) {
		t.Errorf("Tab turns %q into %q", typed, line)
	}
}
