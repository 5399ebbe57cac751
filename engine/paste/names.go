package paste

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// vocabulary is the names of one kind. The engine's own are tried first, and then the Pokédex's in every language.
type vocabulary struct {
	kind pokedex.Kind
	// noun has its article, and example is offered when nothing is near.
	noun, example string
	byKey         func() map[string]string
}

var (
	speciesNames = &vocabulary{pokedex.KindPokemon, "a Pokémon", "Garchomp", sync.OnceValue(indexSpecies)}
	moveNames    = &vocabulary{pokedex.KindMove, "a move", "Protect", indexOf(live.MoveNames)}
	abilityNames = &vocabulary{pokedex.KindAbility, "an ability", "Intimidate", indexOf(abilitiesAsWritten)}
	itemNames    = &vocabulary{pokedex.KindItem, "an item that can be held here", "Leftovers", indexOf(live.ItemNames)}
	natureNames  = &vocabulary{pokedex.KindNature, "a nature", "Jolly", indexOf(live.NatureNames)}
	typeNames    = &vocabulary{pokedex.KindType, "a type", "Fire", indexOf(live.TeraTypes)}
)

// namesFor returns nil for a field whose value is not a name.
func namesFor(kind lineKind) *vocabulary {
	switch kind {
	case moveLine:
		return moveNames
	case abilityLine:
		return abilityNames
	case itemLine:
		return itemNames
	case natureLine:
		return natureNames
	case teraLine, hiddenPowerLine:
		return typeNames
	default:
		return nil
	}
}

func indexOf(names func() []string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		index := map[string]string{}
		for _, name := range names() {
			index[dexdata.Fold(name)] = name
		}
		return index
	})
}

func indexSpecies() map[string]string {
	index := map[string]string{}
	for _, species := range live.AllSpecies() {
		index[dexdata.Fold(species.Name)] = species.Name
		index[dexdata.Fold(species.ShowdownName)] = species.Name
	}
	return index
}

// sharedAbilities are what the games call several abilities that the engine tells apart, as "As One (Glastrier)".
var sharedAbilities = []string{"As One", "Embody Aspect"}

func abilitiesAsWritten() []string { return slices.Concat(live.AbilityNames(), sharedAbilities) }

func hasName(text string) bool { return dexdata.Fold(text) != "" }

// isNothing reports whether a value stands for none.
func isNothing(text string) bool {
	return len(text) <= pokedex.MaxQuery &&
		slices.Contains([]string{"", "none", "noitem", "noability", "selectability"}, dexdata.Fold(text))
}

// english finds one of the engine's names, in any case and punctuation. It returns "" if there is none.
func (v *vocabulary) english(text string) string {
	if len(text) > pokedex.MaxQuery {
		return ""
	}
	return v.byKey()[dexdata.Fold(text)]
}

func (v *vocabulary) knows(text string) bool { return len(v.meanings(text)) > 0 }

// meanings lists all that a text is exactly the name of. Languages can give one name to several things.
func (v *vocabulary) meanings(text string) (names []string) {
	if name := v.english(text); name != "" {
		return []string{name}
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return nil
	}
	found := pokedex.Embedded().FindExact(text, v.kind)
	if !found.Found && v.kind == pokedex.KindPokemon && strings.Contains(text, "-") {
		// A form may follow a name in another language, as in "Glurak-Mega-Y".
		found = v.search(text)
	}
	if !found.Found || found.Corrected || found.Shiny {
		return nil
	}
	names = []string{found.Name()}
	for _, other := range found.Others {
		// A form may go by its species' name.
		if other.Pokemon == nil || other.Pokemon.Species != found.Pokemon.Species {
			names = append(names, other.Name())
		}
	}
	return names
}

func (v *vocabulary) search(text string) pokedex.Result {
	// The Pokédex would take a number for a Pokémon.
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		return pokedex.Result{}
	}
	return pokedex.Embedded().Find(text, v.kind)
}

// slipFor returns the English name that a text is at most two letters from, or "".
func (v *vocabulary) slipFor(text string) string {
	const slips = 2
	found := v.search(text)
	if !found.Found || plaintext.Distance([]rune(dexdata.Fold(text)), []rune(dexdata.Fold(found.Name())), slips) > slips {
		return ""
	}
	return found.Name()
}

func (v *vocabulary) isSlip(text string) bool { return v.slipFor(text) != "" }

// find returns the one name that a text stands for, or else a fault. Of several, it takes the only one that suits.
func (v *vocabulary) find(text string, suits func(name string) bool) (name, fault string) {
	if options := strings.Split(text, "/"); len(options) > 1 && hasName(options[0]) && hasName(options[1]) {
		return "", fmt.Sprintf("%s gives a choice. Write only one, such as %s.", quote(text), quote(options[0]))
	}
	names := v.meanings(text)
	if len(names) > 1 && suits != nil {
		if suited := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !suits(name) }); len(suited) > 0 {
			names = suited
		}
	}
	switch len(names) {
	case 0:
		return "", fmt.Sprintf("%s is not %s. %s", quote(text), v.noun, v.advice(text))
	case 1:
		return names[0], ""
	}
	return "", fmt.Sprintf("%s is the name of more than one thing. Write %s.", quote(text), either(names))
}

func (v *vocabulary) advice(text string) string {
	const mostOffers = 3
	found := v.search(text)
	near := found.Others[:min(len(found.Others), mostOffers)]
	if found.Found {
		near = []pokedex.Entry{found.Entry}
	}
	var offers []string
	for _, entry := range near {
		if len(entry.Types) < 2 {
			offers = append(offers, showdownName(entry.Name()))
		}
	}
	if len(offers) == 0 {
		return fmt.Sprintf("Write the full name of one, such as %s.", v.example)
	}
	return fmt.Sprintf("If you mean %s, write that.", either(offers))
}

// showdownName spells a species as a paste does, and leaves any other name as it is.
func showdownName(name string) string {
	if species, known := live.SpeciesNamed(name); known {
		return species.ShowdownName
	}
	return name
}

// dexEntry returns nil for a form that the Pokédex lacks.
func dexEntry(species string) *pokedex.Pokemon { return speciesNames.search(species).Pokemon }
