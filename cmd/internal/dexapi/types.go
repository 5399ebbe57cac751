package dexapi

import (
	"maps"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// typeDoc is a type or a pair. A pair attacks with whichever of its types does better.
type typeDoc struct {
	heading
	Types            []string           `json:"types"`
	EffectiveAgainst []string           `json:"effective_against"`
	WeakAgainst      []string           `json:"weak_against"`
	DamageDealt      map[string]float64 `json:"damage_dealt"`
	DamageTaken      map[string]float64 `json:"damage_taken"`
	Examples         []string           `json:"examples"`
}

func (a *API) newTypeDoc(h heading, types []pokedex.Type) typeDoc {
	dex := a.dex()
	doc := typeDoc{
		heading: h, Types: typeNames(types), EffectiveAgainst: []string{}, WeakAgainst: []string{}, DamageDealt: map[string]float64{},
		DamageTaken: multipliers(dex.Defending(types...)), Examples: pokemonNames(dex.Examples(5, types...)),
	}
	for _, defender := range pokedex.Types() {
		if best := slices.Max(each(types, func(t pokedex.Type) float64 { return dex.Effect(t, defender) })); best != 1 {
			doc.DamageDealt[defender.String()] = best
		}
	}
	for _, name := range slices.Sorted(maps.Keys(doc.DamageDealt)) {
		if strong(doc.DamageDealt[name]) {
			doc.EffectiveAgainst = append(doc.EffectiveAgainst, name)
		} else {
			doc.WeakAgainst = append(doc.WeakAgainst, name)
		}
	}
	return doc
}

func (d typeDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, "Pokemon Type: "+d.Name)
	t.bullets("Effective Against", typesWhere(d.DamageDealt, strong))
	t.bullets("Weak Against", typesWhere(d.DamageDealt, weak))
	t.bullets("Example Pokemons", d.Examples)
	t.bullets("Takes More Damage From", typesWhere(d.DamageTaken, strong))
	t.bullets("Takes Less Damage From", typesWhere(d.DamageTaken, weak))
}

func multipliers(matchups []pokedex.Matchup) map[string]float64 {
	byType := map[string]float64{}
	for _, m := range matchups {
		for _, t := range m.Types {
			byType[t.String()] = m.Effect
		}
	}
	return byType
}

func strong(effect float64) bool { return effect > 1 }
func weak(effect float64) bool   { return effect < 1 }

// typesWhere lists types by name, with their multiplier unless it is the usual double or half.
func typesWhere(multipliers map[string]float64, wanted func(float64) bool) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(multipliers)) {
		switch effect := multipliers[name]; {
		case !wanted(effect):
		case effect == 2, effect == 0.5:
			names = append(names, name)
		default:
			names = append(names, name+" (×"+decimal(effect)+")")
		}
	}
	return names
}
