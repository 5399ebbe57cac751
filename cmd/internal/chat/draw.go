package chat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// painter turns messages into lines of terminal text.
type painter struct {
	screen
	names *directory
	now   time.Time
}

// message draws m. Unless numbered, its buttons can be pressed only by their labels.
func (p painter) message(m *message, numbered bool) []string {
	var notes []string
	if m.edited {
		notes = append(notes, "edited")
	}
	if m.owner != everyone {
		notes = append(notes, "only "+m.owner+" sees this")
	}
	header := []span{{botName, bold | mention}}
	if len(notes) > 0 {
		header = append(header, span{" (" + strings.Join(notes, ", ") + ")", dim})
	}
	lines := append(p.wrap(header), p.markdown(m.Content)...)
	for i, embed := range m.Embeds {
		if i > 0 {
			lines = append(lines, "")
		}
		inner := p
		inner.screen = p.inset()
		lines = append(lines, withMargin(p.tint("┃", embed.Color), inner.embed(embed, len(m.Embeds) == 1))...)
	}
	for _, file := range m.files {
		line := []span{{"Attached ", dim}, {file.Name, code}, {" (:save)", dim}}
		if file.Description != "" {
			line = append(line, span{": " + file.Description, dim})
		}
		lines = append(lines, p.wrap(line)...)
	}
	return append(lines, p.controls(m.controls, numbered)...)
}

// embed gives a thumbnail's link only if it is alone, since several would bury a battle in links.
func (p painter) embed(e *discordgo.MessageEmbed, alone bool) []string {
	var lines []string
	if e.Author != nil {
		lines = p.text(e.Author.Name, 0)
	}
	if e.Title != "" {
		lines = append(lines, p.wrap(p.inline(e.Title, bold))...)
	}
	lines = append(lines, p.link("Link", e.URL)...)
	lines = append(lines, p.markdown(e.Description)...)
	lines = p.appendFields(lines, e.Fields)
	if e.Thumbnail != nil && alone {
		lines = append(lines, p.link("Picture", e.Thumbnail.URL)...)
	}
	if e.Image != nil {
		lines = append(lines, p.link("Picture", e.Image.URL)...)
	}
	if e.Footer != nil {
		for line := range strings.SplitSeq(e.Footer.Text, "\n") {
			lines = append(lines, p.text(line, dim)...)
		}
	}
	return lines
}

// appendFields sets fields one under another. Short inline ones take a line each.
func (p painter) appendFields(lines []string, fields []*discordgo.MessageEmbedField) []string {
	wasShort := false
	for _, field := range fields {
		value := p.markdown(field.Value)
		named := strings.TrimSpace(plaintext.StripControls(field.Name)) != ""
		short := named && field.Inline && len(value) == 1 && !strings.Contains(field.Value, "```")
		if len(lines) > 0 && (!short || !wasShort) {
			lines = append(lines, "")
		}
		wasShort = short
		switch {
		case short:
			name := append(p.inline(field.Name, bold), span{": ", bold})
			value = p.wrap(append(name, p.proseLine(field.Value)...))
		case named:
			lines = append(lines, p.wrap(p.inline(field.Name, bold))...)
		}
		lines = append(lines, value...)
	}
	return lines
}

// link is never wrapped, so that a terminal can still open it. Attachments have their own line.
func (p painter) link(label, url string) []string {
	if url == "" || strings.HasPrefix(url, "attachment://") {
		return nil
	}
	return []string{p.paint(label+": "+plaintext.StripControls(url), dim)}
}

// controls sets a row's buttons side by side and a menu's entries one under another.
func (p painter) controls(controls []control, numbered bool) []string {
	var lines []string
	var spans []span
	for i, c := range controls {
		if c.menu != nil && (i == 0 || controls[i-1].menu != c.menu) {
			title := cmp.Or(c.menu.Placeholder, "Menu")
			if c.menu.MaxValues > 1 {
				title += " (choose " + choiceCount(c.menu) + ")"
			}
			lines = append(lines, p.text(title, dim)...)
		}
		spans = append(spans, c.spans(numbered)...)
		if c.menu != nil || i+1 == len(controls) || controls[i+1].row != c.row {
			lines, spans = append(lines, p.wrap(spans)...), nil
		}
	}
	return lines
}

func (c control) spans(numbered bool) []span {
	number := fmt.Sprintf("[%d] ", c.number)
	if c.number == 0 {
		number = ""
	} else if !numbered {
		number = "[·] "
	}
	if c.disabled {
		return []span{{number + c.caption() + " (disabled)  ", dim}}
	}
	spans := []span{{number, code}, {c.caption(), bold}}
	if c.detail != "" {
		spans = append(spans, span{" (" + c.detail + ")", dim})
	}
	return append(spans, span{"  ", 0})
}

func (p painter) form(inputs []*discordgo.TextInput) []string {
	var lines []string
	for _, input := range inputs {
		line := []span{{"• " + input.Label, 0}}
		if input.Placeholder != "" {
			line = append(line, span{": " + input.Placeholder, dim})
		}
		if input.Style == discordgo.TextInputParagraph {
			lines = slices.Concat(lines, p.wrap(line), p.longInput(input.Value))
			continue
		}
		if input.Value != "" {
			line = append(line, span{" (Enter keeps " + input.Value + ")", dim})
		} else if !input.Required {
			line = append(line, span{" (Enter skips)", dim})
		}
		lines = append(lines, p.wrap(line)...)
	}
	if len(inputs) == 1 && inputs[0].Style == discordgo.TextInputParagraph {
		return append(lines, p.text("Or type :cancel.", dim)...)
	}
	return append(lines, p.text("Answer each on its own line, or type :cancel.", dim)...)
}

// longInput shows the text that an input opens with, unwrapped so that it can be copied.
func (p painter) longInput(value string) (lines []string) {
	advice := "Type or paste any number of lines, and then one with only a full stop."
	if value != "" {
		advice += " That line alone keeps the text above."
	}
	for line := range strings.Lines(value) {
		lines = append(lines, plaintext.StripControls(strings.TrimSpace(line)))
	}
	return append(lines, p.text(advice, dim)...)
}
