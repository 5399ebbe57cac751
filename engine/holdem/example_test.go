package holdem_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/pokebot/pokebot/engine/holdem"
)

// Three computer players play a table to its end.
func Example() {
	dice := rand.New(rand.NewPCG(1, 2))
	table, err := holdem.NewTable(3, dice)
	for err == nil && !table.Over() {
		if seat, ok := table.Turn(); ok {
			err = table.Act(seat, holdem.Choose(table.View(seat), dice))
		} else {
			err = table.Deal(dice)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	for _, seat := range table.View(holdem.Spectator).Seats {
		if seat.Place == 1 {
			fmt.Println("the winner has", seat.Stack)
		}
	}
	// Output: the winner has 3000
}
