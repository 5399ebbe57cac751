package commentary

import (
	"slices"
	"strconv"

	"github.com/pokebot/pokebot/engine/live"
)

// stages holds a stage, or a change of stage, for each stat.
type stages [live.Evasion + 1]int8

// statChanged words all that one cause does to a Pokémon's stats.
func (w *writer) statChanged(e *live.Event) {
	var change stages
	for _, each := range w.takeAlike(e) {
		change[each.Stat] += int8(each.Amount)
	}
	risen, fallen := change.moved(1, "+"), change.moved(-1, "−")
	if risen != "" {
		w.caused(e, "raises {its} "+risen)
	}
	if fallen != "" {
		w.caused(e, "lowers {its} "+fallen)
	}
	if risen == "" && fallen == "" {
		w.caused(e, "moves {its} "+e.Stat.String()+" there and back")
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
			if int(amount) == direction*distance {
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
	return listOf(events, func(e *live.Event) string { return e.Stat.String() })
}

func (w *writer) statsReset(e *live.Event) {
	others := w.takeRun(func(next *live.Event) bool { return next.Kind == e.Kind && next.Cause == e.Cause })
	switch {
	case e.Cause.Item != "":
		w.caused(e, "restores {its} lowered stats")
	case len(others) == 1:
		w.caused(e, "undoes both Pokémon's stat changes")
	case len(others) > 1:
		w.caused(e, "undoes the stat changes of all "+strconv.Itoa(1+len(others))+" Pokémon")
	default:
		w.caused(e, "undoes {its} stat changes")
	}
}

func (w *writer) stagesSet(e *live.Event) {
	now := stages(e.Stages)
	parts := slices.DeleteFunc([]string{now.moved(1, "+"), now.moved(-1, "−")}, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		parts = []string{"none"}
	}
	w.caused(e, "sets {its} stat changes to "+list(parts))
}
