package live

import "slices"

// hazardMoves lay entry hazards, or clear them.
var hazardMoves = []move{
	{
		name: "Stealth Rock", typ: rock, target: atFoeSide, pp: 20,
		do: lays(StealthRock),
	},
	{
		name: "Spikes", typ: ground, target: atFoeSide, pp: 20,
		do: lays(Spikes),
	},
	{
		name: "Toxic Spikes", typ: poison, target: atFoeSide, pp: 20,
		do: lays(ToxicSpikes),
	},
	{
		name: "Sticky Web", typ: bug, target: atFoeSide, pp: 20, flags: ignoresPressure,
		do: lays(StickyWeb),
	},
	{
		name: "Ceaseless Edge", typ: dark, category: physical, power: 65, accuracy: 90, pp: 15,
		flags: contact | slicing, added: []addedEffect{{}},
		afterHit: leaves(Spikes),
	},
	{
		name: "Stone Axe", typ: rock, category: physical, power: 65, accuracy: 90, pp: 15,
		flags: contact | slicing, added: []addedEffect{{}},
		afterHit: leaves(StealthRock),
	},
	{
		name: "Rapid Spin", typ: normal, category: physical, power: 50, accuracy: 100, pp: 40,
		flags: contact, added: []addedEffect{{chance: 100, user: stages{Speed: 1}}},
		afterHit: func(s *sim, f *fighter) {
			if s.move.has(sheerForced) {
				return
			}
			if f.seeded {
				f.seeded = false
				s.noteCondition(Ended, f, LeechSeed, s.byMove())
			}
			s.clearHazards(f)
		},
	},
	{
		name: "Defog", typ: flying, pp: 15, flags: ignoresSubstitute,
		do: func(s *sim, f *fighter) bool {
			foe := s.foeOf(f)
			// The wind passes any substitute, but only Infiltrator gets the drop in evasion past one.
			if foe.substitute == 0 || s.move.has(ignoresScreens) {
				s.changeStages(foe, stages{Evasion: -1}, s.byMove())
			} else {
				s.noteStat(StatKept, foe, Evasion, 0, foe.byOwn(Substitute))
			}
			s.breakScreens(foe)
			s.clearHazards(foe)
			s.clearHazards(f)
			s.endTerrain(s.byMove())
			return true
		},
	},
}

// hazardRules says how many layers of each hazard there can be, and what they do to a newcomer.
var hazardRules = [...]struct {
	maxLayers uint8
	strike    hook
}{
	StealthRock: {1, func(s *sim, f *fighter) {
		if !f.heldItem().ignoresHazards {
			s.hurt(f, f.share(32>>(2+f.types.doublings(rock))), f.byFoes(StealthRock))
		}
	}},
	Spikes: {3, func(s *sim, f *fighter) {
		if s.treads(f) {
			layers := s.sideOf(f).conditions[Spikes]
			s.hurt(f, f.share([...]int{1: 8, 2: 6, 3: 4}[layers]), f.byFoes(Spikes))
		}
	}},
	ToxicSpikes: {2, func(s *sim, f *fighter) {
		switch {
		case f.is(poison) && s.grounded(f):
			s.removeHazard(f, ToxicSpikes, cause{})
		case !s.treads(f):
		case s.sideOf(f).conditions[ToxicSpikes] == 1:
			s.inflict(f, Poison, f.byFoes(ToxicSpikes))
		default:
			s.inflict(f, BadPoison, f.byFoes(ToxicSpikes))
		}
	}},
	StickyWeb: {1, func(s *sim, f *fighter) {
		if s.treads(f) {
			s.changeStages(f, stages{Speed: -1}, f.byFoes(StickyWeb))
		}
	}},
}

// treads reports whether hazards on the ground affect a fighter.
func (s *sim) treads(f *fighter) bool { return s.grounded(f) && !f.heldItem().ignoresHazards }

func lays(hazard Condition) question {
	return func(s *sim, f *fighter) bool { return s.layHazard(s.foeOf(f), hazard, s.byMove()) }
}

// leaves lays a hazard after a hit. That counts as an added effect, which the move's empty one stands for.
func leaves(hazard Condition) hook {
	return func(s *sim, f *fighter) {
		if !s.move.has(sheerForced) {
			s.layHazard(s.foeOf(f), hazard, s.byMove())
		}
	}
}

// layHazard adds a layer on a fighter's side, and reports whether there was room for one.
func (s *sim) layHazard(f *fighter, hazard Condition, by cause) bool {
	sd := s.sideOf(f)
	layers := &sd.conditions[hazard]
	if *layers == hazardRules[hazard].maxLayers {
		return false
	}
	if *layers == 0 {
		sd.hazards[slices.Index(sd.hazards[:], NoCondition)] = hazard
	}
	*layers++
	if s.log != nil {
		event := s.record(Began, f, by)
		event.Condition = hazard
		event.Amount = int(*layers)
	}
	return true
}

func (s *sim) removeHazard(f *fighter, hazard Condition, by cause) {
	sd := s.sideOf(f)
	sd.conditions[hazard] = 0
	// DeleteFunc closes the gap and zeroes the end of the array.
	_ = slices.DeleteFunc(sd.hazards[:], func(c Condition) bool { return c == hazard })
	s.noteCondition(Ended, f, hazard, by)
}

func (s *sim) clearHazards(f *fighter) {
	for _, hazard := range s.sideOf(f).hazards {
		if hazard != NoCondition {
			s.removeHazard(f, hazard, s.byMove())
		}
	}
}
