package battle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/namelist"
)

var nameRules = namelist.Rules{
	CanBattle: func(p *pokedex.Pokemon) bool { return p == p.Species },
	RefuseForm: func(form, advice string) error {
		return fmt.Errorf("%s is a form, and forms cannot battle; type %s instead", form, advice)
	},
	RefuseUnknown: func(typed string) error {
		if strings.HasPrefix(typed, "missingn") {
			return errors.New("only a classic team can have MissingNo; add a fourth count, like 2 2 1 1")
		}
		return fmt.Errorf("%.30q is not a Pokémon; type names, like pikachu, gengar, or counts, like 2 3 1", typed)
	},
}

// readNames reads an open team. The team is empty if there were only descriptions.
func readNames(names *namelist.Reader, text string) (Team, error) {
	named, err := names.Read(text)
	if err != nil || len(named) == 0 && len(names.SetAside) > 0 {
		return Team{}, err
	}
	members := make([]Species, len(named))
	for i, p := range named {
		members[i] = Species(p.Number)
	}
	return OpenTeam(members...)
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
