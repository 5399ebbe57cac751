package poker

import (
	"fmt"
	"slices"
)

// Category is a kind of hand.
type Category uint8

// The categories, lowest first.
const (
	HighCard Category = iota
	Pair
	TwoPair
	ThreeOfAKind
	Straight
	Flush
	FullHouse
	FourOfAKind
	StraightFlush
	RoyalFlush
)

// String returns a name such as "full house".
func (c Category) String() string {
	return [...]string{
		"high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house", "four of a kind", "straight flush", "royal flush",
	}[c]
}

// Strength orders hands of one size: the greater wins, and equals tie. Its bits are not to be relied on.
type Strength uint32

// Sets of equally many ranks compare as numbers in the way that poker compares them.
func newStrength(c Category, main, kickers rankSet) Strength {
	return Strength(c)<<26 | Strength(main)<<13 | Strength(kickers)
}

// Category returns the kind of hand.
func (s Strength) Category() Category { return Category(s >> 26) }

func (s Strength) main() []Rank    { return rankSet(s >> 13).descending() }
func (s Strength) kickers() []Rank { return rankSet(s).descending() }

func (s rankSet) descending() (ranks []Rank) {
	for r := range Ace + 1 {
		if s&(1<<r) != 0 {
			ranks = append(ranks, r)
		}
	}
	slices.Reverse(ranks)
	return ranks
}

// String describes the hand without its kickers, as in "pair of aces".
func (s Strength) String() string {
	main := s.main()
	switch c := s.Category(); c {
	case HighCard:
		return "high card, " + rankNames[main[0]]
	case Pair:
		return "pair of " + main[0].plural()
	case TwoPair:
		return fmt.Sprintf("two pair, %s and %s", main[0].plural(), main[1].plural())
	case ThreeOfAKind, FourOfAKind:
		return c.String() + ", " + main[0].plural()
	case FullHouse:
		return fmt.Sprintf("full house, %s over %s", main[0].plural(), s.kickers()[0].plural())
	case RoyalFlush:
		return c.String()
	default:
		return fmt.Sprintf("%s, %s high", c, rankNames[main[0]])
	}
}

// Showdown is two hands compared.
type Showdown struct {
	// Winner is 1 or 2, or 0 for a tie.
	Winner    int
	Strengths [2]Strength
}

// Compare judges two hands of 3, 4 or 5 cards from one deck.
func Compare(first, second Hand) (Showdown, error) {
	for i, h := range []Hand{first, second} {
		if err := checkSize(h); err != nil {
			return Showdown{}, fmt.Errorf("hand %d: %w", i+1, err)
		}
	}
	if len(first) != len(second) {
		return Showdown{}, fmt.Errorf("hand 1 has %d cards and hand 2 has %d; give both the same number", len(first), len(second))
	}
	if err := checkOneDeck(first, second); err != nil {
		return Showdown{}, err
	}
	return judge(first, second), nil
}

func judge(first, second Hand) Showdown {
	s := Showdown{Strengths: [2]Strength{Evaluate(first), Evaluate(second)}}
	if s.Strengths[0] > s.Strengths[1] {
		s.Winner = 1
	} else if s.Strengths[0] < s.Strengths[1] {
		s.Winner = 2
	}
	return s
}

// Reason says what decided it, as in "pair of aces; king kicker beats queen".
func (s Showdown) Reason() string {
	best, other := max(s.Strengths[0], s.Strengths[1]), min(s.Strengths[0], s.Strengths[1])
	if best == other {
		return "both have " + best.String() + "; suits never break a tie"
	}
	if kicker := best.Kicker(other); kicker != "" {
		return best.String() + "; " + kicker
	}
	return best.String() + " beats " + other.String()
}

// Kicker says which kicker beats another hand, as in "king kicker beats queen". It is empty unless a kicker does.
func (s Strength) Kicker(beaten Strength) string {
	if s <= beaten || beaten == 0 || s.String() != beaten.String() {
		return ""
	}
	won, lost := append(s.main(), s.kickers()...), append(beaten.main(), beaten.kickers()...)
	for won[0] == lost[0] {
		won, lost = won[1:], lost[1:]
	}
	return rankNames[won[0]] + " kicker beats " + rankNames[lost[0]]
}

// The sizes of a hand.
const (
	MinCards = 3
	MaxCards = 5
)

func checkSize(h Hand) error {
	if len(h) < MinCards || len(h) > MaxCards {
		return fmt.Errorf("that is %s; give 3, 4 or 5, like As Kd 10h", countCards(h))
	}
	return nil
}

func countCards(h Hand) string {
	if len(h) == 1 {
		return "1 card"
	}
	return fmt.Sprint(len(h), " cards")
}

func checkOneDeck(hands ...Hand) error {
	var seen cardSet
	for _, c := range slices.Concat(hands...) {
		switch {
		case c.Rank() > Ace || c.Suit() > Clubs:
			return fmt.Errorf("%d is not a card; make cards with NewCard", uint8(c))
		case seen&(1<<c) != 0:
			return fmt.Errorf("%s is there twice, and there is one deck; change one of them", c)
		}
		seen |= 1 << c
	}
	return nil
}
