package commentary

import "github.com/pokebot/pokebot/engine/live"

// damaged words every loss of HP but the hits of an attack.
func (w *writer) damaged(e *live.Event) {
	total := 0
	for _, each := range w.takeAlike(e) {
		total += each.Amount
	}
	lost := percent(total)

	switch by := e.Cause; {
	case by.Condition == live.Confusion:
		w.move = nil
		w.say(e, "{it} is confused: it hits itself for "+lost+" and loses its turn")
	case by.Condition == live.Recoil:
		w.say(e, "{it} loses "+lost+" to its own move's recoil")
	case by.Condition == live.Crash:
		w.say(e, "{it} crashes and loses "+lost)
	case by.Condition == live.LeechSeed:
		w.say(e, "{it} loses "+lost+" to Leech Seed")
		sapped := func(next *live.Event) bool { return next.Kind == live.Healed && next.Cause == by }
		if heal := w.takeNext(sapped); heal != nil {
			w.extend(", which heals " + object(heal, e.Side, e.Pokemon) + " by " + percent(heal.Amount))
		}
	case by.Condition == live.Burn:
		w.say(e, "{it} loses "+lost+" to its burn")
	case by.Condition == live.Sandstorm:
		w.say(e, "{it} loses "+lost+" to the sandstorm")
	case by.Move != "" && by.Move != "Pain Split" && by.Side == e.Side:
		w.say(e, "{it} pays "+lost+" of its HP for "+by.Move)
	default:
		w.say(e, "{it} loses "+lost+" to "+source(e)+aside(harms[causeName(by)]))
	}
}

func (w *writer) healed(e *live.Event) {
	gained := percent(e.Amount)
	switch by := e.Cause; {
	case w.isMoveInProgress(by):
		w.outcome(e, "heals {it} by "+gained)
	case by.Condition == live.Drain:
		w.say(e, "{it} regains "+gained+" by draining its foe")
	case by.Ability == "Regenerator":
		w.caused(e, "heals {it} by "+gained+" as it leaves")
	case by.Item == "Sitrus Berry":
		w.caused(e, "heals {it} by "+gained)
	default:
		w.say(e, "{it} regains "+gained+" from "+source(e))
	}
}

func (w *writer) endured(e *live.Event) {
	// The move's line has already summed up all of its hits.
	for _, later := range w.events[w.at:] {
		if later.Kind == live.UsedMove {
			break
		}
		if later.Kind == live.HitSeveral && later.Amount > 1 {
			w.caused(e, "lets {it} survive the first hit")
			return
		}
	}
	w.caused(e, "lets {it} survive on 1 HP")
}
