package commentary

import (
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// Reason says why a move has no effect or may not work, as a phrase to follow a colon: "Garchomp's type is immune", or
// "the foe may have Levitate". It is empty for a move that works.
func Reason(hint live.MoveHint) string {
	switch {
	case hint.Verdict == live.Works:
		return ""
	case hint.StoppedBy != nil && hint.Verdict == live.MayNotWork:
		return "the foe may have " + strings.Join(hint.StoppedBy, " or ")
	case hint.Verdict == live.MayNotWork:
		return obstacle(hint) + ", unless the foe's ability changes that"
	case hint.Verdict == live.NeedsFoeFirst:
		return obstacle(hint) + ", unless the foe moves first and changes that"
	default:
		return obstacle(hint)
	}
}

// obstacle says what stands in a move's way now.
func obstacle(hint live.MoveHint) string {
	e := &hint.Failure
	switch {
	case hint.StoppedBy != nil:
		return "the foe has " + strings.Join(hint.StoppedBy, " or ")
	case e.Kind == live.StatKept:
		return fill(guardOf(e)+" keeps its stats from falling", e.Pokemon)
	case e.Kind == live.StatAtLimit && e.Amount > 0:
		return e.Pokemon + "'s " + e.Stat.String() + " can go no higher"
	case e.Kind == live.StatAtLimit:
		return e.Pokemon + "'s " + e.Stat.String() + " can go no lower"
	case e.Kind == live.DrewMove:
		return e.Pokemon + " draws it away with " + causeName(e.Cause)
	case e.Kind == live.Avoided:
		return "it cannot reach " + e.Pokemon + " " + hideouts[e.Cause.Condition]
	case e.Kind == live.CouldNotMove:
		return bans[e.Cause.Condition]
	default:
		return reason(e, e.Pokemon)
	}
}
