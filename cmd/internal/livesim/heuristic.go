package main

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// heuristic follows the rules of poke-env's simple heuristic, a yardstick that other battle programs are measured by.
// It must not be improved. It goes by a move's listed figures, ignores abilities, items and weather, and keeps the first
// of equals. It plays singles alone, brings its team in order, and uses neither Tera nor Mega Evolution.
type heuristic struct{}

// Choose follows the first rule that applies: flee, see to hazards, boost, attack.
func (heuristic) Choose(b *live.Battle, side live.Side, _ uint64) live.Choice {
	legal, view := b.Choices(side), b.View(side)
	if len(legal) == 0 {
		return live.Wait
	}
	if len(legal) == 1 || view.Preview {
		return legal[0]
	}
	own, foe := fighterOf(view.Sides[side]), fighterOf(view.Sides[side.Foe()])
	usable, switches := movesAndSwitches(legal)
	edge := advantage(own.PokemonView, foe.PokemonView)

	if len(usable) == 0 || edge < -2 || own.weakened() {
		relief, reliefEdge := best(switches, func(c live.Choice) float64 {
			slot, _ := c.Switch()
			return advantage(own.side.Team[slot], foe.PokemonView)
		})
		if len(usable) == 0 || reliefEdge > 0 {
			return relief
		}
	}
	if i := slices.IndexFunc(usable, func(c live.Choice) bool { return own.tendsHazards(foe, own.moveOf(c)) }); i >= 0 {
		return usable[i]
	}
	boost := slices.IndexFunc(usable, func(c live.Choice) bool { return own.gainsBy(own.moveOf(c)) })
	if boost >= 0 && own.Percent == 100 && edge > 0 {
		return usable[boost]
	}
	choice, _ := best(usable, func(c live.Choice) float64 { return own.roughDamage(foe, own.moveOf(c)) })
	return choice
}

func movesAndSwitches(legal []live.Choice) (moves, switches []live.Choice) {
	for _, c := range legal {
		if _, ok := c.Switch(); ok {
			switches = append(switches, c)
		} else if c == c.Plain() {
			moves = append(moves, c)
		}
	}
	return moves, switches
}

// best returns the first choice with the highest score, and that score.
func best(choices []live.Choice, score func(live.Choice) float64) (live.Choice, float64) {
	best, highest := live.Wait, math.Inf(-1)
	for _, c := range choices {
		if value := score(c); value > highest {
			best, highest = c, value
		}
	}
	return best, highest
}

// fighter is the Pokémon that a side has out.
type fighter struct {
	live.PokemonView
	stages [live.Evasion + 1]int
	side   live.SideView
}

func fighterOf(side live.SideView) fighter {
	return fighter{side.Team[side.Active[0].Slot], side.Active[0].Stages, side}
}

func baseStat(p live.PokemonView, stat live.Stat) int {
	species, _ := live.SpeciesNamed(cmp.Or(p.Copying, p.Form))
	return species.Base[stat]
}

// advantage rates one's own Pokémon against the foe's, mostly by type.
func advantage(own, foe live.PokemonView) float64 {
	byType := bestEffect(own.Types, foe.Types) - bestEffect(foe.Types, own.Types)
	bySpeed := cmp.Compare(baseStat(own, live.Speed), baseStat(foe, live.Speed))
	// The conversions keep a processor from fusing the operations, which would round differently.
	return byType + float64(0.1*float64(bySpeed)) + float64(0.004*float64(own.Percent-foe.Percent))
}

// bestEffect is the chart's highest multiplier for an attack of one of some types.
func bestEffect(attacks, defender []pokedex.Type) (best float64) {
	for _, attack := range attacks {
		best = max(best, effect(attack, defender))
	}
	return best
}

// effect allows for what Burn Up leaves, which the Pokédex does not know.
func effect(attack pokedex.Type, defender []pokedex.Type) float64 {
	effect := 1.0
	for _, t := range defender {
		if t != live.Typeless && attack != live.Typeless {
			effect *= pokedex.Embedded().Effect(attack, t)
		}
	}
	return effect
}

// weakened reports whether a defence, or the better attacking stat, has fallen far.
func (f fighter) weakened() bool {
	attack := live.Attack
	if f.Stats[live.SpAttack] > f.Stats[live.Attack] {
		attack = live.SpAttack
	}
	return min(f.stages[live.Defense], f.stages[live.SpDefense], f.stages[attack]) <= -3
}

func (f fighter) moveOf(c live.Choice) string {
	if slot, ok := c.Move(); ok {
		return f.Moves[slot].Name
	}
	return "Struggle"
}

// tendsHazards reports whether a move lays a new hazard, or clears one's own side, with enough Pokémon left to matter.
func (f fighter) tendsHazards(foe fighter, move string) bool {
	if move == "Rapid Spin" || move == "Defog" {
		return f.side.Standing >= 2 && slices.ContainsFunc(f.side.Conditions, live.Condition.IsHazard)
	}
	for hazard := live.StealthRock; hazard <= live.StickyWeb; hazard++ {
		if move == hazard.String() {
			return foe.side.Standing >= 3 && !slices.Contains(foe.side.Conditions, hazard)
		}
	}
	return false
}

// boosts lists the moves that give their user two stages or more, by the stat that is the last to reach its limit.
var boosts = map[live.Stat][]string{
	live.Attack: {
		"Bulk Up", "Clangorous Soul", "Coil", "Dragon Dance", "Fillet Away", "Growth", "Hone Claws", "No Retreat",
		"Shell Smash", "Shift Gear", "Swords Dance", "Victory Dance", "Work Up",
	},
	live.Defense:   {"Acid Armor", "Cosmic Power", "Cotton Guard", "Defend Order", "Iron Defense", "Shelter"},
	live.SpAttack:  {"Calm Mind", "Geomancy", "Nasty Plot", "Quiver Dance", "Tail Glow"},
	live.SpDefense: {"Amnesia"},
	live.Speed:     {"Agility", "Autotomize", "Rock Polish"},
}

func (f fighter) gainsBy(move string) bool {
	const maxStage = 6
	for stat, moves := range boosts {
		if slices.Contains(moves, move) {
			return f.stages[stat] < maxStage
		}
	}
	return false
}

// hits has the moves that hit more than once. Those that hit two to five times count as 3.17.
var hits = map[string]float64{
	"Bonemerang": 2, "Double Hit": 2, "Double Iron Bash": 2, "Double Kick": 2, "Dragon Darts": 2, "Dual Wingbeat": 2,
	"Gear Grind": 2, "Tachyon Cutter": 2, "Twin Beam": 2,
	"Surging Strikes": 3, "Triple Axel": 3, "Triple Dive": 3, "Triple Kick": 3, "Population Bomb": 10,
	"Arm Thrust": 3.17, "Bone Rush": 3.17, "Bullet Seed": 3.17, "Fury Attack": 3.17, "Fury Swipes": 3.17,
	"Icicle Spear": 3.17, "Pin Missile": 3.17, "Rock Blast": 3.17, "Scale Shot": 3.17, "Tail Slap": 3.17,
	"Water Shuriken": 3.17,
}

var dexMoves = sync.OnceValue(func() map[string]*pokedex.Move {
	named := map[string]*pokedex.Move{}
	for _, move := range pokedex.Embedded().Moves() {
		if move.Main != nil {
			named[move.Name] = move
		}
	}
	return named
})

// roughDamage is in no unit: it only ranks one Pokémon's moves.
func (f fighter) roughDamage(foe fighter, name string) float64 {
	move := dexMoves()[name]
	if move == nil {
		return 0
	}
	damage := float64(move.Main.Power) * max(1, hits[name]) * effect(move.Type, foe.Types)
	if slices.Contains(f.Types, move.Type) {
		damage *= 1.5
	}
	if move.Main.Accuracy != 0 {
		damage *= float64(move.Main.Accuracy) / 100
	}
	if move.Main.Category == "Physical" {
		return damage * f.roughStat(live.Attack) / foe.roughStat(live.Defense)
	}
	return damage * f.roughStat(live.SpAttack) / foe.roughStat(live.SpDefense)
}

// roughStat estimates a stat from the species. One of the yardstick's quirks is that a stage of +1 doubles it.
func (f fighter) roughStat(stat live.Stat) float64 {
	estimate, stage := float64(2*baseStat(f.PokemonView, stat)+36), float64(f.stages[stat])
	if stage > 1 {
		return estimate * (2 + stage) / 2
	}
	return estimate * 2 / (2 - stage)
}
