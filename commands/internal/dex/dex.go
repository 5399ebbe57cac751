// Package dex is /pokedex and /pokelist. All the state of their cards is in their routes.
package dex

import (
	"sync"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

type feature struct {
	// view loads the data when it is first needed.
	view func() *View
}

// New returns the commands that look things up in a Pokédex.
func New(load func() *pokedex.Dex) route.Feature {
	f := feature{view: sync.OnceValue(func() *View {
		dex := load()
		return &View{Dex: dex, Scout: battle.NewScout(dex)}
	})}
	return route.Feature{
		Commands: []route.Command{f.pokedexCommand(), f.pokelistCommand()},
		Routes: []route.Binding{
			showRoute.Handle(route.Open, f.showEntry),
			sectionRoute.Handle(route.Open, f.showSection),
			versusRoute.Handle(route.Open, f.showVersus),
			listingRoute.Handle(route.Open, f.pageList),
		},
	}
}
