package dex

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// learning says whether a Pokémon learns a move, and how.
func learning(p *pokedex.Pokemon, m *pokedex.Move) string {
	var inChampions, inGo string
	switch learnsThere := slices.Contains(p.GamesWith(m), pokedex.Champions); {
	case learnsThere && p.LearnsNow(m):
		inChampions = "It does in Champions too."
	case !learnsThere && p.IsIn(pokedex.Champions) && slices.Contains(p.Moves, m):
		inChampions = "It does not in Champions."
	}
	switch {
	case knowsInGo(p, m):
		inGo = "In Pokémon GO it has it as a " + goSpeed(m.Go) + " move" + eliteMark(p, m) + "."
	case m.Go != nil:
		inGo = "In Pokémon GO it does not have it."
	}
	return cmp.Or(ui.Lines(learningInMainSeries(p, m), inChampions, inGo), "**No**, it cannot learn it.")
}

func learningInMainSeries(p *pokedex.Pokemon, m *pokedex.Move) string {
	switch games := p.GamesWith(m); {
	case m.Main == nil:
		return ""
	case p.LearnsNow(m):
		return fmt.Sprintf("**Yes**, it learns it %s, in generation %d.", ui.List(waysToLearn(p, m)), p.LatestGeneration)
	case m.Z || m.Max:
		return "**No.** It is made from another move in battle, and never learned."
	case knowsSketch(p):
		return "**Only with Sketch**, which copies almost any move that its games have."
	case len(games) > 0 && games[0] == pokedex.OlderGames:
		return fmt.Sprintf("**Only in older games**, not in generation %d.", p.LatestGeneration)
	case len(games) > 0:
		names := each(games, func(game pokedex.Game) string { return string(game) })
		return fmt.Sprintf("**Yes**, it learns it in %s, though not in %s.", ui.List(names), latestGames(p))
	case len(p.Moves) > 0:
		return "**No**, it cannot learn it in the main series."
	default:
		return ""
	}
}

// latestGames are named where a generation would mislead, since each Legends game belongs to one too.
func latestGames(p *pokedex.Pokemon) string {
	named := map[int]string{8: "Sword and Shield", 9: "Scarlet and Violet"}
	return cmp.Or(named[p.LatestGeneration], fmt.Sprint("generation ", p.LatestGeneration))
}

func waysToLearn(p *pokedex.Pokemon, m *pokedex.Move) (ways []string) {
	for _, lesson := range p.Learnset() {
		if lesson.Move != m {
			continue
		}
		way := methods[lesson.Method].phrase
		if lesson.Method == "level" {
			way += fmt.Sprint(" ", lesson.Level)
		}
		ways = append(ways, way)
	}
	return ways
}

func knowsSketch(p *pokedex.Pokemon) bool {
	return slices.ContainsFunc(p.Moves, func(m *pokedex.Move) bool { return m.Name == "Sketch" })
}

func knowsInGo(p *pokedex.Pokemon, m *pokedex.Move) bool {
	return slices.Contains(p.Go.Fast, m) || slices.Contains(p.Go.Special, m)
}
