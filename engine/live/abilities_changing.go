package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// moveChangingAbilities change what their bearer's moves are.
func moveChangingAbilities() map[abilityID]effect {
	return map[abilityID]effect{
		// Its type.
		abilityAerilate:    turnsNormalMovesInto(flying),
		abilityDragonize:   turnsNormalMovesInto(dragon),
		abilityGalvanize:   turnsNormalMovesInto(electric),
		abilityPixilate:    turnsNormalMovesInto(fairy),
		abilityRefrigerate: turnsNormalMovesInto(ice),
		abilityNormalize: shiftsMoveType(1, normal, func(_ *sim, _ *pokemon, h hit) bool {
			return h.id != moveHiddenPower && h.id != moveStruggle
		}),
		abilityLiquidVoice: {hooks: []hook{
			onMoveType(func(_ *sim, _ *pokemon, h hit) {
				if h.has(sound) {
					h.typ = water
				}
			}).ranked(-1),
		}},
		abilityLibero:  {hooks: []hook{onPrepare(takeTypeOfMove)}},
		abilityProtean: {hooks: []hook{onPrepare(takeTypeOfMove)}},

		// What it gets past.
		abilityMoldBreaker:   breaksThroughAbilities(),
		abilityTeravolt:      breaksThroughAbilities(),
		abilityTurboblaze:    breaksThroughAbilities(),
		abilityInfiltrator:   {hooks: []hook{onModifyMove(func(_ *sim, _ *pokemon, h hit) { h.infiltrates = true })}},
		abilityLongReach:     {hooks: []hook{onModifyMove(func(_ *sim, _ *pokemon, h hit) { h.flags &^= contact })}},
		abilityPropellerTail: keepsItsAim(),
		abilityStalwart:      keepsItsAim(),
		abilityPiercingDrill: {traits: piercesProtection},
		abilityUnseenFist: {traits: piercesProtection, hooks: []hook{
			onModifyMove(func(s *sim, _ *pokemon, h hit) {
				if h.has(contact) && !s.mechanics.unseenFistGrazes {
					h.flags &^= blockable
				}
			}),
		}},
		abilityScrappy:  {hooks: []hook{reachesGhosts(), resistsIntimidate()}},
		abilityMindsEye: {hooks: []hook{reachesGhosts(), seesPastEvasion(), keepsStages(Accuracy)}},

		// Its hits and added effects.
		abilityParentalBond: {hooks: []hook{onPrepare(strikeWithChild)}},
		abilitySkillLink: {hooks: []hook{
			onModifyMove(func(_ *sim, _ *pokemon, h hit) {
				if h.hits == twoToFive {
					h.hits = 5
				}
				h.flags &^= accuracyEachHit
			}),
		}},
		abilitySereneGrace: {hooks: []hook{onModifyMove(doubleAddedChances).ranked(-2)}},
		abilityStench:      mayCauseFlinching(),
		abilitySheerForce: {hooks: []hook{
			onModifyMove(dropAddedEffects),
			onPower(func(_ *sim, _ *pokemon, h hit) modifier {
				return when(h.sheerForced || h.has(suitsSheerForce), plus30)
			}).ranked(21),
		}},
	}
}

func turnsNormalMovesInto(t pokedex.Type) effect { return shiftsMoveType(-1, t, hitOfType(normal)) }

// shiftsMoveType gives some moves another type, and a fifth more power.
func shiftsMoveType(rank int, to pokedex.Type, applies hitTest) effect {
	return effect{hooks: []hook{
		onMoveType(func(s *sim, p *pokemon, h hit) {
			if applies(s, p, h) && !h.picksOwnType() {
				h.typ, h.typeShifted = to, true
			}
		}).ranked(rank),
		onPower(func(_ *sim, _ *pokemon, h hit) modifier { return when(h.typeShifted, plus20) }).ranked(23),
	}}
}

func (m *activeMove) picksOwnType() bool {
	switch m.id {
	case moveJudgment, moveMultiAttack, moveRevelationDance, moveTechnoBlast, moveTerrainPulse, moveWeatherBall:
		return true
	default:
		return m.id == moveTeraBlast && m.user.terastallized
	}
}

// takeTypeOfMove works once in each stay.
func takeTypeOfMove(s *sim, p *pokemon, h hit) {
	if p.abilityMemory.on || h.bounced || h.has(delayed|callsMove) || h.typ == typeless || p.isOnly(h.typ) {
		return
	}
	p.abilityMemory.on = s.setTypes(p, only(h.typ), p.byAbility())
}

func breaksThroughAbilities() effect {
	return effect{
		start: abilitySays("lets {its} moves ignore abilities"),
		hooks: []hook{onModifyMove(func(_ *sim, _ *pokemon, h hit) { h.flags |= ignoresAbility })},
	}
}

// keepsItsAim does not cover a move such as Counter, which can still be drawn away.
func keepsItsAim() effect {
	return effect{traits: aimsTrue, hooks: []hook{
		onModifyMove(func(_ *sim, _ *pokemon, h hit) {
			if h.activeMove.target != atAttacker {
				h.flags |= tracksTarget
			}
		}).ranked(1),
	}}
}

func reachesGhosts() hook {
	return onModifyMove(func(_ *sim, _ *pokemon, h hit) { h.hitsGhosts = true }).ranked(-5)
}

func seesPastEvasion() hook {
	return onModifyMove(func(_ *sim, _ *pokemon, h hit) { h.flags |= ignoresEvasion })
}

func strikeWithChild(_ *sim, _ *pokemon, h hit) {
	if !h.isStatus() && h.hits == 0 && !h.spread && !h.has(strikesOnce|charges|delayed) {
		h.hits, h.bonded = 2, true
	}
}

func doubleAddedChances(_ *sim, _ *pokemon, h hit) {
	for i := range h.added {
		h.added[i].chance *= 2
	}
	h.onUserChance *= 2
}

// mayCauseFlinching gives a chance of flinching to the attacks that have none.
func mayCauseFlinching() effect {
	return effect{hooks: []hook{onModifyMove(func(_ *sim, _ *pokemon, h hit) {
		flinches := func(e addedEffect) bool { return e.onTarget.gives == Flinch }
		if !h.isStatus() && !slices.ContainsFunc(h.added[:], flinches) {
			h.added.add(addedEffect{chance: 10, onTarget: payload{gives: Flinch}})
		}
	}).ranked(-1)}}
}

func dropAddedEffects(_ *sim, _ *pokemon, h hit) {
	if h.added[0].chance > 0 && !h.has(suitsSheerForce) {
		h.added, h.sheerForced = addedEffects{}, true
	}
}
