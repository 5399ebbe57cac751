package namelist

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

// CutFigures sets aside the descriptions that have a number, such as "level 50", and returns the rest.
func (r *Reader) CutFigures(text string) string {
	return figures.ReplaceAllStringFunc(text, func(figure string) string {
		r.setAside(figure)
		return " "
	})
}

var letterRun = regexp.MustCompile(`\pL+`)

// CutDescriptions is for a text that is not a list of names. It sets aside descriptions, refuses forms, and returns the rest.
func (r *Reader) CutDescriptions(text string) (string, error) {
	words := letterRun.FindAllString(text, -1)
	for i, word := range words {
		if isFormWord(word) {
			return "", r.formWordError(word, nil, words[i+1:])
		}
	}
	return letterRun.ReplaceAllStringFunc(text, func(word string) string {
		if !isDescription(word) {
			return word
		}
		r.setAside(word)
		return " "
	}), nil
}

// formWordError refuses a form word. Its species comes after it, or else is the one before it, if any.
func (r *Reader) formWordError(word string, before []*pokedex.Pokemon, after []string) error {
	form := fmt.Sprintf("%q", dexdata.Fold(word))
	after = slices.DeleteFunc(slices.Clone(after), qualifies)
	if len(after) > 0 {
		if _, found, _ := nextName(after); found.Found {
			return r.RefuseForm(form, found.Pokemon.Species.Name)
		}
	}
	if len(before) > 0 {
		return r.RefuseForm(form, before[len(before)-1].Name)
	}
	return r.RefuseForm(form, "just the species' name")
}

// setAside notes a description once.
func (r *Reader) setAside(description string) {
	description = strings.Trim(description, `()[]*_.:"`)
	if !slices.Contains(r.SetAside, description) {
		r.SetAside = append(r.SetAside, description)
	}
}
