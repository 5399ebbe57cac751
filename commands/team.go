package commands

import (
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
	}
}

func (r *Router) saveTeam(req *request) (Reply, error) {
	p, err := r.readPick(req)
	var entry battle.Entry
	if err == nil {
		entry, err = p.entry(store.User{}, p.team.Format())
	}
	if err == nil && !p.typed() {
		err = errBlankTeam
	}
	if err != nil {
		return Reply{}, refuse("%s\n-# Your saved team has not changed.", err)
	}
	return p.ownUp(teamView(entry)), r.changeUser(req, func(user *store.User) { user.In(entry.Team.Format()).Entry = entry })
}
