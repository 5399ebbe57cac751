package live

// Stat is one of a Pokémon's figures. Accuracy and Evasion have stages only, and HP has none.
type Stat uint8

// The stats.
const (
	HP Stat = iota
	Attack
	Defense
	SpAttack
	SpDefense
	Speed
	Accuracy
	Evasion
)

var statNames = [...]string{"HP", "Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed", "accuracy", "evasion"}

// String returns the name that the games use, such as "Sp. Atk".
func (s Stat) String() string { return statNames[s] }

// stages holds a stage, or a change of stage, for each stat.
type stages [Evasion + 1]int8

const maxStage = 6

// staged applies a stage to a stat: +1 is ×3/2, +2 is ×4/2, and -1 is ×2/3.
func staged(stat int, stage int8) int {
	if stage >= 0 {
		return stat * (2 + int(stage)) / 2
	}
	return stat * 2 / (2 - int(stage))
}

// stat returns a stat with its stage, before abilities and items.
func (f *fighter) stat(stat Stat) int { return staged(f.stats[stat], f.stages[stat]) }

// bestStat returns the first of the highest stats, at the given stages.
func (f *fighter) bestStat(at stages) Stat {
	best := Attack
	for stat := Defense; stat <= Speed; stat++ {
		if staged(f.stats[stat], at[stat]) > staged(f.stats[best], at[best]) {
			best = stat
		}
	}
	return best
}

// speed returns the Speed that decides who goes first.
func (s *sim) speed(f *fighter) int {
	ability := f.ownAbility()
	mod := s.chain(unchanged, ability.speed, f)
	mod = s.chain(mod, f.heldItem().speed, f)
	speed := mod.apply(f.stat(Speed))
	if f.status == Paralysis && ability.shrugsOff != Paralysis {
		speed /= 2
	}
	return speed
}

// changeStages raises and lowers stats, and reports whether any of them moved.
func (s *sim) changeStages(f *fighter, change stages, by cause) bool {
	if f.hp == 0 || s.sides[f.side.Foe()].standing == 0 {
		return false
	}
	ability := s.abilityOf(f)
	byFoe := by.side != f.side
	// An attack's added effect fails in silence, and so does a boost that would give the fighter's own ability away.
	told := s.announces(by) || byFoe && by.kind != causeMove
	// Limits are measured from before the change, even if Competitive raises a stat in the middle of it.
	before := f.stages
	moved := false
	for stat := Attack; stat <= Evasion; stat++ {
		wanted := change[stat]
		if wanted == 0 {
			continue
		}
		if ability.reversesStages {
			wanted = -wanted
		}
		amount := clampStage(before[stat]+wanted) - before[stat]
		if amount < 0 && byFoe && ability.keepsStat != nil && ability.keepsStat(stat) {
			if told {
				s.noteStat(StatKept, f, stat, 0, f.byAbility())
			}
			continue
		}
		amount = clampStage(f.stages[stat]+amount) - f.stages[stat]
		if amount == 0 {
			if told {
				s.noteStat(StatAtLimit, f, stat, wanted, by)
			}
			continue
		}
		moved = true
		f.stages[stat] += amount
		s.noteStat(StatChanged, f, stat, amount, by)
		if amount < 0 && byFoe {
			s.run(ability.onStatLowered, f)
		}
	}
	return moved
}

func clampStage(stage int8) int8 { return max(-maxStage, min(maxStage, stage)) }
