package live

import (
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// multiplierMarks has none for ×1.
var multiplierMarks = map[float64]string{0.25: "×¼", 0.5: "×½", 2: "×2", 4: "×4"}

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
func (p panel) order() string {
	speed := p.hints.Speed
	text := "You are as fast as the foe"
	switch {
	case speed.Order == live.YouFirst, speed.Order == live.EitherFirst && speed.Own > speed.Foe.Min:
		text = "You are faster"
	case speed.Order == live.FoeFirst, speed.Order == live.EitherFirst && speed.Own < speed.Foe.Min:
		text = "The foe is faster"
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
