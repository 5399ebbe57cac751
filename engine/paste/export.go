package paste

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// Export writes the team as Showdown does, in text that [Read] with no rules gives back the same.
// It has a title only if the team has a name or rules.
func (t Team) Export() string {
	var blocks []string
	if title := t.title(); title != "" {
		blocks = append(blocks, title+"\n")
	}
	for slot, points := range t.readAsPoints() {
		blocks = append(blocks, t.Members[slot].export(points))
	}
	return strings.Join(blocks, "\n")
}

func (t Team) title() string {
	name := plaintext.OneLine(t.Name)
	switch rules, known := ruleset.Named(t.Rules); {
	case known:
		name = strings.TrimSpace("[" + rules.Format + "] " + name)
	case name == "":
		return ""
	case strings.HasPrefix(name, "["):
		name = "[] " + name
	}
	return "=== " + name + " ==="
}

// export is told whether its figures would be read as stat points, and says so where that would be wrong.
func (m Member) export(readAsPoints bool) string {
	var text strings.Builder
	write := func(format, value string) {
		if value != "" {
			fmt.Fprintf(&text, format+"\n", value)
		}
	}
	write("%s", m.heading())
	write("Ability: %s", m.Ability)
	if m.Level != 0 {
		write("Level: %s", fmt.Sprint(m.Level))
	}
	write("Tera Type: %s", m.Tera)
	switch {
	case m.EVs == nil:
	case m.StatPoints == readAsPoints:
		write("EVs: %s", formatSpread(*m.EVs, 0))
	case m.StatPoints:
		write("SPs: %s", formatSpread(*m.EVs, 0))
	default:
		write("EVs: %s ("+notPoints+")", formatSpread(*m.EVs, 0))
	}
	write("%s Nature", m.Nature)
	if m.IVs != nil {
		write("IVs: %s", formatSpread(*m.IVs, live.MaxIVs))
	}
	for _, move := range m.Moves {
		if move == hiddenPower {
			move += " [" + hiddenPowerOf(m.IVs) + "]"
		}
		write("- %s", move)
	}
	return text.String()
}

func (m Member) heading() string {
	text := showdownName(m.Species)
	if nickname := plaintext.OneLine(m.Nickname); nickname != "" {
		text = nickname + " (" + text + ")"
	}
	if m.Gender != "" {
		text += " (" + m.Gender + ")"
	}
	if m.Item != "" {
		text += " @ " + m.Item
	}
	return text
}
