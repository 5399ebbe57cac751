package pokedex

import (
	"slices"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Lesson is one way in which a Pokémon learns a move.
type Lesson struct {
	Move *Move
	// Method is "level", "evolution" (on evolving), "form change", "machine", "tutor", "egg", "event",
	// or "earlier stage" for a move that only an earlier stage learns.
	Method string
	// Level is zero unless Method is "level".
	Level int
}

// Learnset lists how a Pokémon learns moves in its latest games, by method in the order of [Lesson],
// then by level and name. A move may be there by several methods. Those of its Moves that are not there
// are from the games that [Pokemon.GamesWith] names.
func (p *Pokemon) Learnset() (learnset []Lesson) {
	for lesson := range p.lessons.packed.All() {
		learnset = append(learnset, Lesson{Move: p.lessons.moves[lesson.Move], Method: lesson.Method.String(), Level: lesson.Level})
	}
	return learnset
}

// Game is a game, or several, with moves of its own for each Pokémon.
type Game string

// The games, newest first. OlderGames are all but these and those of a Pokémon's latest generation.
const (
	Champions     Game = dexdata.Champions
	LegendsZA     Game = dexdata.LegendsZA
	LegendsArceus Game = dexdata.LegendsArceus
	OlderGames    Game = dexdata.OlderGames
)

// IsIn reports whether the data has a Pokémon's moves in a game.
func (p *Pokemon) IsIn(game Game) bool {
	return slices.ContainsFunc(p.lessons.games, func(g dexdata.GameMoves) bool { return Game(g.Game) == game })
}

// LearnsNow reports whether a move is in a Pokémon's [Pokemon.Learnset].
func (p *Pokemon) LearnsNow(m *Move) bool {
	for lesson := range p.lessons.packed.All() {
		if lesson.Move == m.index {
			return true
		}
	}
	return false
}

// GamesWith lists the games, besides those of its latest generation, in which a Pokémon learns a move.
// OlderGames is there only if it no longer does.
func (p *Pokemon) GamesWith(m *Move) (games []Game) {
	for _, g := range p.lessons.games {
		if g.Learns.Has(m.index) && (Game(g.Game) != OlderGames || !p.LearnsNow(m)) {
			games = append(games, Game(g.Game))
		}
	}
	return games
}

// lessons stay packed until they are asked for. Unpacked, they would be most of the Pokédex's memory.
type lessons struct {
	packed dexdata.Lessons
	games  []dexdata.GameMoves
	moves  []*Move
}
