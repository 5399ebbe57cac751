package battle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

var betweenNames = regexp.MustCompile(`[,;/|&+\n\t、·]`)

// readNames reads an open team, noting its guesses and descriptions. The team is empty if there were only descriptions.
func (e *TypedEntry) readNames(text string) (Team, error) {
	var members []Species
	for _, part := range betweenNames.Split(text, -1) {
		named, err := e.readWords(splitWords(part))
		if err != nil {
			return Team{}, err
		}
		members = append(members, named...)
	}
	if len(members) == 0 && len(e.SetAside) > 0 {
		return Team{}, nil
	}
	return OpenTeam(members...)
}

// readWords reads names that have only spaces between them.
func (e *TypedEntry) readWords(words []string) (members []Species, err error) {
	for len(words) > 0 {
		typed, found, rest := nextName(words)
		// A longer name wins over a description, as in "nidoran female". Alone, "lucky" is not Chansey's romaji.
		switch exact := isExact(found) && !qualifies(typed); {
		case !exact && isFormWord(words[0]):
			return nil, formWordError(words[0], members, words[1:])
		case !exact && isDescription(words[0]):
			e.setAside(words[0])
			words = words[1:]
			continue
		}
		if err := checkFound(typed, found); err != nil {
			return nil, err
		}
		species := Species(found.Pokemon.Number)
		if found.Corrected {
			e.Corrections = append(e.Corrections, Correction{typed, species})
		}
		members = append(members, species)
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

// withOpenHint helps one who has typed numbers into what was meant as an open team.
func withOpenHint(err error, text string) error {
	for _, token := range teamToken.FindAllString(text, -1) {
		if isWord(token) && classicIndex(token) < 0 && findsSpecies(token) {
			return errors.New("only Charmander, Bulbasaur and Squirtle come in counts, like 2 3 1; name any others once each, like pikachu, eevee")
		}
		if number, _ := strconv.Atoi(token); number > 20 && Species(min(number, len(costs))).isOpen() && !runOnCounts.MatchString(text) {
			return fmt.Errorf("%w, or write Pokédex numbers like #%d", err, number)
		}
	}
	return err
}

func findsSpecies(word string) bool {
	found := pokedex.Embedded().Find(word, pokedex.KindPokemon)
	return found.Found && found.Pokemon == found.Pokemon.Species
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

func checkFound(typed string, found pokedex.Result) error {
	var offers []string
	for _, other := range found.Others {
		if other.Pokemon == other.Pokemon.Species && len(offers) < 4 {
			offers = append(offers, other.Name())
		}
	}
	switch {
	case found.Found && found.Pokemon != found.Pokemon.Species:
		return formError(found.Name(), found.Pokemon.Species.Name)
	case found.Found:
		return nil
	case strings.HasPrefix(typed, "missingn"):
		return errors.New("only a classic team can have MissingNo; add a fourth count, like 2 2 1 1")
	case len(offers) > 0:
		return fmt.Errorf("%.30q could be %s; type the one you mean", typed, strings.Join(offers, " or "))
	default:
		return fmt.Errorf("%.30q is not a Pokémon; type names, like pikachu, gengar, or counts, like 2 3 1", typed)
	}
}
