package live

import "math/bits"

// What things are worth to the search, in full bars of HP.
const (
	standingWorth = 0.7  // a Pokémon that has not fainted, besides its HP
	stageWorth    = 0.12 // the first stage of the attacking stat, at half HP
	teraWorth     = 0.1  // Tera that is still to use, for each Pokémon standing up to four

	// A stage of Speed or of a defense is worth this share of a stage of the attacking stat.
	speedStageShare   = 0.8
	defenseStageShare = 0.5

	// winWorth comes on top of the winner's lead.
	winWorth = 1.0
	// delayCost is taken from a win for each turn that it takes, so that the player does not toy with a beaten foe.
	delayCost = 0.02
	// clearGain is the gain that scores 0.75, halfway from no change to the best.
	clearGain = 2.0
)

// lastingWorths is what each condition is worth to whoever has it. That of a status is a share of the Pokémon's HP,
// that of a hazard is for each layer and each Pokémon on the bench, and that of a screen is for each turn left.
var lastingWorths = [conditionCount]float32{
	Burn: -0.2, Freeze: -0.4, Paralysis: -0.25, Poison: -0.12, BadPoison: -0.22, Sleep: -0.3,

	StealthRock: -0.1, Spikes: -0.065, ToxicSpikes: -0.055, StickyWeb: -0.07,
	Reflect: 0.04, LightScreen: 0.04, AuroraVeil: 0.08, Tailwind: 0.07,
	Wish: 0.15, FutureAttack: -0.25, HealingWish: 0.4, LunarDance: 0.4,

	Substitute: 0.35, LeechSeed: -0.2, Confusion: -0.1, SaltCure: -0.2, Curse: -0.3, Yawn: -0.15, Recharging: -0.25,
}

// score rates a state that has come from the scenario's start, from 0 to 1 for one side.
func (sc *scenario) score(s *state, who Side) float32 {
	lead := s.lead(who)
	switch {
	case !s.over:
	case s.winner == who:
		lead += winWorth - delayCost*float32(s.turn-sc.turn)
	case s.winner == who.Foe():
		lead -= winWorth
	default:
		lead = 0
	}
	// Counting only half of the lead at the start keeps choices apart in a lopsided battle, and still leaves the side
	// that is ahead careful and the one that is behind bold.
	gain := lead - sc.startLead[who]/2
	return 0.5 + 0.5*gain/(clearGain+max(gain, -gain))
}

// lead is how far a side is ahead.
func (s *state) lead(who Side) float32 { return s.worthOf(who) - s.worthOf(who.Foe()) }

// worthOf adds up a side's Pokémon, its screens and its Tera, less the hazards that await its bench.
func (s *state) worthOf(who Side) (worth float32) {
	sd := &s.sides[who]
	var hazards float32
	for _, c := range sd.conditions.all() {
		if c.id.IsHazard() {
			hazards += lastingWorths[c.id] * float32(c.count)
		} else {
			worth += lastingWorths[c.id] * float32(c.turns)
		}
	}
	if !sd.usedTera && sd.standing != 0 {
		worth += teraWorth * float32(min(4, sd.standing.count()))
	}
	for left := sd.standing; left != 0; left &= left - 1 {
		p := s.member(who, bits.TrailingZeros8(uint8(left)))
		health := p.health()
		worth += standingWorth + health*(1+p.statusWorth())
		if p.active {
			worth += p.worthWhileOut(health) + s.spotOf(p).worth()
		} else if !p.item.is(ignoresHazards) {
			worth += hazards
		}
	}
	return worth
}

// statusWorth knows of the abilities that thrive on a status.
func (p *pokemon) statusWorth() float32 {
	if p.status != Sleep && (p.ability == abilityGuts || p.ability == abilityPoisonHeal || p.ability == abilityMagicGuard) {
		return 0
	}
	return lastingWorths[p.status]
}

// worthWhileOut is the worth of what a Pokémon would lose by leaving. Stages count for more with the HP to use them.
func (p *pokemon) worthWhileOut(health float32) float32 {
	offense := stageValue(p.stages[p.betterAttack()])
	speed := stageValue(min(2, p.stages[Speed]))
	defense := stageValue(p.stages[Defense]) + stageValue(p.stages[SpDefense])
	return stageWorth*(offense+speedStageShare*speed+defenseStageShare*defense)*(0.5+health) + p.conditions.worth()
}

func (l *conditionList) worth() (worth float32) {
	for _, c := range l.all() {
		worth += lastingWorths[c.id]
	}
	return worth
}
