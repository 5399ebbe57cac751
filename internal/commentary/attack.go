package commentary

import (
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// attack sums up the hits of one move on one target.
type attack struct {
	// hurt means that a hit got to the Pokémon itself, and damage is the percentage that it lost.
	hurt   bool
	damage int
	// finished means that it has no HP left.
	finished bool
	// absorbed counts the hits that its substitute took.
	absorbed        int
	brokeSubstitute bool
	effectiveness   string
	hits, criticals int
}

// isHit reports whether an event is part of a move's hits on someone else.
func isHit(e *live.Event, move live.Cause) bool {
	switch e.Kind {
	case live.CriticalHit, live.SuperEffective, live.Resisted, live.SubstituteHit, live.HitSeveral:
		return true
	case live.Damaged:
		return e.Cause == move && !owns(e, move)
	default:
		return false
	}
}

// attacked words all the hits on a Pokémon, given the first event of them.
func (w *writer) attacked(first *live.Event) {
	var move live.Cause
	if l := w.moveAt(first); l != nil {
		move = l.by
	}
	var a attack
	a.note(first)
	for _, e := range w.takeAhead(func(e *live.Event) bool {
		broke := e.Kind == live.Ended && e.Condition == live.Substitute && e.Cause == move
		return about(first)(e) && (isHit(e, move) || broke)
	}) {
		a.note(e)
	}
	w.outcome(first, a.result(w.doubles)+aside(a.details()))
}

func (a *attack) note(e *live.Event) {
	switch e.Kind {
	case live.Damaged:
		a.hurt = true
		a.damage += e.Amount
		a.finished = e.Percent == 0
	case live.SubstituteHit:
		a.absorbed++
	case live.Ended:
		a.brokeSubstitute = true
	case live.SuperEffective:
		a.effectiveness = "super effective ×" + strconv.Itoa(e.Amount)
	case live.Resisted:
		a.effectiveness = "resisted ÷" + strconv.Itoa(e.Amount)
	case live.CriticalHit:
		a.criticals++
	default:
		a.hits = e.Amount
	}
}

func (a *attack) result(namesTarget bool) string {
	var results []string
	switch {
	case a.brokeSubstitute && a.absorbed > 1:
		results = append(results, "breaks {its} substitute on hit "+strconv.Itoa(a.absorbed))
	case a.brokeSubstitute:
		results = append(results, "breaks {its} substitute")
	case a.absorbed > 1:
		results = append(results, "hits {its} substitute "+count(a.absorbed, "time"))
	case a.absorbed > 0:
		results = append(results, "hits {its} substitute")
	}
	switch {
	case a.finished && a.hits < 2 && a.damage < 100:
		// A strong hit on a worn-out Pokémon would otherwise read as a weak one.
		results = append(results, "takes {its} last "+percent(a.damage))
	case a.hurt && namesTarget:
		results = append(results, "deals "+percent(a.damage)+" to {it}")
	case a.hurt:
		results = append(results, "deals "+percent(a.damage)+" damage")
	case a.absorbed == 0:
		results = append(results, "does {it} no harm")
	}
	return list(results)
}

func (a *attack) details() string {
	var details []string
	if a.hits > 0 {
		details = append(details, count(a.hits, "hit"))
	}
	if a.effectiveness != "" {
		details = append(details, a.effectiveness)
	}
	switch {
	case a.criticals > 0 && a.hits > 1:
		details = append(details, count(a.criticals, "critical hit")+" ×1.5")
	case a.criticals > 0:
		details = append(details, "critical hit ×1.5")
	}
	return strings.Join(details, ", ")
}
