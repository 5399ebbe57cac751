package pokercalc

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
)

var (
	versus    = regexp.MustCompile(`versus|against|v/?s\.?|\bv\b\.?|[|;\n]`)
	dashes    = regexp.MustCompile(`[\p{Pd}−]`)
	spaces    = regexp.MustCompile(`[\pZ\r\f\v]`)
	invisible = regexp.MustCompile(`\p{Cf}`)
	// boardWords is how people bring in a board after the players.
	boardWords = regexp.MustCompile(`[\s,]*\b(?:(?:on\s+(?:the\s+|an?\s+)?)?(?:board|flop)(?:\s+of)?|on)\b:?`)
)

// ParseSpot reads 2 to 6 hands or ranges, such as "QQ+,AK vs AsJs", and a board of up to five cards.
// Whatever [poker.ParseHoldem] accepts means the same here.
func ParseSpot(playersText, boardText string) (Spot, error) {
	playersText, boardText, err := moveBoard(playersText, boardText)
	if err != nil {
		return Spot{}, err
	}
	ranges, err := parsePlayers(playersText)
	if err != nil {
		return Spot{}, err
	}
	board, err := parseBoard(boardText)
	if err != nil {
		return Spot{}, err
	}
	for i, r := range ranges {
		if len(r.combos) == 0 {
			return Spot{}, fmt.Errorf("every hand of %s has a weight of 0; give one more than that, like KK:0.5", r)
		}
		if r.known {
			if err := checkOneDeck(r.combos[0].cards[:], board); err != nil {
				return Spot{}, err
			}
		}
		ranges[i].combos = slices.DeleteFunc(r.combos, func(c combo) bool { return c.set&setOf(board...) != 0 })
		if len(ranges[i].combos) == 0 {
			return Spot{}, fmt.Errorf("the board %s leaves no way to hold %s; change one of them", board, r)
		}
	}
	return Spot{ranges, board}, nil
}

// moveBoard takes the board out of a text such as "AK vs QQ on Jd Td 2c".
func moveBoard(playersText, boardText string) (players, board string, err error) {
	if utf8.RuneCountInString(playersText) > poker.MaxText {
		return playersText, boardText, nil
	}
	parts := boardWords.Split(normalize(playersText), 2)
	switch {
	case len(parts) < 2:
		return playersText, boardText, nil
	case strings.TrimSpace(boardText) != "" || countCards(parts[1]) == 0:
		return "", "", errors.New("give the board once, either after the players, like AK vs QQ on Jd Td 2c, or in the board option")
	}
	return parts[0], parts[1], nil
}

func parsePlayers(text string) (ranges []Range, err error) {
	hands, _, err := poker.ParseHoldem(text, "")
	if err == nil {
		for _, hand := range hands {
			ranges = append(ranges, knownHand(hand))
		}
		return ranges, nil
	}
	if utf8.RuneCountInString(text) > poker.MaxText {
		return nil, err
	}
	sides := versus.Split(inLetters(normalize(text)), -1)
	onlyCards := !slices.ContainsFunc(sides, func(side string) bool { return countCards(side) < 0 })
	// Without a "vs", the commas among plain cards may part players.
	mayHaveList := len(sides) > 1 && strings.Contains(strings.Join(sides, ""), ",")
	if err != nil && onlyCards && !mayHaveList {
		return nil, err
	}
	var list termList
	for _, side := range sides {
		list.link = byVersus
		if err := list.addSide(side); err != nil {
			return nil, err
		}
	}
	return list.players()
}

func normalize(text string) string {
	text = strings.ToLower(norm.NFKC.String(text))
	text = invisible.ReplaceAllString(text, "")
	text = dashes.ReplaceAllString(text, "-")
	text = spaces.ReplaceAllString(text, " ")
	text = strings.ReplaceAll(text, "、", ",")
	return strings.TrimRight(text, " .?")
}

// players parts the terms at the strongest link among them. A weaker link, other than a comma, could mean either thing.
func (l *termList) players() (ranges []Range, err error) {
	parting := bySpace
	for i, t := range l.terms {
		if i > 0 {
			parting = max(parting, t.link)
		}
	}
	var lists [][]Range
	for i, t := range l.terms {
		switch {
		case i == 0 || t.link == parting:
			lists = append(lists, []Range{t.Range})
		case t.link == byComma:
			lists[len(lists)-1] = append(lists[len(lists)-1], t.Range)
		default:
			return nil, fmt.Errorf("%q may be one range or two players; write %s,%s for one range, or %[2]s vs %[3]s",
				l.terms[i-1].name+" "+t.name, l.terms[i-1], t)
		}
	}
	for _, list := range lists {
		ranges = append(ranges, union(list))
	}
	if len(lists) == 1 && len(lists[0]) > 1 {
		return nil, fmt.Errorf("commas make %q one player's range; put vs between players, like QQ+,AK vs JJ", ranges[0])
	}
	if len(ranges) < 2 || len(ranges) > maxPlayers {
		return nil, fmt.Errorf("give 2 to %d hands or ranges, not %d, like AK vs QQ or AK vs random", maxPlayers, len(ranges))
	}
	return ranges, nil
}

func parseBoard(text string) (poker.Hand, error) {
	board, err := parseCards(text)
	if err != nil {
		return nil, fmt.Errorf("the board: %w", err)
	}
	if len(board) > fullBoard {
		return nil, fmt.Errorf("the board has %s; give at most %d", narrate.Count(len(board), "card"), fullBoard)
	}
	return board, checkOneDeck(board)
}

func parseCards(text string) (cards poker.Hand, err error) {
	err = cards.UnmarshalText([]byte(text))
	return cards, err
}

// countCards returns -1 if text has anything but cards in it.
func countCards(text string) int {
	cards, err := parseCards(text)
	if err != nil {
		return -1
	}
	return len(cards)
}

func checkOneDeck(hands ...poker.Hand) error {
	var seen cardSet
	for _, card := range slices.Concat(hands...) {
		if seen&setOf(card) != 0 {
			return fmt.Errorf("%s is there twice, and there is one deck; change one of them", card)
		}
		seen |= setOf(card)
	}
	return nil
}
