package holdem

// Blinds are a hand's forced bets.
type Blinds struct {
	Small, Big Chips
	// Ante is paid by the big blind alone, for the whole table, and is no part of their bet.
	Ante Chips
}

const startingStack Chips = 1000

const handsPerLevel = 5

// levels is the blind schedule. The last small blind covers every chip at a full table, so that even
// players who never bet are put all in.
var levels = [...]Blinds{
	{Small: 10, Big: 20},
	{Small: 20, Big: 40},
	{Small: 30, Big: 60},
	{Small: 50, Big: 100},
	{Small: 75, Big: 150, Ante: 75},
	{Small: 100, Big: 200, Ante: 100},
	{Small: 200, Big: 400, Ante: 200},
	{Small: 400, Big: 800, Ante: 400},
	{Small: 800, Big: 1600, Ante: 800},
	{Small: 2000, Big: 4000, Ante: 2000},
	{Small: 4000, Big: 8000, Ante: 4000},
	{Small: 8000, Big: 16000, Ante: 8000},
}

// levelOf returns the index in levels for a hand, counted from 1.
func levelOf(handNumber int) int {
	return min((handNumber-1)/handsPerLevel, len(levels)-1)
}

// nextBlinds returns the level after a hand's and the hand that it starts at, or zeros at the last level.
func nextBlinds(handNumber int) (Blinds, int) {
	next := levelOf(handNumber) + 1
	if next == len(levels) {
		return Blinds{}, 0
	}
	return levels[next], next*handsPerLevel + 1
}
