package pokercalc

import (
	"math/bits"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// The work of an exact count, in units that each take about a nanosecond.
const (
	maxWork = 300_000_000
	// dealWork is for putting a deal in its group, in one view.
	dealWork = 75
	// groupWork is for making a group.
	groupWork = 200
	// headsUpWork is for judging a group of two hands on one board, and handWork for each hand of a larger group.
	headsUpWork, handWork = 10, 7
)

const (
	ranks = int(poker.Ace) + 1
	// noSuit is a suit that no card has.
	noSuit = poker.Clubs + 1
	// minSuited is how many of the board a flush takes.
	minSuited = 3
)

// rankSet has a bit for each rank.
type rankSet uint16

func (s rankSet) count() int { return bits.OnesCount16(uint16(s)) }

// view sees a card as its rank and whether it has one chosen suit. Deals that then look alike make one group.
// Suits that have the same ranks on the board share a view, so before the flop all four do.
type view struct {
	suits []poker.Suit
	// onBoard has the ranks of the board's cards in the suit.
	onBoard rankSet
	groups  []group
	// index finds a group by its key, until the count sorts them.
	index map[uint64]int
}

// group is the deals that look alike in a view.
type group struct {
	// deals counts each by its weight, which is that of its hands multiplied.
	deals float64
	// ranks and suited are each hand's two ranks, and those that it has in the view's suit.
	ranks  [maxPlayers]rankPair
	suited [maxPlayers]rankSet
	// held has all of suited.
	held rankSet
	// flushNeeds is how many of the cards to come must have the suit, for someone to make a flush.
	flushNeeds int
	// unsuitedLeft counts, by rank, the cards still in the deck that lack the suit.
	unsuitedLeft [ranks]uint8

	// unsuited and unsuitedWinners are the result on the ranks being counted, flushes aside.
	unsuited        [maxPlayers]poker.Strength
	unsuitedWinners playerSet
}

// plan is a spot made ready for an exact count.
type plan struct {
	Spot
	toCome int
	// plain is the view of no suit, and flushes those of the suits that can still make one.
	plain   *view
	flushes []*view
	work    int64
}

// planCount groups the deals of a spot. It gives up as soon as the count is known to take more work than the limit.
func planCount(spot Spot, limit int64) (p *plan, fits bool) {
	p = &plan{Spot: spot, toCome: fullBoard - len(spot.Board)}
	p.makeViews()
	views := append([]*view{p.plain}, p.flushes...)
	var workPerDeal int64
	for _, v := range views {
		workPerDeal += dealWork * int64(len(v.suits))
	}
	// Counting the deals is far cheaper than grouping them, so it comes first.
	fits = eachDeal(spot.Ranges, func(*deal) bool {
		p.work += workPerDeal
		return p.work <= limit
	})
	return p, fits && eachDeal(spot.Ranges, func(dealt *deal) bool {
		for _, v := range views {
			for _, suit := range v.suits {
				p.addDeal(v, suit, dealt[:len(spot.Ranges)])
			}
		}
		return p.work <= limit
	})
}

func (p *plan) makeViews() {
	p.plain = &view{suits: []poker.Suit{noSuit}, index: map[uint64]int{}}
	for suit := range poker.Clubs + 1 {
		onBoard := ranksInSuit(p.Board, suit)
		if onBoard.count()+p.toCome < minSuited {
			continue
		}
		if i := slices.IndexFunc(p.flushes, func(v *view) bool { return v.onBoard == onBoard }); i >= 0 {
			p.flushes[i].suits = append(p.flushes[i].suits, suit)
		} else {
			p.flushes = append(p.flushes, &view{suits: []poker.Suit{suit}, onBoard: onBoard, index: map[uint64]int{}})
		}
	}
}

func ranksInSuit(cards poker.Hand, suit poker.Suit) (set rankSet) {
	for _, card := range cards {
		if card.Suit() == suit {
			set |= 1 << card.Rank()
		}
	}
	return set
}

func (p *plan) addDeal(v *view, suit poker.Suit, hands []combo) {
	// look is a card as the view sees it, in five bits.
	look := func(card poker.Card) uint64 {
		if card.Suit() == suit {
			return uint64(card.Rank()) | 1<<4
		}
		return uint64(card.Rank())
	}
	var key uint64
	weight := 1.0
	for _, hand := range hands {
		weight *= hand.weight
		first, second := look(hand.cards[0]), look(hand.cards[1])
		key = key<<10 | max(first, second)<<5 | min(first, second)
	}
	i, found := v.index[key]
	if !found {
		i = len(v.groups)
		v.index[key] = i
		v.groups = append(v.groups, p.newGroup(suit, hands))
		p.work += groupWork + p.workPerBoard()*p.boardsToJudge(v, &v.groups[i])
	}
	v.groups[i].deals += weight
}

func (p *plan) newGroup(suit poker.Suit, hands []combo) group {
	var g group
	for rank := range g.unsuitedLeft {
		g.unsuitedLeft[rank] = 3
		if suit == noSuit {
			g.unsuitedLeft[rank] = 4
		}
	}
	takeFromDeck := func(cards poker.Hand) {
		for _, card := range cards {
			if card.Suit() != suit {
				g.unsuitedLeft[card.Rank()]--
			}
		}
	}
	takeFromDeck(p.Board)
	mostSuited := 0
	for player, hand := range hands {
		takeFromDeck(hand.cards[:])
		g.ranks[player] = newRankPair(hand)
		g.suited[player] = ranksInSuit(hand.cards[:], suit)
		g.held |= g.suited[player]
		mostSuited = max(mostSuited, g.suited[player].count())
	}
	g.flushNeeds = bestCards - mostSuited - ranksInSuit(p.Board, suit).count()
	return g
}

func (p *plan) workPerBoard() int64 {
	if len(p.Ranges) == 2 {
		return headsUpWork
	}
	return handWork * int64(len(p.Ranges))
}

// boardsToJudge is about how many boards the count judges a group on.
func (p *plan) boardsToJudge(v *view, g *group) int64 {
	rankChoices := func(cards int) int64 { return choose(ranks+cards-1, cards) }
	boards := rankChoices(p.toCome)
	if v == p.plain {
		return boards
	}
	for suited := max(g.flushNeeds, 0); suited <= p.toCome; suited++ {
		boards += choose(ranks-(g.held|v.onBoard).count(), suited) * rankChoices(p.toCome-suited)
	}
	return boards
}

// choose is the number of ways to take k things of n.
func choose(n, k int) int64 {
	ways := int64(1)
	for i := range k {
		ways = ways * int64(n-i) / int64(i+1)
	}
	return ways
}
