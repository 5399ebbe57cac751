package commentary

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

func wordsFor(c live.Condition) lasting { return cmp.Or(fields[c], onSides[c], onPokemon[c]) }

func conditionNoun(c live.Condition) string { return cmp.Or(wordsFor(c).noun, c.String()) }

// prevented names a condition as something to be prevented.
func prevented(c live.Condition) string {
	switch c {
	case live.Burn:
		return "burns"
	case live.Freeze:
		return "freezing"
	case live.BadPoison:
		return "poison"
	case live.Trapped:
		return "trapping"
	case live.Yawn:
		return "drowsiness"
	default:
		return c.String()
	}
}

// fillCondition puts an event's side and move in a condition's words.
func fillCondition(words string, e *live.Event) string {
	return strings.ReplaceAll(strings.ReplaceAll(words, "{side}", sideName(e.Side)), "{move}", e.Name)
}

func conditionNouns(events []*live.Event) string {
	return listOf(events, func(e *live.Event) string { return conditionNoun(e.Condition) })
}

func (w *writer) began(e *live.Event) {
	switch c := e.Condition; {
	case statuses[c] != status{}:
		w.statusBegan(e)
	case c.IsHazard():
		w.hazardLaid(e)
	case c == live.Stockpile:
		w.caused(e, onPokemon[c].begins+aside(count(e.Amount, "layer")))
	default:
		w.caused(e, fillCondition(wordsFor(c).begins, e))
	}
}

func (w *writer) statusBegan(e *live.Event) {
	switch words, by := statuses[e.Condition], e.Cause; {
	case by.Condition == live.Rampage:
		w.say(e, "{it} ends its run of attacks, tired and confused"+aside(words.effect))
	case e.Condition == live.Sleep && by.Move != "" && owns(e, by):
		w.caused(e, "puts {it} to sleep for 2 turns")
	case by.Item != "":
		// An orb is usually held for an ability that changes what the status does.
		w.caused(e, words.inflicts)
	default:
		w.caused(e, words.inflicts+aside(words.effect))
	}
}

func (w *writer) hazardLaid(e *live.Event) {
	// A move that hits several times can set off Toxic Debris twice.
	alike := w.takeAlike(e)
	phrase := fillCondition(onSides[e.Condition].begins, e)
	if e.Cause.Move != e.Condition.String() {
		phrase = "lays " + e.Condition.String() + ", which " + phrase
	}
	switch layers := alike[len(alike)-1].Amount; {
	case len(alike) > 1:
		phrase += aside(strconv.Itoa(layers) + " layers at once")
	case layers > 1:
		phrase += aside("worse with " + strconv.Itoa(layers) + " layers")
	}
	w.caused(e, phrase)
}

func (w *writer) ended(e *live.Event) {
	switch c := e.Condition; {
	case causeName(e.Cause) == "":
		w.passed(e)
	case statuses[c] != status{}:
		w.caused(e, statuses[c].cures)
	case e.Cause.Move == c.String():
		w.caused(e, "ends the one that was in effect")
	case e.Side == live.Nobody:
		w.caused(e, "clears away "+conditionNoun(c))
	case onSides[c] != lasting{}:
		w.cleared(e)
	default:
		w.caused(e, "ends {its} "+c.String())
	}
}

// cleared words what a cause takes from a side, which it may move to the other.
func (w *writer) cleared(e *live.Event) {
	names := conditionNouns(append([]*live.Event{e}, w.takeRun(func(next *live.Event) bool {
		return alongWith(e)(next) && onSides[next.Condition] != lasting{}
	})...))
	moved := w.takeAhead(func(later *live.Event) bool {
		return later.Kind == live.Began && later.Cause == e.Cause && later.Side != e.Side && onSides[later.Condition] != lasting{}
	})
	if len(moved) > 0 {
		w.caused(e, "moves "+conditionNouns(moved)+" to "+sideName(e.Side.Foe()))
	} else {
		w.caused(e, "clears "+names+" from "+sideName(e.Side))
	}
}

// passed words a condition that ended by itself.
func (w *writer) passed(e *live.Event) {
	switch c := e.Condition; c {
	case live.Wish:
		w.wishEnded(e)
	case live.Yawn:
		w.yawnEnded(e)
	case live.FutureAttack:
		w.futureAttackEnded(e)
	case live.PerishSong:
		w.say(e, "{its} time is up")
	default:
		w.say(e, fillCondition(cmp.Or(statuses[c].passes, wordsFor(c).passes), e))
	}
}

func (w *writer) wishEnded(e *live.Event) {
	switch heal := w.takeNext(func(next *live.Event) bool { return next.Cause.Condition == live.Wish }); {
	case heal != nil:
		w.tell(heal)
	case e.Percent == 0:
		w.say(e, "Last turn's Wish comes too late for {it}")
	default:
		w.say(e, "{it} regains nothing from last turn's Wish")
	}
}

func (w *writer) yawnEnded(e *live.Event) {
	if sleep := w.takeNext(func(next *live.Event) bool { return next.Cause.Condition == live.Yawn }); sleep != nil {
		w.tell(sleep)
	} else {
		w.say(e, "{it} is no longer drowsy: Yawn cannot put it to sleep now")
	}
}

func (w *writer) futureAttackEnded(e *live.Event) {
	w.moves = nil
	arrival := w.takeNext(func(next *live.Event) bool { return next.Kind == live.Announced && next.Cause.Move != "" })
	if arrival == nil {
		w.say(e, "The attack that was aimed at {its} place hits nobody")
		return
	}
	w.beginMove(arrival, arrival.Cause)
	w.tell(arrival)
}
