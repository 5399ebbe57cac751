package commentary

import (
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// announced words an event that brings its own words.
func (w *writer) announced(e *live.Event) {
	if e.Cause.Move == "" && e.Stat == live.HP {
		// What came of it says enough.
		outcome := w.takeNext(func(next *live.Event) bool {
			return next.Cause == e.Cause && (next.Kind == live.StatChanged || next.Kind == live.CouldNotMove)
		})
		if outcome != nil {
			w.tell(outcome)
			return
		}
	}
	if strings.HasPrefix(e.Why, "{it}") {
		w.say(e, e.Why)
	} else {
		w.caused(e, e.Why)
	}
}

// itemUsed adds to the line of what the item did.
func (w *writer) itemUsed(e *live.Event) {
	item := live.Cause{Item: e.Name, Side: e.Side, Position: e.Position, Pokemon: e.Pokemon}
	if e.Why != "" {
		w.lineOf(item, e.Side).add(e, e.Why)
	}
	for next := w.takeNext(causedBy(item)); next != nil; next = w.takeNext(causedBy(item)) {
		w.tell(next)
	}
	if last := w.last(); last != nil && last.by == item {
		last.add(e, "is used up")
	} else {
		w.say(e, "{it} uses up its "+e.Name)
	}
}

func (w *writer) itemLost(e *live.Event) {
	gained := w.takeNext(func(next *live.Event) bool {
		return next.Kind == live.ItemGained && next.Name == e.Name && next.Cause == e.Cause
	})
	switch {
	case gained != nil && owns(e, e.Cause):
		w.caused(gained, "hands its "+e.Name+" to {it}"+aside(gained.Why))
	case gained != nil:
		w.caused(e, "steals {its} "+e.Name+aside(gained.Why))
	case owns(e, e.Cause):
		w.caused(e, "parts with {its} "+e.Name)
	case e.Why != "":
		w.caused(e, e.Why+" {its} "+e.Name)
	default:
		w.caused(e, "takes away {its} "+e.Name)
	}
}

func (w *writer) ppChanged(e *live.Event) {
	if e.Amount < 0 {
		w.caused(e, "takes "+strconv.Itoa(-e.Amount)+" PP from {its} "+e.Name)
		return
	}
	restored := w.takeAlike(e)
	w.caused(e, "restores "+strconv.Itoa(total(restored))+" PP to {its} "+listOf(restored, func(e *live.Event) string { return e.Name }))
}

func (w *writer) abilityChanged(e *live.Event) {
	if e.Name == "" {
		w.caused(e, "changes {its} ability")
	} else {
		w.caused(e, "makes {its} ability "+short(e.Name))
	}
}

func (w *writer) typeChanged(e *live.Event) {
	if types := strings.Trim(strings.ReplaceAll(e.Name, live.TypeName(live.Typeless), ""), "/"); types != "" {
		w.caused(e, "makes {its} type "+types)
	} else {
		w.caused(e, "leaves {it} with no type")
	}
}

func (w *writer) transformed(e *live.Event) {
	side := e.Side
	if e.Target.IsFoe() {
		side = side.Foe()
	}
	w.caused(e, "turns {it} into a copy of "+nameBeside(e.Name, side, e.Pokemon))
}

func (w *writer) formChanged(e *live.Event) {
	if causeName(e.Cause) == "" {
		w.say(e, "{it} becomes "+e.Name)
	} else {
		w.caused(e, "turns {it} into "+e.Name)
	}
}

func (w *writer) terastallized(e *live.Event) {
	effect := "its only type now, whose moves hit harder"
	if e.Type == live.Stellar {
		effect = "same types, and a boost to moves of each type"
	}
	w.say(e, "{it} Terastallizes into **"+live.TypeName(e.Type)+"**"+aside(effect))
}
