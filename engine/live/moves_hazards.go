package live

var (
	everyHazard = []Condition{Spikes, ToxicSpikes, StealthRock, StickyWeb}
	everyScreen = []Condition{Reflect, LightScreen, AuroraVeil}
	everyVeil   = []Condition{Safeguard, Mist}
)

// hazardMoves lay, clear and swap what is on a side or on the field. One that only starts a condition needs no entry.
func hazardMoves() map[moveID]behaviour {
	return map[moveID]behaviour{
		moveStoneAxe:      leavesHazard(StealthRock),
		moveCeaselessEdge: leavesHazard(Spikes),
		moveAuroraVeil: {
			try:   func(s *sim, _ hit) outcome { return failsIf(s.activeWeather() != Snow) },
			fails: "it needs snow, and must not be up already",
		},
		// Its wind-up does nothing, but is all that Instruct repeats.
		moveChillyReception: {windUp: func(*sim, *pokemon) {}},

		moveRapidSpin:   {afterHit: spinFree, afterSubstitute: ifUserStands(spinFree)},
		moveMortalSpin:  {afterHit: spinFree, afterSubstitute: ifUserStands(spinFree)},
		moveDefog:       {do: defog, fails: "there is nothing to lower or clear"},
		moveTidyUp:      {do: tidyUp},
		moveCourtChange: {do: changeCourts, fails: "neither side has anything to swap"},

		moveBrickBreak:   {tryHit: shatterScreens},
		movePsychicFangs: {tryHit: shatterScreens},
		moveRagingBull:   {tryHit: shatterScreens, modify: takeTypeOfBreed},

		moveIceSpinner: {afterHit: tearUpTerrain, afterSubstitute: ifUserStands(tearUpTerrain)},
		moveSteelRoller: {
			try: func(s *sim, _ hit) outcome { return failsIf(s.terrain.id == NoCondition) },
			do: func(s *sim, h hit) outcome {
				tearUpTerrain(s, h)
				return worked
			},
			afterSubstitute: tearUpTerrain,
			fails:           "there is no terrain",
		},
	}
}

func ifUserStands(do moveAction) moveAction {
	return func(s *sim, h hit) {
		if h.user.hp > 0 {
			do(s, h)
		}
	}
}

// leavesHazard lays it on the foe's side, even if the move hit an ally.
func leavesHazard(hazard Condition) behaviour {
	lay := ifUserStands(func(s *sim, h hit) {
		if !h.sheerForced {
			s.give(s.at(h.user.side.Foe(), 0), hazard, h.cause())
		}
	})
	return behaviour{afterHit: lay, afterSubstitute: lay}
}

func spinFree(s *sim, h hit) {
	if h.sheerForced {
		return
	}
	s.removeVolatile(h.user, LeechSeed, h.cause())
	s.removeAllFromSide(h.user, everyHazard, h.cause())
	s.removeVolatile(h.user, Bound, h.cause())
}

// defog counts as having failed if all that it cleared was screens, veils or terrain.
func defog(s *sim, h hit) outcome {
	by := h.cause()
	lowered := (!h.target.has(Substitute) || h.infiltrates) && s.changeStages(h.target, stages{Evasion: -1}, by) == worked
	s.removeAllFromSide(h.target, everyScreen, by)
	s.removeAllFromSide(h.target, everyVeil, by)
	clearedTheirs := s.removeAllFromSide(h.target, everyHazard, by)
	clearedOwn := s.removeAllFromSide(h.user, everyHazard, by)
	s.endTerrain(by)
	return workedIf(lowered || clearedTheirs || clearedOwn)
}

func tidyUp(s *sim, h hit) outcome {
	by := h.cause()
	tidied := false
	for _, p := range s.actives() {
		tidied = s.removeVolatile(p, Substitute, by) || tidied
	}
	for _, p := range [...]*pokemon{h.user, s.at(h.user.side.Foe(), 0)} {
		tidied = s.removeAllFromSide(p, everyHazard, by) || tidied
	}
	raised := s.changeStages(h.user, stages{Attack: 1, Speed: 1}, by) == worked
	return workedIf(tidied || raised)
}

// changeCourts swaps all but the guards. Each condition keeps its layers and the turns that it has left.
func changeCourts(s *sim, h hit) outcome {
	by := h.cause()
	before := [...]conditionList{s.sides[0].conditions, s.sides[1].conditions}
	changesCourt := func(c memory) bool { return c.id != NoCondition && c.id != QuickGuard && c.id != WideGuard }
	swapped := false
	for who := range Nobody {
		for _, c := range before[who].all() {
			if changesCourt(c) {
				swapped = s.removeFromField(s.at(who, 0), c.id, by)
			}
		}
	}
	for who := range Nobody {
		for _, c := range before[who.Foe()].all() {
			if changesCourt(c) {
				s.noteBegan(s.at(who, 0), s.sides[who].conditions.add(c), by)
			}
		}
	}
	s.refreshField()
	return workedIf(swapped)
}

func shatterScreens(s *sim, h hit) outcome {
	s.removeAllFromSide(h.target, everyScreen, h.cause())
	return carryOn
}

func takeTypeOfBreed(_ *sim, h hit) {
	switch h.user.species {
	case speciesTaurosPaldeaCombat:
		h.typ = fighting
	case speciesTaurosPaldeaBlaze:
		h.typ = fire
	case speciesTaurosPaldeaAqua:
		h.typ = water
	default:
	}
}

func tearUpTerrain(s *sim, h hit) { s.endTerrain(h.cause()) }
