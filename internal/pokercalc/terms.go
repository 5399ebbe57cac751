package pokercalc

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/narrate"
)

// link is what stands between two terms, from the closest to the widest.
type link int

const (
	byComma link = iota
	bySpace
	// byTab is what parts the arguments of a command line.
	byTab
	byVersus
)

// term is a hand or a simple range, with its link to the one before.
type term struct {
	Range
	link link
}

// termList collects terms as they are read.
type termList struct {
	terms []term
	// link is for the next term.
	link link
}

const gapSyntax = `(?:[ \t,/&()\[\]{}'"‘’“”` + "`" + `]|\band\b)*`

var (
	// padded captures a text's opening gap, its middle and its closing gap.
	padded = regexp.MustCompile(`^(` + gapSyntax + `)(.*?)(` + gapSyntax + `)$`)
	words  = regexp.MustCompile(`[^ \t,]+`)
)

func (l *termList) add(r Range) {
	l.terms = append(l.terms, term{r, l.link})
	l.link = byComma // That is for "QQ+AK", which has no gap.
}

func (l *termList) addGap(gap string) {
	switch {
	case gap == "" || strings.Contains(gap, ","):
	case strings.Contains(gap, "\t"):
		l.link = max(l.link, byTab)
	default:
		l.link = max(l.link, bySpace)
	}
}

// addTerms reads text with no "vs" and no weight in it. Whatever lies between its ranges must be known hands.
func (l *termList) addTerms(text string) error {
	done := 0
	for _, at := range termPattern.FindAllStringIndex(text, -1) {
		if err := l.addBetween(text, done, at[0]); err != nil {
			return err
		}
		r, err := parseTerm(text[at[0]:at[1]])
		if err != nil {
			return err
		}
		l.add(r)
		done = at[1]
	}
	return l.addBetween(text, done, len(text))
}

func (l *termList) addBetween(text string, from, to int) error {
	parts := padded.FindStringSubmatch(text[from:to])
	before, cards, after := parts[1], parts[2], parts[3]
	l.addGap(before)
	if cards == "" {
		return nil
	}
	// A stray sign, as in "QQ-" or "AsKs+", was meant to say something.
	if countCards(cards) <= 0 || strings.Trim(cards, "+-") != cards {
		return unknownWordError(text, from+len(before), to-len(after))
	}
	err := l.addHands(cards)
	l.addGap(after)
	return err
}

// addHands reads cards that were typed two by two. It never regroups a hand of another size.
func (l *termList) addHands(text string) error {
	cards, err := parseCards(text)
	if err != nil {
		return err
	}
	if len(cards) == 2 {
		l.add(knownHand(cards))
		return checkOneDeck(cards)
	}
	for _, separator := range []string{",", "\t", " "} {
		hands := slices.DeleteFunc(strings.Split(text, separator), func(hand string) bool { return countCards(hand) == 0 })
		if len(hands) < 2 || slices.ContainsFunc(hands, func(hand string) bool { return countCards(hand) < 2 }) {
			continue
		}
		for i, hand := range hands {
			if i > 0 {
				l.addGap(separator)
			}
			if err := l.addHands(hand); err != nil {
				return err
			}
		}
		return nil
	}
	return fmt.Errorf("the hand %q has %s; give each two, like AsAh vs KQs", cards, narrate.Count(len(cards), "card"))
}

// unknownWordError names the word at which text[from:to] stops being cards.
func unknownWordError(text string, from, to int) error {
	var unknown string
	for _, at := range words.FindAllStringIndex(text, -1) {
		switch {
		case at[1] <= from || at[0] >= to:
		case at[1] < to && countCards(text[from:at[1]]) > 0:
			unknown = ""
		case unknown == "":
			unknown = text[at[0]:at[1]]
		}
	}
	if strings.ContainsAny(unknown, ":@[") {
		return fmt.Errorf("%.20q is not a card or a range; %s", unknown, weightAdvice)
	}
	return fmt.Errorf("%.20q is not a card or a range; write a hand like AsKd, or a range like AK, AKs, 77+, 22-55, 10%% or random", unknown)
}
