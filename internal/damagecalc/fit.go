package damagecalc

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// Smogon's calculator leaves some things out of its line, such as the level and whether the battle is doubles. The
// result that was pasted with the line chooses among them. The figures in the answer are always the engine's.

// guess is one thing that a line may have left out.
type guess struct {
	words  string
	change func(q *Query)
}

func (g guess) on(q Query) Query {
	q = q.Clone()
	g.change(&q)
	return q
}

var noGuess = guess{change: func(*Query) {}}

// fitResult finds the first guesses with which the engine gives the pasted result.
func (r *reader) fitResult() {
	line := &r.line
	if line.damage == nil {
		r.takeFirst([]guess{noGuess}, append([]guess{noGuess}, ownAbilities(&r.Query)...), func(d *live.Damage) bool { return d.Hits != nil })
		return
	}
	settings := slices.DeleteFunc(r.settings(), func(g guess) bool {
		d, err := g.on(r.Query).damage()
		return err != nil || line.percent != 0 && math.Abs(percentOf(line.damage.Max, d.MaxHP)-line.percent) > 0.11
	})
	if r.takeFirst(settings, r.hiddenFacts(), func(d *live.Damage) bool { return d.Total() == *line.damage }) {
		return
	}
	if len(settings) > 0 {
		r.Query = settings[0].on(r.Query)
	}
	r.notes = append(r.notes, fmt.Sprintf("The pasted result, %d–%d, is not what a battle gives for what the line names. "+
		"It may be for other rules, or leave something out.", line.damage.Min, line.damage.Max))
}

func (r *reader) takeFirst(settings, facts []guess, fits func(*live.Damage) bool) bool {
	for _, fact := range facts {
		for _, setting := range settings {
			if d, err := fact.on(setting.on(r.Query)).damage(); err == nil && fits(&d) {
				r.Query = fact.on(setting.on(r.Query))
				r.noteGuesses(setting.words, fact.words)
				return true
			}
		}
	}
	return false
}

func (r *reader) noteGuesses(words ...string) {
	if words = slices.DeleteFunc(words, func(w string) bool { return w == "" }); len(words) > 0 {
		r.notes = append(r.notes, "The line does not say so, but it fits "+listed(words)+".")
	}
}

// settings are the kinds of battle, where the rules were not given.
func (r *reader) settings() []guess {
	if r.Rules != nil {
		return []guess{noGuess}
	}
	under := func(words string, rules *ruleset.Ruleset, doubles bool, level int) guess {
		return guess{words, func(q *Query) {
			q.Rules = rules
			if q.Doubles == nil && doubles != rules.Rules.Doubles {
				q.Doubles = &doubles
			}
			q.Attacker.Level, q.Defender.Level = cmp.Or(q.Attacker.Level, level), cmp.Or(q.Defender.Level, level)
		}}
	}
	const littleCup = 5
	return []guess{
		noGuess,
		under("singles", ruleset.OU, false, 0),
		under("VGC", ruleset.VGC, true, 0),
		under("Champions doubles", ruleset.ChampionsDoubles, true, 0),
		under("Champions singles", ruleset.Champions, false, 0),
		under("doubles", ruleset.OU, true, 0),
		under("singles at level 50", ruleset.VGC, false, 0),
		under("level 5", ruleset.OU, false, littleCup),
	}
}

func ownAbilities(q *Query) (guesses []guess) {
	if q.Attacker.Ability != "" {
		return nil
	}
	for _, ability := range speciesNamed(q.Attacker.Species).Abilities {
		guesses = append(guesses, attackerHas(ability))
	}
	return guesses
}

func attackerHas(ability string) guess {
	return guess{ability, func(q *Query) {
		if q.Attacker.Ability == "" {
			q.Attacker.Ability, q.Attacker.Inactive = ability, true
		}
	}}
}

func defenderHolds(item string) guess {
	return guess{"a defender with " + itemWords(item), func(q *Query) { q.Defender.Item = cmp.Or(q.Defender.Item, item) }}
}

func (r *reader) hiddenFacts() []guess {
	facts := slices.Concat([]guess{
		noGuess,
		{"one target", func(q *Query) { q.OneTarget = true }},
		{"one hit", func(q *Query) { q.Hits = cmp.Or(q.Hits, 1) }},
	}, ownAbilities(&r.Query), []guess{
		attackerHas("Scrappy"),
		{"Gravity", func(q *Query) { include(&q.Field, live.Gravity) }},
		{"Dark Aura", func(q *Query) { q.Attacker.addAlly("Dark Aura") }},
		{"Fairy Aura", func(q *Query) { q.Attacker.addAlly("Fairy Aura") }},
		defenderHolds(None), defenderHolds("Iron Ball"), defenderHolds("Ring Target"),
	})
	for _, ability := range speciesNamed(r.Defender.Species).Abilities {
		facts = append(facts, guess{ability, func(q *Query) {
			if q.Defender.Ability == "" {
				q.Defender.Ability, q.Defender.Inactive = ability, true
			}
		}})
	}
	const longestStreak, mostRage = 5, 7
	for streak := 2; streak <= longestStreak && r.Attacker.Streak != 0; streak++ {
		facts = append(facts, guess{fmt.Sprint(streak, " earlier uses"), func(q *Query) { q.Attacker.Streak = streak }})
	}
	// People type over the power of Rage Fist, Avalanche and their like, and the line does not show it.
	own, _ := live.Gen9.MoveFigures(r.Move)
	for times := 2; times <= mostRage && r.Power == 0 && slices.Contains(growingMoves, r.Move); times++ {
		facts = append(facts, guess{fmt.Sprint(own*times, " BP"), func(q *Query) { q.Power = float64(own * times) }})
	}
	return facts
}

var growingMoves = []string{
	"Rage Fist", "Last Respects", "Avalanche", "Assurance", "Stomping Tantrum", "Temper Flare", "Lash Out", "Retaliate",
	"Fickle Beam", "Round", "Echoed Voice", "Fury Cutter", "Rollout",
}
