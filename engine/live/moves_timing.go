package live

// timingMoves depend on who has moved, and how.
var timingMoves = []move{
	{
		name: "Sucker Punch", typ: dark, category: physical, power: 70, accuracy: 100, pp: 5, priority: 1,
		flags: contact,
		fails: foeIsNotAttacking,
	},
	{
		name: "Thunderclap", typ: electric, category: special, power: 70, accuracy: 100, pp: 5, priority: 1,
		fails: foeIsNotAttacking,
	},
	{
		name: "Fake Out", typ: normal, category: physical, power: 40, accuracy: 100, pp: 10, priority: 3,
		flags: contact, added: []addedEffect{{chance: 100, inflicts: Flinch}},
		fails: hasMovedBefore,
	},
	{
		name: "First Impression", typ: bug, category: physical, power: 90, accuracy: 100, pp: 10, priority: 2,
		flags: contact,
		fails: hasMovedBefore,
	},
	{
		name: "Avalanche", typ: ice, category: physical, power: 60, accuracy: 100, pp: 10, priority: -4,
		flags: contact,
		basePower: doubledIf(func(s *sim, f *fighter) bool {
			struck := f.thisTurn.struck
			return struck.damage > 0 && struck.fromSlot == s.foeOf(f).slot
		}),
	},
	{
		name: "Counter", typ: fighting, category: physical, accuracy: 100, pp: 20, priority: -5, flags: contact,
		fails: notStruckBy(physical), fixedDamage: twiceTheBlow,
	},
	{
		name: "Mirror Coat", typ: psychic, category: special, accuracy: 100, pp: 20, priority: -5,
		fails: notStruckBy(special), fixedDamage: twiceTheBlow,
	},
}

func foeIsNotAttacking(s *sim, f *fighter) bool {
	return moves[s.sides[f.side.Foe()].pending].category == statusMove
}

func hasMovedBefore(_ *sim, f *fighter) bool { return f.movesTried > 1 }

// notStruckBy also fails a move that an Encore forced in mid-turn, since its user was not braced for the blow.
func notStruckBy(c category) question {
	return func(s *sim, f *fighter) bool { return f.thisTurn.struck.category != c || s.move.chosen != s.move.id }
}

func twiceTheBlow(_ *sim, f *fighter) int { return max(1, 2*f.thisTurn.struck.damage) }
