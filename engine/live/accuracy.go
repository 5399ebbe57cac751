package live

import "math"

// accurate draws whether the move hits.
func (s *sim) accurate(user, target *fighter) bool {
	return s.chance(drawAccuracy, s.hitChance(user, target), 100)
}

// hitChance is in percent, and may be over 100.
func (s *sim) hitChance(user, target *fighter) int {
	if s.cannotMiss(user, target) {
		return 100
	}
	accuracy := s.move.accuracy
	if s.move.category == statusMove && s.abilityOf(target).blursStatusMoves {
		accuracy = 50
	}
	accuracy = s.accuracyModifier(user, target).apply(accuracy)

	aim, dodge := s.accuracyStages(user, target)
	switch stage := int(clampStage(aim - dodge)); {
	case stage > 0:
		accuracy = accuracy * (3 + stage) / 3
	case stage < 0:
		accuracy = accuracy * 3 / (3 - stage)
	}
	return accuracy
}

// accurateAgain draws whether a later hit of a move such as Triple Axel lands. Showdown reckons these differently
// from the first: each stage by itself, without rounding, and with modifiers only if the result is a whole number.
func (s *sim) accurateAgain(user, target *fighter) bool {
	if s.cannotMiss(user, target) {
		return true
	}
	accuracy := float64(s.move.accuracy)
	aim, dodge := s.accuracyStages(user, target)
	for _, stage := range [2]int8{aim, -dodge} {
		if stage > 0 {
			accuracy *= float64(3+stage) / 3
		} else {
			accuracy /= float64(3-stage) / 3
		}
	}
	if accuracy == math.Floor(accuracy) {
		accuracy = float64(s.accuracyModifier(user, target).apply(int(accuracy)))
	}
	return s.chance(drawAccuracy, int(math.Ceil(accuracy*1000)), 100*1000)
}

func (s *sim) cannotMiss(user, target *fighter) bool {
	return s.move.accuracy == 0 || user.fieldAbility().alwaysHits || target.fieldAbility().alwaysHits
}

func (s *sim) accuracyModifier(user, target *fighter) modifier {
	mod := s.chain(unchanged, user.ownAbility().accuracy, user)
	mod = s.chain(mod, s.abilityOf(target).accuracyAgainst, target)
	return s.chain(mod, user.heldItem().accuracy, user)
}

// accuracyStages returns the user's accuracy and the target's evasion, as far as they count.
func (s *sim) accuracyStages(user, target *fighter) (aim, dodge int8) {
	aim = user.stages[Accuracy]
	if aim != 0 && s.abilityOf(target).ignoresStages {
		aim = 0
	}
	dodge = target.stages[Evasion]
	if dodge != 0 && (s.move.has(ignoresEvasion) || user.fieldAbility().ignoresStages) {
		dodge = 0
	}
	return aim, dodge
}
