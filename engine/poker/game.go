package poker

import (
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// ErrAlreadyDrawn is the answer to a second draw.
var ErrAlreadyDrawn = errors.New("that player has already drawn")

// Game is a game of draw for two, in which each may swap any of their cards once.
type Game [2]Seat

// Seat is one player's part of a game.
type Seat struct {
	Hand Hand `json:"hand"`
	// Reserve is what they would draw. It is dealt at the start, so it does not matter who draws first.
	Reserve Hand `json:"reserve"`
	Done    bool `json:"done,omitempty"`
	Drew    int  `json:"drew,omitempty"`
}

// Discards has a bit for each place in a hand, the lowest for the first. Zero is to stand.
type Discards uint8

// Has reports whether the card in a place is among them.
func (d Discards) Has(place int) bool { return d>>place&1 != 0 }

// Count returns how many there are.
func (d Discards) Count() int { return bits.OnesCount8(uint8(d)) }

// Deal starts a game with hands of a size from [MinCards] to [MaxCards].
func Deal(size int, dice *rand.Rand) (g Game) {
	piles := slices.Collect(slices.Chunk(Shuffled(dice), size))
	for i := range g {
		g[i] = Seat{Hand: piles[i].Arranged(), Reserve: piles[2+i]}
	}
	return g
}

// Draw swaps the discards for new cards, and ends the player's turn.
func (s *Seat) Draw(discards Discards) error {
	if s.Done {
		return ErrAlreadyDrawn
	}
	hand := slices.Clone(s.Hand)
	for place := range hand {
		if discards.Has(place) {
			hand[place] = s.Reserve[s.Drew]
			s.Drew++
		}
	}
	s.Hand, s.Done = hand.Arranged(), true
	return nil
}

// Done reports whether both have drawn or stood.
func (g *Game) Done() bool { return g[0].Done && g[1].Done }

// StandAll has whoever is not done stand, as when time is up.
func (g *Game) StandAll() {
	for i := range g {
		g[i].Done = true
	}
}

// Places gives each seat's place by the hands as they are: 1 for the winner, or for both in a tie.
func (g *Game) Places() []int {
	places := []int{1, 1}
	if winner := g.Showdown().Winner; winner > 0 {
		loser := 2 - winner // Winner counts from 1.
		places[loser] = 2
	}
	return places
}

// Showdown compares the hands as they are.
func (g *Game) Showdown() Showdown { return judge(g[0].Hand, g[1].Hand) }

// Advise chooses discards from the hand alone. It keeps a straight or better, and any set; failing
// that, all but the one card that spoils a flush; failing that, its highest card.
func Advise(h Hand) (discards Discards) {
	set := setOf(h)
	keep := func(c Card) bool { return 1<<c.Rank() == set.tally().one.highest() }
	switch category := Evaluate(h).Category(); {
	case category >= Straight:
		return 0
	case category > HighCard:
		keep = func(c Card) bool { return set.tally().two&(1<<c.Rank()) != 0 }
	case slices.ContainsFunc(h, func(c Card) bool { return set.inSuit(c.Suit()).count() == len(h)-1 }):
		keep = func(c Card) bool { return set.inSuit(c.Suit()).count() > 1 }
	}
	for place, c := range h {
		if !keep(c) {
			discards |= 1 << place
		}
	}
	return discards
}
