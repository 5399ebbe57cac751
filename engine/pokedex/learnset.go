package pokedex

import "github.com/pokebot/pokebot/internal/dexdata"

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
// are from older games.
func (p *Pokemon) Learnset() (learnset []Lesson) {
	for lesson := range p.lessons.packed.All() {
		learnset = append(learnset, Lesson{Move: p.lessons.moves[lesson.Move], Method: lesson.Method.String(), Level: lesson.Level})
	}
	return learnset
}

// lessons stay packed until they are asked for. Unpacked, they would be most of the Pokédex's memory.
type lessons struct {
	packed dexdata.Lessons
	moves  []*Move
}
