package poker

import (
	"fmt"
	"regexp"
	"slices"
)

var (
	betweenHands = regexp.MustCompile(`(?i)\b(?:vs?|versus|against)\b\.?|[|;\n]`)

	// separators are the other ways in which people part hands. Each may part cards too.
	separators = []*regexp.Regexp{
		regexp.MustCompile(`[\s\pZ]`),
		regexp.MustCompile(`\t`),
		regexp.MustCompile(`[,、&]|and`),
		regexp.MustCompile(`[/+._–-]`),
		regexp.MustCompile(`['"‘’“”]`),
		regexp.MustCompile(`\)`),
		regexp.MustCompile(`[\]}]`),
	}
)

// ParseHoldem reads the arguments of [Holdem]. The hands are parted by "vs", or else taken two cards at a time.
// Cards that were typed as a hand of another size are refused, never regrouped.
func ParseHoldem(handsText, boardText string) (hands []Hand, board Hand, err error) {
	if err := checkLength(handsText); err != nil {
		return nil, nil, err
	}
	texts := betweenHands.Split(handsText, -1)
	for _, text := range texts {
		cards, gapsBefore, err := scanCards(text)
		if err != nil {
			return nil, nil, err
		}
		if len(texts) == 1 {
			hands = findHands(cards, gapsBefore)
		} else {
			hands = append(hands, cards)
		}
	}
	if board, err = parseCards(boardText); err != nil {
		return nil, nil, fmt.Errorf("the board: %w", err)
	}
	return hands, board, checkHoldem(hands, board, mostTyped)
}

// findHands takes cards two at a time, unless a separator groups them otherwise.
// Then it returns those groups, so that the one of the wrong size is refused by name.
func findHands(cards Hand, gapsBefore []string) []Hand {
	pairs := slices.Collect(slices.Chunk(cards, 2))
	if marksPairs(gapsBefore) {
		return pairs
	}
	var straddling []Hand
	for _, separator := range separators {
		groups := groupCards(cards, gapsBefore, separator)
		switch {
		case len(groups) < 2:
		case slices.ContainsFunc(groups, func(h Hand) bool { return len(h) > 2 }):
			return groups
		case straddlesPairs(groups):
			straddling = groups
		}
	}
	if straddling != nil {
		return straddling
	}
	return pairs
}

// marksPairs reports whether every pair is set off by a gap that is inside no pair,
// as in "As,Ah Kd,Qd" or "AsAh, KdQd and JcJh".
func marksPairs(gapsBefore []string) bool {
	inside := map[string]bool{"": true}
	for i := 1; i < len(gapsBefore); i += 2 {
		inside[gapsBefore[i]] = true
	}
	for i := 2; i < len(gapsBefore); i += 2 {
		if inside[gapsBefore[i]] {
			return false
		}
	}
	return len(gapsBefore)%2 == 0
}

func groupCards(cards Hand, gapsBefore []string, separator *regexp.Regexp) (groups []Hand) {
	for i, card := range cards {
		if i == 0 || separator.MatchString(gapsBefore[i]) {
			groups = append(groups, nil)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], card)
	}
	return groups
}

// straddlesPairs reports whether pairing the cards would part two that were typed together, as in "As KdQd Ah".
func straddlesPairs(groups []Hand) bool {
	before := 0
	for _, group := range groups {
		if len(group) == 2 && before%2 == 1 {
			return true
		}
		before += len(group)
	}
	return false
}
