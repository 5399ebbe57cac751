package live

import (
	"cmp"
	"math"
	"math/bits"
)

// The two baselines are yardsticks that other battle programs are measured by, so their quirks are kept. Among the
// choices that they are given, they go by a move's listed figures, ignore abilities, items and weather, and keep the
// first of equals.

const (
	moveChoices   choiceSet = 1<<firstSwitch - 1<<firstMove
	switchChoices choiceSet = 1<<choiceCount - 1<<firstSwitch
)

// best returns the first choice with the highest score, and that score. An empty set gives Wait.
func (set choiceSet) best(score func(Choice) float64) (Choice, float64) {
	best, highest := Wait, math.Inf(-1)
	for ; set != 0; set &= set - 1 {
		choice := set.nth(0)
		if value := score(choice); value > highest {
			best, highest = choice, value
		}
	}
	return best, highest
}

// first returns the first choice that passes a test.
func (set choiceSet) first(passes func(Choice) bool) (Choice, bool) {
	for ; set != 0; set &= set - 1 {
		if choice := set.nth(0); passes(choice) {
			return choice, true
		}
	}
	return Wait, false
}

// moveOf returns the move that a choice of a move, or of Struggle, stands for.
func (p *pokemon) moveOf(c Choice) *move {
	if slot, ok := c.Move(); ok {
		return &moves[p.moves[slot]]
	}
	return &moves[struggle]
}

// maxPowerChoice is the move of the highest power, or else a random switch.
func (s *state) maxPowerChoice(who Side, legal choiceSet, seed uint64) Choice {
	if legal&moveChoices == 0 {
		return legal.nth(newDice(seed).below(legal.count()))
	}
	f := s.fighter(who)
	choice, _ := (legal & moveChoices).best(func(c Choice) float64 { return float64(f.moveOf(c).power) })
	return choice
}

// heuristicChoice follows the first rule that applies: flee, see to hazards, boost, attack.
func (s *state) heuristicChoice(who Side, legal choiceSet) Choice {
	sd := &s.sides[who]
	f, foe := &sd.active, s.fighter(who.Foe())
	usable := legal & moveChoices
	edge := advantage(&f.pokemon, &foe.pokemon)

	if usable == 0 || edge < -2 || f.weakened() {
		relief, reliefEdge := (legal & switchChoices).best(func(c Choice) float64 {
			slot, _ := c.Switch()
			return advantage(&sd.team[slot], &foe.pokemon)
		})
		if usable == 0 || reliefEdge > 0 {
			return relief
		}
	}
	if choice, ok := usable.first(func(c Choice) bool { return s.tendsHazards(who, f.moveOf(c)) }); ok {
		return choice
	}
	if f.atFullHP() && edge > 0 {
		if choice, ok := usable.first(func(c Choice) bool { return f.gainsBy(f.moveOf(c)) }); ok {
			return choice
		}
	}
	choice, _ := usable.best(func(c Choice) float64 { return roughDamage(f, foe, f.moveOf(c)) })
	return choice
}

// advantage rates one's own Pokémon against the foe's, mostly by type.
func advantage(own, foe *pokemon) float64 {
	byType := own.types.bestAgainst(foe.types) - foe.types.bestAgainst(own.types)
	bySpeed := cmp.Compare(own.species.entry().Stats.Speed, foe.species.entry().Stats.Speed)
	byHP := float64(own.hp)/float64(own.maxHP()) - float64(foe.percent())/100
	// The conversions keep a processor from fusing the operations, which would round differently.
	return byType + float64(0.1*float64(bySpeed)) + float64(0.4*byHP)
}

// bestAgainst is the chart's highest multiplier for an attack of one of these types.
func (t typing) bestAgainst(defender typing) float64 {
	if t[1] == typeless {
		return defender.multiplier(t[0])
	}
	return max(defender.multiplier(t[0]), defender.multiplier(t[1]))
}

// weakened reports whether a defence, or the better attacking stat, has fallen far.
func (f *fighter) weakened() bool {
	return min(f.stages[Defense], f.stages[SpDefense], f.stages[f.betterAttack()]) <= -3
}

// betterAttack is the higher of the two attacking stats before stages, and Attack if they are equal.
func (p *pokemon) betterAttack() Stat {
	if p.stats[SpAttack] > p.stats[Attack] {
		return SpAttack
	}
	return Attack
}

// tendsHazards reports whether a move lays a new hazard, or clears one's own side, with enough Pokémon left to matter.
func (s *state) tendsHazards(who Side, m *move) bool {
	own, foes := &s.sides[who], &s.sides[who.Foe()]
	if m.name == "Rapid Spin" || m.name == "Defog" {
		return bits.OnesCount8(own.standing) >= 2 && [Wish]uint8(own.conditions[:Wish]) != [Wish]uint8{}
	}
	for hazard := StealthRock; hazard <= StickyWeb; hazard++ {
		if m.name == hazard.String() {
			return bits.OnesCount8(foes.standing) >= 3 && foes.conditions[hazard] == 0
		}
	}
	return false
}

// gainsBy reports whether a move gives its user two stages or more in all, and has a stat left to raise.
func (f *fighter) gainsBy(m *move) bool {
	sum, room := 0, false
	for stat, change := range m.stages {
		sum += int(change)
		room = room || (change > 0 && f.stages[stat] < maxStage)
	}
	return m.target == atUser && sum >= 2 && room
}

// roughDamage is in no unit: it only ranks one Pokémon's moves.
func roughDamage(user, target *fighter, m *move) float64 {
	damage := float64(m.power) * target.types.multiplier(m.typ)
	if user.is(m.typ) {
		damage *= 1.5
	}
	if m.accuracy != 0 {
		damage *= float64(m.accuracy) / 100
	}
	if m.hits == twoToFive {
		damage *= 3.17
	} else {
		damage *= float64(max(1, m.hits))
	}
	if m.category == physical {
		return damage * user.roughStat(Attack) / target.roughStat(Defense)
	}
	return damage * user.roughStat(SpAttack) / target.roughStat(SpDefense)
}

// roughStat estimates a stat from the species. One of the baseline's quirks is that a stage of +1 doubles it.
func (f *fighter) roughStat(stat Stat) float64 {
	estimate := float64(2*baseStats(f.species.entry())[stat] + 36)
	stage := float64(f.stages[stat])
	if stage > 1 {
		return estimate * (2 + stage) / 2
	}
	return estimate * 2 / (2 - stage)
}
