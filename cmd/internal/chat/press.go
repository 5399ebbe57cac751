package chat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// control is a button, or one entry of a menu.
type control struct {
	// number counts from 1 within the message. A link has none, since it cannot be pressed.
	number, row   int
	label, detail string
	customID      string
	disabled      bool
	// menu and value belong to a menu's entry.
	menu  *discordgo.SelectMenu
	value string
	emoji *discordgo.ComponentEmoji
}

func controlsOf(rows []discordgo.MessageComponent) []control {
	var controls []control
	number := 0
	for row, component := range components(rows) {
		switch c := component.(type) {
		case *discordgo.Button:
			button := control{row: row, label: c.Label, detail: c.URL, emoji: c.Emoji, customID: c.CustomID, disabled: c.Disabled}
			if c.Style != discordgo.LinkButton {
				number++
				button.number = number
			}
			controls = append(controls, button)
		case *discordgo.SelectMenu:
			for _, entry := range c.Options {
				number++
				controls = append(controls, control{
					number: number, row: row, label: entry.Label, detail: entry.Description, emoji: entry.Emoji,
					customID: c.CustomID, disabled: c.Disabled, menu: c, value: entry.Value,
				})
			}
		}
	}
	return controls
}

// caption is the label with its emoji.
func (c control) caption() string {
	if c.emoji == nil {
		return c.label
	}
	return strings.TrimSpace(c.emoji.Name + " " + c.label)
}

func (m *message) pressable() []control {
	return slices.DeleteFunc(slices.Clone(m.controls), func(c control) bool { return c.number == 0 })
}

func hasButtons(m *message) bool { return len(m.pressable()) > 0 }

// numberedMessage is the message that a typed number reaches, or nil. It is the last that the member
// was given or pressed, however others are edited. While that has no buttons, it is the last drawn that has.
func (s *session) numberedMessage() *message {
	id := cmp.Or(s.focus[s.member], s.focus[everyone])
	if m := s.messageWithID(id); m != nil && hasButtons(m) {
		return m
	}
	return s.newest(hasButtons)
}

// reminder says what the numbers stand for, or is "" if none can be used.
func (s *session) reminder() string {
	const brief = 6
	m := s.numberedMessage()
	if m == nil {
		return ""
	}
	enabled := slices.DeleteFunc(m.pressable(), func(c control) bool { return c.disabled })
	if len(enabled) == 0 {
		return ""
	}
	text := "You can press: " + summary(enabled[:min(brief, len(enabled))])
	if len(enabled) > brief {
		text += "  …"
	}
	return text
}

// summary lists controls on one line.
func summary(controls []control) string {
	parts := make([]string, len(controls))
	for i, c := range controls {
		parts[i] = fmt.Sprintf("[%d] %s", c.number, c.caption())
	}
	return strings.Join(parts, "  ")
}

func isNumbers(text string) bool {
	return strings.Trim(text, "0123456789, ") == "" && strings.ContainsAny(text, "0123456789")
}

// press uses the button or menu entries given by a label or by numbers.
func (s *session) press(ctx context.Context, what string) error {
	target := s.numberedMessage()
	switch {
	case target == nil:
		return fmt.Errorf("%s can see no buttons: type a command first, or /help", s.member)
	case what == "":
		return fmt.Errorf("type a label or number after :press\nbuttons: %s", summary(target.pressable()))
	case isNumbers(what):
		chosen, err := numbered(target.pressable(), what)
		if err != nil {
			return err
		}
		return s.use(ctx, target, chosen)
	}
	m, matches := s.controlsLabelled(what)
	switch len(matches) {
	case 0:
		return fmt.Errorf("%s can see no button %q%s\nbuttons: %s",
			s.member, clip(what), didYouMean("%s", what, s.labels()), summary(target.pressable()))
	case 1:
		return s.use(ctx, m, matches)
	}
	advice := "type more of the label"
	if m == target { // Numbers reach no other message.
		advice += ", or a number"
	}
	return fmt.Errorf("%q could be any of these; %s\nbuttons: %s", clip(what), advice, summary(matches))
}

func numbered(controls []control, numbers string) ([]control, error) {
	var chosen []control
	for text := range strings.FieldsSeq(strings.ReplaceAll(numbers, ",", " ")) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > len(controls) {
			return nil, fmt.Errorf("there is no button %s\nbuttons: %s", clip(text), summary(controls))
		}
		if !slices.Contains(chosen, controls[n-1]) {
			chosen = append(chosen, controls[n-1])
		}
	}
	return chosen, nil
}

// controlsLabelled finds the newest visible message with controls that have a label, or failing
// that whose labels start with it. Disabled ones count only when no message has a live one.
func (s *session) controlsLabelled(label string) (*message, []control) {
	label = squeeze(strings.Trim(label, `"`))
	for _, evenDisabled := range []bool{false, true} {
		for _, m := range s.visible() {
			if found := labelled(m.pressable(), label); len(found) > 0 && (evenDisabled || slices.ContainsFunc(found, control.live)) {
				return m, found
			}
		}
	}
	return nil, nil
}

func labelled(controls []control, typed string) (found []control) {
	for _, matches := range []func(label, typed string) bool{strings.EqualFold, hasPrefixFold} {
		for _, c := range controls {
			if typed != "" && slices.ContainsFunc(c.spellings(), func(label string) bool { return matches(label, typed) }) {
				found = append(found, c)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

func (c control) live() bool { return !c.disabled }

// spellings lists the ways to type a control's label, with and without its ornaments.
func (c control) spellings() []string {
	label := squeeze(c.label)
	return []string{squeeze(c.caption()), label, strings.TrimLeftFunc(label, isOrnament), strings.TrimFunc(label, isOrnament)}
}

func squeeze(text string) string { return plaintext.OneLine(normalise(text)) }

// isOrnament picks out the arrows and emoji around a label, which nobody types.
func isOrnament(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }

// labels lists the labels that the current member can press, newest first.
func (s *session) labels() []string {
	var labels []string
	for _, m := range s.visible() {
		for _, c := range m.pressable() {
			label := strings.TrimLeftFunc(c.label, isOrnament)
			if label != "" && !c.disabled && !slices.Contains(labels, label) {
				labels = append(labels, label)
			}
		}
	}
	return labels
}

// use sends the press of one button, or the choice of one menu's entries.
func (s *session) use(ctx context.Context, m *message, chosen []control) error {
	first := chosen[0]
	data := discordgo.MessageComponentInteractionData{CustomID: first.customID, ComponentType: discordgo.ButtonComponent}
	for _, c := range chosen {
		switch {
		case c.disabled:
			return fmt.Errorf("%s is disabled: choose another button", c.caption())
		case len(chosen) > 1 && (c.menu == nil || c.menu != first.menu):
			return errors.New("type one number; several go together only within one menu")
		case c.menu != nil:
			data.ComponentType, data.Values = c.menu.Type(), append(data.Values, c.value)
		}
	}
	if first.menu != nil {
		if least, most := choiceLimits(first.menu); len(chosen) < least || len(chosen) > most {
			return fmt.Errorf("choose %s from that menu, not %d", choiceCount(first.menu), len(chosen))
		}
	}
	return s.send(ctx, data, m)
}

func choiceLimits(menu *discordgo.SelectMenu) (least, most int) {
	least = 1
	if menu.MinValues != nil {
		least = max(least, *menu.MinValues)
	}
	return least, max(1, menu.MaxValues)
}

func choiceCount(menu *discordgo.SelectMenu) string {
	least, most := choiceLimits(menu)
	if least == most {
		return strconv.Itoa(most)
	}
	return fmt.Sprintf("%d to %d", least, most)
}
