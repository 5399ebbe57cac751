package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/internal/screenfile"
)

// directive is a command to the chat itself, standing in for what is a click on Discord.
type directive struct {
	name, argument, help string
	run                  func(s *session, ctx context.Context, argument string) error
}

func directives() []directive {
	return []directive{
		{":as", "NAME", "become another member; any name will do", (*session).become},
		{":role", "NAME", "take a role, or give it up; everyone starts with managers", (*session).switchRole},
		{":press", "LABEL", "press a button; its number alone works too", (*session).press},
		{":menu", "NAME", "use the entry in a member's menu, as in :menu misty", (*session).useMenu},
		{":save", "[FOLDER]", "write the newest attachments to files", (*session).save},
		{":screen", "[FOLDER]", "write the newest message's payload and pictures to files", (*session).saveScreen},
		{":wait", "TIME", "move the clock forward, as in :wait 90s", (*session).wait},
		{":cancel", "", "close a form without sending it", (*session).cancel},
		{":help", "", "show this", (*session).help},
		{":quit", "", "leave, as Ctrl-C and Ctrl-D do", func(s *session, _ context.Context, _ string) error { s.left = true; return nil }},
	}
}

func directiveNames() []string {
	var names []string
	for _, d := range directives() {
		names = append(names, d.name)
	}
	return names
}

func findDirective(name string) *directive {
	for _, d := range directives() {
		if strings.EqualFold(d.name, name) {
			return &d
		}
	}
	return nil
}

func (s *session) direct(ctx context.Context, line string) error {
	name, argument, _ := strings.Cut(line, " ")
	d := findDirective(name)
	if d == nil {
		return fmt.Errorf("there is no %s%s\nchat commands: %s",
			clip(name), didYouMean("%s", name, directiveNames()), strings.Join(directiveNames(), ", "))
	}
	return d.run(s, ctx, strings.TrimSpace(argument))
}

func (s *session) become(_ context.Context, typed string) error {
	if typed == "" {
		return errors.New("type a name after :as, such as :as misty")
	}
	name, err := register(s.names.members, "@", typed)
	if err != nil {
		return err
	}
	if name == botName {
		return fmt.Errorf("%s is the bot: pick another name, such as :as misty", botName)
	}
	s.abandonForm()
	s.member = name
	note := "You are now " + name + "."
	if changes, _ := s.unseen(); !slices.ContainsFunc(changes, hasButtons) { // Otherwise they show what to press.
		note += " " + s.reminder()
	}
	s.print(s.painter().text(note, dim))
	return nil
}

func (s *session) cancel(context.Context, string) error {
	if s.form == nil {
		return errors.New("no form is open: to leave the chat, type :quit")
	}
	s.abandonForm()
	return nil
}

func (s *session) help(context.Context, string) error {
	p := s.painter()
	var lines []string
	entry := func(name, help string) {
		lines = append(lines, p.wrap([]span{{fmt.Sprintf("%-15s ", name), code}, {help, 0}})...)
	}
	for _, command := range topLevel(s.Commands) {
		entry("/"+command.Name, command.Description)
	}
	lines = append(lines, "")
	for _, d := range directives() {
		entry(d.name+" "+d.argument, d.help)
	}
	s.print(append(lines, p.markdown("\nGive options in order or as `name:value`: `/battle @misty mode:rotating`.\n"+
		"Tab completes, Up recalls a line, and `#` starts a comment line.")...))
	return nil
}

func (s *session) save(_ context.Context, folder string) error {
	m := s.newest(func(m *message) bool { return len(m.files) > 0 })
	if m == nil {
		return fmt.Errorf("%s can see no attachments: use :save after a reply that has one", s.member)
	}
	folder, err := readFolder(folder)
	if err != nil {
		return err
	}
	var lines []string
	for _, file := range m.files {
		path, err := writeNew(folder, file)
		if err != nil {
			return fmt.Errorf("%s was not saved (%w): type another folder after :save", file.Name, err)
		}
		lines = append(lines, plaintext.StripControls("Saved "+path))
	}
	s.print(lines)
	return nil
}

// saveScreen names the files after the message, so that a later version of it replaces them.
func (s *session) saveScreen(_ context.Context, folder string) error {
	m := s.newest(func(*message) bool { return true })
	if m == nil {
		return fmt.Errorf("%s can see no message: use :screen after a reply", s.member)
	}
	folder, err := readFolder(folder)
	if err != nil {
		return err
	}
	saved := screenfile.Screen{Content: m.Content, Embeds: m.Embeds, Components: m.Components, Flags: m.Flags, Files: map[string][]byte{}}
	for _, file := range m.files {
		saved.Files[file.Name] = file.Data
	}
	if err := saved.Write(folder, m.ID); err != nil {
		return fmt.Errorf("the message was not saved (%w): type another folder after :screen", err)
	}
	s.print([]string{plaintext.StripControls("Saved " + filepath.Join(folder, m.ID+".json"))})
	return nil
}

func readFolder(typed string) (string, error) {
	folder := cmp.Or(strings.Trim(typed, `"`), ".")
	rest, inHome := strings.CutPrefix(folder+"/", "~/") // No shell has expanded it.
	if !inHome {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("there is no home folder (%w): type another folder", err)
	}
	return filepath.Join(home, rest), nil
}

// writeNew writes a file into folder, numbering its name if that is taken.
func writeNew(folder string, file commands.File) (path string, err error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", err
	}
	name := filepath.Base(file.Name)
	extension := filepath.Ext(name)
	path = filepath.Join(folder, name)
	for n := 2; ; n++ {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = f.Write(file.Data)
		return path, errors.Join(err, f.Close())
	}
}
