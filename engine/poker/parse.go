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
	// wordPattern is what only looks like a card, such as "aces", "9's" and "eighth".
	wordPattern  = regexp.MustCompile(`^(?:(?:` + strings.Join(rankNames[:], "|") + `)[shdc]|\w+['’]s)$`)
	betweenCards = regexp.MustCompile(`^(?:` + gap + `|and\b)+`)
	gaps         = regexp.MustCompile(gap)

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

func parseCards(text string) (Hand, error) {
	h, _, err := scanCards(text)
	return h, err
}

// scanCards reads any number of cards, and what stands before each.
func scanCards(text string) (h Hand, gapsBefore []string, err error) {
	if err := checkLength(text); err != nil {
		return nil, nil, err
	}
	text = strings.ToLower(norm.NFKC.String(text))
	lastEnd := 0
	for at := len(betweenCards.FindString(text)); at < len(text); at += len(betweenCards.FindString(text[at:])) {
		match := cardPattern.FindStringSubmatch(text[at:])
		if match == nil || wordPattern.MatchString(match[0]) {
			before, after := gaps.Split(text[:at], -1), gaps.Split(text[at:], 2)
			if match != nil {
				after[0] = match[0]
			}
			return nil, nil, fmt.Errorf("%.20q is not a card; write a rank (2 to 10, J, Q, K, A) and a suit (s, h, d, c), like As or 10h", before[len(before)-1]+after[0])
		}
		rank := slices.Index(rankNames[:], match[1])
		if rank < 0 {
			rank = strings.Index("23456789tjqka", strings.Replace(match[1], "10", "t", 1))
		}
		initial, _ := utf8.DecodeRuneInString(match[2])
		suit := slices.IndexFunc(suitInitials[:], func(initials string) bool { return strings.ContainsRune(initials, initial) })
		h = append(h, NewCard(Rank(rank), Suit(suit)))
		gapsBefore = append(gapsBefore, text[lastEnd:at])
		at += len(match[0])
		lastEnd = at
	}
	return h, gapsBefore, nil
}
