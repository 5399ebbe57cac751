package commands

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

func (r *Router) teamCommand() command {
	return command{
		name:    "team",
		summary: "Save your team of up to six Pokémon. Only you see it",
		help: "For a **classic** team, type how many Charmander, Bulbasaur and Squirtle you want, 1 to 6 in all. " +
			"A fourth number, 0 or 1, adds MissingNo.\n" +
			"For an **open** team, name up to six different Pokémon that cost 100 points or less, or type `random`.\n" +
			"You keep one of each, the same in every server. `order` sorts your team in optimised mode.",
		examples: []string{"/team 2 3 1", "/team 2 2 1 1", "/team 1 2 3 order:speed", "/team pikachu, charizard, gengar", "/team random"},
		options: []option{
			required(lineupOption("Counts of Charmander, Bulbasaur and Squirtle, like 2 3 1; or any Pokémon by name")),
			orderOption(),
		},
		run:     r.saveTeam,
		suggest: suggestLineup,
		actions: map[string]handler{
			"edit":    func(req *request) (Reply, error) { return r.openForm(req, savedTeamForm) },
			"save":    r.saveTeam,
			"classic": r.saveAsClassic,
		},
	}
}

var savedTeamForm = teamForm{
	title: "Your team", open: ui.NewRoute("team", "edit"), submit: ui.NewRoute("team", "save"), eitherFormat: true, askOrder: true,
}

func (r *Router) saveTeam(req *request) (Reply, error) {
	p, err := r.readPick(req, battle.Open)
	var entry battle.Entry
	if err == nil {
		entry, err = p.entry(store.User{}, p.team.Format())
	}
	if err == nil && !p.typed() {
		err = errBlankTeam
	}
	if err != nil {
		return Reply{}, r.refuseTeam(req, savedTeamForm, err, "Your saved team has not changed.")
	}
	return p.ownUp(req.browse(teamView(entry))), r.changeUser(req, func(user *store.User) { user.In(entry.Team.Format()).Entry = entry })
}

// classicTwin is the classic team that was probably meant by an open one of nothing but starters. It fills all six places.
func classicTwin(open battle.Team) (battle.Team, bool) {
	members := open.Members()
	counts := map[battle.Species]int{}
	for _, species := range members {
		counts[species] = battle.MaxTeamSize / len(members)
	}
	twin, err := battle.ClassicTeam(counts[battle.Charmander], counts[battle.Bulbasaur], counts[battle.Squirtle], 0)
	isOther := func(species battle.Species) bool { return !slices.Contains(twin.Members(), species) }
	return twin, err == nil && !slices.ContainsFunc(members, isOther)
}

// saveAsClassic works the team out again, so that the button need not carry it.
func (r *Router) saveAsClassic(req *request) (Reply, error) {
	return update(r, req, func(tx *store.Tx) (Reply, error) {
		user := tx.User(req.user.ID)
		twin, ok := classicTwin(user.Open.Team)
		if !ok {
			return Reply{}, offer("Your open team has changed since. Type the classic one, like `/team 2 2 2`.", ui.Button("Type a team", savedTeamForm.open))
		}
		user.Classic.Entry = battle.Entry{Team: twin, Order: user.Open.Order}
		tx.PutUser(req.user.ID, user)
		return req.browse(teamView(user.Classic.Entry)), nil
	})
}
