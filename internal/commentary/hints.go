package commentary

import (
	"cmp"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// Reason says why a move has no effect or may not work, as a phrase to follow a colon: "Garchomp's type is immune to
// it", or "the foe may have Levitate". It is empty for a move that works.
func Reason(hint live.MoveHint) string {
	e := &hint.Failure
	var reason string
	switch {
	case hint.Verdict == live.Works:
		return ""
	case hint.StoppedBy != nil && hint.Verdict == live.MayNotWork:
		return "the foe may have " + strings.Join(hint.StoppedBy, " or ")
	case hint.StoppedBy != nil:
		reason = "the foe has " + strings.Join(hint.StoppedBy, " or ")
	case e.Kind == live.Unaffected:
		reason = whyUnaffected(hint.Name, e)
	case e.Kind == live.AlreadyHas:
		reason = "{it} is already " + statuses[e.Condition].adjective
	case e.Kind == live.StatKept:
		reason = "{its} " + causeName(e.Cause) + " keeps its stats from falling"
	case e.Kind == live.StatAtLimit && e.Amount > 0:
		reason = "{its} " + statNames([]*live.Event{e}) + " can go no higher"
	case e.Kind == live.StatAtLimit:
		reason = "{its} " + statNames([]*live.Event{e}) + " can go no lower"
	default:
		reason = cmp.Or(unaimedFailures[hint.Name], aimedFailures[hint.Name], noChange)
	}
	switch hint.Verdict {
	case live.MayNotWork:
		reason += ", unless the foe's ability changes that"
	case live.NeedsFoeFirst:
		reason += ", unless the foe moves first and changes that"
	default:
	}
	return strings.NewReplacer("{it}", e.Pokemon, "{its}", e.Pokemon+"'s").Replace(reason)
}
