package live

// outlook is how the normal player values what is on the field, in bars of a foe's HP.
type outlook struct {
	who Side
	// patience is from 0 to 1, and says how far it expects to last long enough to use a gain in stages or Speed.
	patience float32
	// caution is from 0 to 1, and is low when HP that it regains would only be lost again.
	caution float32
}

const (
	knockoutWorth = 0.45
	offenseWorth  = 0.21 // a stage of the attacking stat that it uses
	defenseWorth  = 0.06
	outspeedWorth = 0.13 // for each pair in which its own is the faster
	heldItemWorth = 0.04
	revivalWorth  = 0.9
	pivotWorth    = 0.05
)

// conditionWorths is what a condition is worth to the Pokémon or the side that has it. That of a status or a volatile
// is at full HP, and that of a hazard is for each layer and each member on the bench.
var conditionWorths = [conditionCount]float32{
	Burn: -0.2, Freeze: -0.55, Paralysis: -0.25, Poison: -0.2, BadPoison: -0.35, Sleep: -0.55,

	StealthRock: -0.1, Spikes: -0.07, ToxicSpikes: -0.06, StickyWeb: -0.08,
	Reflect: 0.28, LightScreen: 0.28, AuroraVeil: 0.5, Tailwind: 0.12,
	Wish: 0.15, FutureAttack: -0.25, RevivalBlessing: revivalWorth,

	Substitute: 0.22, Confusion: -0.12, Flinch: -0.55, LeechSeed: -0.3, Curse: -0.4, Bound: -0.15, SaltCure: -0.25,
	Yawn: -0.3, Taunt: -0.08, Encore: -0.12, Disable: -0.08, Recharging: -0.25, FocusEnergy: 0.1,
}

func (o *outlook) worth(s *sim) float32 {
	worth := o.sideWorth(s, o.who) - o.sideWorth(s, o.who.Foe())
	foes := s.livingOn(o.who.Foe())
	var speeds [MaxPositions]int
	for i, foe := range foes {
		worth -= foeWorth(foe)
		speeds[i] = s.actionSpeed(foe)
	}
	// A foe that has fainted is outsped too, or knocking it out would look like a loss.
	pace := outspeedWorth * max(o.patience, float32(s.positions-1))
	for _, p := range s.livingOn(o.who) {
		speed := s.actionSpeed(p)
		for i := range s.positions {
			worth += pace * float32(count(i >= len(foes) || speed > speeds[i]))
		}
		worth += o.ownWorth(p)
	}
	return worth
}

func foeWorth(p *pokemon) float32 {
	worth := knockoutWorth + p.health()*(1+conditionsWorth(p)) + heldItemWorth*float32(count(p.item != noItem))
	if substitute := p.condition(Substitute); substitute != nil {
		worth += float32(substitute.amount) / float32(p.maxHP())
	}
	if p.dragged {
		return worth
	}
	return worth + stagesWorth(p)/2
}

// ownWorth counts the last of a Pokémon's HP for much more than the first, so that it heals only when it needs to.
func (o *outlook) ownWorth(p *pokemon) float32 {
	health := p.health()
	worth := knockoutWorth + o.caution*health*(1.6-0.7*health) + 0.5*conditionsWorth(p)
	if p.mustSwitch {
		worth += pivotWorth * (1 - o.patience)
	}
	return worth + o.patience*stagesWorth(p)
}

func conditionsWorth(p *pokemon) float32 {
	worth := conditionWorths[p.status]
	if p.status == Burn && p.betterAttack() == Attack {
		worth *= 2
	}
	for _, c := range p.conditions.all() {
		worth += conditionWorths[c.id]
	}
	return max(-0.9, worth)
}

// stagesWorth counts a fall for half as much as a rise, since leaving undoes it.
func stagesWorth(p *pokemon) float32 {
	if p.stages == (stages{}) {
		return 0
	}
	offense := stageValue(p.stages[p.betterAttack()])
	defense := stageValue(p.stages[Defense])
	if p.knows(moveBodyPress) {
		offense = max(offense, defense)
	}
	worth := offenseWorth*offense + defenseWorth*(defense+stageValue(p.stages[SpDefense]))
	return max(worth, worth/2)
}

func (o *outlook) sideWorth(s *sim, who Side) (worth float32) {
	sd := &s.sides[who]
	for _, c := range sd.conditions.all() {
		if c.id.IsHazard() {
			worth += conditionWorths[c.id] * float32(int(c.count)*s.bench(who).count())
		} else {
			worth += conditionWorths[c.id]
		}
	}
	for position := range s.positions {
		for _, c := range sd.spots[position].all() {
			worth += conditionWorths[c.id]
		}
	}
	return worth
}

// betterAttack is the higher of the two attacking stats before stages, and Attack if they are equal.
func (p *pokemon) betterAttack() Stat {
	if p.stats[SpAttack] > p.stats[Attack] {
		return SpAttack
	}
	return Attack
}

// stageValue gives less for each stage after the second.
func stageValue(stage int8) float32 { return stageValues[stage+maxStage] }

var stageValues = [...]float32{-3.3, -3.15, -3, -2.5, -2, -1, 0, 1, 2, 2.5, 3, 3.15, 3.3}
