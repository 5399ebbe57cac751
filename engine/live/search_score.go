package live

import "math/bits"

var (
	standingWorth = 0.4
	stageWorth    = 0.12
	hazardWorth   = 0.08
	statusWorth   = 1.0
	scoreSpread   = 2.0
	duelWorth     = 0.0
	activeDuel    = 0.0
	winBonus      = 1.0
)

// lead is how far a side is ahead, in full bars of HP.
func (w *world) lead(s *state, who Side) float64 {
	lead := s.sides[who].worth() - s.sides[who.Foe()].worth()
	if s.over {
		switch s.winner {
		case who:
			return lead + winBonus
		case who.Foe():
			return lead - winBonus
		}
		return 0
	}
	if activeDuel != 0 && s.sides[0].active.hp > 0 && s.sides[1].active.hp > 0 {
		lead += activeDuel * float64(w.duel(s, who, int(s.fighter(who).slot), int(s.fighter(who.Foe()).slot)))
	}
	if duelWorth != 0 {
		var sum float32
		own, foes := s.sides[who].standing, s.sides[who.Foe()].standing
		for a := own; a != 0; a &= a - 1 {
			for b := foes; b != 0; b &= b - 1 {
				sum += w.duel(s, who, bits.TrailingZeros8(a), bits.TrailingZeros8(b))
			}
		}
		lead += duelWorth * float64(sum) * 2 / float64(bits.OnesCount8(own)+bits.OnesCount8(foes))
	}
	return lead
}

var statusCosts = [...]float64{Burn: 0.2, Freeze: 0.4, Paralysis: 0.25, Poison: 0.12, BadPoison: 0.22, Sleep: 0.3}

func (sd *side) worth() float64 {
	up := &sd.conditions
	hazards := hazardWorth * (1.3*float64(up[StealthRock]) + 0.8*float64(up[Spikes]) + 0.7*float64(up[ToxicSpikes]) + 0.9*float64(up[StickyWeb]))
	worth := 0.04 * float64(up[Reflect]+up[LightScreen]+2*up[AuroraVeil])
	for left := sd.standing; left != 0; left &= left - 1 {
		slot := bits.TrailingZeros8(left)
		p := sd.member(slot)
		health := float64(p.hp) / float64(p.maxHP())
		worth += standingWorth + health*(1-statusWorth*statusCosts[p.status])
		if slot == int(sd.active.slot) {
			worth += sd.active.worth(health)
		} else if !p.heldItem().ignoresHazards {
			worth -= hazards
		}
	}
	return worth
}

func (f *fighter) worth(health float64) float64 {
	attack := Attack
	if f.stats[SpAttack] > f.stats[Attack] {
		attack = SpAttack
	}
	stages := stageValue(f.stages[attack]) + 0.8*stageValue(min(2, f.stages[Speed])) + 0.5*(stageValue(f.stages[Defense])+stageValue(f.stages[SpDefense]))
	worth := stageWorth * stages * (0.5 + health)
	worth += 0.35*float64(count(f.substitute > 0)) - 0.2*float64(count(f.seeded)) - 0.1*float64(count(f.confusionTurns > 0))
	return worth
}

func stageValue(stage int8) float64 {
	return [...]float64{-3.3, -3.15, -3, -2.5, -2, -1, 0, 1, 2, 2.5, 3, 3.15, 3.3}[stage+maxStage]
}
