package commentary

import (
	"strconv"
	"strings"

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
	var phrases []string
	if risen := change.moved(1, "+"); risen != "" {
		phrases = append(phrases, "raises {its} "+risen)
	}
	if fallen := change.moved(-1, "−"); fallen != "" {
		phrases = append(phrases, "lowers {its} "+fallen)
	}
	w.caused(e, strings.Join(phrases, " and "))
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
	w.caused(e, "cannot change {its} "+w.statsLike(e)+" any further")
}

// statsLike lists the stats of e and of the like events ahead.
func (w *writer) statsLike(e *live.Event) string {
	var names []string
	for _, each := range w.takeAlike(e) {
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
