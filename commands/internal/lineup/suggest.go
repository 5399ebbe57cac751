package lineup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// Suggest previews what has been typed, finishes it, or says what is wrong with it.
func Suggest(req *route.Request) (ui.Reply, error) {
	typed := norm.NFKC.String(req.Text(lineupName))
	if typed == "" {
		return ui.Choices(starterChoices()...), nil
	}
	var list []ui.Choice
	if slices.Contains([]string{"rand", "rando", "random"}, strings.ToLower(typed)) {
		list = append(list, randomChoice)
	}
	entry, err := battle.ReadEntry(typed)
	switch first, _ := utf8.DecodeRuneInString(typed); {
	case err == nil && entry.Team.Format() == battle.Classic:
		list = []ui.Choice{teamChoice(entry.Team, entry.Order)}
	case unicode.IsDigit(first):
		list = classicCompletions(typed)
	default:
		list = append(list, openCompletions(typed, entry)...)
	}
	switch {
	case len(list) > 0:
		return ui.Choices(list...), nil
	case err == nil:
		return ui.Choices(teamChoice(entry.Team, entry.Order)), nil
	}
	// Choosing the complaint sends what was typed, which gets the complaint in full.
	return ui.Choices(ui.Choice{Name: ui.Sentence(err.Error()), Value: typed}), nil
}

var randomChoice = ui.Choice{Name: "random", Value: "random"}

func starterChoices() (list []ui.Choice) {
	for _, text := range []string{"2 2 2", "2 3 1", "3 1 2", "2 2 1 1", Example(battle.Open)} {
		team, _ := battle.ParseTeam(text)
		list = append(list, teamChoice(team, nil))
	}
	return append(list, randomChoice)
}

// teamChoice has a name that reads back as the team, since a pasted command sends the name.
// The order is nil unless one was typed, which choosing must not lose.
func teamChoice(team battle.Team, order *battle.Order) ui.Choice {
	by := ""
	if order != nil {
		by = ", by " + order.String()
	}
	if team.Format() == battle.Classic {
		return ui.Choice{Name: team.Describe() + by, Value: team.String() + by}
	}
	balance := fmt.Sprint(battle.Budget-team.Cost(), " left")
	if team.Cost() > battle.Budget {
		balance = fmt.Sprint(team.Cost()-battle.Budget, " over")
	}
	var names []string
	for _, species := range team.Members() {
		names = append(names, fmt.Sprintf("%s (%d)", species, species.Cost()))
	}
	name := func() string { return ui.Dotted(strings.Join(names, ", ")+by, balance) }
	for i := 0; utf8.RuneCountInString(name()) > ui.MaxChoiceText && i < len(names); i++ {
		names[i] = team.Members()[i].String()
	}
	if utf8.RuneCountInString(name()) > ui.MaxChoiceText {
		balance = ""
	}
	return ui.Choice{Name: name(), Value: team.String() + by}
}

// classicCompletions lists the full teams that begin with the counts typed so far.
func classicCompletions(typed string) (list []ui.Choice) {
	counts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,/;", r) })
	for _, team := range slices.Backward(battle.ClassicTeams()) {
		if len(team.Members()) == battle.MaxTeamSize && strings.HasPrefix(team.String(), strings.Join(counts, " ")) {
			list = append(list, teamChoice(team, nil))
		}
	}
	return list
}

var nameStarts = regexp.MustCompile(`^|[\s,;/、]+`)

// openCompletions finishes the last name and keeps those before it. The name may be several words, so each start is tried.
// whole is what all of the text reads as.
func openCompletions(typed string, whole battle.TypedEntry) (list []ui.Choice) {
	starts := nameStarts.FindAllStringIndex(typed, -1)
	for _, start := range starts[max(len(starts)-3, 0):] {
		earlier, _ := battle.ReadEntry(typed[:start[0]])
		last := typed[start[1]:]
		if start[0] > 0 && !startsOpenTeam(earlier) || strings.ContainsAny(last, ",;/、") {
			continue
		}
		if last == "" && len(earlier.Team.Members()) > 0 {
			list = append(list, teamChoice(earlier.Team, earlier.Order))
		}
		// Without these, "pikachu g" would be one misspelt name, and "shiny" a slip for Shinx.
		lastIsNoName := startsOpenTeam(whole) && whole.Team == earlier.Team
		for _, species := range completeSpecies(last, lastIsNoName || strings.Contains(last, " ")) {
			if team, err := battle.OpenTeam(append(earlier.Team.Members(), species)...); err == nil {
				list = append(list, teamChoice(team, earlier.Order))
			}
		}
		if len(list) > 0 {
			break
		}
	}
	return list
}

// startsOpenTeam reports whether a text was read as names, or as descriptions that a name may follow.
func startsOpenTeam(entry battle.TypedEntry) bool {
	onlyDescribes := len(entry.Team.Members()) == 0 && len(entry.SetAside) > 0
	return onlyDescribes || entry.Team.Format() == battle.Open
}

// completeSpecies lists the species that a text may be the start of. If literal, it allows no slips.
func completeSpecies(typed string, literal bool) (list []battle.Species) {
	for _, entry := range pokedex.Embedded().Complete(typed, pokedex.KindPokemon, 2*ui.MaxChoices) {
		fits := !literal || strings.HasPrefix(dexdata.Fold(entry.Name()), dexdata.Fold(typed))
		if fits && entry.Pokemon == entry.Pokemon.Species {
			list = append(list, battle.Species(entry.Pokemon.Number))
		}
	}
	return list
}
