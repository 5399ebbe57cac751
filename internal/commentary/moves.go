package commentary

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

func (w *writer) usedMove(e *live.Event) {
	switch by := e.Cause; {
	case by.Ability != "":
		w.caused(e, e.Why)
	case by.Move != "" && w.moveOf(by) != nil:
		w.caused(e, "calls "+e.Name)
	case by.Move != "":
		w.say(e, "{it} follows on from the "+by.Move)
		w.moves = nil
	default:
		w.moves = nil
	}
	// An ability such as Protean acts before the move does.
	retypes := func(next *live.Event) bool { return next.Kind == live.TypeChanged && next.Cause.Ability != "" }
	if change := w.takeNext(retypes); change != nil {
		w.tell(change)
	}
	w.beginMove(e, live.Cause{Move: e.Name, Side: e.Side, Position: e.Position, Pokemon: e.Pokemon})
}

func (w *writer) beginMove(e *live.Event, move live.Cause) {
	l := &line{side: move.Side, by: move, use: e}
	w.lines = append(w.lines, l)
	w.moves = append(w.moves, l)
}

// moveAt returns the line of the move that an event with no cause is about, or nil.
func (w *writer) moveAt(e *live.Event) *line {
	if len(w.moves) == 0 {
		return nil
	}
	latest := w.moves[len(w.moves)-1]
	if latest.use.Cause.Ability != "" && len(w.moves) > 1 && e.Side == latest.side && !owns(e, latest.by) {
		// One foe has sent a move back, and it goes on to the other.
		return w.moves[len(w.moves)-2]
	}
	return latest
}

// outcome tells what came of the move in progress, such as "misses".
func (w *writer) outcome(e *live.Event, phrase string) {
	if l := w.moveAt(e); l != nil {
		l.add(e, phrase)
	} else {
		w.say(e, "The move "+phrase)
	}
}

func (w *writer) drewMove(e *live.Event) {
	w.outcome(e, "is drawn to {it} by "+causeName(e.Cause))
}

func (w *writer) couldNotMove(e *live.Event) {
	w.moves = nil
	by := e.Cause
	switch {
	case by.Condition == live.Confusion:
		w.hurtItself(e)
	case e.Why != "":
		w.caused(e, e.Why)
	case e.Name != "":
		w.say(e, "{it} cannot use "+e.Name+": "+cmp.Or(bans[by.Condition], "something unseen holds it back"))
	default:
		w.say(e, lostTurns[by.Condition])
	}
}

var lostTurns = map[live.Condition]string{
	live.Flinch:      "{it} flinches from the hit and loses its turn",
	live.Paralysis:   "{it} loses its turn to paralysis",
	live.Sleep:       "{it} is asleep and loses its turn",
	live.Freeze:      "{it} is frozen and loses its turn",
	live.Infatuation: "{it} is in love and loses its turn",
	live.Recharging:  "{it} must recharge and loses its turn",
}

// bans says why a condition keeps a Pokémon from one move.
var bans = map[live.Condition]string{
	live.Disable:    "it is disabled",
	live.Taunt:      "Taunt allows only attacks",
	live.HealBlock:  "Heal Block forbids healing",
	live.ThroatChop: "Throat Chop forbids sound moves",
	live.Imprison:   "a foe's Imprison has sealed it",
	live.Gravity:    "Gravity keeps it on the ground",
	live.Focusing:   "the hit broke its focus",
	live.NoPP:       "it has no PP left",
}

func (w *writer) avoided(e *live.Event) {
	phrase := "misses"
	if hidden := hideouts[e.Cause.Condition]; hidden != "" {
		phrase = "cannot reach {it} " + hidden
	} else if w.doubles {
		phrase = "misses {it}"
	}
	w.outcome(e, phrase)
}

var hideouts = map[live.Condition]string{
	live.Flying:      "high in the air",
	live.Bouncing:    "high in the air",
	live.Underground: "underground",
	live.Underwater:  "underwater",
	live.Vanished:    "while it has vanished",
	live.Commanding:  "inside its ally's mouth",
}

// failed words a move that did nothing, or anything else that a Pokémon was proof against.
func (w *writer) failed(e *live.Event) {
	l := w.moveAt(e)
	switch {
	case e.Cause.Move != "":
		w.caused(e, e.Why)
	case l == nil, l.mentions(e) && e.Kind != live.MoveFailed && w.hasHit(l), owns(e, l.by) && w.hasHit(l):
		w.write(failureSide(e), capital(reason(e, short(e.Pokemon))))
	case e.Kind == live.Unaffected && w.doubles && e.Condition == live.NoCondition && isBarrier(e.Cause.Condition):
		l.add(e, "is blocked by {its} "+e.Cause.Condition.String())
	case w.doubles && e.Pokemon != "" && !owns(e, l.by):
		l.add(e, "fails on {it}"+aside(reason(e, "it")))
	default:
		l.add(e, "fails: "+reason(e, l.name(e, true)))
	}
}

// hasHit reports whether a move has reached anyone but its user.
func (w *writer) hasHit(l *line) bool {
	return slices.ContainsFunc(l.clauses, func(c clause) bool { return isHit(c.events[0], l.by) })
}

// failureSide is the side of the first Pokémon that a reason names.
func failureSide(e *live.Event) live.Side {
	if e.Cause.Pokemon != "" {
		return e.Cause.Side
	}
	return e.Side
}

// reason says why a move or a condition did nothing to a Pokémon, which it calls by the name given.
func reason(e *live.Event, name string) string {
	by, guard := e.Cause, guardOf(e)
	var words string
	switch {
	case e.Kind == live.AlreadyHas:
		words = "{it} is already " + statuses[e.Condition].adjective
	case e.Kind == live.MoveFailed && causeName(by) == "":
		words = e.Why
	case by.Move != "":
		words = "it " + e.Why
	case refusals[by.Condition] != "":
		words = refusals[by.Condition]
	case e.Condition != live.NoCondition:
		words = guard + " prevents " + prevented(e.Condition)
	case isBarrier(by.Condition):
		words = guard + " shields {it}"
	case causeName(by) == "":
		words = guard + " is immune"
	default:
		words = guard + " " + cmp.Or(e.Why, "blocks it")
	}
	return fill(words, name)
}

// guardOf names what kept something off a Pokémon, which with no cause is its type.
func guardOf(e *live.Event) string {
	switch by := e.Cause; {
	case by.Condition != live.NoCondition && by.Condition != live.Substitute:
		return conditionNoun(by.Condition)
	case by.Pokemon != "" && !owns(e, by):
		return nameBeside(by.Pokemon, by.Side, e.Pokemon) + "'s " + causeName(by)
	default:
		return "{its} " + cmp.Or(causeName(by), "type")
	}
}

// refusals says how the conditions stop a move that do more than shield a Pokémon.
var refusals = map[live.Condition]string{
	live.SleepClause:    "only one of a team can be put to sleep at a time",
	live.PsychicTerrain: "Psychic Terrain blocks moves that strike first",
	live.ExtremeSun:     "the extreme sun allows no Water attack and no other weather",
	live.HeavyRain:      "the heavy rain allows no Fire attack and no other weather",
}

func isBarrier(c live.Condition) bool {
	return live.Protect <= c && c <= live.SpikyShield || c == live.QuickGuard || c == live.WideGuard
}
