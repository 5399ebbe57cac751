// Package poker ranks hands of 3, 4 and 5 cards and the best five of seven, works out exact hold'em
// odds, and plays a game of draw for two.
//
// Every size uses the five-card order of categories, without those that cannot occur. The ace is high
// or low in a straight, which never wraps. Kickers decide, and suits never do.
//
// The parsers and [Compare] and [Holdem] check their input. [Evaluate] is the fast path, and does not.
package poker

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
)

// Rank is a card's rank.
type Rank uint8

// The ranks, lowest first.
const (
	Two Rank = iota
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

var rankNames = [...]string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"}

// String returns "2" to "10", "J", "Q", "K" or "A".
func (r Rank) String() string {
	return [...]string{"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"}[r]
}

func (r Rank) plural() string {
	if r == Six {
		return "sixes"
	}
	return rankNames[r] + "s"
}

// Suit is a card's suit.
type Suit uint8

// The suits.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

// String returns the suit's symbol.
func (s Suit) String() string { return [...]string{"♠", "♥", "♦", "♣"}[s] }

// Card is one of the 52. Its value is its bit in a set that gives each suit 16.
type Card uint8

// NewCard makes a card.
func NewCard(rank Rank, suit Suit) Card { return Card(suit)<<4 | Card(rank) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c & 15) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c >> 4) }

// String returns a form such as "10♥".
func (c Card) String() string { return c.Rank().String() + c.Suit().String() }

// Hand is some cards.
type Hand []Card

// String returns a form such as "A♠ 10♥".
func (h Hand) String() string {
	names := make([]string, len(h))
	for i, c := range h {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// MarshalText writes the same as String.
func (h Hand) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads any number of cards, in any spelling that [ParseHand] takes.
func (h *Hand) UnmarshalText(text []byte) (err error) {
	*h, err = parseCards(string(text))
	return err
}

// Arranged returns the cards as a player would hold them: the largest sets first, then from the highest.
func (h Hand) Arranged() Hand {
	var weight [Ace + 1]int
	for _, c := range h {
		weight[c.Rank()] += 100 + int(c.Rank())
	}
	if s := Evaluate(h); (s.Category() == Straight || s.Category() == StraightFlush) && s.main()[0] != Ace {
		weight[Ace] = 0
	}
	return slices.SortedFunc(slices.Values(h), func(a, b Card) int {
		return cmp.Or(weight[b.Rank()]-weight[a.Rank()], cmp.Compare(a, b))
	})
}

// Deck returns the 52 cards in order.
func Deck() Hand {
	deck := make(Hand, 0, 52)
	for suit := range Clubs + 1 {
		for rank := range Ace + 1 {
			deck = append(deck, NewCard(rank, suit))
		}
	}
	return deck
}

// Shuffled returns a deck in an order drawn evenly from dice.
func Shuffled(dice *rand.Rand) Hand {
	deck := Deck()
	dice.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}
