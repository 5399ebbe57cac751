package live_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/pokebot/pokebot/engine/live"
)

func Example() {
	teams := [2][]live.Set{
		{{Species: "Pikachu", Level: 50, Ability: "Static", Item: "Light Ball", Moves: []string{"Thunderbolt", "Surf"}}},
		{{Species: "Gyarados", Level: 50, Ability: "Intimidate", Item: "Focus Sash", Moves: []string{"Waterfall"}}},
	}
	battle, err := live.New(teams, 1)
	if err != nil {
		log.Fatal(err)
	}

	for over := false; !over; _, over = battle.Winner() {
		// Each side takes its first legal choice. One that is not asked has none, and waits.
		var choices [2]live.Choice
		for side := range live.Nobody {
			if legal := battle.Choices(side); len(legal) > 0 {
				choices[side] = legal[0]
			}
		}
		events, err := battle.Step(choices)
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range events {
			switch event.Kind {
			case live.UsedMove:
				fmt.Println(event.Pokemon, "uses", event.Name)
			case live.Damaged:
				fmt.Printf("%s is at %d%%\n", event.Pokemon, event.Percent)
			case live.Endured:
				fmt.Println(event.Pokemon, "hangs on by its", event.Cause.Item)
			case live.BattleEnded:
				fmt.Println("Side", event.Side, "wins")
			default:
			}
		}
	}
	// Output:
	// Pikachu uses Thunderbolt
	// Gyarados hangs on by its Focus Sash
	// Gyarados is at 1%
	// Gyarados uses Waterfall
	// Pikachu is at 6%
	// Pikachu uses Thunderbolt
	// Gyarados is at 0%
	// Side 0 wins
}

// A battle is stored as JSON, and each side is shown only its own View.
func ExampleBattle_View() {
	battle, err := live.New([2][]live.Set{
		{{Species: "Snorlax", Level: 80, Item: "Leftovers", Moves: []string{"Body Slam", "Rest"}}},
		{{Species: "Gengar", Level: 80, Moves: []string{"Sludge Bomb"}}},
	}, 1)
	if err != nil {
		log.Fatal(err)
	}
	stored, err := json.Marshal(battle)
	if err != nil {
		log.Fatal(err)
	}

	var loaded live.Battle
	if err := json.Unmarshal(stored, &loaded); err != nil {
		log.Fatal(err)
	}
	for side := range live.Nobody {
		snorlax := loaded.View(side).Sides[0].Team[0]
		fmt.Printf("Side %d sees %d moves and the item %q\n", side, len(snorlax.Moves), snorlax.Item)
	}
	// Output:
	// Side 0 sees 2 moves and the item "Leftovers"
	// Side 1 sees 0 moves and the item ""
}
