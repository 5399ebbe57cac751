package battle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Correction is a guess at a name.
type Correction struct {
	Typed string
	Meant Species
}

var (
	// A suggestion may be pasted whole: "Pikachu (6), Gengar (15) · 79 left".
	costNotes    = regexp.MustCompile(`\(\d+\)|·[^,]*$`)
	betweenNames = regexp.MustCompile(`[,;/|&+\n\t、]`)
	looseCount   = regexp.MustCompile(`(?:^|[^\pL\d#])\d`)
)

// ParseTeam is [ReadTeam] for those who need no corrections. It also checks the budget.
func ParseTeam(text string) (Team, error) {
	team, _, err := ReadTeam(text)
	if err == nil {
		err = team.CheckBudget()
	}
	if err != nil {
		return Team{}, err
	}
	return team, nil
}

// ReadTeam reads a team of either format.
//
// Counts of Charmander, Bulbasaur, Squirtle and, optionally, MissingNo make a classic team:
// "2 3 1", "2,3,1", "2/3/1", "231", "2 3 0 1", "2c 3b 1s" or "2 Charmander, 1 Squirtle".
//
// Names make an open team: "pikachu, mr mime, #94" or "pikachu mr mime gengar". They go through the
// Pokédex's search, whose guesses it returns. It does not check the budget.
func ReadTeam(text string) (Team, []Correction, error) {
	if utf8.RuneCountInString(text) > MaxTeamText {
		return Team{}, nil, fmt.Errorf("that is over %d characters; %s", MaxTeamText, countsHint)
	}
	names := costNotes.ReplaceAllString(plain(text), "")
	hasNames := strings.ContainsFunc(names, func(r rune) bool { return unicode.IsLetter(r) || r == '#' })
	if !hasNames || looseCount.MatchString(strings.ReplaceAll(names, "porygon 2", "")) {
		team, err := parseClassic(text)
		if err != nil {
			err = withOpenHint(err, names)
		}
		return team, nil, err
	}

	var members []Species
	var corrections []Correction
	for _, part := range betweenNames.Split(names, -1) {
		words := slices.DeleteFunc(strings.Fields(part), func(word string) bool { return word == "and" || strings.Trim(word, ".-") == "" })
		for len(words) > 0 {
			typed, found, rest := nextName(words)
			if err := checkFound(typed, found); err != nil {
				return Team{}, nil, err
			}
			members, words = append(members, Species(found.Pokemon.Number)), rest
			if found.Corrected {
				corrections = append(corrections, Correction{typed, members[len(members)-1]})
			}
		}
	}
	team, err := OpenTeam(members...)
	return team, corrections, err
}

// withOpenHint helps one who has typed numbers into what was meant as an open team.
func withOpenHint(err error, text string) error {
	for _, token := range teamToken.FindAllString(text, -1) {
		if isWord(token) && classicIndex(token) < 0 && pokedex.Embedded().Find(token, pokedex.KindPokemon).Found {
			return errors.New("only Charmander, Bulbasaur and Squirtle come in counts, like 2 3 1; name any others once each, like pikachu, eevee")
		}
		if number, _ := strconv.Atoi(token); number > 20 && Species(min(number, len(costs))).isOpen() && !runOnCounts.MatchString(text) {
			return fmt.Errorf("%w, or write Pokédex numbers like #%d", err, number)
		}
	}
	return err
}

// nextName takes the longest exact name from the start of some words. Failing that it guesses at two
// words, unless the second is a name itself, and then at one.
func nextName(words []string) (typed string, found pokedex.Result, rest []string) {
	find := func(words []string) pokedex.Result {
		if len(words) > 1 && strings.Contains(strings.Join(words, ""), "#") {
			return pokedex.Result{}
		}
		return pokedex.Embedded().Find(strings.Join(words, " "), pokedex.KindPokemon)
	}
	exact := func(words []string) bool { found := find(words); return found.Found && !found.Corrected }
	count := min(len(words), 3)
	for count > 0 && !exact(words[:count]) {
		count--
	}
	if count == 0 {
		if count = 1; len(words) > 1 && !exact(words[1:2]) && find(words[:2]).Found {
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
		return fmt.Errorf("%s is a form, and only species battle; type %s", found.Name(), found.Pokemon.Species.Name)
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
