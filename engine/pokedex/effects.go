package pokedex

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// effectsFile has the written descriptions, and explains its own format.
//
//go:embed effects.txt
var effectsFile string

// writtenEffect is what one line of effects.txt says about one name.
type writtenEffect struct{ section, name, text string }

func readEffects(file string) (effects []writtenEffect) {
	var section string
	for line := range strings.Lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "", strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "["):
			section = strings.Trim(line, "[]")
		default:
			names, text, _ := strings.Cut(line, ": ")
			for name := range strings.SplitSeq(names, " | ") {
				effects = append(effects, writtenEffect{section, name, text})
			}
		}
	}
	return effects
}

// addEffects joins the written descriptions to those that were derived for the file that d was built from.
func (d *Dex) addEffects(file *dexdata.File, effects []writtenEffect) {
	written := map[[2]string]string{}
	for _, e := range effects {
		written[[2]string{e.section, e.name}] = e.text
	}
	for i, m := range d.moves {
		m.Effect = moveEffect(&file.Moves[i], written[[2]string{"moves", m.Name}])
		if m.Champions != nil {
			m.Champions.Effect = written[[2]string{"champions", m.Name}]
		}
	}
	for _, a := range d.abilities {
		a.Effect = written[[2]string{"abilities", a.Name}]
		a.InChampions = written[[2]string{"champions", a.Name}]
	}
	for i, item := range d.items {
		item.Effect = joinSentences(written[[2]string{"items", item.Name}], file.Items[i].Effect)
	}
}

// moveEffect is empty if the move lacks a written description that it needs, since half of one would mislead.
func moveEffect(m *dexdata.Move, written string) string {
	sequel, isSequel := strings.CutPrefix(written, "+ ")
	switch {
	case isSequel:
		return joinSentences(m.Effect, sequel, m.Traits)
	case written != "":
		return joinSentences(written, m.Effect, m.Traits)
	case m.Scripted, m.Effect == "" && m.Main.Category == "Status":
		return ""
	default:
		return joinSentences(cmp.Or(m.Effect, "Deals damage, with no added effect."), m.Traits)
	}
}

func joinSentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
