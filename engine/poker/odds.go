package poker

import (
	"fmt"
	"slices"
)

const (
	// mostHands is a full table, and mostTyped is how many ParseHoldem reads.
	mostHands = 8
	mostTyped = 6
	boardSize = 5
	// potShares is a pot that any number of hands can split evenly.
	potShares = 840
)

// Odds is how some hands do over every way to finish the board.
type Odds struct {
	Boards int
	Hands  []HandOdds
}

// HandOdds counts the boards that a hand wins alone, and those on which it shares the pot.
type HandOdds struct {
	Wins, Ties int
	// Equity is its share of all the pots, from 0 to 1.
	Equity float64
}

func checkHoldem(hands []Hand, board Hand, most int) error {
	const example = "like AsAh vs KdQd"
	for _, h := range hands {
		if len(h) != 2 {
			return fmt.Errorf("the hand %q has %s; give each two, %s", h, countCards(h), example)
		}
	}
	if len(hands) < 2 || len(hands) > most {
		return fmt.Errorf("give 2 to %d hands, not %d, %s", most, len(hands), example)
	}
	if len(board) > boardSize {
		return fmt.Errorf("the board has %s; give at most %d", countCards(board), boardSize)
	}
	return checkOneDeck(slices.Concat(hands...), board)
}

// Holdem gives the exact odds of 2 to 8 two-card hands, on a board of up to five cards so far.
//
// It does not deal the boards one by one. Suits matter only when three of the board share one, so it
// goes through the few thousand choices of ranks, and counts how many boards each stands for.
func Holdem(hands []Hand, board Hand) (Odds, error) {
	if err := checkHoldem(hands, board, mostHands); err != nil {
		return Odds{}, err
	}
	c := counter{board: setOf(board), left: setOf(Deck()) &^ setOf(board), odds: Odds{Hands: make([]HandOdds, len(hands))}}
	for _, h := range hands {
		c.holdings, c.left = append(c.holdings, setOf(h)|c.board), c.left&^setOf(h)
	}
	for _, card := range Deck() {
		c.leftOfRank[card.Rank()] += int(c.left >> card & 1)
	}
	c.chooseRanks(Two, boardSize-len(board), 1)
	for i := range c.odds.Hands {
		c.odds.Hands[i].Equity = float64(c.shares[i]) / float64(potShares*c.odds.Boards)
	}
	return c.odds, nil
}

type counter struct {
	// holdings are each hand with the board so far, and left is the rest of the deck.
	holdings    []cardSet
	board, left cardSet
	leftOfRank  [Ace + 1]int

	// chosen are the ranks that finish the board, and unsuited each hand's strength with them, but for a flush.
	chosen   []choice
	unsuited [mostHands]Strength

	odds   Odds
	shares [mostHands]int
}

type choice struct {
	rank  Rank
	cards int
}

// ways[n][k] is the number of ways to choose k cards of n.
var ways = [5][5]int{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}

// chooseRanks adds so many cards, of rank from or higher, to a choice that stands for so many boards.
func (c *counter) chooseRanks(from Rank, cards, boards int) {
	if cards == 0 {
		c.countChoice(boards)
		return
	}
	for rank := from; rank <= Ace; rank++ {
		for n := 1; n <= min(cards, c.leftOfRank[rank]); n++ {
			c.chosen = append(c.chosen, choice{rank, n})
			c.chooseRanks(rank+1, cards-n, boards*ways[c.leftOfRank[rank]][n])
			c.chosen = c.chosen[:len(c.chosen)-1]
		}
	}
}

func (c *counter) countChoice(boards int) {
	for i, holding := range c.holdings {
		t := holding.tally()
		for _, chosen := range c.chosen {
			for range chosen.cards {
				t = t.with(1 << chosen.rank)
			}
		}
		c.unsuited[i] = t.strength(boardSize, 2)
	}
	for suit := range Clubs + 1 {
		need := boardSize
		for _, holding := range c.holdings {
			need = min(need, boardSize-holding.inSuit(suit).count())
		}
		boards -= c.countFlushes(suit, c.chosen, need, 0, 1)
	}
	c.award(&c.unsuited, boards)
}

// countFlushes decides, for each rank in rest, whether one of its cards is of the suit. It awards the
// boards on which at least need more are, since someone then has a flush, and returns their number.
// No board is counted for two suits: a flush takes three of its five cards.
func (c *counter) countFlushes(suit Suit, rest []choice, need int, suited rankSet, boards int) int {
	if len(rest) < need || boards == 0 {
		return 0
	}
	if len(rest) == 0 {
		strengths := c.unsuited
		for i, holding := range c.holdings {
			if all := holding.inSuit(suit) | suited; all.count() >= boardSize {
				strengths[i] = all.asFlush(boardSize)
			}
		}
		c.award(&strengths, boards)
		return boards
	}
	rank, cards := rest[0].rank, rest[0].cards
	available := int(c.left.inSuit(suit) >> rank & 1)
	others := ways[c.leftOfRank[rank]-available]
	return c.countFlushes(suit, rest[1:], need, suited, boards*others[cards]) +
		c.countFlushes(suit, rest[1:], need-1, suited|1<<rank, boards*available*others[cards-1])
}

func (c *counter) award(all *[mostHands]Strength, boards int) {
	strengths := all[:len(c.holdings)]
	best, winners := slices.Max(strengths), 0
	for _, s := range strengths {
		if s == best {
			winners++
		}
	}
	c.odds.Boards += boards
	for i, s := range strengths {
		if s != best {
			continue
		}
		if c.shares[i] += boards * potShares / winners; winners == 1 {
			c.odds.Hands[i].Wins += boards
		} else {
			c.odds.Hands[i].Ties += boards
		}
	}
}
