package calc

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/damagecalc"
)

type (
	query  = damagecalc.Query
	answer = damagecalc.Answer
)

// change is a button or an entry of a menu. It goes by the answer on show, so it can undo what was only assumed.
type change struct {
	name, label string
	// on says whether it is in effect, for one that can be turned on and off. offered is nil for one that always is.
	on, offered func(a *answer) bool
	set         func(q *query, a *answer, on bool)
}

func (c change) isOn(a *answer) bool       { return c.on != nil && c.on(a) }
func (c change) suits(a *answer) bool      { return c.offered == nil || c.offered(a) }
func (c change) apply(q *query, a *answer) { c.set(q, a, !c.isOn(a)) }

func (c change) labelIn(a *answer) string {
	if c.isOn(a) {
		return "✓ " + c.label
	}
	return c.label
}

func (c change) labelled(label string) change {
	c.label = label
	return c
}

func firstRow() []change {
	return []change{attacker.stage(-1).labelled("−1"), attacker.stage(+1).labelled("+1"), critical, attacker.tera().labelled("Tera")}
}

func secondRow() []change { return []change{screen, spread, swap} }

func pokemonMenu() []change {
	return []change{
		attacker.item("Choice Band"), attacker.item("Choice Specs"), attacker.item("Life Orb"), boostingNature,
		attacker.burn(), attacker.condition(live.HelpingHand), attacker.mega(),
		defender.stage(+1), defender.stage(-1), defender.tera(), defender.mega(),
		bulk("no EVs", 0, 0), bulk("most HP", damagecalc.MostEVs, 0), bulk("most HP and defence", damagecalc.MostEVs, damagecalc.MostEVs),
		defender.item("Assault Vest"), defender.item("Eviolite"), defender.item("Leftovers"),
	}
}

func fieldMenu() []change {
	return []change{
		weather(live.Sun), weather(live.Rain), weather(live.Sandstorm), weather(live.Snow),
		terrain(live.ElectricTerrain), terrain(live.GrassyTerrain), terrain(live.MistyTerrain), terrain(live.PsychicTerrain),
		defender.condition(live.StealthRock).labelled("Stealth Rock"), defender.condition(live.Spikes).labelled("Spikes"),
		defender.condition(live.AuroraVeil).labelled("Aurora Veil"), doubles,
	}
}

func changeNamed(name string) (change, bool) {
	for _, c := range slices.Concat(firstRow(), secondRow(), pokemonMenu(), fieldMenu()) {
		if c.name == name {
			return c, true
		}
	}
	return change{}, false
}

func slug(words string) string { return strings.ToLower(strings.ReplaceAll(words, " ", "-")) }

var critical = change{
	name: "crit", label: "Crit",
	on:  func(a *answer) bool { return a.Calc.Critical },
	set: func(q *query, _ *answer, on bool) { q.Critical = on },
}

// screen is whichever of Reflect and Light Screen covers the move.
var screen = change{
	name: "screen", label: "Screen",
	on:  func(a *answer) bool { return screenFor(a).isOn(a) },
	set: func(q *query, a *answer, on bool) { screenFor(a).set(q, a, on) },
}

func screenFor(a *answer) change {
	if a.Damage.Category == live.Attack {
		return defender.condition(live.Reflect)
	}
	return defender.condition(live.LightScreen)
}

var spread = change{
	name: "spread", label: "Spread",
	offered: func(a *answer) bool { return a.Damage.Spread },
	on:      func(a *answer) bool { return a.Damage.Spread && a.Calc.Doubles && !a.Calc.OneTarget },
	set:     func(q *query, _ *answer, on bool) { q.Doubles, q.OneTarget = new(true), !on },
}

var doubles = change{
	name: "doubles", label: "Doubles",
	on:  func(a *answer) bool { return a.Calc.Doubles },
	set: func(q *query, _ *answer, on bool) { q.Doubles, q.OneTarget = &on, false },
}

var swap = change{name: "swap", label: "Swap", set: func(q *query, _ *answer, _ bool) { *q = q.Swapped() }}

func weather(c live.Condition) change {
	return change{
		name: slug(c.String()), label: ui.Capital(c.String()),
		on:  func(a *answer) bool { return a.Calc.Weather == c },
		set: func(q *query, _ *answer, on bool) { q.Weather = conditionIf(on, c) },
	}
}

func terrain(c live.Condition) change {
	return change{
		name: slug(c.String()), label: c.String(),
		on:  func(a *answer) bool { return a.Calc.Terrain == c },
		set: func(q *query, _ *answer, on bool) { q.Terrain = conditionIf(on, c) },
	}
}

func conditionIf(on bool, c live.Condition) *live.Condition {
	if on {
		return &c
	}
	return new(live.NoCondition)
}
