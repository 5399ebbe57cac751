package pokercalc

import (
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
)

// The exact count deals no board. Before the flop it goes through the 6,175 choices of ranks for one,
// and judges every group of deals on each as if there were no flushes. Then, for each suit, it moves
// the showdowns that a flush decides to their true winners. No board is corrected twice, since a
// flush takes three of its five cards.

// rankPair numbers the two ranks of a hand.
type rankPair uint8

func newRankPair(hand combo) rankPair {
	first, second := hand.cards[0].Rank(), hand.cards[1].Rank()
	return rankPair(max(first, second)<<4 | min(first, second))
}

// draw is so many cards of one rank.
type draw struct{ rank, cards uint8 }

type counter struct {
	*plan
	// pairs are those that some hand has, and unsuited their strengths on the present ranks, flushes aside.
	pairs    []rankPair
	unsuited [256]poker.Strength
	counted  outcomes
}

func (p *plan) count() outcomes {
	c := counter{plan: p}
	for _, r := range p.Ranges {
		for _, hand := range r.combos {
			c.pairs = append(c.pairs, newRankPair(hand))
		}
	}
	slices.Sort(c.pairs)
	c.pairs = slices.Compact(c.pairs)
	for _, v := range p.flushes {
		slices.SortFunc(v.groups, func(a, b group) int { return a.flushNeeds - b.flushNeeds })
	}
	c.chooseRanks(make([]draw, 0, fullBoard), 0, p.toCome)
	if p.isWeighted() {
		c.counted.dropRounding()
	}
	return c.counted
}

// dropRounding clears what is left when a flush takes back every weighted showdown, so that drawing dead is exactly 0%.
func (o *outcomes) dropRounding() {
	noise := o.total() * 1e-12
	for winners, showdowns := range o {
		if showdowns < noise {
			o[winners] = 0
		}
	}
}

// chooseRanks adds so many cards, of rank from or higher, to draws in every way, and counts each.
func (c *counter) chooseRanks(draws []draw, from, cards int) {
	if cards == 0 {
		c.judgeRanks(draws)
		c.countPlain(draws)
		for _, v := range c.flushes {
			c.correctFlushes(v, draws)
		}
		return
	}
	for rank := from; rank < ranks; rank++ {
		for n := 1; n <= min(cards, 4); n++ {
			c.chooseRanks(append(draws, draw{uint8(rank), uint8(n)}), rank+1, cards-n)
		}
	}
}

// judgeRanks fills c.unsuited.
func (c *counter) judgeRanks(draws []draw) {
	var board [ranks]uint8
	for _, card := range c.Board {
		board[card.Rank()]++
	}
	for _, d := range draws {
		board[d.rank] += d.cards
	}
	for _, pair := range c.pairs {
		seven := board
		seven[pair>>4]++
		seven[pair&15]++
		c.unsuited[pair] = strengthOfRanks(&seven)
	}
}

// strengthOfRanks ranks seven cards, counted by rank, with no flush. It gives zero if one deck does not have them.
func strengthOfRanks(counts *[ranks]uint8) poker.Strength {
	hand := make(poker.Hand, 0, 7)
	for rank, count := range counts {
		if count > 4 {
			return 0
		}
		for range count {
			hand = append(hand, poker.NewCard(poker.Rank(rank), poker.Suit(len(hand)%4)))
		}
	}
	return poker.Evaluate(hand)
}

// ways[n][k] is choose(n, k).
var ways = [5][5]float64{{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}}

// waysToDraw counts only cards without the view's suit.
func (g *group) waysToDraw(d draw) float64 { return ways[g.unsuitedLeft[d.rank]][d.cards] }

func (c *counter) judgeUnsuited(v *view) {
	for i := range v.groups {
		g := &v.groups[i]
		strengths := g.unsuited[:len(c.Ranges)]
		for player := range strengths {
			strengths[player] = c.unsuited[g.ranks[player]]
		}
		g.unsuitedWinners = winnersOf(strengths)
	}
}

func (c *counter) countPlain(draws []draw) {
	c.judgeUnsuited(c.plain)
	for i := range c.plain.groups {
		g := &c.plain.groups[i]
		showdowns := g.deals
		for _, d := range draws {
			showdowns *= g.waysToDraw(d)
		}
		c.counted[g.unsuitedWinners] += showdowns
	}
}

// correctFlushes goes through the ways to give the view's suit to enough of the draws for a flush.
func (c *counter) correctFlushes(v *view, draws []draw) {
	var free rankSet
	for _, d := range draws {
		free |= 1 << d.rank &^ v.onBoard
	}
	if (free | v.onBoard).count() < minSuited {
		return
	}
	c.judgeUnsuited(v)
	for suited := free; ; suited = (suited - 1) & free { // This visits every subset.
		if (suited | v.onBoard).count() >= minSuited {
			c.correctBoard(v, suited, withoutSuited(draws, suited))
		}
		if suited == 0 {
			return
		}
	}
}

// withoutSuited returns the draws that lack the suit. There are two at most, and a spare one is of no cards.
func withoutSuited(draws []draw, suited rankSet) (others [2]draw) {
	filled := 0
	for _, d := range draws {
		d.cards -= uint8(suited >> d.rank & 1)
		if d.cards > 0 {
			others[filled] = d
			filled++
		}
	}
	return others
}

// correctBoard is where a count spends its time, so it does not ask whether the winners have changed.
func (c *counter) correctBoard(v *view, suited rankSet, others [2]draw) {
	flushes := flushStrengths()
	board, suitedCount := v.onBoard|suited, suited.count()
	strengths := make([]poker.Strength, len(c.Ranges))
	for i := range v.groups {
		g := &v.groups[i]
		if g.flushNeeds > suitedCount {
			return // The groups are in order of that.
		}
		if g.held&suited != 0 {
			continue
		}
		var winners playerSet
		if len(strengths) == 2 { // Wide ranges fit only heads-up, which is twice as fast without the loops.
			first := max(g.unsuited[0], flushes[board|g.suited[0]])
			second := max(g.unsuited[1], flushes[board|g.suited[1]])
			winners = bit(first >= second) | bit(second >= first)<<1
		} else {
			for player := range strengths {
				strengths[player] = max(g.unsuited[player], flushes[board|g.suited[player]])
			}
			winners = winnersOf(strengths)
		}
		showdowns := g.deals * g.waysToDraw(others[0]) * g.waysToDraw(others[1])
		c.counted[g.unsuitedWinners] -= showdowns
		c.counted[winners] += showdowns
	}
}

// flushStrengths has the strength of five to seven ranks in one suit, and zero for fewer.
var flushStrengths = sync.OnceValue(func() *[1 << ranks]poker.Strength {
	var strengths [1 << ranks]poker.Strength
	for set := range rankSet(len(strengths)) {
		if set.count() < bestCards || set.count() > 7 {
			continue
		}
		hand := make(poker.Hand, 0, 7)
		for rank := range poker.Ace + 1 {
			if set>>rank&1 != 0 {
				hand = append(hand, poker.NewCard(rank, poker.Spades))
			}
		}
		strengths[set] = poker.Evaluate(hand)
	}
	return &strengths
})
