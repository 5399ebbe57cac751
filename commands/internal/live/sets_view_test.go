package live

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
)

// A built team can have what no rental has, and the page looks each name up in the Pokédex.
func TestASetsPageCanDescribeAllThatATeamMayHave(t *testing.T) {
	check := func(name string, p live.PokemonView) {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("%s: %v", name, cause)
			}
		}()
		if embed := setEmbed(p, live.Gen9); !strings.Contains(embed.Author.Name+embed.Description, name) {
			t.Errorf("%s is missing from:\n%s", name, embed.Description)
		}
	}
	for _, species := range live.AllSpecies() {
		check(species.Name, live.PokemonView{Species: species.Name})
	}
	for _, name := range live.AbilityNames() {
		check(name, live.PokemonView{Species: "Mew", Ability: name})
	}
	for _, name := range live.ItemNames() {
		check(name, live.PokemonView{Species: "Mew", Item: name})
	}
	for _, name := range live.MoveNames() {
		check(name, live.PokemonView{Species: "Mew", Moves: []live.MoveView{{Name: name}}})
	}
}

func TestASetsPageGivesTheFiguresOfItsGame(t *testing.T) {
	p := live.PokemonView{Species: "Toucannon", Moves: []live.MoveView{{Name: "Beak Blast"}}}
	for mechanics, want := range map[live.Mechanics]string{live.Gen9: "power 100", live.Champions: "power 120"} {
		if page := setEmbed(p, mechanics).Description; !strings.Contains(page, want) {
			t.Errorf("%q is missing from:\n%s", want, page)
		}
	}
}
