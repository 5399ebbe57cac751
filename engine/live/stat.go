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

// otherDefense swaps Defense and Sp. Def, as Wonder Room does.
func (s Stat) otherDefense() Stat {
	switch s {
	case Defense:
		return SpDefense
	case SpDefense:
		return Defense
	default:
		return s
	}
}

// stages holds a stage, or a change of stage, for each stat.
type stages [Evasion + 1]int8

const maxStage = 6

func clampStage(stage int8) int8 { return max(-maxStage, min(maxStage, stage)) }

// stageOf returns a change to one stat.
func stageOf(stat Stat, amount int) (change stages) {
	change[stat] = int8(amount)
	return change
}

func (st stages) times(n int8) stages {
	for stat := range st {
		st[stat] *= n
	}
	return st
}

// raised keeps only the stages above 0.
func (st stages) raised() stages {
	for stat := range st {
		st[stat] = max(0, st[stat])
	}
	return st
}

func (st stages) anyLowered() bool { return st != st.raised() }

func (st stages) sum() int {
	total := 0
	for _, stage := range st {
		total += int(stage)
	}
	return total
}

// staged applies a stage to a stat: +1 is ×3/2, +2 is ×4/2, and -1 is ×2/3.
func staged(stat int, stage int8) int {
	if stage >= 0 {
		return stat * (2 + int(stage)) / 2
	}
	return stat * 2 / (2 - int(stage))
}

// stat returns a stat with its stage, before abilities and items. Wonder Room swaps only the stages here.
func (s *state) stat(p *pokemon, stat Stat) int {
	stage := p.stages[stat]
	if s.field.has(WonderRoom) {
		stage = p.stages[stat.otherDefense()]
	}
	return staged(int(p.stats[stat]), stage)
}

// bestStat returns the first of the highest stats, as some measure has them.
func bestStat(measure func(Stat) int) Stat {
	best := Attack
	for stat := Defense; stat <= Speed; stat++ {
		if measure(stat) > measure(best) {
			best = stat
		}
	}
	return best
}

// speedOf returns a Pokémon's Speed with all that changes it.
func (s *sim) speedOf(p *pokemon) int {
	speed := staged(int(p.stats[Speed]), p.stages[Speed])
	if (p.hears | s.heardByField).has(evSpeed) {
		speed = s.speedModifier(p).apply(speed)
	}
	if p.status == Paralysis && p.active && !s.has(p, shrugsOffParalysis) {
		speed /= 2
	}
	return speed
}

func (s *sim) speedModifier(p *pokemon) modifier {
	chained := unchanged
	for _, l := range s.listeners(evSpeed, p, nil) {
		if s.inForce(&l) {
			chained = chained.times(l.hook.do.(factor)(s, l.holder))
		}
	}
	return chained
}

// actionSpeed is the number by which a Pokémon is put in order, the highest first.
func (s *sim) actionSpeed(p *pokemon) int {
	speed := s.speedOf(p)
	if s.field.has(TrickRoom) {
		return s.mechanics.trickRoomBase - speed
	}
	return speed
}

func (s *sim) updateSpeeds() {
	for p := range s.everyoneOut() {
		if !p.fainted {
			p.speed = s.actionSpeed(p)
		}
	}
}

// weightOf returns a Pokémon's weight in tenths of a kilogram.
func (s *sim) weightOf(p *pokemon) int {
	weight := int(p.weight)
	for _, l := range s.listeners(evWeight, p, nil) {
		if s.inForce(&l) {
			weight = weight * int(l.hook.do.(factor)(s, l.holder)) / int(unchanged)
		}
	}
	return max(1, weight)
}
