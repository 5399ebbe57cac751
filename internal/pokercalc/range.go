package pokercalc

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/poker"
)

// Range is the hands that a player may hold. A known hand is a range of one.
type Range struct {
	name, spelled string
	combos        []combo
	known         bool
}

// IsKnownHand reports whether the range was written as two cards.
func (r Range) IsKnownHand() bool { return r.known }

// String returns a form such as "QQ+, AK" or "A♠ K♠". None of it is the user's own text.
func (r Range) String() string { return r.name }

// Spelled lists the hands of a range that is only a percentage, since players rank them differently. It is otherwise empty.
func (r Range) Spelled() string { return r.spelled }

// cardSet has a bit for each card.
type cardSet uint64

func setOf(cards ...poker.Card) (set cardSet) {
	for _, card := range cards {
		set |= 1 << card
	}
	return set
}

// combo is one hand of two cards.
type combo struct {
	cards [2]poker.Card
	set   cardSet
	// weight is how often the player has it, from 0 to 1.
	weight float64
}

func newCombo(first, second poker.Card) combo {
	return combo{[2]poker.Card{first, second}, setOf(first, second), 1}
}

func knownHand(h poker.Hand) Range {
	return Range{name: h.String(), combos: []combo{newCombo(h[0], h[1])}, known: true}
}

func anyHand() Range {
	r := Range{name: "random"}
	deck := poker.Deck()
	for i, first := range deck {
		for _, second := range deck[:i] {
			r.combos = append(r.combos, newCombo(first, second))
		}
	}
	return r
}

// union joins ranges. A hand that is in several counts once, by its weight in the narrowest, or the last of those.
func union(ranges []Range) Range {
	var names []string
	for _, r := range ranges {
		names = append(slices.DeleteFunc(names, func(name string) bool { return name == r.name }), r.name)
	}
	widestFirst := slices.SortedStableFunc(slices.Values(ranges), func(a, b Range) int { return len(b.combos) - len(a.combos) })
	bySet := map[cardSet]combo{}
	for _, r := range widestFirst {
		for _, c := range r.combos {
			bySet[c.set] = c
		}
	}
	joined := Range{name: strings.Join(names, ", ")}
	for _, set := range slices.Sorted(maps.Keys(bySet)) {
		if c := bySet[set]; c.weight > 0 {
			joined.combos = append(joined.combos, c)
		}
	}
	joined.known = len(joined.combos) == 1 && !joined.isWeighted()
	if len(names) == 1 {
		joined.spelled = ranges[0].spelled
	}
	return joined
}

const (
	rankLetters = "23456789TJQKA"
	// shapeSyntax captures two ranks, and whether they are suited.
	shapeSyntax = `(10|[2-9tjqka])(10|[2-9tjqka])(?:[ \t-]*(suited|off[ -]?suit|off)|([so]))?`
)

// shapesPattern finds in lower-case text: any hand, a shape and better, a span, or a shape alone.
var shapesPattern = regexp.MustCompile(`\b(?:(random(?:[ \t]+hand)?|any(?:[ \t]*(?:two|2)(?:[ \t]+cards)?|[ \t]+hand)?)\b|` +
	shapeSyntax + `(?:[ \t]*(\+)|[ \t]*(?:-|to)[ \t]*` + shapeSyntax + `\b|\b))`)

// termPattern finds any term of a range but a known hand.
var termPattern = regexp.MustCompile(percentPattern.String() + "|" + shapesPattern.String())

// parseTerm reads a match of termPattern.
func parseTerm(term string) (Range, error) {
	if match := percentPattern.FindStringSubmatch(term); match != nil {
		return parsePercent(match)
	}
	match := shapesPattern.FindStringSubmatch(term)
	random, first, plus, last := match[1], match[2:6], match[6], match[7:11]
	switch {
	case random != "":
		return anyHand(), nil
	case plus != "":
		return parseShape(first).andBetter()
	case last[0] != "":
		from, to := parseShape(first), parseShape(last)
		return span(from.String()+"-"+to.String(), from, to)
	default:
		only := parseShape(first)
		return span(only.String(), only, only)
	}
}

// shape is a starting hand without its suits, such as AKs.
type shape struct {
	high, low poker.Rank
	// suffix is "s" for suited, "o" for offsuit, or empty for both.
	suffix string
}

func parseShape(captured []string) shape {
	rank := func(text string) poker.Rank {
		return poker.Rank(strings.Index(rankLetters, strings.ToUpper(strings.Replace(text, "10", "t", 1))))
	}
	first, second := rank(captured[0]), rank(captured[1])
	s := shape{high: max(first, second), low: min(first, second)}
	if suffix := captured[2] + captured[3]; suffix != "" {
		s.suffix = suffix[:1]
	}
	return s
}

func (s shape) String() string {
	return fmt.Sprintf("%c%c%s", rankLetters[s.high], rankLetters[s.low], s.suffix)
}

func (s shape) isPair() bool { return s.high == s.low }

func (s shape) combos() (combos []combo) {
	for first := range poker.Clubs + 1 {
		for second := range poker.Clubs + 1 {
			unwanted := s.suffix == "s" && first != second || s.suffix == "o" && first == second
			repeated := s.isPair() && first >= second
			if !unwanted && !repeated {
				combos = append(combos, newCombo(poker.NewCard(s.high, first), poker.NewCard(s.low, second)))
			}
		}
	}
	return combos
}

// andBetter raises a pair to aces, and any other hand's kicker to just below its high card.
func (s shape) andBetter() (Range, error) {
	top := shape{s.high, s.high - 1, s.suffix}
	switch {
	case s.isPair():
		top = shape{poker.Ace, poker.Ace, s.suffix}
	case s == top && s.high != poker.Ace:
		// Calculators disagree on this one.
		return Range{}, fmt.Errorf("the range %s+ may mean %[1]s alone or every higher connector too; write %[1]s or %[1]s-AK%s", s, s.suffix)
	}
	return span(s.String()+"+", s, top)
}

// span is the shapes from one to another: under one high card, or with both ranks rising together.
func span(name string, from, to shape) (Range, error) {
	if from.low > to.low {
		from, to = to, from
	}
	sameHigh := from.high == to.high && !from.isPair() && !to.isPair()
	sameGap := from.high-from.low == to.high-to.low
	switch {
	case !sameHigh && !sameGap:
		return Range{}, fmt.Errorf("the ends of %s do not line up; write a span like 22-55, A2s-A5s or 76s-JTs, and put vs between players", name)
	case from.suffix != to.suffix:
		return Range{}, fmt.Errorf("the ends of %s differ in suits; give both an s, both an o, or neither, like A2s-A5s", name)
	case from.isPair() && from.suffix == "s":
		return Range{}, fmt.Errorf("a pair cannot be suited; write %s", strings.ReplaceAll(name, "s", ""))
	}
	r := Range{name: name}
	for s := from; s.low <= to.low; s.low++ {
		r.combos = append(r.combos, s.combos()...)
		if !sameHigh {
			s.high++
		}
	}
	return r, nil
}
