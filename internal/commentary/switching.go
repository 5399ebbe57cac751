package commentary

import "github.com/pokebot/pokebot/engine/live"

func (w *writer) withdrew(e *live.Event) {
	var replacement string
	if next := w.takeNext(ofKind(live.SentOut)); next != nil {
		replacement = " for " + newcomer(next) + w.takeHandedOn(e.Cause)
	}
	// The switch must not seem to come before what has been told since the move.
	w.moves = nil
	if e.Cause.Move == "" {
		w.say(e, "{it} switches out"+replacement)
	} else {
		w.caused(e, "swaps {it} out"+replacement)
	}
}

// takeHandedOn words what a move such as Baton Pass leaves to the newcomer.
func (w *writer) takeHandedOn(by live.Cause) string {
	if by.Move == "" {
		return ""
	}
	handed := w.takeRun(causedBy(by))
	if len(handed) == 0 {
		return ""
	}
	return ", who takes over " + listOf(handed, func(e *live.Event) string {
		if e.Kind == live.StagesSet {
			return "the stat changes"
		}
		return conditionNoun(e.Condition)
	})
}

func (w *writer) sentOut(e *live.Event) {
	w.moves = nil
	switch {
	case e.Cause.Move != "":
		w.caused(e, "forces "+sideName(e.Side)+" to switch to "+newcomer(e))
		return
	case e.Cause.Condition != live.NoCondition:
		w.write(e.Side, newcomer(e)+" comes in, picked at random")
		return
	}
	one, two := " comes in", " come in"
	if w.number == 0 {
		one, two = " starts the battle", " start the battle"
	}
	if partner := w.takeNext(alongWith(e)); partner != nil {
		w.write(e.Side, newcomer(e)+" and "+newcomer(partner)+two)
	} else {
		w.write(e.Side, newcomer(e)+one)
	}
}

func (w *writer) fainted(e *live.Event) {
	if partner := w.takeNext(alongWith(e)); partner != nil {
		w.say(e, "{it} and "+short(partner.Pokemon)+" faint and are out")
	} else {
		w.say(e, "{it} faints and is out")
	}
}

// newcomer names a Pokémon in full as it comes out.
func newcomer(e *live.Event) string {
	if e.Amount > 0 {
		return e.Name + aside("Tera "+live.TypeName(e.Type))
	}
	return e.Name
}
