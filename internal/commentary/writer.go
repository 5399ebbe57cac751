package commentary

import (
	"iter"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// writer words one turn. It goes through the events in order, and a line may take in later events that belong to it.
type writer struct {
	number int
	events []live.Event
	// at is the event being worded, and told marks those that have their words.
	at    int
	told  []bool
	lines []string

	// move is the use of the move in progress, while its line, lines[moveLine], does not yet say what came of it.
	move     *live.Event
	moveLine int
}

func word(number int, events []live.Event) Turn {
	w := writer{number: number, events: events, told: make([]bool, len(events)), lines: make([]string, 0, len(events))}
	for w.at = range events {
		if !w.told[w.at] {
			w.told[w.at] = true
			w.tell(&events[w.at])
		}
	}
	return Turn{Number: number, Text: strings.Join(w.lines, "\n")}
}

func (w *writer) tell(e *live.Event) {
	switch e.Kind {
	case live.Withdrew:
		w.withdrew(e)
	case live.SentOut:
		w.sentOut(e)
	case live.UsedMove:
		w.usedMove(e)
	case live.CouldNotMove:
		w.couldNotMove(e)
	case live.MoveFailed:
		w.moveFailed(e)
	case live.Avoided:
		w.outcome(e, "misses")
	case live.Unaffected:
		w.unaffected(e)
	case live.AlreadyHas:
		w.outcome(e, "fails: {it} is already "+statuses[e.Condition].adjective)
	case live.Damaged:
		w.damaged(e)
	case live.Endured:
		w.endured(e)
	case live.Healed:
		w.healed(e)
	case live.Fainted:
		w.say(e, "{it} faints and is out")
	case live.StatChanged:
		w.statChanged(e)
	case live.StatAtLimit:
		w.statAtLimit(e)
	case live.StatKept:
		w.caused(e, "keeps {its} "+statNames(w.takeAlike(e))+" from falling")
	case live.StatsReset:
		w.statsReset(e)
	case live.Began:
		w.began(e)
	case live.Ended:
		w.ended(e)
	case live.Announced:
		w.announced(e)
	case live.WoreOff:
		w.woreOff(e)
	case live.ItemUsed:
		w.itemUsed(e)
	case live.ItemLost:
		w.caused(e, "takes away {its} "+e.Name)
	case live.ItemGained:
		w.itemGained(e)
	case live.TypeChanged:
		w.caused(e, "makes {it} "+e.Type.String()+"-type, like its move")
	case live.Transformed:
		w.caused(e, "turns {it} into a copy of "+nameBeside(e.Name, e.Side.Foe(), e.Pokemon))
	case live.BattleEnded:
		if e.Amount > 0 {
			w.add(live.Nobody, "All "+strconv.Itoa(e.Amount)+" turns are played: "+
				"the side with more Pokémon left wins, or else the one with the greater share of its HP")
		}
	case live.TurnBegan, live.CriticalHit, live.SuperEffective, live.Resisted, live.SubstituteHit, live.HitSeveral:
		// The first is a heading, and the rest are part of a move's line.
	}
}

// ahead yields the untold events before the next move or switch, each with its index.
func (w *writer) ahead() iter.Seq2[int, *live.Event] {
	return func(yield func(int, *live.Event) bool) {
		for i := w.at + 1; i < len(w.events); i++ {
			e := &w.events[i]
			if w.told[i] {
				continue
			}
			if e.Kind == live.UsedMove || e.Kind == live.SentOut || !yield(i, e) {
				return
			}
		}
	}
}

// takeAlike returns e and the events ahead that have its kind, side and cause, which then count as told.
func (w *writer) takeAlike(e *live.Event) []*live.Event {
	alike := []*live.Event{e}
	for i, later := range w.ahead() {
		if later.Kind == e.Kind && later.Side == e.Side && later.Cause == e.Cause {
			w.told[i] = true
			alike = append(alike, later)
		}
	}
	return alike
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

func ofKind(kind live.EventKind) func(*live.Event) bool {
	return func(e *live.Event) bool { return e.Kind == kind }
}

// earlier returns the latest event of a kind that has happened to a side in this turn, or nil.
func (w *writer) earlier(kind live.EventKind, side live.Side) *live.Event {
	for i := w.at - 1; i >= 0; i-- {
		if e := &w.events[i]; e.Kind == kind && e.Side == side {
			return e
		}
	}
	return nil
}
