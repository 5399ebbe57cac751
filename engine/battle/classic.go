package battle

import "math/rand/v2"

// MissingNo's superpower fires on one defence in glitchOdds.
const glitchOdds = 4

func classicFighter(species Species) fighter {
	f := fighter{species: species, level: 1}
	switch species {
	case Charmander:
		f.maxHP = 7
	case Bulbasaur:
		f.maxHP = 9
	default:
		f.maxHP = 8
	}
	f.hp = f.maxHP
	f.setClassicStats()
	return f
}

func (f *fighter) setClassicStats() {
	level := f.level
	switch f.species {
	case Charmander:
		f.attack, f.defence, f.speed = 6+level, 4, 7+level
	case Bulbasaur:
		f.attack, f.defence, f.speed = 5, 5, 7+level/2
	case Squirtle:
		f.attack, f.defence, f.speed = 4+level/2, 6+level, 7
	default: // MissingNo starts at the floored averages of the three.
		f.attack, f.defence, f.speed = 4+level, 4+level, 6+level
	}
}

// gainClassicLevel heals nobody: MissingNo's HP is a stat that grows like its others.
func (f *fighter) gainClassicLevel() {
	f.level++
	f.setClassicStats()
	if f.species == MissingNo {
		f.hp++
		f.maxHP++
	}
}

func classicHit(attacker, defender *fighter, dice *rand.PCG) hit {
	h := hit{effect: classicEffect(attacker.species, defender.species)}
	h.damage = attacker.attack * int32(h.effect) / int32(Neutral)

	rule := defender.species
	if rule == MissingNo {
		rule = classicSpecies[roll(dice, 3)]
	}
	if h.damage <= threshold(rule, defender.defence) {
		h.damage /= 2
		h.halved = true
	}
	return h
}

// threshold is the strongest hit that a defender halves.
func threshold(rule Species, defence int32) int32 {
	switch rule {
	case Bulbasaur:
		return defence + 5
	case Squirtle:
		return defence * 2
	default:
		return defence
	}
}

func classicEffect(attacker, defender Species) Effectiveness {
	switch {
	case attacker == defender || attacker == MissingNo || defender == MissingNo:
		return Neutral
	case defender == prey(attacker):
		return Neutral * 2
	default:
		return Neutral / 2
	}
}

func prey(species Species) Species {
	switch species {
	case Charmander:
		return Bulbasaur
	case Bulbasaur:
		return Squirtle
	default:
		return Charmander
	}
}

// glitch rolls MissingNo's superpower and applies it.
func (f *fighter) glitch(dice *rand.PCG) (EventKind, bool) {
	if roll(dice, glitchOdds) != 0 {
		return 0, false
	}
	power := [...]EventKind{GlitchLevel, GlitchHP, GlitchBoth}[roll(dice, 3)]
	if power != GlitchHP {
		f.gainClassicLevel()
	}
	if power != GlitchLevel {
		f.hp++
		f.maxHP = max(f.maxHP, f.hp)
	}
	return power, true
}

// roll uses the generator directly because rand.Rand would move it to the heap.
// The bias of the remainder is below one in 2^62.
func roll(dice *rand.PCG, sides uint64) uint64 { return dice.Uint64() % sides }
