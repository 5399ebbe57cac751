package battle

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// maxEverydayPower is the most that a move has without costing a turn or its user's life.
const maxEverydayPower = 130

// standInName names the attack of one type that a Pokémon with no moves in GO is given. It is the
// main-series move of that type that a player would most expect of it. Only the name is borrowed,
// so no result depends on the choice.
func standInName(p *pokedex.Pokemon, element pokedex.Type) string {
	moves := slices.DeleteFunc(slices.Clone(p.Moves), func(m *pokedex.Move) bool { return m.Type != element })
	if len(moves) == 0 {
		return "Struggle" // Any Pokémon can use it.
	}
	return slices.MaxFunc(moves, func(a, b *pokedex.Move) int {
		return cmp.Compare(appeal(p, a), appeal(p, b))
	}).Name
}

// appeal is a move's power times the stat that it uses. It counts double if it comes with a level.
func appeal(p *pokedex.Pokemon, m *pokedex.Move) int {
	if m.Main.Category == "Status" {
		return 0
	}
	if m.Main.Power == 0 || m.Main.Power > maxEverydayPower {
		return 1
	}
	force := m.Main.Power * p.Stats.SpecialAttack
	if m.Main.Category == "Physical" {
		force = m.Main.Power * p.Stats.Attack
	}
	if slices.ContainsFunc(p.Learnset(), func(l pokedex.Lesson) bool { return l.Move == m && l.Method == "level" }) {
		return 2 * force
	}
	return force
}
