package pokercalc

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
)

const (
	flopCards = 3
	// maxCards is the most that a hand and the board have between them.
	maxCards = 7
)

// Comparison is two hands judged, each with the board if there is one.
type Comparison struct {
	poker.Showdown
	Hands [2]poker.Hand
	Board poker.Hand
	// Best has the cards that count for each hand, arranged: its best five, or all of a smaller one.
	Best [2]poker.Hand
}

// Compare reads and judges two hands of one size: 3 to 7 cards each, or 5 to 7 with a board that they share.
func Compare(handTexts [2]string, boardText string) (c Comparison, err error) {
	for i, text := range handTexts {
		if c.Hands[i], err = parseCards(text); err != nil {
			return Comparison{}, fmt.Errorf("hand %d: %w", i+1, err)
		}
	}
	if c.Board, err = parseBoard(boardText); err != nil {
		return Comparison{}, err
	}
	if err := c.check(); err != nil {
		return Comparison{}, err
	}
	for i, hand := range c.Hands {
		c.Best[i] = bestOf(slices.Concat(c.Board, hand)).Arranged()
		c.Strengths[i] = poker.Evaluate(c.Best[i])
	}
	if c.Strengths[0] > c.Strengths[1] {
		c.Winner = 1
	} else if c.Strengths[0] < c.Strengths[1] {
		c.Winner = 2
	}
	return c, nil
}

func (c Comparison) check() error {
	if len(c.Board) > 0 && len(c.Board) < flopCards {
		return fmt.Errorf("the board has %s; give 3, 4 or 5, or ask for the odds instead", narrate.Count(len(c.Board), "card"))
	}
	for i, hand := range c.Hands {
		if err := checkSize(len(hand), len(c.Board)); err != nil {
			return fmt.Errorf("hand %d: %w", i+1, err)
		}
	}
	first, second := c.Hands[0], c.Hands[1]
	if len(first) != len(second) {
		return fmt.Errorf("hand 1 has %d cards and hand 2 has %d; give both the same number", len(first), len(second))
	}
	err := checkOneDeck(c.Board, first, second)
	if shared := bits.OnesCount64(uint64(setOf(first...) & setOf(second...))); shared >= flopCards && len(first) >= bestCards {
		return fmt.Errorf("%w, or give the cards that both share as the board", err)
	}
	return err
}

func checkSize(hand, board int) error {
	cards := narrate.Count(hand, "card")
	switch {
	case board == 0 && (hand < poker.MinCards || hand > maxCards):
		return fmt.Errorf("that is %s; give 3 to 7, like As Kd 10h, or two and a board", cards)
	case board == 0:
		return nil
	case hand == 4:
		// Omaha plays exactly two of the four, so the best five of all would often be the wrong answer.
		return errors.New("four cards and a board is Omaha, which has other rules; give two, like As Kd")
	case hand == 0 || hand+board < bestCards || hand+board > maxCards:
		return fmt.Errorf("that is %s with a board of %d; give two, like As Kd", cards, board)
	}
	return nil
}

// bestOf returns the strongest five cards. Of equals it takes the earliest, so that a board that plays is shown whole.
func bestOf(cards poker.Hand) poker.Hand {
	strength := poker.Evaluate(cards)
	for i := len(cards) - 1; len(cards) > bestCards; i-- {
		if rest := slices.Concat(cards[:i], cards[i+1:]); poker.Evaluate(rest) == strength {
			cards = rest
		}
	}
	return cards
}

// PicksFive reports whether the cards that count differ from the hands as they were given.
func (c Comparison) PicksFive() bool { return len(c.Hands[0]) != len(c.Best[0]) }

// playsBoard reports whether a hand adds nothing to the board.
func (c Comparison) playsBoard(hand int) bool { return setOf(c.Best[hand]...) == setOf(c.Board...) }

// Reason says what decided it, and for a tie why the other cards do not.
func (c Comparison) Reason() string {
	switch {
	case c.Winner != 0 || !c.PicksFive():
		return c.Showdown.Reason()
	case c.playsBoard(0):
		return fmt.Sprintf("both play the board (%s), so the pot is split", c.Strengths[0])
	default:
		return fmt.Sprintf("both have %s, and their best five match in rank; other cards and suits never count, so the pot is split", c.Strengths[0])
	}
}

// Describe names a hand's strength, and says if that is only the board's.
func (c Comparison) Describe(hand int) string {
	if c.playsBoard(hand) {
		return c.Strengths[hand].String() + "; plays the board"
	}
	return c.Strengths[hand].String()
}

// Caveat is a sentence for a result that more of the board could still change, and is otherwise empty.
func (c Comparison) Caveat() string {
	toCome := min(fullBoard, maxCards-len(c.Hands[0])) - len(c.Board)
	if len(c.Board) == 0 || toCome == 0 {
		return ""
	}
	return "As it stands, with " + narrate.Count(toCome, "card") + " to come."
}
