package live

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/dexdata"
)

func suggestForBattle(req *route.Request) (ui.Reply, error) {
	switch rules := lineup.RulesOption.Or(req, ruleset.Random); {
	case rules == ruleset.Random:
		return suggest(req, mineWord, randomWord), nil
	case rules.Dealt:
		return ui.Choices(), nil
	default:
		return suggestBuiltTeams(req, rules)
	}
}

// suggestBuiltTeams offers the names of those that are legal, the newest first.
func suggestBuiltTeams(req *route.Request, rules *ruleset.Ruleset) (ui.Reply, error) {
	teams, err := builtTeams(req)
	typed := plain(lineupOption.Get(req))
	var list []ui.Choice
	for _, team := range legalTeams(teams, rules) {
		if strings.Contains(plain(team.Name), typed) {
			list = append(list, ui.Choice{Name: team.Name, Value: team.Name})
		}
	}
	if strings.HasPrefix(randomWord, typed) {
		list = append(list, ui.Choice{Name: randomWord, Value: randomWord})
	}
	return ui.Choices(list...), err
}

func suggestForTeam(req *route.Request) (ui.Reply, error) { return suggest(req, randomWord), nil }

// suggest finishes the last name, or says what is wrong. The words are those that may stand in place of a team.
func suggest(req *route.Request, words ...string) ui.Reply {
	typed := plain(lineupOption.Get(req))
	var list []ui.Choice
	for _, word := range words {
		if strings.HasPrefix(word, typed) {
			list = append(list, ui.Choice{Name: word, Value: word})
		}
	}
	text := typed
	if typed == "" {
		text = exampleTeam
	}
	list = append(list, completions(text)...)
	if len(list) > 0 {
		return ui.Choices(list...)
	}
	// A team too long for a suggestion gets none, and is sent as it was typed.
	if _, err := parsePick(typed); err != nil && fitsChoice(typed) {
		// Choosing the complaint sends what was typed, which gets the complaint in full.
		return ui.Choices(ui.Choice{Name: ui.Sentence(err.Error()), Value: typed})
	}
	return ui.Choices()
}

func fitsChoice(text string) bool { return utf8.RuneCountInString(text) <= ui.MaxChoiceText }

var nameStarts = regexp.MustCompile(`^|[\s,;/、]+`)

// completions offers the team as it reads now, and then with each name that its last words may be the start of.
func completions(typed string) (list []ui.Choice) {
	offer := func(text string) {
		p, err := parsePick(text)
		team := strings.Join(p.names, ", ")
		if choice := (ui.Choice{Name: team, Value: team}); err == nil && fitsChoice(team) && !slices.Contains(list, choice) {
			list = append(list, choice)
		}
	}
	if whole, err := parsePick(typed); err == nil && whole.corrections == "" {
		offer(typed)
	}
	// A name may be several words, so each of the last few starts is tried.
	starts := nameStarts.FindAllStringIndex(typed, -1)
	for _, start := range starts[max(len(starts)-3, 0):] {
		earlier, last := typed[:start[0]], typed[start[1]:]
		if strings.ContainsAny(last, ",;/、") {
			continue
		}
		for _, p := range startingWith(last) {
			offer(earlier + ", " + p.Name)
		}
	}
	offer(typed)
	return list
}

// startingWith lists the Pokémon that can battle and that a text may be the start of, each species with its forms.
func startingWith(text string) (list []*pokedex.Pokemon) {
	if text == "" {
		return nil
	}
	for _, entry := range pokedex.Embedded().Complete(text, pokedex.KindPokemon, ui.MaxChoices) {
		// With slips allowed, "pikachu g" would be one misspelt name.
		if strings.Contains(text, " ") && !strings.HasPrefix(dexdata.Fold(entry.Name()), dexdata.Fold(text)) {
			continue
		}
		list = append(list, entry.Pokemon)
		list = append(list, entry.Pokemon.Forms...)
	}
	list = slices.DeleteFunc(list, func(p *pokedex.Pokemon) bool { return !canBattle(p) })
	return list[:min(len(list), ui.MaxChoices)]
}
