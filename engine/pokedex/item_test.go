package pokedex_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestItemsHaveTheirCategoryAndUsers(t *testing.T) {
	d := pokedex.Embedded()
	for name, want := range map[string]string{
		"Leftovers":        "Held item: ",
		"Light Ball":       "Held item: Pikachu",
		"Metal Coat":       "Held item: Onix, Scyther",
		"Sitrus Berry":     "Berry: ",
		"Dawn Stone":       "Evolution item: Kirlia, Snorunt",
		"Auspicious Armor": "Evolution item: Charcadet",
		"Leader's Crest":   "Evolution item: Bisharp",
		"Linking Cord":     "Evolution item: Kadabra, Machoke, Graveler, Haunter",
		"Star Sweet":       "Evolution item: Milcery",
		"Charizardite X":   "Mega Stone: Charizard",
	} {
		item := find(t, d, name).Item
		if got := item.Category + ": " + names(item.For); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestWhatIsUsedToEvolveIsAnEvolutionItem(t *testing.T) {
	d := pokedex.Embedded()
	for _, p := range d.All() {
		if !strings.HasPrefix(p.Condition, "use a") {
			continue
		}
		category := ""
		for _, item := range d.Items() {
			if strings.Contains(p.Condition, item.Name) {
				category = item.Category
			}
		}
		if category != "Evolution item" {
			t.Errorf("%s: %s, which is of the category %q", p.Name, p.Condition, category)
		}
	}
}
