package poker

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxText is the most characters that a parser reads.
const MaxText = 400

// gap is what may stand between cards, and between a rank and its suit.
const gap = `[\s\pZ\p{Cf}\x{FE0E}\x{FE0F},;:./|&+_()\[\]{}'"‘’“”、–-]`

var (
	cardPattern = regexp.MustCompile(`^(` + strings.Join(rankNames[:], "|") + `|10|[2-9tjqka])` + gap + `*(?:of` + gap + `*)?` +
		`(spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣♤♡♢♧❤])`)
	betweenCards = regexp.MustCompile(`^(?:` + gap + `|and\b)+`)
	gaps         = regexp.MustCompile(gap)
	betweenHands = regexp.MustCompile(`(?i)\b(?:vs?|versus|against)\b\.?|[|;\n]`)

	suitInitials = [...]string{Spades: "s♠♤", Hearts: "h♥♡❤", Diamonds: "d♦♢", Clubs: "c♣♧"}
)

// ParseHand reads 3, 4 or 5 different cards, written like "As Kd 10h", "AS,KD,TH", "AsKdTh", "A♠ K♦️ 10♥",
// "A:spades:", "ace of spades, king of diamonds" or "('4', 'diamonds')".
func ParseHand(text string) (Hand, error) {
	h, err := parseCards(text)
	if err == nil {
		err = checkSize(h)
	}
	if err == nil {
		err = checkOneDeck(h)
	}
	return h, err
}

func checkLength(text string) error {
	if utf8.RuneCountInString(text) > MaxText {
		return fmt.Errorf("that is longer than the limit of %d characters; write cards like As Kd 10h", MaxText)
	}
	return nil
}

func parseCards(text string) (h Hand, err error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
	text = strings.ToLower(norm.NFKC.String(text))
	for at := len(betweenCards.FindString(text)); at < len(text); at += len(betweenCards.FindString(text[at:])) {
		match := cardPattern.FindStringSubmatch(text[at:])
		if match == nil {
			before, after := gaps.Split(text[:at], -1), gaps.Split(text[at:], 2)
			return nil, fmt.Errorf("%.20q is not a card; write a rank (2 to 10, J, Q, K, A) and a suit (s, h, d, c), like As or 10h", before[len(before)-1]+after[0])
		}
		rank := slices.Index(rankNames[:], match[1])
		if rank < 0 {
			rank = strings.Index("23456789tjqka", strings.Replace(match[1], "10", "t", 1))
		}
		initial, _ := utf8.DecodeRuneInString(match[2])
		suit := slices.IndexFunc(suitInitials[:], func(initials string) bool { return strings.ContainsRune(initials, initial) })
		h, at = append(h, NewCard(Rank(rank), Suit(suit))), at+len(match[0])
	}
	return h, nil
}

// ParseHoldem reads the arguments of [Holdem]. The hands are parted by "vs", or else taken two cards at a time.
func ParseHoldem(handsText, boardText string) (hands []Hand, board Hand, err error) {
	if err := checkLength(handsText); err != nil {
		return nil, nil, err
	}
	for _, text := range betweenHands.Split(handsText, -1) {
		h, err := parseCards(text)
		if err != nil {
			return nil, nil, err
		}
		hands = append(hands, h)
	}
	if len(hands) == 1 {
		hands = splitInPairs(hands[0], handsText)
	}
	if board, err = parseCards(boardText); err != nil {
		return nil, nil, fmt.Errorf("the board: %w", err)
	}
	return hands, board, checkHoldem(hands, board)
}

// splitInPairs keeps together a group that was typed as a hand of three, so that it is refused and not misread.
func splitInPairs(cards Hand, text string) []Hand {
	for _, group := range append(strings.Split(text, ","), strings.Fields(text)...) {
		if h, _ := parseCards(group); len(h) > 2 && len(h)%2 == 1 && len(h) < len(cards) {
			return []Hand{h}
		}
	}
	return slices.Collect(slices.Chunk(cards, 2))
}
