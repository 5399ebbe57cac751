package commentary

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// In the phrases of this package, {it} and {its} stand for the Pokémon that the event happened to.

// line is a whole sentence, or else a cause with all that it did, as in "Gyarados's Intimidate lowers A's and B's Attack".
type line struct {
	side     live.Side
	sentence string

	by      live.Cause
	clauses []clause
	// use is set if the cause is a move that is being used.
	use *live.Event
}

// clause is one thing that a cause did, with the event of each Pokémon to whom it did that.
type clause struct {
	phrase string
	events []*live.Event
}

// add puts a phrase on the line. One that is there already gains another Pokémon.
func (l *line) add(e *live.Event, phrase string) {
	for i := range l.clauses {
		c := &l.clauses[i]
		if c.phrase == phrase && strings.Contains(phrase, "{it") && !slices.ContainsFunc(c.events, about(e)) {
			c.events = append(c.events, e)
			return
		}
	}
	l.clauses = append(l.clauses, clause{phrase, []*live.Event{e}})
}

// mentions reports whether the line says what became of an event's Pokémon.
func (l *line) mentions(e *live.Event) bool {
	return slices.ContainsFunc(l.clauses, func(c clause) bool { return slices.ContainsFunc(c.events, about(e)) })
}

// saidOnce are the verbs that need no repeating, as in "deals 30% to A, and 20% to B".
var saidOnce = []string{"deals", "heals", "gives"}

func (l *line) String() string {
	switch {
	case l.sentence != "":
		return mark(l.side) + " " + l.sentence
	case len(l.clauses) == 0:
		return mark(l.side) + " **" + short(l.by.Pokemon) + "** uses **" + l.by.Move + "**"
	}
	var phrases []string
	// Once another Pokémon has come into the sentence, "it" would be unclear.
	alone, lastVerb := true, ""
	for _, c := range l.clauses {
		alone = alone && len(c.events) == 1 && (owns(c.events[0], l.by) || c.events[0].Pokemon == "")
		phrase := fill(c.phrase, l.names(c, alone)...)
		verb, rest, _ := strings.Cut(phrase, " ")
		if verb == lastVerb && slices.Contains(saidOnce, verb) {
			phrase = rest
		}
		phrases, lastVerb = append(phrases, phrase), verb
	}
	if last := len(phrases) - 1; last > 0 {
		phrases[last] = "and " + phrases[last]
	}
	return mark(l.side) + " " + l.subject() + " " + strings.Join(phrases, ", ")
}

func (l *line) subject() string {
	switch {
	case l.use != nil:
		return "**" + short(l.by.Pokemon) + "**'s **" + l.by.Move + "**"
	case l.by.Condition != live.NoCondition:
		return capital(conditionNoun(l.by.Condition))
	default:
		return short(l.by.Pokemon) + "'s " + causeName(l.by)
	}
}

const ally = "its ally "

// names has the ally last, or all who follow would seem to be allies.
func (l *line) names(c clause, alone bool) []string {
	var names, allies []string
	for _, e := range c.events {
		if name := l.name(e, alone); strings.HasPrefix(name, ally) {
			allies = append(allies, name)
		} else {
			names = append(names, name)
		}
	}
	return append(names, allies...)
}

func (l *line) name(e *live.Event, alone bool) string {
	name := short(e.Pokemon)
	switch {
	case owns(e, l.by) && alone:
		return "it"
	case owns(e, l.by):
		return name
	case l.side == live.Nobody:
		return mark(e.Side) + " " + name
	case e.Side != l.side:
		return nameBeside(e.Pokemon, e.Side, l.by.Pokemon)
	case l.by.Pokemon != "" && e.Position != live.Benched:
		return ally + name
	default:
		return name
	}
}

// fill puts one or more names in a phrase.
func fill(phrase string, names ...string) string {
	if !strings.Contains(phrase, "{it") {
		return phrase
	}
	possessives := make([]string, len(names))
	for i, name := range names {
		possessives[i] = name + "'s"
		if name == "it" {
			possessives[i] = "its"
		}
	}
	return strings.ReplaceAll(strings.ReplaceAll(phrase, "{it}", list(names)), "{its}", list(possessives))
}

// owns reports whether a cause is the move, ability or item of an event's Pokémon.
func owns(e *live.Event, by live.Cause) bool {
	return by.Pokemon != "" && e.Side == by.Side && e.Pokemon == by.Pokemon && !sideBySide(e.Position, by.Position)
}

// sideBySide reports whether two positions are those of partners. Only that tells a Pokémon from an Illusion of it.
func sideBySide(a, b int) bool { return a != b && a != live.Benched && b != live.Benched }

// same reports whether two events are about one Pokémon.
func same(a, b live.Event) bool {
	return a.Side == b.Side && a.Slot == b.Slot && !sideBySide(a.Position, b.Position)
}

// about matches the events of the same Pokémon.
func about(e *live.Event) func(*live.Event) bool {
	return func(other *live.Event) bool { return same(*e, *other) }
}
