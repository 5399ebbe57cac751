package live

import "github.com/pokebot/pokebot/engine/pokedex"

// Hints is what a good player could work out from all that one side has been shown. It is about the two Pokémon that
// are out, as they stand: the foe may yet switch, or move first and stop a move.
//
// A foe is taken to have one of its species' abilities, and any item, until it shows otherwise. Every Range covers all
// of those.
type Hints struct {
	// Moves has an entry for each move of the side's active Pokémon, by slot, whether or not it can be chosen.
	Moves []MoveHint
	Speed SpeedHint
	// FoeAbilities names those that the foe may have. It has one name if that is certain, and none if it has none.
	// Among several, "no ability" stands for those that are not in live battles.
	FoeAbilities []string
	// Timers lists the field's, then side 0's, then side 1's.
	Timers []Timer
}

// Range is the least and the most that a figure can be. They are equal if it is known.
type Range struct{ Min, Max int }

// Verdict says whether a move can work.
type Verdict uint8

// The verdicts.
const (
	Works         Verdict = iota // nothing that is known stops it, though it may miss or depend on the foe's choice
	MayNotWork                   // an ability that the foe may have would stop it
	NoEffect                     // it cannot work
	NeedsFoeFirst                // it would fail as things stand, but the foe may move first and change that
)

// FailsAsThingsStand reports whether the move would fail if it were used before the foe did anything.
func (v Verdict) FailsAsThingsStand() bool { return v == NoEffect || v == NeedsFoeFirst }

// MoveHint is how one move would fare now.
type MoveHint struct {
	Name string
	// Type is what it would be if used now.
	Type     pokedex.Type
	Damaging bool
	// Priority is above 0 for a move that goes before others whatever the Speed, and below 0 for one that goes after.
	Priority int

	Verdict Verdict
	// Failure is the event that would tell of its failing, unless the verdict is Works. commentary.Reason words it.
	Failure Event
	// StoppedBy names the possible abilities that would stop it, if nothing that is certain does.
	StoppedBy []string

	// Multiplier is the type chart's, from 0.25 to 4. It is 0 if the move would fail as things stand, and otherwise 1
	// for a status move or one of fixed damage.
	Multiplier float64
	// Power is that of one hit. It is zero for a status move or one of fixed damage.
	Power Range
	// Accuracy is the chance in percent that it hits, which is 100 if it cannot miss.
	Accuracy Range
	// Damage is the percentage of its full HP that the foe would lose, if the move works and no hit is critical by
	// chance. It is never more than the foe has left, so a knockout is certain if Min is the foe's Percent.
	Damage Range
	// HitsSubstitute means that a substitute would take the hit. Damage is then what the move would do without one.
	HitsSubstitute bool
}

// Order says who goes first when both use moves of the same priority.
type Order uint8

// The orders. The zero value is that of empty Hints.
const (
	YouFirst    Order = iota + 1
	FoeFirst          // whatever it has not shown
	SpeedTie          // it is drawn each turn
	EitherFirst       // it depends on what the foe has not shown
)

// SpeedHint compares the two Pokémon's Speed, with stages, status, abilities and items.
type SpeedHint struct {
	Order Order
	Own   int
	Foe   Range
	// DependsOn names the unshown abilities and items that would change the order, if it is EitherFirst. Without
	// them, the foe's Speed is Foe.Min.
	DependsOn []string
	// Changes lists what is known to change either Speed, one's own first.
	Changes []SpeedChange
}

// SpeedChange is one thing that makes a side's Pokémon faster or slower.
type SpeedChange struct {
	Side Side
	// Name is such as "paralysis", "Choice Scarf", "Swift Swim" or "+2 Speed".
	Name   string
	Faster bool
}

// Timer is something that will run out.
type Timer struct {
	// Side is whose side or active Pokémon has it, or Nobody for the weather and the terrain.
	Side      Side
	Condition Condition
	// Turns counts the turn that is being chosen. For sleep and confusion it counts the Pokémon's tries at a move that
	// are still to be affected, so 0 means that it is over by the next.
	Turns Range
}

// Hints returns what a side could work out now. It depends on nothing that is hidden from that side, and changes
// nothing. It is empty for Nobody and once the battle is over, and has only Timers while a fainted Pokémon is out.
func (b *Battle) Hints(side Side) Hints {
	if side >= Nobody || b.sim.over {
		return Hints{}
	}
	st := seatWithoutRentals(b, side)
	hints := Hints{Timers: st.timers()}
	own := b.sim.fighter(side)
	if own.fainted || b.sim.foeOf(own).fainted {
		return hints
	}

	t := newTrial(st)
	hints.Speed = t.speedHint()
	hints.Moves = make([]MoveHint, 0, MaxMoves)
	for _, id := range own.moves {
		if id != noMove {
			hints.Moves = append(hints.Moves, t.moveHint(id))
		}
	}
	if len(t.abilities) > 1 || t.abilities[0] != noAbility {
		hints.FoeAbilities = abilityNames(t.abilities)
	}
	return hints
}

// emptyRange holds nothing, until it is widened.
var emptyRange = Range{Min: 1, Max: 0}

func exactly(n int) Range { return Range{n, n} }

func (r *Range) widen(n int) {
	if *r == emptyRange {
		*r = exactly(n)
	}
	*r = Range{min(r.Min, n), max(r.Max, n)}
}
