package main

import (
	"context"
	"encoding/json"
	"path/filepath"
	"regexp"

	"github.com/pokebot/pokebot/internal/dexdata"
)

const championsMod = "champions"

// sideGames are those that Showdown keeps apart from its table of learnsets, newest first.
var sideGames = []struct{ mod, name string }{
	{championsMod, dexdata.Champions},
	{"gen9legends", dexdata.LegendsZA},
	{"gen8legends", dexdata.LegendsArceus},
	{"gen8bdsp", dexdata.OlderGames},
	{"gen7letsgo", dexdata.OlderGames},
}

// game is what one of Showdown's mods says of its Pokémon, by id.
type game struct {
	Learnsets   map[string]struct{ Learnset map[string][]source }
	FormatsData map[string]struct{ IsNonstandard, Tier string }
}

const gameAsJSON = `JSON.stringify({...require("./learnsets.js"), ...require("./formats-data.js")})`

// readGames gives each of sideGames by its mod.
func readGames(ctx context.Context, folder string) (map[string]game, error) {
	games := map[string]game{}
	for _, side := range sideGames {
		text, err := output(ctx, filepath.Join(folder, "mods", side.mod), "node", "--print", gameAsJSON)
		if err != nil {
			return nil, err
		}
		var g game
		if err := json.Unmarshal(text, &g); err != nil {
			return nil, err
		}
		games[side.mod] = g
	}
	return games, nil
}

// optionalForm matches the forms that a game may lack although it has their species.
var optionalForm = regexp.MustCompile(`Mega|Primal|Gmax|Totem`)

// isIn reports whether a game has a Pokémon. A mod says nothing of some forms that go with their species.
func (m *merger) isIn(g game, s *species) bool {
	id := toID(s.Name)
	if format, listed := g.FormatsData[id]; listed {
		return format.IsNonstandard == "" && format.Tier != "Illegal"
	}
	if _, listed := g.Learnsets[id]; listed {
		return true
	}
	isVariation := s.Forme != "" && len(m.showdown.Learnsets[id].Learnset) == 0 && !s.isGoOnly()
	return isVariation && !optionalForm.MatchString(s.Forme) && m.isIn(g, m.species[toID(m.variedForm(s))])
}

// addGameMoves adds what s learns in a game, with what the form that it changes from or varies does.
func (m *merger) addGameMoves(set *dexdata.MoveSet, g game, s *species) {
	own := g.Learnsets[toID(s.Name)].Learnset
	for id := range own {
		set.Add(m.moveIndex[id])
	}
	origin := s.keepsMovesOf()
	if origin == "" && len(own) == 0 {
		origin = m.variedForm(s)
	}
	if other := m.species[toID(origin)]; other != nil {
		m.addGameMoves(set, g, other)
	}
}

// addGames adds what s learns outside its latest games. p.Learns must have only the moves of Showdown's own table.
func (m *merger) addGames(p *dexdata.Pokemon, s *species) {
	var older dexdata.MoveSet
	older.AddAll(p.Learns)
	for _, side := range sideGames {
		g := m.showdown.games[side.mod]
		if !m.isIn(g, s) {
			continue
		}
		var set dexdata.MoveSet
		m.addGameMoves(&set, g, s)
		// Nothing evolves in Champions.
		for stage := m.earlierStage(s); stage != nil && side.mod != championsMod; stage = m.earlierStage(stage) {
			m.addGameMoves(&set, g, stage)
		}
		p.Learns.AddAll(set)
		if side.name == dexdata.OlderGames {
			older.AddAll(set)
		} else if set != nil {
			p.Games = append(p.Games, dexdata.GameMoves{Game: side.name, Learns: set})
		}
	}
	p.Games = append(p.Games, dexdata.GameMoves{Game: dexdata.OlderGames, Learns: older})
}
