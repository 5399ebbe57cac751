package live

import (
	"math"
	"math/bits"
)

// What things are worth to the search, in full bars of HP.
const (
	standingWorth   = 0.7  // a Pokémon that has not fainted, besides its HP
	stageWorth      = 0.12 // the first stage of the attacking stat, at half HP
	screenWorth     = 0.04 // each turn left of Reflect or Light Screen
	substituteWorth = 0.35
	leechSeedCost   = 0.2
	confusionCost   = 0.1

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

// statusCosts is the share of a Pokémon's HP that each status is as bad as losing.
var statusCosts = [...]float64{Burn: 0.2, Freeze: 0.4, Paralysis: 0.25, Poison: 0.12, BadPoison: 0.22, Sleep: 0.3}

// hazardCosts is what each layer costs for each Pokémon on the bench.
var hazardCosts = [...]float64{StealthRock: 0.1, Spikes: 0.065, ToxicSpikes: 0.055, StickyWeb: 0.07}

// score rates a state that has come from the world's start, from 0 to 1 for one side.
func (w *world) score(s *state, who Side) float64 {
	lead := s.lead(who)
	switch {
	case !s.over:
	case s.winner == who:
		lead += winWorth - delayCost*float64(s.turn-w.start.turn)
	case s.winner == who.Foe():
		lead -= winWorth
	default:
		lead = 0
	}
	// Counting only half of the lead at the start keeps choices apart in a lopsided battle, and still leaves the side
	// that is ahead careful and the one that is behind bold.
	gain := lead - w.startLead[who]/2
	return 0.5 + 0.5*gain/(clearGain+math.Abs(gain))
}

// lead is how far a side is ahead.
func (s *state) lead(who Side) float64 { return s.sides[who].worth() - s.sides[who.Foe()].worth() }

// worth adds up a side's Pokémon and screens, less the hazards that await its bench.
func (sd *side) worth() float64 {
	up := &sd.conditions
	worth := screenWorth * float64(up[Reflect]+up[LightScreen]+2*up[AuroraVeil])
	var hazards float64
	for hazard := StealthRock; hazard <= StickyWeb; hazard++ {
		hazards += hazardCosts[hazard] * float64(up[hazard])
	}

	for left := sd.standing; left != 0; left &= left - 1 {
		slot := bits.TrailingZeros8(left)
		p := sd.member(slot)
		health := float64(p.hp) / float64(p.maxHP())
		worth += standingWorth + health*(1-statusCosts[p.status])
		if slot == int(sd.active.slot) {
			worth += sd.active.worthWhileOut(health)
		} else if !p.heldItem().ignoresHazards {
			worth -= hazards
		}
	}
	return worth
}

// worthWhileOut is the worth of what a fighter would lose by leaving. Stages count for more with the HP to use them.
func (f *fighter) worthWhileOut(health float64) float64 {
	offense := stageValue(f.stages[f.betterAttack()])
	speed := stageValue(min(2, f.stages[Speed]))
	defense := stageValue(f.stages[Defense]) + stageValue(f.stages[SpDefense])
	worth := stageWorth * (offense + speedStageShare*speed + defenseStageShare*defense) * (0.5 + health)
	if f.substitute > 0 {
		worth += substituteWorth
	}
	if f.seeded {
		worth -= leechSeedCost
	}
	if f.confusionTurns > 0 {
		worth -= confusionCost
	}
	return worth
}

// stageValue gives less for each stage after the second.
func stageValue(stage int8) float64 { return stageValues[stage+maxStage] }

var stageValues = [...]float64{-3.3, -3.15, -3, -2.5, -2, -1, 0, 1, 2, 2.5, 3, 3.15, 3.3}
