package expect

import (
	"bytes"
	"image/png"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/width"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/screenfile"
)

// These are the measures of a message on a phone 390 px wide, in pixels.
const (
	// PhoneHeight is about what such a phone shows of a message.
	PhoneHeight = 700

	messageWidth   = 314
	embedWidth     = 286
	thumbnailSize  = 64
	buttonRow      = 40
	menuRow        = 48
	maxImageHeight = 300
)

// FitsAPhone checks that a first screen's lines, pictures and rows of buttons fit a phone.
// If POKEBOT_SCREENS names a folder, it also writes the message there, to be looked at.
func FitsAPhone(t *testing.T, name string, m *fakediscord.Message) {
	t.Helper()
	if height := Height(m); height > PhoneHeight {
		t.Errorf("%s is about %d px tall, want at most %d:\n%s\n%q", name, height, PhoneHeight, m.Text(), m.Buttons())
	}
	folder := os.Getenv("POKEBOT_SCREENS")
	if folder == "" {
		return
	}
	screen := screenfile.Screen{Content: m.Content, Embeds: m.Embeds, Components: m.Rows, Files: map[string][]byte{}}
	if m.Private {
		screen.Flags = discordgo.MessageFlagsEphemeral
	}
	for _, file := range m.Files {
		screen.Files[file.Name] = file.Data
	}
	if err := screen.Write(folder, name); err != nil {
		t.Error(err)
	}
}

// Height estimates how tall a message is on a phone, by wrapping its words and buttons.
func Height(m *fakediscord.Message) int {
	const marginsAndName, privateNote = 42, 23
	height := marginsAndName + textHeight(m.Content, 16, 22, messageWidth)
	for _, embed := range m.Embeds {
		height += embedHeight(embed, m.Files)
	}
	for _, row := range m.Rows {
		height += rowHeight(row.Components)
	}
	if m.Private {
		height += privateNote
	}
	return height
}

func embedHeight(embed *discordgo.MessageEmbed, files []fakediscord.File) int {
	const padding, gap = 24, 7
	block := func(text string, size, line, room int) int {
		if text == "" {
			return 0
		}
		return gap + textHeight(text, size, line, room)
	}
	room, least := embedWidth, 0
	if embed.Thumbnail != nil {
		room, least = embedWidth-thumbnailSize-12, thumbnailSize+gap
	}
	head := block(embed.Title, 17, 22, room) + block(embed.Description, 14, 18, room)
	if embed.Author != nil {
		head += textHeight(embed.Author.Name, 15, 18, room)
	}
	height := padding + max(head, least)
	for _, field := range embed.Fields {
		height += block("**"+field.Name+"**\n"+field.Value, 14, 18, embedWidth)
	}
	if embed.Image != nil {
		height += 12 + imageHeight(embed.Image.URL, files)
	}
	if embed.Footer != nil {
		height += block(embed.Footer.Text, 12, 16, embedWidth)
	}
	return height
}

// imageHeight takes a linked picture for a square.
func imageHeight(url string, files []fakediscord.File) int {
	for _, file := range files {
		if size, err := png.DecodeConfig(bytes.NewReader(file.Data)); err == nil && url == "attachment://"+file.Name {
			return min(size.Height*embedWidth/max(size.Width, embedWidth), maxImageHeight)
		}
	}
	return embedWidth
}

func rowHeight(controls []fakediscord.Component) int {
	const padding, gap, least = 32, 8, 60
	lines, used := 1, 0.0
	for _, control := range controls {
		if control.Type != discordgo.ButtonComponent {
			return menuRow
		}
		label := control.Label
		if control.Emoji != nil {
			label = control.Emoji.Name + " " + label
		}
		wide := max(textWidth(label, 14)+padding, least)
		if used > 0 && used+wide > messageWidth {
			lines, used = lines+1, 0
		}
		used += wide + gap
	}
	return lines * buttonRow
}

var (
	timestamp   = regexp.MustCompile(`<t:\d+(:\w)?>`)
	userMention = regexp.MustCompile(`<[@#]&?\d+>`)
	link        = regexp.MustCompile(`\[([^]]+)]\(\S+\)`)
	markup      = strings.NewReplacer("**", "", "~~", "", "`", "", `\`, "")
)

func textHeight(text string, size, lineHeight, room int) (height int) {
	const codePadding, codeLine, headingLine = 22, 16, 34
	for i, part := range strings.Split(text, "```") {
		if i%2 == 1 {
			height += codePadding + codeLine*(1+strings.Count(strings.Trim(part, "\n"), "\n"))
			continue
		}
		if part == "" {
			continue
		}
		for line := range strings.SplitSeq(part, "\n") {
			switch {
			case strings.HasPrefix(line, "-# "):
				height += 16 * linesOf(line[len("-# "):], 12, room)
			case strings.HasPrefix(line, "#"):
				height += headingLine * linesOf(strings.TrimLeft(line, "# "), 21, room)
			default:
				height += lineHeight * linesOf(line, size, room)
			}
		}
	}
	return height
}

// linesOf wraps one line of markdown.
func linesOf(line string, size, room int) int {
	line = timestamp.ReplaceAllString(line, "in 42 seconds")
	line = userMention.ReplaceAllString(line, "@Somebody")
	line = link.ReplaceAllString(commandMention.ReplaceAllString(line, "$1"), "$1")
	lines, used := 1, 0.0
	for word := range strings.SplitSeq(markup.Replace(line), " ") {
		wide := textWidth(word, size)
		if used > 0 && used+wide > float64(room) {
			lines, used = lines+1, 0
		}
		for used += wide; used > float64(room); used -= float64(room) {
			lines++
		}
		used += textWidth(" ", size)
	}
	return lines
}

// textWidth goes by rough shares of the font's size, which lean to the wide side for the sake of bold text.
func textWidth(text string, size int) float64 {
	ems := 0.0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case r >= '▀' && r <= '▟': // The blocks of a bar.
			ems += 0.52
		case unicode.Is(unicode.So, r):
			ems += 1.25
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			ems++
		case strings.ContainsRune(" \u00a0.,:;'!|·ijlI()", r):
			ems += 0.26
		case strings.ContainsRune("frt-/", r):
			ems += 0.37
		case strings.ContainsRune("mwMW%@", r):
			ems += 0.88
		case unicode.IsUpper(r):
			ems += 0.64
		default:
			ems += 0.57
		}
	}
	return ems * float64(size)
}
