package paste

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// draft is a member whose lines are still being read.
type draft struct {
	Member
	reader          *reader
	slot, firstLine int
	// written is the form that the heading names, and the zero value if that was refused.
	written live.Species
	// seen has the line that gave each field.
	seen map[lineKind]line

	// effort is the line of EVs or stat points, and unitStated is set if it leaves no doubt which.
	effort     spread
	unitStated bool
	// hiddenPower is the type that is asked for, on hiddenPowerLine.
	hiddenPower     string
	hiddenPowerLine int
}

func (d *draft) refuse(number int, format string, args ...any) {
	d.reader.problems = append(d.reader.problems, Problem{Line: number, Member: d.slot, Text: fmt.Sprintf(format, args...)})
}

// name returns "" for a text that it refuses.
func (d *draft) name(number int, names *vocabulary, text string, suits func(string) bool) string {
	name, fault := names.find(text, suits)
	if fault != "" {
		d.reader.problems = append(d.reader.problems, Problem{Line: number, Member: d.slot, Text: fault, onlyAName: true})
	}
	return name
}

func (d *draft) readHeading(h heading) {
	d.Nickname = d.reader.shorten(h.nickname, MaxNickname)
	d.readField(line{number: d.firstLine, kind: genderLine, value: h.gender})
	d.readField(line{number: d.firstLine, kind: itemLine, value: h.item})
	if !speciesNames.knows(h.species) && speciesNames.english(h.nickname) != "" {
		d.refuse(d.firstLine, "%s is not a Pokémon. The species goes in the brackets, after any nickname, as in Chompy (%s).",
			quote(h.species), showdownName(speciesNames.english(h.nickname)))
		return
	}
	d.readSpecies(h.species)
}

func (d *draft) readField(l line) {
	if isNothing(l.value) || l.kind != moveLine && l.kind != ignoredLine && !d.isFirst(l) {
		return
	}
	switch l.kind {
	case moveLine:
		d.readMove(l)
	case abilityLine:
		d.readAbility(l)
	case itemLine:
		d.Item = d.name(l.number, itemNames, l.value, nil)
	case natureLine:
		d.Nature = d.name(l.number, natureNames, l.value, nil)
	case teraLine:
		d.Tera = d.name(l.number, typeNames, l.value, nil)
	case hiddenPowerLine:
		d.askHiddenPower(l.number, d.name(l.number, typeNames, l.value, nil))
	case levelLine:
		d.readLevel(l)
	case genderLine:
		d.readGender(l)
	case evsLine, pointsLine:
		d.readEffort(l)
	case ivsLine:
		d.readIVs(l)
	default:
		d.reader.ignore(l.label)
	}
}

// isFirst refuses a field that the set already has, unless it only says the same again.
func (d *draft) isFirst(l line) bool {
	kind := l.kind
	if kind == pointsLine {
		kind = evsLine
	}
	earlier, repeated := d.seen[kind]
	switch {
	case !repeated:
		d.seen[kind] = l
	case l.kind != earlier.kind || !strings.EqualFold(l.value, earlier.value):
		d.refuse(l.number, "%s differs from %s on line %d. Keep one or, if a new set starts here, put its Pokémon above it.",
			quote(l.text), quote(earlier.value), earlier.number)
	}
	return !repeated
}

func (d *draft) readMove(l line) {
	move := hiddenPower
	if typ, isHiddenPower := hiddenPowerIn(l.value); isHiddenPower {
		d.askHiddenPower(l.number, typ)
	} else {
		move = d.name(l.number, moveNames, l.value, d.learns)
	}
	if move != "" {
		d.Moves = append(d.Moves, move)
	}
}

func (d *draft) learns(move string) bool {
	p := dexEntry(d.Species)
	return p != nil && slices.ContainsFunc(p.Moves, func(m *pokedex.Move) bool { return m.Name == move })
}

func (d *draft) readAbility(l line) {
	d.Ability = d.name(l.number, abilityNames, l.value, func(name string) bool {
		return slices.Contains(d.written.Abilities, name)
	})
	if !slices.Contains(sharedAbilities, d.Ability) {
		return
	}
	isVariant := func(name string) bool { return strings.HasPrefix(name, d.Ability+" (") }
	if own := slices.IndexFunc(d.written.Abilities, isVariant); own >= 0 {
		d.Ability = d.written.Abilities[own]
	} else if d.Species != "" {
		d.refuse(l.number, "%s does not start a battle with %s. Write %s.", d.Species, d.Ability, either(d.written.Abilities))
	}
}

func (d *draft) readLevel(l line) {
	level, err := strconv.Atoi(l.value)
	if err != nil || level < 1 || level > live.MaxLevel {
		d.refuse(l.number, "%s is not a level. Write a number from 1 to %d.", quote(l.value), live.MaxLevel)
		return
	}
	d.Level = level
}

func (d *draft) readGender(l line) {
	switch dexdata.Fold(l.value) {
	case "m", "male":
		d.Gender = "M"
	case "f", "female":
		d.Gender = "F"
	case "n", "genderless":
	default:
		d.refuse(l.number, "%s is not a gender. Write M or F.", quote(l.value))
	}
}
