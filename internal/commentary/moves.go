package commentary

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

func (w *writer) withdrew(e *live.Event) {
	w.move = nil
	sentence := "{it} switches out"
	// A chosen switch comes before every move, so one that follows a move was made by it.
	if use := w.earlier(live.UsedMove, e.Side); use != nil {
		sentence = use.Name + " swaps {it} out"
	}
	if next := w.takeNext(ofKind(live.SentOut)); next != nil {
		sentence += " for " + next.Pokemon
	}
	w.say(e, sentence)
}

func (w *writer) sentOut(e *live.Event) {
	switch {
	case e.Cause.Move != "":
		w.caused(e, "forces "+sideName(e.Side)+" to switch to "+e.Pokemon)
	case w.number == 0:
		w.add(e.Side, e.Pokemon+" starts the battle")
	default:
		w.add(e.Side, e.Pokemon+" comes in")
	}
	w.move = nil
}

func (w *writer) usedMove(e *live.Event) {
	if change := w.takeNext(ofKind(live.TypeChanged)); change != nil {
		w.tell(change)
	}
	if e.Name == "Struggle" {
		w.say(e, "{it} can use none of its own moves")
	}
	w.move = e
	w.moveLine = len(w.lines)
	w.say(e, "**{it}** uses **"+e.Name+"**")

	if e.Name == "Pain Split" {
		// It is no attack, though the foe may lose HP to it.
		if first := w.takeNext(func(next *live.Event) bool { return w.isMoveInProgress(next.Cause) }); first != nil {
			w.outcome(e, "evens out the two Pokémon's HP")
			w.tell(first)
		}
	} else if hit := w.takeAttack(e); hit.target != nil {
		w.outcome(hit.target, hit.phrase())
	}
}

func (w *writer) couldNotMove(e *live.Event) {
	w.move = nil
	switch by := e.Cause; {
	case by.Condition == live.Flinch:
		w.say(e, "{it} flinches from the hit and loses its turn")
	case by.Condition == live.Paralysis:
		w.say(e, "{it} loses its turn to paralysis")
	case by.Condition == live.Sleep, by.Condition == live.Freeze:
		w.say(e, "{it} is "+statuses[by.Condition].adjective+" and loses its turn")
	case by.Condition == live.Disable:
		w.say(e, "{it} loses its turn: its "+e.Name+" is disabled")
	case by.Condition == live.Taunt:
		w.say(e, "{it} cannot use "+e.Name+": Taunt allows only attacks")
	case by.Item != "":
		w.say(e, "{it} cannot use "+e.Name+": "+source(e)+" locks it into another move")
	default:
		w.caused(e, "makes {it} skip every other turn")
	}
}

func (w *writer) moveFailed(e *live.Event) {
	if w.move == nil {
		w.say(e, "{its} move fails")
		return
	}
	reason, known := unaimedFailures[w.move.Name]
	switch {
	case known:
	case w.move.Name == "Protect" && w.hasActed(e.Side.Foe()):
		reason = "the foe has already acted"
	case w.move.Name == "Protect":
		reason = "it seldom works twice in a row"
	case w.earlier(live.Fainted, e.Side.Foe()) != nil:
		reason = "no foe is there to aim at"
	default:
		reason = cmp.Or(aimedFailures[w.move.Name], noChange)
	}
	w.outcome(e, "fails: "+reason)
}

// hasActed reports whether a side has had its go in this turn.
func (w *writer) hasActed(side live.Side) bool {
	return slices.ContainsFunc(w.events[:w.at], func(e live.Event) bool {
		lostTurn := e.Kind == live.CouldNotMove || e.Cause.Condition == live.Confusion
		return e.Side == side && (lostTurn || e.Kind == live.UsedMove || e.Kind == live.SentOut)
	})
}

func (w *writer) unaffected(e *live.Event) {
	var move string
	if w.move != nil {
		move = w.move.Name
	}
	w.outcome(e, "fails: "+whyUnaffected(move, e))
}

func whyUnaffected(move string, e *live.Event) string {
	if move == "Endeavor" && causeName(e.Cause) == "" {
		return "it needs a foe that has more HP and is not a Ghost"
	}
	return guard(e)
}

// guard says what keeps a move or a condition off a Pokémon.
func guard(e *live.Event) string {
	by := e.Cause
	guardian := "{its} " + cmp.Or(causeName(by), "type")
	switch {
	case by.Condition == live.SleepClause:
		return "only one of a team can be put to sleep at a time"
	case by.Condition == live.Protect:
		return "Protect shields {it}"
	case by.Condition == live.Substitute:
		return "{its} substitute blocks it"
	case by.Condition == live.PsychicTerrain:
		return "Psychic Terrain blocks moves that strike first"
	case by.Condition != live.NoCondition:
		return by.Condition.String() + " prevents " + conditionName(e.Condition)
	case e.Condition != live.NoCondition:
		return guardian + " prevents " + conditionName(e.Condition)
	case by.Ability == "":
		return guardian + " is immune to it"
	case by.Side != e.Side:
		return "Dark types are immune to moves that " + by.Ability + " speeds up"
	default:
		return guardian + " " + cmp.Or(shields[by.Ability], "blocks it")
	}
}
