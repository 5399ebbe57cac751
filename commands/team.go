package commands

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

var errBlankTeam = refuse("That team is blank. Type how many Charmander, Bulbasaur and Squirtle you want, like 2 3 1.")

func (r *Router) teamCommand() command {
	return command{
		name:    "team",
		summary: "Save your team of up to six Pokémon. Only you see it",
		help: "Type how many **Charmander**, **Bulbasaur** and **Squirtle** you want, 1 to 6 in all. " +
			"A fourth number, 0 or 1, adds **MissingNo**.\n" +
			"`order` sorts your team in optimised mode. Your team is the same in every server.",
		examples: []string{"/team 2 3 1", "/team 2 2 1 1", "/team 1 2 3 order:speed"},
		options: []option{
			required(lineupOption("How many Charmander, Bulbasaur and Squirtle, like 2 3 1")),
			orderOption(),
		},
		run:     r.saveTeam,
		suggest: r.suggestLineup,
	}
}

func lineupOption(description string) option {
	return suggested(textOption("lineup", description, battle.MaxTeamText))
}

func orderOption() option {
	return choiceOption("order", "What sorts your team in optimised mode (default: hp)", "hp", "level", "attack", "defence", "speed")
}

func (r *Router) saveTeam(req *request) (Reply, error) {
	entry, err := req.entry(battle.Entry{})
	if err == nil && entry.Team == (battle.Team{}) {
		err = errBlankTeam
	}
	if err != nil {
		return Reply{}, refuse("%s\n-# Your saved team has not changed.", err)
	}
	return teamView(entry), r.changeUser(req, func(user *store.User) { user.Classic = entry })
}

func (r *Router) changeUser(req *request, change func(*store.User)) error {
	return r.change(req, func(tx *store.Tx) error {
		user := tx.User(req.user.ID)
		change(&user)
		tx.PutUser(req.user.ID, user)
		return nil
	})
}

// entry reads the lineup and order of a command or a form. What was left out is taken from saved.
func (req *request) entry(saved battle.Entry) (entry battle.Entry, err error) {
	if typed, given := req.options["lineup"]; given && typed == "" {
		return entry, errBlankTeam
	}
	if entry.Team, err = parsed(req, "lineup", saved.Team, battle.ParseTeam); err != nil {
		return entry, err
	}
	entry.Order, err = parsed(req, "order", saved.Order, battle.ParseOrder)
	return entry, err
}

// suggestLineup previews what has been typed, or says what is wrong with it.
func (r *Router) suggestLineup(req *request) (Reply, error) {
	typed := req.options["lineup"]
	team, err := battle.ParseTeam(typed)
	if err == nil {
		return teamChoices(team), nil
	}
	if teams := completions(typed); len(teams) > 0 {
		return teamChoices(teams...), nil
	}
	// Choosing the complaint sends what was typed, which gets the complaint in full.
	return choices(choice{name: layout.Sentence(err.Error()), value: typed}), nil
}

// completions lists the full teams that begin with the counts typed so far.
func completions(typed string) []battle.Team {
	if typed == "" {
		return starterTeams()
	}
	counts := strings.FieldsFunc(norm.NFKC.String(typed), func(r rune) bool { return strings.ContainsRune(" ,/;", r) })
	teams := slices.DeleteFunc(battle.ClassicTeams(), func(team battle.Team) bool {
		return len(team.Members()) < battle.MaxTeamSize || !strings.HasPrefix(team.String(), strings.Join(counts, " "))
	})
	slices.Reverse(teams)
	return teams
}

func starterTeams() []battle.Team {
	var teams []battle.Team
	for _, counts := range [][4]int{{2, 2, 2}, {2, 3, 1}, {3, 1, 2}, {2, 2, 1, 1}} {
		team, _ := battle.ClassicTeam(counts[0], counts[1], counts[2], counts[3])
		teams = append(teams, team)
	}
	return teams
}
