package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/plaintext"
)

const example = "Garchomp @ Life Orb"

// Read reads one team. The rules may be nil, and are then those of the paste's title, if it has one.
//
// It returns every problem, in the order of the lines. If there is any, the team must not be played or kept. It is then
// only as much as could be read, so that the members which no problem names can still be checked.
func Read(text string, rules *ruleset.Ruleset) (Team, []Problem) {
	lines, tooLong := splitLines(text)
	if tooLong != "" {
		return Team{}, []Problem{{Member: NoMember, Text: tooLong}}
	}
	r := reader{rules: rules}
	r.readLines(r.skipPreamble(lines))
	r.finish()
	slices.SortStableFunc(r.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return r.team, r.problems
}

type reader struct {
	rules    *ruleset.Ruleset
	team     Team
	drafts   []*draft
	problems []Problem
	// ignored lists the labels of the lines that were set aside.
	ignored []string
	titled  bool
	// stopped is set at what must be another team, of which nothing more is read.
	stopped bool
}

func (r *reader) refuse(number int, format string, args ...any) {
	r.problems = append(r.problems, Problem{Line: number, Member: NoMember, Text: fmt.Sprintf(format, args...)})
}

func (r *reader) note(format string, args ...any) {
	r.team.Notes = append(r.team.Notes, fmt.Sprintf(format, args...))
}

// skipPreamble sets aside the words before a team, unless they may be a misspelt member.
func (r *reader) skipPreamble(lines []line) []line {
	first := slices.IndexFunc(lines, func(l line) bool { return l.kind != proseLine })
	if first < 1 || !slices.Contains([]lineKind{titleLine, headingLine, packedLine}, lines[first].kind) {
		return lines
	}
	if slices.ContainsFunc(lines[:first], func(l line) bool { return speciesNames.isSlip(l.text) }) {
		return lines
	}
	r.note("Set aside the text before the team, from %s.", quote(lines[0].text))
	return lines[first:]
}

func (r *reader) readLines(lines []line) {
	for i, l := range lines {
		switch {
		case r.stopped:
			return
		case l.kind == titleLine:
			parts := titlePattern().FindStringSubmatch(l.text)
			r.readTitle(l.number, parts[1], parts[2])
		case l.kind == packedLine:
			r.readPacked(l)
		case l.kind == headingLine:
			r.startMember(l.number, parseHeading(l.text))
		case l.kind == proseLine && r.startsNotes(lines[i:]):
			r.note("Set aside the text after the team, from %s on line %d.", quote(l.text), l.number)
			return
		case l.kind == proseLine:
			r.readProse(l, lines[i+1:])
		case len(r.drafts) == 0:
			r.refuse(l.number, "%s comes before any Pokémon. Start with a line such as %s.", quote(l.text), example)
			r.addDraft(l.number).readField(l)
		default:
			r.current().readField(l)
		}
	}
}

func (r *reader) current() *draft { return r.drafts[len(r.drafts)-1] }

func (r *reader) addDraft(number int) *draft {
	r.drafts = append(r.drafts, &draft{reader: r, slot: len(r.drafts), firstLine: number, seen: map[lineKind]line{}})
	return r.current()
}

func (r *reader) startMember(number int, h heading) {
	if len(r.drafts) == live.MaxTeam {
		r.refuse(number, "%s would be Pokémon number %d, and a team has up to %d. Paste one team at a time.",
			quote(h.species), live.MaxTeam+1, live.MaxTeam)
		r.stopped = true
		return
	}
	r.addDraft(number).readHeading(h)
}

// startsNotes reports whether the last set is over, and nothing in the rest of the text belongs to one.
func (r *reader) startsNotes(rest []line) bool {
	if len(r.drafts) == 0 || slices.ContainsFunc(rest, line.belongsToSet) {
		return false
	}
	first := rest[0]
	if moveNames.knows(first.text) || len(r.drafts) < live.MaxTeam && speciesNames.isSlip(first.text) {
		return false
	}
	return first.afterBlank || len(r.current().Moves) >= live.MaxMoves && nearLabel(first.text) == ""
}

// readProse refuses a line of no known shape, as whatever it is most likely meant to be.
func (r *reader) readProse(l line, rest []line) {
	inSet := len(r.drafts) > 0
	fieldFollows := len(rest) > 0 && rest[0].isField()
	switch label := nearLabel(l.text); {
	case inSet && label != "":
		r.current().refuse(l.number, "%s is not a line of a set. If you mean %s, start it with that and a colon.", quote(l.text), label)
	case inSet && moveNames.knows(l.text):
		r.current().refuse(l.number, "%s has no dash before it. Write - %s.", quote(l.text), l.text)
	case inSet && natureNames.knows(l.text):
		r.current().refuse(l.number, "%s is only half of a line. Write %s Nature.", quote(l.text), l.text)
	case !inSet, speciesNames.isSlip(l.text), fieldFollows && (l.afterBlank || len(r.current().Moves) >= live.MaxMoves):
		r.startMember(l.number, parseHeading(l.text))
	default:
		r.current().refuse(l.number, "%s is not a line of a set. Take it out, or move it to after the team.", quote(l.text))
	}
}

func (r *reader) readTitle(number int, format, name string) {
	if r.titled || len(r.drafts) > 0 {
		r.refuse(number, "Another team starts here. Paste one team at a time.")
		r.stopped = true
		return
	}
	r.titled = true
	r.team.Name = r.shorten(name, MaxName)

	named, known := ruleset.Named(strings.ToLower(strings.TrimSpace(format)))
	switch {
	case format == "":
	case !known:
		r.note("Set aside the format %s, which is not one that is played here.", quote(format))
	case r.rules == nil:
		r.rules = named
	case r.rules != named:
		r.note("The paste is for %s, and was read for %s.", named.Title, r.rules.Title)
	}
}

func (r *reader) shorten(name string, most int) string {
	name = plaintext.OneLine(name)
	short := plaintext.Clip(name, most)
	if short != name {
		r.note("Shortened a name to %s, as it may have %d characters.", quote(short), most)
	}
	return short
}

func (r *reader) finish() {
	if len(r.drafts) == 0 && len(r.problems) == 0 {
		r.refuse(0, "There is no Pokémon in that. Paste a team as Showdown exports it, starting with a line such as %s.", example)
	}
	if r.rules != nil {
		r.team.Rules = r.rules.Name
	}
	for _, d := range r.drafts {
		d.settleNature()
		d.settleHiddenPower()
		d.settleForm()
		r.team.Members = append(r.team.Members, d.Member)
	}
	for slot, points := range r.team.readAsPoints() {
		if d := r.drafts[slot]; !d.unitStated {
			r.team.Members[slot].StatPoints = points
		}
	}
	if len(r.ignored) > 0 {
		r.note("Set aside what has no effect here: %s.", strings.Join(r.ignored, ", "))
	}
}

func (r *reader) ignore(label string) {
	if !slices.Contains(r.ignored, label) {
		r.ignored = append(r.ignored, label)
	}
}
