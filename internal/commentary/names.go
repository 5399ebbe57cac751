package commentary

import (
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// nameBeside names a Pokémon in a line that began with its foe. If they share a name, it gets its side's mark.
func nameBeside(pokemon string, side live.Side, foe string) string {
	if short(pokemon) == short(foe) {
		return mark(side) + " " + short(pokemon)
	}
	return short(pokemon)
}

// source names the cause in a line that began with the event's Pokémon.
func source(e *live.Event) string {
	switch by := e.Cause; {
	case by.Condition != live.NoCondition:
		return conditionNoun(by.Condition)
	case owns(e, by):
		return "its " + causeName(by)
	default:
		return nameBeside(by.Pokemon, by.Side, e.Pokemon) + "'s " + causeName(by)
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

// capital is for words that begin with an English letter.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// percent words a change of HP, which may be too small to move the rounded figure.
func percent(amount int) string {
	if amount == 0 {
		return "under 1%"
	}
	return strconv.Itoa(amount) + "%"
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// list joins words as "a, b and c".
func list(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// listOf lists a word for each event.
func listOf(events []*live.Event, word func(*live.Event) string) string {
	words := make([]string, len(events))
	for i, e := range events {
		words[i] = word(e)
	}
	return list(words)
}
