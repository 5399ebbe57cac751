package poker_test

import (
	"fmt"

	"github.com/pokebot/pokebot/engine/poker"
)

func ExampleCompare() {
	first, _ := poker.ParseHand("As Ah Kd")
	second, _ := poker.ParseHand("ace of clubs, ace of diamonds, queen of spades")
	showdown, _ := poker.Compare(first, second)
	fmt.Println(showdown.Winner, showdown.Reason())
	// Output: 1 pair of aces; king kicker beats queen
}

func ExampleHoldem() {
	hands, board, _ := poker.ParseHoldem("AsAh vs KsKh", "")
	odds, _ := poker.Holdem(hands, board)
	fmt.Println(odds.Hands[0].Wins, "of", odds.Boards)
	// Output: 1410336 of 1712304
}
