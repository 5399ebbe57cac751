package commentary

import "github.com/pokebot/pokebot/engine/live"

func (w *writer) damaged(e *live.Event) {
	by := e.Cause
	if w.moveOf(by) != nil && isHit(e, by) {
		w.attacked(e)
		return
	}
	lost := percent(total(w.takeAlike(e)))
	switch {
	case by.Move != "" && e.Percent == 0:
		w.caused(e, "costs {it} its last "+lost)
	case by.Move != "":
		w.caused(e, "costs {it} "+lost+" of its HP")
	case by.Condition == live.Recoil:
		w.outcome(e, "costs {it} "+lost+" in recoil")
	case by.Condition == live.Strain:
		w.outcome(e, "costs {it} "+lost+" of its HP")
	case by.Condition == live.Crash:
		w.say(e, "{it} crashes and loses "+lost)
	case by.Condition == live.LeechSeed:
		w.sapped(e, lost)
	case by.Condition == live.PerishSong, by.Condition == live.DestinyBond:
		w.caused(e, "takes {its} last "+lost)
	case by.Condition == live.Sandstorm, by.Condition == live.SeaOfFire:
		w.caused(e, "takes "+lost+" from {it}")
	case by.Condition == live.Burn:
		w.say(e, "{it} loses "+lost+" to its burn")
	default:
		w.say(e, "{it} loses "+lost+" to "+source(e)+aside(e.Why))
	}
}

func total(events []*live.Event) (sum int) {
	for _, e := range events {
		sum += e.Amount
	}
	return sum
}

func (w *writer) sapped(e *live.Event, lost string) {
	sentence := "{it} loses " + lost + " to Leech Seed"
	if heal := w.takeNext(func(next *live.Event) bool { return next.Kind == live.Healed && next.Cause == e.Cause }); heal != nil {
		sentence += ", which heals " + nameBeside(heal.Pokemon, heal.Side, e.Pokemon) + " by " + percent(heal.Amount)
	}
	w.say(e, sentence)
}

func (w *writer) hurtItself(e *live.Event) {
	hit := w.takeAhead(func(later *live.Event) bool {
		return later.Kind == live.Damaged && later.Cause == e.Cause && about(e)(later)
	})
	var lost string
	if len(hit) > 0 {
		lost = " for " + percent(total(hit))
	}
	w.say(e, "{it} is confused: it hits itself"+lost+" and loses its turn")
}

func (w *writer) healed(e *live.Event) {
	switch by := e.Cause; {
	case by.Condition == live.Drain:
		w.outcome(e, "drains "+percent(total(w.takeAlike(e)))+" back to {it}")
	case e.Why != "":
		w.caused(e, "heals {it} by "+percent(e.Amount)+" "+e.Why)
	default:
		w.caused(e, "heals {it} by "+percent(e.Amount))
	}
}

func (w *writer) endured(e *live.Event) {
	w.takeAlike(e)
	// The move's line sums up all of its hits.
	for _, later := range w.events[w.at:] {
		if later.Kind == live.UsedMove {
			break
		}
		if later.Kind == live.Fainted && about(e)(&later) {
			w.caused(e, "lets {it} survive one hit")
			return
		}
	}
	w.caused(e, "lets {it} survive on 1 HP")
}
