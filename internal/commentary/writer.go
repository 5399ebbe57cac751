package commentary

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// writer words one turn. It goes through the events in order, and a line may take in later events that belong to it.
type writer struct {
	doubles bool
	number  int
	events  []live.Event
	// at is the event being worded, and told marks those that have their words.
	at    int
	told  []bool
	lines []*line
	// moves has the line of the move in progress last, after those of any that set it off.
	moves []*line
}

func word(rules live.Rules, number int, events []live.Event) Turn {
	w := writer{doubles: rules.Doubles, number: number, events: events, told: make([]bool, len(events))}
	for w.at = range events {
		if !w.told[w.at] {
			w.told[w.at] = true
			w.tell(&events[w.at])
		}
	}
	text := make([]string, len(w.lines))
	for i, l := range w.lines {
		text[i] = l.String()
	}
	return Turn{Number: number, Text: strings.Join(text, "\n")}
}

func (w *writer) tell(e *live.Event) {
	switch e.Kind {
	case live.Withdrew:
		w.withdrew(e)
	case live.SentOut:
		w.sentOut(e)
	case live.SwappedPlaces:
		w.caused(e, "has {it} swap places with its ally")
	case live.Fainted:
		w.fainted(e)
	case live.Revived:
		w.caused(e, "brings {it} back with "+percent(e.Percent)+" of its HP")

	case live.UsedMove:
		w.usedMove(e)
	case live.DrewMove:
		w.drewMove(e)
	case live.CouldNotMove:
		w.couldNotMove(e)
	case live.MoveFailed, live.Unaffected, live.AlreadyHas:
		w.failed(e)
	case live.Avoided:
		w.avoided(e)
	case live.CriticalHit, live.SuperEffective, live.Resisted, live.SubstituteHit, live.HitSeveral:
		w.attacked(e)

	case live.Damaged:
		w.damaged(e)
	case live.Endured:
		w.endured(e)
	case live.Healed:
		w.healed(e)

	case live.StatChanged:
		w.statChanged(e)
	case live.StatAtLimit:
		w.statAtLimit(e)
	case live.StatKept:
		w.caused(e, "keeps {its} "+statNames(w.takeAlike(e))+" from falling")
	case live.StatsReset:
		w.statsReset(e)
	case live.StagesSet:
		w.stagesSet(e)

	case live.Began:
		w.began(e)
	case live.Ended:
		w.ended(e)
	case live.Announced, live.WoreOff:
		w.announced(e)

	case live.ItemUsed:
		w.itemUsed(e)
	case live.ItemLost:
		w.itemLost(e)
	case live.ItemGained:
		w.caused(e, "gives {it} the "+e.Name+aside(e.Why))
	case live.ItemShown:
		w.caused(e, "finds {its} "+e.Name)

	case live.MoveShown:
		w.caused(e, "warns of {its} "+e.Name)
	case live.MoveLearnt:
		w.caused(e, "teaches {it} "+e.Name)
	case live.PPChanged:
		w.ppChanged(e)
	case live.AbilityChanged:
		w.abilityChanged(e)
	case live.TypeChanged:
		w.typeChanged(e)
	case live.Transformed:
		w.transformed(e)
	case live.FormChanged:
		w.formChanged(e)
	case live.MegaEvolved:
		w.say(e, "{it} Mega Evolves into **"+e.Name+"** with its "+e.Cause.Item)
	case live.Terastallized:
		w.terastallized(e)
	case live.Unmasked:
		w.write(e.Side, short(e.Name)+" was an Illusion: it is really **"+e.Pokemon+"**")

	case live.BattleEnded:
		if e.Amount > 0 {
			w.write(live.Nobody, "All "+strconv.Itoa(e.Amount)+" turns are played: "+
				"the side with more Pokémon left wins, or else the one with the greater share of its HP")
		}
	case live.TurnBegan:
		// It is a heading.
	}
}

// write adds a sentence about a side.
func (w *writer) write(side live.Side, sentence string) {
	w.lines = append(w.lines, &line{side: side, sentence: sentence})
}

// say adds a sentence about the event's Pokémon.
func (w *writer) say(e *live.Event, sentence string) {
	w.write(e.Side, fill(sentence, short(e.Pokemon)))
}

// caused tells what the event's cause does, such as "lowers {its} Attack".
func (w *writer) caused(e *live.Event, phrase string) { w.lineOf(e.Cause, e.Side).add(e, phrase) }

// lineOf returns the line on which to tell what a cause does to a side: that of a move in progress, or the last one,
// or else a new one.
func (w *writer) lineOf(by live.Cause, to live.Side) *line {
	if l := w.moveOf(by); l != nil {
		return l
	}
	last := w.last()
	if last == nil || last.by != by || last.sentence != "" {
		last = &line{side: by.Side, by: by}
		if by.Condition != live.NoCondition {
			last.side = to
		}
		w.lines = append(w.lines, last)
	}
	if by.Condition != live.NoCondition && last.side != to {
		last.side = live.Nobody
	}
	return last
}

// moveOf returns the line of a cause that is a move in progress, or nil.
func (w *writer) moveOf(by live.Cause) *line {
	for _, l := range slices.Backward(w.moves) {
		if l.by == by {
			return l
		}
	}
	return nil
}

func (w *writer) last() *line {
	if len(w.lines) == 0 {
		return nil
	}
	return w.lines[len(w.lines)-1]
}

// ahead yields the untold events before the next move or switch, each with its index.
func (w *writer) ahead() iter.Seq2[int, *live.Event] {
	return func(yield func(int, *live.Event) bool) {
		for i := w.at + 1; i < len(w.events); i++ {
			e := &w.events[i]
			if w.told[i] {
				continue
			}
			begins := e.Kind == live.UsedMove || e.Kind == live.SentOut || e.Condition == live.FutureAttack
			if begins || !yield(i, e) {
				return
			}
		}
	}
}

// takeAhead returns the events ahead that are wanted, which then count as told.
func (w *writer) takeAhead(wanted func(later *live.Event) bool) (taken []*live.Event) {
	for i, later := range w.ahead() {
		if wanted(later) {
			w.told[i] = true
			taken = append(taken, later)
		}
	}
	return taken
}

// takeAlike returns e, and takes the events ahead that have its kind, Pokémon and cause.
func (w *writer) takeAlike(e *live.Event) []*live.Event {
	return append([]*live.Event{e}, w.takeAhead(func(later *live.Event) bool {
		return later.Kind == e.Kind && about(e)(later) && later.Cause == e.Cause
	})...)
}

// takeNext returns the next untold event if it is wanted, and it then counts as told. Otherwise it returns nil.
func (w *writer) takeNext(wanted func(next *live.Event) bool) *live.Event {
	for i := w.at + 1; i < len(w.events); i++ {
		if w.told[i] {
			continue
		}
		if !wanted(&w.events[i]) {
			break
		}
		w.told[i] = true
		return &w.events[i]
	}
	return nil
}

// takeRun is takeNext for as long as it finds any.
func (w *writer) takeRun(wanted func(next *live.Event) bool) (taken []*live.Event) {
	for next := w.takeNext(wanted); next != nil; next = w.takeNext(wanted) {
		taken = append(taken, next)
	}
	return taken
}

func ofKind(kind live.EventKind) func(*live.Event) bool {
	return func(e *live.Event) bool { return e.Kind == kind }
}

func causedBy(by live.Cause) func(*live.Event) bool {
	return func(e *live.Event) bool { return e.Cause == by }
}

// alongWith matches the events that do the same to the same side.
func alongWith(e *live.Event) func(*live.Event) bool {
	return func(other *live.Event) bool {
		return other.Kind == e.Kind && other.Side == e.Side && other.Cause == e.Cause
	}
}
