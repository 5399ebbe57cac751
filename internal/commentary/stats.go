package commentary

import (
	"slices"
	"strconv"

	"github.com/pokebot/pokebot/engine/live"
)

// stages holds a change of stage for each stat.
type stages [live.Evasion + 1]int

// statChanged words all that one cause does to a Pokémon's stats.
func (w *writer) statChanged(e *live.Event) {
	var change stages
	for _, each := range w.takeAlike(e) {
		change[each.Stat] += each.Amount
	}
	switch risen, fallen := change.moved(1, "+"), change.moved(-1, "−"); {
	case risen == "":
		w.caused(e, "lowers {its} "+fallen)
	case fallen != "":
		w.caused(e, "raises {its} "+risen+" but lowers its "+fallen)
	case e.Cause.Side != e.Side:
		// Only Contrary turns what a foe does into a boost, and the battle has not named it.
		w.caused(e, "backfires and raises {its} "+risen)
	default:
		w.caused(e, "raises {its} "+risen)
	}
}

// moved lists the stats that moved in one direction, grouped by how far: "Speed (+2) and Attack (+1)".
func (change stages) moved(direction int, sign string) string {
	// A stage runs from -6 to +6.
	const farthest = 12
	var groups []string
	for distance := farthest; distance > 0; distance-- {
		var names []string
		for stat, amount := range change {
			if amount == direction*distance {
				names = append(names, live.Stat(stat).String())
			}
		}
		if names != nil {
			groups = append(groups, list(names)+aside(sign+strconv.Itoa(distance)))
		}
	}
	return list(groups)
}

func (w *writer) statAtLimit(e *live.Event) {
	alike := w.takeAlike(e)
	verb := "raise"
	if e.Amount < 0 {
		verb = "lower"
	}
	if slices.ContainsFunc(alike, func(other *live.Event) bool { return other.Amount*e.Amount < 0 }) {
		verb = "change"
	}
	w.caused(e, "cannot "+verb+" {its} "+statNames(alike)+" any further")
}

func statNames(events []*live.Event) string {
	var names []string
	for _, each := range events {
		names = append(names, each.Stat.String())
	}
	return list(names)
}

func (w *writer) statsReset(e *live.Event) {
	switch {
	case e.Cause.Item != "":
		w.caused(e, "restores {its} lowered stats")
	case w.takeNext(func(next *live.Event) bool { return next.Kind == e.Kind && next.Cause == e.Cause }) != nil:
		w.caused(e, "undoes both Pokémon's stat changes")
	default:
		w.caused(e, "undoes {its} stat changes")
	}
}
