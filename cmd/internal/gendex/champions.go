package main

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// calculator is what Smogon's calculator says of Champions, by id. It is newer than Showdown's package.
type calculator struct {
	Abilities map[string]string
	Powers    map[string]int
}

// To the calculator, Champions is generation 0.
const calculatorAsJSON = `
const {species, moves} = require("./dist").Generations.get(0);
JSON.stringify({
	Abilities: Object.fromEntries([...species].map(s => [s.id, s.abilities[0]])),
	Powers: Object.fromEntries([...moves].map(m => [m.id, m.basePower])),
})`

func readCalculator(ctx context.Context, folder string) (c calculator, err error) {
	text, err := output(ctx, folder, "node", "--print", calculatorAsJSON)
	if err != nil {
		return c, err
	}
	err = json.Unmarshal(text, &c)
	return c, err
}

// championsMove is a move as Showdown has it in Champions.
type championsMove struct {
	mainMove
	IsNonstandard string
	NoPPBoosts    bool
	// Altered says that more than its figures and type differ.
	Altered bool
}

const championsMovesAsJSON = `
const {Moves} = require("./moves.js"), changes = require("./mods/champions/moves.js").Moves;
const plain = ["inherit", "isNonstandard", "basePower", "accuracy", "pp", "type", "desc", "shortDesc"];
const text = value => JSON.stringify(value, (_, inner) => typeof inner === "function" ? String(inner) : inner);
JSON.stringify(Object.fromEntries(Object.entries(Moves).map(([id, move]) => {
	const changed = {...move, ...changes[id]};
	const differs = key => text(changed[key] ?? null) !== text(move[key] ?? null);
	return [id, {...changed, altered: Object.keys(changed).some(key => !plain.includes(key) && differs(key))}];
})))`

func readChampionsMoves(ctx context.Context, folder string) (moves map[string]championsMove, err error) {
	text, err := output(ctx, folder, "node", "--print", championsMovesAsJSON)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &moves)
	return moves, err
}

// inChampions is nil for a move that neither source has in that game. Showdown's figures win, since battles follow them.
func (m *merger) inChampions(id string) *dexdata.ChampionsMove {
	move := m.showdown.championsMoves[id]
	if move.IsNonstandard != "" {
		power, isNewer := m.calculator.Powers[id]
		if !isNewer {
			return nil
		}
		move.BasePower = power
	}
	// The game has no PP Ups, and gives every move 8, 12, 16 or 20.
	if !move.NoPPBoosts {
		move.PP = (min(move.PP, 20)/5 + 1) * 4
	}
	accuracy, _ := move.Accuracy.(float64)
	return &dexdata.ChampionsMove{Type: move.Type, Power: move.BasePower, Accuracy: int(accuracy), PP: move.PP, Altered: move.Altered}
}

// settleMegaAbilities replaces Showdown's placeholders. Legends: Z-A has no abilities, so the ability of a Mega
// Evolution from there is known only once Champions has it.
func (m *merger) settleMegaAbilities() (unknown int) {
	for _, s := range m.showdown.Pokedex {
		id := toID(s.Name)
		isNew := strings.Contains(s.Forme, "Mega") && m.showdown.FormatsData[id].IsNonstandard == "Future"
		if !isNew || m.isIn(m.showdown.games[championsMod], s) {
			continue
		}
		// The calculator has placeholders too, which are the species' first ability.
		name := m.calculator.Abilities[id]
		if name == "" || name == m.species[toID(s.BaseSpecies)].Abilities["0"] {
			s.Abilities = nil
			unknown++
			continue
		}
		s.Abilities = map[string]string{"0": name}
		if _, listed := m.showdown.Abilities[toID(name)]; !listed {
			m.showdown.Abilities[toID(name)] = ability{Num: len(m.showdown.Abilities), Name: name}
		}
	}
	return unknown
}
