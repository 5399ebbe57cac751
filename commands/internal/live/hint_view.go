package live

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

// multiplierMarks has none for ×1.
var multiplierMarks = map[float64]string{0.125: "×⅛", 0.25: "×¼", 0.5: "×½", 2: "×2", 4: "×4", 8: "×8"}

// moveHints has one for each Pokémon that a move could hit. It is empty while nobody is there to use it or be hit.
func (p panel) moveHints(slot int) []live.MoveHint {
	if moves := p.hints.Own[p.position].Moves; slot < len(moves) {
		return moves[slot]
	}
	return nil
}

// hintAt is a move's hint for one target, or an empty one if there is none.
func (p panel) hintAt(slot int, target live.Target) live.MoveHint {
	hints := p.moveHints(slot)
	if i := slices.IndexFunc(hints, func(hint live.MoveHint) bool { return hint.Target == target }); i >= 0 {
		return hints[i]
	}
	return live.MoveHint{}
}

// marks has a move's mark for each foe from left to right, or one if they are the same, and warns of hitting the partner.
func (p panel) marks(slot int) string {
	hints := p.moveHints(slot)
	switch {
	case p.aimsAtPartner():
		return mark(p.hintAt(slot, p.begun.Target()))
	case len(hints) == 1:
		return mark(hints[0])
	}
	var marks []string
	plain := "✓"
	for _, hint := range hints {
		if hint.Target.IsFoe() {
			marks = append(marks, mark(hint))
		}
		if hint.Damaging {
			plain = "×1"
		}
	}
	text := strings.Join(slices.Compact(slices.Clone(marks)), "")
	if len(marks) == 2 && marks[0] != marks[1] {
		text = cmp.Or(marks[0], plain) + " | " + cmp.Or(marks[1], plain)
	}
	if slices.ContainsFunc(hints, hitsPartner) {
		text = strings.TrimSpace(text + " ⚠️")
	}
	return text
}

// mark is a hint in the few letters that a button has room for.
func mark(hint live.MoveHint) string {
	switch hint.Verdict {
	case live.NoEffect:
		return "no effect"
	case live.NeedsFoeFirst:
		if hint.Damaging {
			return "×0?"
		}
		return "?"
	case live.MayNotWork:
		return multiplierMarks[hint.Multiplier] + "?"
	default:
		return multiplierMarks[hint.Multiplier]
	}
}

// order says who is faster, what has changed either's Speed, and what unseen thing could turn that round.
func (p panel) order() (text string) {
	for _, speed := range p.hints.Own[p.position].Speed {
		text = ui.Lines(text, p.orderAgainst(speed))
	}
	return text
}

var (
	orderWords = map[live.Order]string{
		live.YouFirst: "You are faster", live.FoeFirst: "The foe is faster",
		live.SpeedTie: "You are as fast as the foe", live.EitherFirst: "Either may be faster",
	}
	trickRoomWords = map[live.Order]string{live.YouFirst: "You go first in Trick Room", live.FoeFirst: "The foe goes first in Trick Room"}
)

func (p panel) orderAgainst(speed live.SpeedHint) string {
	text := orderWords[speed.Usual]
	if text == "" {
		return ""
	}
	if speed.TrickRoom {
		text = cmp.Or(trickRoomWords[speed.Usual], text)
	}
	var changes []string
	for _, change := range speed.Changes {
		owner := "its "
		if change.Side == p.viewer {
			owner = "your "
		}
		changes = append(changes, owner+change.Name)
	}
	if len(changes) > 0 {
		text += " (" + strings.Join(changes, ", ") + ")"
	}
	if len(speed.DependsOn) > 0 {
		text += ", unless it has " + eitherOf(speed.DependsOn)
	}
	return "💨 " + text + "."
}

// eitherOf joins one or more names, as in "a, b or c".
func eitherOf(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// spread is "40–48", or one figure if that is all.
func spread(r live.Range) string {
	if r.Min == r.Max {
		return strconv.Itoa(r.Min)
	}
	return strconv.Itoa(r.Min) + "–" + strconv.Itoa(r.Max)
}
