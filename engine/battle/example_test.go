package battle_test

import (
	"fmt"
	"log"

	"github.com/pokebot/pokebot/engine/battle"
)

func ExamplePlay() {
	ash, err := battle.ParseTeam("0 1 0")
	if err != nil {
		log.Fatal(err)
	}
	misty, err := battle.ParseTeam("1 0 0")
	if err != nil {
		log.Fatal(err)
	}

	result, err := battle.Play(battle.Setup{Entries: [2]battle.Entry{{Team: ash}, {Team: misty}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Team", result.Verdict, "wins:", result.Survivors())
	// Output: Team 2 wins: Charmander's HP = 7 and level = 2
}

func ExampleEntry_Lineup() {
	team, err := battle.ParseTeam("1 1 1")
	if err != nil {
		log.Fatal(err)
	}
	for _, fighter := range (battle.Entry{Team: team, Order: battle.ByHP}).Lineup(battle.Optimised) {
		fmt.Println(fighter)
	}
	// Output:
	// Bulbasaur's HP = 9 and level = 1
	// Squirtle's HP = 8 and level = 1
	// Charmander's HP = 7 and level = 1
}
