package live

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestThePokedexsTermsGiveTheEnginesFigures(t *testing.T) {
	percent := func(odds int) string { return fmt.Sprintf("%g%%", 100/float64(odds)) }
	gen9, champions := Gen9.load(), Champions.load()
	lasting := fmt.Sprintf("%d turns, or %d with", usualFieldTurns, longTurns)
	priority := func(id moveID) string { return fmt.Sprintf("%+d", moveFigures[id].priority) }
	for name, figures := range map[string][]string{
		"Paralysis":    {"a " + percent(gen9.paralysisOdds), "is " + percent(champions.paralysisOdds)},
		"Freeze":       {"a " + percent(gen9.thawOdds), "is " + percent(champions.thawOdds)},
		"Sleep":        {fmt.Sprintf("%d to %d turns", gen9.sleepTries[0]-1, gen9.sleepTries[2]-1), fmt.Sprint("otherwise ", champions.sleepTries[2]-1)},
		"Bad poison":   {fmt.Sprintf("up to %d/16", mostPoisonTurns)},
		"Critical hit": {fmt.Sprint("is 1 in ", criticalOdds[0]), fmt.Sprint("it 1 in ", criticalOdds[1]), fmt.Sprint("it 1 in ", criticalOdds[2])},
		"Priority":     {"Protect has " + priority(moveProtect), "Fake Out " + priority(moveFakeOut), "Trick Room " + priority(moveTrickRoom)},
		"Stat points":  {fmt.Sprint(MaxStatPoints, " in one stat")},
		"Tera":         {fmt.Sprint(teraLeastPower, " power")},
		"Sun":          {lasting},
		"Rain":         {lasting},
		"Sand":         {lasting},
		"Snow":         {lasting},
		"Terrain":      {lasting},
		"Screens":      {lasting},
	} {
		term := pokedex.Embedded().FindExact(name, pokedex.KindTerm).Term
		for _, figure := range figures {
			if text := term.Effect + " " + term.InChampions; !strings.Contains(text, figure) {
				t.Errorf("%s lacks %q: %s", name, figure, text)
			}
		}
	}
}
