package commands

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// suggestLineup previews what has been typed, finishes it, or says what is wrong with it.
func suggestLineup(req *request) (Reply, error) {
	typed := norm.NFKC.String(req.options["lineup"])
	if typed == "" {
		return choices(starterChoices()...), nil
	}
	var list []choice
	if slices.Contains([]string{"rand", "rando", "random"}, strings.ToLower(typed)) {
		list = append(list, randomChoice)
	}
	team, _, err := battle.ReadTeam(typed)
	switch first, _ := utf8.DecodeRuneInString(typed); {
	case err == nil && team.Format() == battle.Classic:
		list = []choice{teamChoice(team)}
	case unicode.IsDigit(first):
		list = classicCompletions(typed)
	default:
		list = append(list, openCompletions(typed)...)
	}
	switch {
	case len(list) > 0:
		return choices(list...), nil
	case err == nil:
		return choices(teamChoice(team)), nil
	}
	// Choosing the complaint sends what was typed, which gets the complaint in full.
	return choices(choice{name: layout.Sentence(err.Error()), value: typed}), nil
}

var randomChoice = choice{name: "random", value: "random"}

func starterChoices() (list []choice) {
	for _, text := range []string{"2 2 2", "2 3 1", "3 1 2", "2 2 1 1", teamExamples[battle.Open]} {
		team, _ := battle.ParseTeam(text)
		list = append(list, teamChoice(team))
	}
	return append(list, randomChoice)
}

// teamChoice has a name that reads back as the team, since a pasted command sends the name.
func teamChoice(team battle.Team) choice {
	if team.Format() == battle.Classic {
		return choice{name: team.Describe(), value: team.String()}
	}
	balance := fmt.Sprint(battle.Budget-team.Cost(), " left")
	if team.Cost() > battle.Budget {
		balance = fmt.Sprint(team.Cost()-battle.Budget, " over")
	}
	var names []string
	for _, species := range team.Members() {
		names = append(names, fmt.Sprintf("%s (%d)", species, species.Cost()))
	}
	name := func() string { return layout.Dotted(strings.Join(names, ", "), balance) }
	for i := 0; utf8.RuneCountInString(name()) > longestChoice && i < len(names); i++ {
		names[i] = team.Members()[i].String()
	}
	return choice{name: name(), value: team.String()}
}

// classicCompletions lists the full teams that begin with the counts typed so far.
func classicCompletions(typed string) (list []choice) {
	counts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,/;", r) })
	for _, team := range slices.Backward(battle.ClassicTeams()) {
		if len(team.Members()) == battle.MaxTeamSize && strings.HasPrefix(team.String(), strings.Join(counts, " ")) {
			list = append(list, teamChoice(team))
		}
	}
	return list
}

var nameStarts = regexp.MustCompile(`^|[\s,;/、]+`)

// openCompletions finishes the last name and keeps those before it. The name may be several words, so each start is tried.
func openCompletions(typed string) (list []choice) {
	starts := nameStarts.FindAllStringIndex(typed, -1)
	for _, start := range starts[max(len(starts)-3, 0):] {
		earlier, _, err := battle.ReadTeam(typed[:start[0]])
		last := typed[start[1]:]
		if start[0] > 0 && (err != nil || earlier.Format() != battle.Open) || strings.ContainsAny(last, ",;/、") {
			continue
		}
		if last == "" {
			list = append(list, teamChoice(earlier))
		}
		for _, entry := range pokedex.Embedded().Complete(last, pokedex.KindPokemon, 2*mostChoices) {
			// Without this, "pikachu g" would be one misspelt name.
			fits := !strings.Contains(last, " ") || strings.HasPrefix(dexdata.Fold(entry.Name()), dexdata.Fold(last))
			if team, err := battle.OpenTeam(append(earlier.Members(), battle.Species(entry.Pokemon.Number))...); err == nil && fits && entry.Pokemon == entry.Pokemon.Species {
				list = append(list, teamChoice(team))
			}
		}
		if len(list) > 0 {
			break
		}
	}
	return list
}
