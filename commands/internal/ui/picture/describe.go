package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// maxDescription is Discord's limit on the description of a file.
const maxDescription = 1024

// Description says in words all that the picture shows.
func (s Scene) Description() string {
	sentences := []string{s.Far.describe(), s.Near.describe()}
	if field := s.field(); len(field) > 0 {
		sentences = append(sentences, "Field: "+strings.Join(field, ", ")+".")
	}
	return plaintext.Clip(strings.Join(sentences, " "), maxDescription)
}

// field names what holds for both sides.
func (s Scene) field() []string {
	names := []string{string(s.Weather), string(s.Terrain)}
	if s.TrickRoom {
		names = append(names, "Trick Room")
	}
	return withoutBlanks(names...)
}

func (s Side) describe() string {
	var fighters []string
	for _, f := range s.Fighters {
		fighters = append(fighters, f.describe())
	}
	text := cmp.Or(plaintext.OneLine(s.Trainer), "Trainer") + ": " + strings.Join(fighters, "; ") + "."
	if len(s.Balls) > 0 {
		text += fmt.Sprintf(" %d of %d left", len(s.Balls)-occurrences(s.Balls, Fainted), len(s.Balls))
		if ailing := occurrences(s.Balls, Ailing); ailing > 0 {
			text += fmt.Sprintf(", %d with a status", ailing)
		}
		text += "."
	}
	if len(s.Conditions) > 0 {
		text += " On that side: " + strings.Join(s.conditions(), ", ") + "."
	}
	return text
}

// conditions names each once, with its layers.
func (s Side) conditions() []string {
	var names []string
	for i, condition := range s.Conditions {
		if slices.Index(s.Conditions, condition) < i {
			continue
		}
		name := string(condition)
		if layers := occurrences(s.Conditions, condition); layers > 1 {
			name += fmt.Sprintf(" ×%d", layers)
		}
		names = append(names, name)
	}
	return names
}

func (f Fighter) describe() string {
	name := f.Species
	if f.Looks != "" {
		name += " as " + f.Looks
	}
	parts := []string{name, fmt.Sprintf("Lv %d", f.Level)}
	switch {
	case f.Percent == 0:
		return strings.Join(append(parts, "fainted"), ", ")
	case f.MaxHP > 0:
		parts = append(parts, fmt.Sprintf("%d%% (%d/%d HP)", f.Percent, f.HP, f.MaxHP))
	default:
		parts = append(parts, fmt.Sprintf("%d%%", f.Percent))
	}
	parts = append(parts, string(f.Status))
	if f.Tera != "" {
		parts = append(parts, "Tera "+f.Tera)
	}
	for _, s := range f.Stages.changed() {
		parts = append(parts, s.String())
	}
	if f.Substitute {
		parts = append(parts, "substitute")
	}
	return strings.Join(withoutBlanks(parts...), ", ")
}

// stage is the change to one stat.
type stage struct {
	stat string
	by   int
}

func (s stage) String() string { return fmt.Sprintf("%+d %s", s.by, s.stat) }

func (s Stages) changed() []stage {
	all := []stage{
		{"Atk", s.Attack},
		{"Def", s.Defense},
		{"SpA", s.SpAttack},
		{"SpD", s.SpDefense},
		{"Spe", s.Speed},
		{"Acc", s.Accuracy},
		{"Eva", s.Evasion},
	}
	return slices.DeleteFunc(all, func(s stage) bool { return s.by == 0 })
}

// Description says in words all that the picture shows.
func (t Team) Description() string {
	var members []string
	for _, m := range t.Members {
		members = append(members, m.describe())
	}
	heading := cmp.Or(strings.Join(withoutBlanks(plaintext.OneLine(t.Trainer), t.Caption), ", "), "Team")
	if t.Won {
		heading += ", the winner"
	}
	return plaintext.Clip(heading+": "+strings.Join(members, ", ")+".", maxDescription)
}

func (m Member) describe() string {
	name, notes := cmp.Or(m.Species, "one not shown"), withoutBlanks(m.Note)
	if m.Fainted {
		notes = append(notes, "fainted")
	}
	if len(notes) == 0 {
		return name
	}
	return name + " (" + strings.Join(notes, ", ") + ")"
}

// Description says in words all that the picture shows.
func (v Versus) Description() string {
	return plaintext.Clip(v[0].Description()+" "+v[1].Description(), maxDescription)
}

func withoutBlanks(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

func occurrences[T comparable](list []T, wanted T) (n int) {
	for _, item := range list {
		if item == wanted {
			n++
		}
	}
	return n
}
