package league

import "slices"

// Bracket is the rounds of a single elimination, up to the one in play. The winners of each two bouts meet in the next round.
type Bracket [][]Bout

// NewBracket gives the first round for two or more entrants, who are listed from the best down.
// The best get the byes, and meet each other as late as they can.
func NewBracket(seeds []int) Bracket {
	ranks := []int{0}
	for len(ranks) < len(seeds) {
		var doubled []int
		for _, rank := range ranks {
			doubled = append(doubled, rank, 2*len(ranks)-1-rank)
		}
		ranks = doubled
	}
	places := slices.Repeat([]int{Bye}, len(ranks))
	for place, rank := range ranks {
		if rank < len(seeds) {
			places[place] = seeds[rank]
		}
	}
	return Bracket{pairUp(places)}
}

func pairUp(places []int) []Bout {
	var round []Bout
	for pair := range slices.Chunk(places, 2) {
		round = append(round, newBout(pair[0], pair[1]))
	}
	return round
}

// Round returns the one in play, or else the final.
func (b Bracket) Round() []Bout { return b[len(b)-1] }

func (b Bracket) winners() []int {
	var winners []int
	for _, bout := range b.Round() {
		winners = append(winners, bout.Winner)
	}
	return winners
}

// Over reports whether the final is decided, or nobody is left in.
func (b Bracket) Over() bool {
	nobodyIsLeft := !slices.ContainsFunc(b.winners(), func(winner int) bool { return winner != Bye })
	return nobodyIsLeft || b.Champion() != Undecided
}

// Champion is the winner of the final. It stays Undecided if nobody won that.
func (b Bracket) Champion() int {
	if len(b.Round()) > 1 || b.Round()[0].Winner == Bye {
		return Undecided
	}
	return b.Round()[0].Winner
}

// places gives one to each entrant of the bracket. Those who went out in one round share theirs, and those still in have the first.
func (b Bracket) places() map[int]int {
	places := map[int]int{}
	for _, round := range b {
		for _, bout := range round {
			places[bout.Entrants[0]] = 1
			places[bout.Entrants[1]] = 1
			for _, loser := range bout.Losers() {
				places[loser] = len(round) + 1
			}
		}
	}
	delete(places, Bye)
	return places
}
