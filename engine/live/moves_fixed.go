package live

// fixedDamageMoves are those whose damage is not simply the formula's.
func fixedDamageMoves() map[moveID]behaviour {
	byLevel := behaviour{fixedDamage: func(_ *sim, h hit) int { return h.user.level }}
	halving := behaviour{fixedDamage: func(_ *sim, h hit) int { return max(1, h.target.hp/2) }}
	repaying := behaviour{
		aimsAt:      whereLastBlowCameFrom,
		try:         func(_ *sim, h hit) outcome { return failsIf(!h.user.blows[0].thisTurn) },
		fixedDamage: func(_ *sim, h hit) int { return max(1, int(h.user.blows[0].damage)*3/2) },
		fails:       "it has no hit to return",
	}
	return map[moveID]behaviour{
		moveNightShade:     byLevel,
		moveSeismicToss:    byLevel,
		moveNaturesMadness: halving,
		moveRuination:      halving,
		moveSuperFang:      halving,
		moveComeuppance:    repaying,
		moveMetalBurst:     repaying,
		moveFalseSwipe:     {leavesOneHP: true, fails: "the target is on 1 HP already"},
		moveHoldBack:       {leavesOneHP: true, fails: "the target is on 1 HP already"},
		moveEndeavor: {
			spares:      func(_ *sim, h hit) bool { return h.user.hp >= h.target.hp },
			fixedDamage: func(_ *sim, h hit) int { return h.target.hp - h.user.hp },
			words:       words{Unaffected: "needs a target that has more HP"},
		},
		moveFinalGambit: {fixedDamage: func(s *sim, h hit) int { return s.loseHP(h.user, h.user.hp, h.cause()) }},
	}
}

// repaysHalfPoint reports whether the damage was rounded down. Showdown does not round it against a substitute.
func (h hit) repaysHalfPoint() bool {
	return (h.id == moveMetalBurst || h.id == moveComeuppance) && h.user.blows[0].damage%2 == 1
}

func whereLastBlowCameFrom(s *sim, h hit) *pokemon {
	if last := h.user.blows[0]; last.from != 0 {
		return s.at(h.user.side.Foe(), int(last.position))
	}
	return nil
}
