// Package namelist reads a list of Pokémon as people type it: with commas or only spaces, with slips,
// and with words such as "shiny" that describe a member without naming one.
package namelist

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// Rules are what a format of battle decides about names.
type Rules struct {
	// CanBattle must be true of every species, and says which other forms are allowed.
	CanBattle func(*pokedex.Pokemon) bool
	// RefuseForm words the refusal of a form. The advice is a species, or what to do if none was named.
	RefuseForm func(form, advice string) error
	// RefuseUnknown words the refusal of a word that is like no name.
	RefuseUnknown func(typed string) error
}

// Reader reads one list, and notes what a reply should mention.
type Reader struct {
	Rules
	Corrections []Correction
	// SetAside are the words that only describe a member.
	SetAside []string
}

// Correction is a guess at a name.
type Correction struct {
	Typed string
	Meant *pokedex.Pokemon
}

var betweenNames = regexp.MustCompile(`[,;/|&+\n\t、·]`)

// Read takes text in lower case. The list is empty if there were only descriptions.
func (r *Reader) Read(text string) ([]*pokedex.Pokemon, error) {
	var members []*pokedex.Pokemon
	for _, part := range betweenNames.Split(text, -1) {
		named, err := r.readWords(splitWords(part))
		if err != nil {
			return nil, err
		}
		members = append(members, named...)
	}
	return members, nil
}

// readWords reads names that have only spaces between them.
func (r *Reader) readWords(words []string) (members []*pokedex.Pokemon, err error) {
	for len(words) > 0 {
		typed, found, rest := nextName(words)
		// A longer name wins over a description, as in "nidoran female". Alone, "lucky" is not Chansey's romaji.
		switch exact := isExact(found) && !qualifies(typed); {
		case !exact && isFormWord(words[0]):
			return nil, r.formWordError(words[0], members, words[1:])
		case !exact && isDescription(words[0]):
			r.setAside(words[0])
			words = words[1:]
			continue
		}
		if err := r.checkFound(typed, found); err != nil {
			return nil, err
		}
		if found.Corrected {
			r.Corrections = append(r.Corrections, Correction{typed, found.Pokemon})
		}
		members = append(members, found.Pokemon)
		words = rest
	}
	return members, nil
}

// isExact reports whether a search found just a name, with no guess and no word to spare.
func isExact(found pokedex.Result) bool { return found.Found && !found.Corrected && !found.Shiny }

// splitWords leaves out "and", emoji and loose punctuation. It parts "shiny-gengar", but not "ho-oh".
func splitWords(text string) (words []string) {
	for word := range strings.FieldsSeq(text) {
		pieces := strings.Split(word, "-")
		if !slices.ContainsFunc(pieces, qualifies) {
			pieces = []string{word}
		}
		words = append(words, pieces...)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "and" || dexdata.Fold(word) == "" })
}

// nextName takes the longest exact name from the start of some words. Failing that it guesses at two
// words, unless the second is a name or a description, and then at one.
func nextName(words []string) (typed string, found pokedex.Result, rest []string) {
	find := func(words []string) pokedex.Result {
		if len(words) > 1 && strings.Contains(strings.Join(words, ""), "#") {
			return pokedex.Result{}
		}
		return pokedex.Embedded().Find(strings.Join(words, " "), pokedex.KindPokemon)
	}
	exact := func(words []string) bool { return isExact(find(words)) }
	const longestName = 4 // in words, as in "Urshifu Rapid Strike Gigantamax"
	count := min(len(words), longestName)
	for count > 0 && !exact(words[:count]) {
		count--
	}
	if count == 0 && len(words) > 1 && isDescription(words[0]) {
		// The Pokédex has "nidoran ♀", and people also say "♀ nidoran".
		if swapped := []string{words[1], words[0]}; exact(swapped) {
			return strings.Join(words[:2], " "), find(swapped), words[2:]
		}
	}
	if count == 0 {
		count = 1
		if len(words) > 1 && !exact(words[1:2]) && !qualifies(words[1]) && find(words[:2]).Found {
			count = 2
		}
	}
	return strings.Join(words[:count], " "), find(words[:count]), words[count:]
}

var shortWord = regexp.MustCompile(`^[a-z]{1,5}$`)

// isFarFetched reports whether a short word is nothing like the English name guessed for it. Among all the
// languages and forms, an ordinary word often starts some name: "show" is Vaporeon's romaji, cut short.
func isFarFetched(typed string, guess *pokedex.Pokemon) bool {
	name := dexdata.Fold(guess.Species.Name)
	const slips = 2
	isSlip := plaintext.Distance([]rune(typed), []rune(name), slips) <= slips
	return shortWord.MatchString(typed) && typed[0] != name[0] && !isSlip && !strings.Contains(name, typed)
}

func (r *Reader) checkFound(typed string, found pokedex.Result) error {
	var offers []string
	for _, other := range found.Others {
		if r.CanBattle(other.Pokemon) && len(offers) < 4 {
			offers = append(offers, other.Name())
		}
	}
	switch {
	case found.Corrected && isFarFetched(typed, found.Pokemon):
		return fmt.Errorf("%.30q is not a Pokémon's name; if you mean %s, type that", typed, found.Pokemon.Species.Name)
	case found.Found && !r.CanBattle(found.Pokemon):
		return r.RefuseForm(found.Name(), found.Pokemon.Species.Name)
	case found.Found:
		return nil
	case len(offers) > 0 && !strings.HasPrefix(typed, "missingn"):
		return fmt.Errorf("%.30q could be %s; type the one you mean", typed, strings.Join(offers, " or "))
	default:
		return r.RefuseUnknown(typed)
	}
}
