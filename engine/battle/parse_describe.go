package battle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// The search would take many of these words for a slip: "shiny" for Shinx, "bold" for Boldore.
var (
	// descriptions say something of a member that no battle takes into account.
	descriptions = strings.Fields(`
		shiny shinies shiney shinny shadow purified lucky hundo shundo nundo perfect maxed best buddy costume
		male female boy girl genderless alpha baby wild legendary mythical starter regular my the
		big small tiny huge giant xs xxs xl xxl strong fast cute level lv lvl type nature
		hardy lonely brave adamant naughty bold docile relaxed impish lax timid hasty serious
		jolly naive modest mild quiet bashful rash calm gentle sassy careful quirky`)
	genderSigns = []string{"♂", "♀", "(m)", "(f)"}
	// figures are descriptions with a number, which must not be taken for a count.
	figures = regexp.MustCompile(`\b(?:(?:level|lvl?|cp|ivs?)[.:]?\s*\d+%?|l\d+\b|\d+%?\s*(?:cp|ivs?)\b|100%)`)

	// formWords make a member another Pokémon, with other stats, so they cannot just be set aside.
	formWords = strings.Fields(`
		mega primal gigantamax gigamax gmax dynamax dmax tera terastal terastallized totem origin therian
		alolan alola galarian galar hisuian hisui paldean paldea`)
)

func isDescription(word string) bool {
	key := dexdata.Fold(word)
	isType := slices.ContainsFunc(pokedex.Types(), func(t pokedex.Type) bool { return strings.EqualFold(t.String(), key) })
	return isType || slices.Contains(descriptions, key) || slices.Contains(genderSigns, word)
}

func isFormWord(word string) bool { return slices.Contains(formWords, dexdata.Fold(word)) }

// qualifies reports whether a word says something of a member, without naming one.
func qualifies(word string) bool { return isDescription(word) || isFormWord(word) }

// formError refuses a form. The advice is a species, or what to do if none was named.
func formError(form, advice string) error {
	return fmt.Errorf("%s is a form, and forms cannot battle; type %s instead", form, advice)
}

// formWordError refuses a form word. Its species comes after it, or else is the one before it, if any.
func formWordError(word string, before []Species, after []string) error {
	form := fmt.Sprintf("%q", dexdata.Fold(word))
	after = slices.DeleteFunc(slices.Clone(after), qualifies)
	if len(after) > 0 {
		if _, found, _ := nextName(after); found.Found {
			return formError(form, found.Pokemon.Species.Name)
		}
	}
	if len(before) > 0 {
		return formError(form, before[len(before)-1].String())
	}
	return formError(form, "just the species' name")
}

// setAside notes a description once.
func (e *TypedEntry) setAside(description string) {
	description = strings.Trim(description, `()[]*_.:"`)
	if !slices.Contains(e.SetAside, description) {
		e.SetAside = append(e.SetAside, description)
	}
}
