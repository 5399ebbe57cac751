package commentary

import (
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// In the phrases of this package, {it} and {its} stand for the Pokémon that the event happened to.

// add writes a line about a side.
func (w *writer) add(side live.Side, text string) {
	w.lines = append(w.lines, mark(side)+" "+text)
}

// extend adds to the last line.
func (w *writer) extend(text string) { w.lines[len(w.lines)-1] += text }

// say writes a whole sentence about the event's Pokémon.
func (w *writer) say(e *live.Event, sentence string) {
	w.add(e.Side, fill(sentence, short(e.Pokemon)))
}

// caused writes what the event's cause does, such as "lowers {its} Attack".
func (w *writer) caused(e *live.Event, phrase string) {
	switch by := e.Cause; {
	case w.isMoveInProgress(by):
		w.outcome(e, phrase)
	case by.Move != "" && e.Side == live.Nobody:
		w.add(by.Side, by.Move+" "+phrase)
	case by.Move != "":
		w.say(e, by.Move+" "+phrase)
	case by.Condition == live.Substitute:
		w.add(e.Side, short(e.Pokemon)+"'s substitute "+fill(phrase, "it"))
	case by.Condition != live.NoCondition:
		w.say(e, by.Condition.String()+" "+phrase)
	default:
		w.add(by.Side, owned(by, "")+" "+fill(phrase, object(e, by.Side, by.Pokemon)))
	}
}

func (w *writer) isMoveInProgress(by live.Cause) bool {
	return w.move != nil && by.Move == w.move.Name && by.Side == w.move.Side
}

// outcome rewrites the line of the move in progress to say what came of it, such as "misses".
func (w *writer) outcome(e *live.Event, phrase string) {
	use := w.move
	if use == nil {
		w.say(e, "The move "+phrase)
		return
	}
	w.move = nil
	w.lines[w.moveLine] = mark(use.Side) + " **" + short(use.Pokemon) + "**'s **" + use.Name + "** " +
		fill(phrase, object(e, use.Side, use.Pokemon))
}

func fill(phrase, name string) string {
	possessive := name + "'s"
	if name == "it" {
		possessive = "its"
	}
	return strings.ReplaceAll(strings.ReplaceAll(phrase, "{it}", name), "{its}", possessive)
}

// object names the event's Pokémon in a line that began with the subject, who may be the same one.
func object(e *live.Event, side live.Side, subject string) string {
	if e.Side == side {
		return "it"
	}
	return nameBeside(e.Pokemon, e.Side, subject)
}

// nameBeside names a Pokémon in a line that began with its foe. If they share a name, it gets its side's mark.
func nameBeside(pokemon string, side live.Side, foe string) string {
	if short(pokemon) == short(foe) {
		return mark(side) + " " + short(pokemon)
	}
	return short(pokemon)
}

// owned names an ability or item with its bearer, in a line that began with foe, if that is not empty.
func owned(by live.Cause, foe string) string {
	return nameBeside(by.Pokemon, by.Side, foe) + "'s " + causeName(by)
}

// source names the cause in a line that began with the event's Pokémon.
func source(e *live.Event) string {
	switch by := e.Cause; {
	case by.Ability == "" && by.Item == "":
		return causeName(by)
	case by.Side == e.Side:
		return "its " + causeName(by)
	default:
		return owned(by, e.Pokemon)
	}
}

func causeName(by live.Cause) string {
	return short(by.Move + by.Ability + by.Item + by.Condition.String())
}

// short drops the form from a name such as "Landorus (Therian)". It is given in full when the Pokémon comes in.
func short(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return name
}

func mark(side live.Side) string {
	if side == live.Nobody {
		return fieldMark
	}
	return Marks[side]
}

func sideName(side live.Side) string { return "the " + mark(side) + " side" }

// aside puts an explanation in brackets, if there is one.
func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

// percent words a change of HP, which may be too small to move the rounded figure.
func percent(amount int) string {
	if amount == 0 {
		return "under 1%"
	}
	return strconv.Itoa(amount) + "%"
}

// list joins words as "a, b and c".
func list(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
