package dex

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// mostTypesNamed is how many types a line about one ability lists.
const mostTypesNamed = 4

// ofType is a move as it is with one of its types.
func ofType(m *pokedex.Move, t pokedex.Type) *pokedex.Move {
	typed := *m
	typed.Type, typed.Varying, typed.Go, typed.Champions = t, nil, nil, nil
	return &typed
}

// byType says how a move whose type varies fares as each.
func byType(m *pokedex.Move, p *pokedex.Pokemon) []string {
	types := m.Varying.All()
	only := p.OnlyAbility()
	strength := func(t pokedex.Type) float64 { return live.ImpactOf(ofType(m, t), p, only).Multiplier }
	slices.SortStableFunc(types, func(a, b pokedex.Type) int { return int(1000 * (strength(b) - strength(a))) })
	verdict := func(ability string) func(pokedex.Type) string {
		return func(t pokedex.Type) string { return attackVerdict(ofType(m, t), p, ability, boldTimes) }
	}

	lines := []string{"That depends on " + m.Varying.By + "."}
	lines = append(lines, groupTypes(types, verdict(only))...)
	for _, ability := range abilityNames(p) {
		changed := slices.DeleteFunc(slices.Clone(types), func(t pokedex.Type) bool { return verdict(ability)(t) == verdict("")(t) })
		switch {
		case len(changed) == 0:
		case ability == only:
			lines = append(lines, "That counts **"+ability+"**, its only ability.")
		case len(changed) > mostTypesNamed:
			example := strings.ToLower(m.Name + " " + changed[0].String())
			lines = append(lines, "**"+ability+"** would change that. Name a type, as in `"+example+"`.")
		default:
			lines = append(lines, withAbility(p, ability)+": "+strings.Join(groupTypes(changed, verdict(ability)), "; "))
		}
	}
	return lines
}

// groupTypes gives each verdict once, with the types that it is for.
func groupTypes(types []pokedex.Type, verdict func(pokedex.Type) string) []string {
	var verdicts []string
	named := map[string][]string{}
	for _, t := range types {
		words := verdict(t)
		if named[words] == nil {
			verdicts = append(verdicts, words)
		}
		named[words] = append(named[words], t.String())
	}
	return each(verdicts, func(words string) string { return strings.Join(named[words], ", ") + ": " + words })
}
