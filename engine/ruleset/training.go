package ruleset

import (
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// attack is what the building of sets needs to know of a damaging move. Any other move has the zero value.
type attack struct {
	typ pokedex.Type
	// stat is the user's that decides the damage, or HP if none does.
	stat live.Stat
	// power allows for misses.
	power int
	// dependable marks one that is good on any set.
	dependable bool
}

// solidPower parts the attacks that are chosen for their damage from those chosen for an effect, such as Fake Out.
const solidPower = 71

var attacks = sync.OnceValue(func() map[string]attack {
	// Rentals are the guide to which moves are worth having.
	const often = 3
	uses := map[string]int{}
	for _, p := range pokedex.Embedded().All() {
		for _, rental := range live.Rentals(p) {
			for _, move := range rental.Moves {
				uses[move]++
			}
		}
	}

	all := map[string]attack{}
	for _, move := range pokedex.Embedded().Moves() {
		if move.Main == nil || move.Main.Category == "Status" {
			continue
		}
		a := attack{typ: move.Type, stat: live.Attack, power: move.Main.Power}
		switch {
		case move.Name == "Body Press":
			a.stat = live.Defense
		case statlessAttacks[move.Name]:
			a.stat = live.HP
		case move.Main.Category == "Special":
			a.stat = live.SpAttack
		}
		if move.Main.Accuracy > 0 {
			a.power = a.power * move.Main.Accuracy / 100
		}
		a.dependable = uses[move.Name] >= often && a.stat != live.HP && !itemMoves[move.Name] && !fussyAttacks[move.Name]
		all[move.Name] = a
	}
	return all
})

var (
	statlessAttacks = setOf("Counter", "Endeavor", "Foul Play", "Mirror Coat", "Night Shade", "Ruination", "Seismic Toss", "Super Fang")
	// fussyAttacks need a plan, or cost too much.
	fussyAttacks = setOf(
		"Body Press", "Dynamic Punch", "Explosion", "Future Sight", "Giga Impact", "Hidden Power", "Outrage", "Self-Destruct",
		"Solar Beam", "Solar Blade", "Steel Beam", "Tera Blast",
	)
	speedBoosters = setOf("Agility", "Dragon Dance", "Quiver Dance", "Rock Polish", "Shell Smash", "Shift Gear", "Victory Dance")
	boosters      = setOf(
		"Belly Drum", "Bulk Up", "Calm Mind", "Coil", "Dragon Dance", "Geomancy", "Nasty Plot", "Quiver Dance", "Shell Smash",
		"Shift Gear", "Swords Dance", "Tail Glow", "Tidy Up", "Victory Dance",
	)
	recoveries = setOf(
		"Milk Drink", "Moonlight", "Morning Sun", "Recover", "Rest", "Roost", "Shore Up", "Slack Off", "Soft-Boiled",
		"Strength Sap", "Synthesis", "Wish",
	)
	slowMoves = setOf("Gyro Ball", "Trick Room")
)

// force is a rough measure of an attack's damage when a species uses it.
func (a attack) force(species live.Species) int {
	force := a.power * species.Base[a.stat]
	if a.stat == live.Attack && doublesAttack(species) {
		force *= 2
	}
	if slices.Contains(species.Types, a.typ) {
		force += force / 2
	}
	return force
}

func doublesAttack(species live.Species) bool {
	return slices.Contains(species.Abilities, "Huge Power") || slices.Contains(species.Abilities, "Pure Power")
}

func knowsAny(set live.Set, moves nameSet) bool {
	return slices.ContainsFunc(set.Moves, func(move string) bool { return moves[move] })
}

// reliance says how much a set's attacks depend on a stat. One whose power varies counts as a weak one.
func reliance(set live.Set, stat live.Stat) (moves, power int) {
	for _, move := range set.Moves {
		if a := attacks()[move]; a.stat == stat {
			moves++
			power += max(a.power, 50)
		}
	}
	return moves, power
}

// leadingStat is Attack or Sp. Atk, whichever a set relies on more.
func leadingStat(set live.Set) live.Stat {
	_, physical := reliance(set, live.Attack)
	if _, special := reliance(set, live.SpAttack); special >= physical {
		return live.SpAttack
	}
	return live.Attack
}

// isSupport reports whether a set is there to last and to help, more than to do damage.
func isSupport(set live.Set, species live.Species) bool {
	leading := leadingStat(set)
	moves, _ := reliance(set, leading)
	switch {
	case moves == 0:
		return true
	case knowsAny(set, boosters) || moves > 2:
		return false
	}
	feeble := species.Base[leading] < 95 && !doublesAttack(species)
	return feeble || species.Base[leading] < 120 && (moves == 1 || knowsAny(set, recoveries))
}

// train gives a set a nature and a spread for its role: most in two stats, and the rest in a third.
func (r *Ruleset) train(set *live.Set) {
	species, _ := live.SpeciesNamed(battleForm(*set))
	first, second := roleStats(*set, species)
	third := live.HP
	if second == live.HP {
		third = live.SpDefense
		if first == third {
			third = live.Defense
		}
	}
	most, rest := 252, 4
	if set.StatPoints = r.StatPoints(); set.StatPoints {
		most, rest = live.MaxStatPoints, MaxTotalStatPoints-2*live.MaxStatPoints
	}
	set.EVs = &live.Spread{}
	set.EVs[first], set.EVs[second], set.EVs[third] = most, most, rest
	set.Nature = live.NatureThat(first, spareStat(*set, first))
}

// roleStats returns the two stats to train. The first is also for the nature to raise, so it is never HP.
func roleStats(set live.Set, species live.Species) (first, second live.Stat) {
	leading, speed := leadingStat(set), species.Base[live.Speed]
	slow := knowsAny(set, slowMoves)
	if isSupport(set, species) {
		pressing, _ := reliance(set, live.Defense)
		switch {
		case !slow && (speed >= 100 || set.Item == "Choice Scarf") && !knowsAny(set, recoveries):
			return live.Speed, live.HP
		case pressing > 0 || species.Base[live.Defense] <= species.Base[live.SpDefense]:
			return live.Defense, live.HP
		}
		return live.SpDefense, live.HP
	}
	switch {
	case slow:
		return leading, live.HP
	case speed >= 85 || set.Item == "Choice Scarf":
		return live.Speed, leading
	case speed >= 70 || knowsAny(set, speedBoosters):
		return leading, live.Speed
	}
	return leading, live.HP
}

// spareStat is the one that a set misses least.
func spareStat(set live.Set, raised live.Stat) live.Stat {
	other := live.Attack + live.SpAttack - leadingStat(set)
	mixed := slices.ContainsFunc(set.Moves, func(move string) bool {
		return attacks()[move].stat == other && attacks()[move].power >= solidPower
	})
	switch {
	case knowsAny(set, slowMoves), mixed && (raised == live.Defense || raised == live.SpDefense):
		return live.Speed
	case mixed:
		return live.SpDefense
	}
	return other
}
