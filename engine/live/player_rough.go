package live

import "github.com/pokebot/pokebot/engine/pokedex"

// usualPower is taken for an attack that has not been seen, or whose power is worked out.
const usualPower = 80

// roughHit is the HP that a Pokémon's hardest hit would take, by types, stats and listed power alone. One whose moves
// are not all known is taken to have an attack of each of its types.
func (s *sim) roughHit(user, target *pokemon) float32 {
	var ratios [special + 1]float32
	ratios[physical] = user.roughStat(Attack) / target.roughStat(Defense)
	ratios[special] = user.roughStat(SpAttack) / target.roughStat(SpDefense)
	if user.status == Burn {
		ratios[physical] /= 2
	}
	var best float32
	for _, held := range user.moves {
		m := &s.mechanics.moves[held.id]
		if m.isStatus() || m.has(explodes) {
			continue
		}
		power := m.power
		if power == 0 || m.hits != 0 {
			power = usualPower
		}
		best = max(best, float32(power)*ratios[m.category]*typeFactor(user, target, m.typ))
	}
	if user.moves[0].maxPP == 0 && user.moves[MaxMoves-1].id == noMove {
		for _, t := range user.typing[:2] {
			if t != noType {
				best = max(best, usualPower*max(ratios[physical], ratios[special])*typeFactor(user, target, t))
			}
		}
	}
	// This is the damage formula with an average roll.
	return best * float32(2*user.level/5+2) / 50 * 0.925
}

func (p *pokemon) roughStat(stat Stat) float32 {
	return float32(p.stats[stat]) * stageFactor(p.stages[stat])
}

func stageFactor(stage int8) float32 { return stageFactors[stage+maxStage] }

var stageFactors = [...]float32{2. / 8, 2. / 7, 2. / 6, 2. / 5, 2. / 4, 2. / 3, 1, 1.5, 2, 2.5, 3, 3.5, 4}

func typeFactor(user, target *pokemon, t pokedex.Type) float32 {
	if t == ground && abilities[target.ability].traits&levitates != 0 {
		return 0
	}
	factor := float32(target.typing.multiplier(t))
	if user.is(t) {
		return 1.5 * factor
	}
	return factor
}

// roughDuel is the duel of two Pokémon by their rough hits.
func (s *sim) roughDuel(own, foe *pokemon) float32 {
	first := own.roughStat(Speed) > foe.roughStat(Speed) != s.field.has(TrickRoom)
	hp := own.hp
	if hp == 0 {
		// It is a choice of whom to revive.
		hp = own.share(2)
	}
	return duel(hp, foe.hp, s.roughHit(own, foe), s.roughHit(foe, own), first)
}

// duel is how two Pokémon would fare if they traded hits: the share of its HP that the foe would lose, less the share
// that one's own would.
func duel(hp, foeHP int, dealt, taken float32, first bool) float32 {
	// The extra point lets a duel end even if neither can hurt the other.
	dealt, taken = dealt+1, taken+1
	toWin, toLose := hitsToFaint(foeHP, dealt), hitsToFaint(hp, taken)
	if lost := toWin - count(first); lost < toLose {
		return 1 - float32(lost)*taken/float32(hp)
	}
	return float32(toLose-1+count(first))*dealt/float32(foeHP) - 1
}

func hitsToFaint(hp int, damage float32) int { return int(float32(hp-1)/damage) + 1 }
