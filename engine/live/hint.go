package live

import "github.com/pokebot/pokebot/engine/pokedex"

// Hints is what a good player could work out from all that one side has been shown. It is about the Pokémon that are
// out, as they stand and as they look: a foe may yet switch, Terastallize, move first, or turn out to be an Illusion.
//
// A foe is taken to have one of its species' abilities until it shows otherwise, and a rental's training and item.
// Under rules with team preview it may have any training, and any item that does not hamper it. Every Range covers all
// of those.
type Hints struct {
	// Own has an entry for each of the side's positions, and Foes for each of the other's. In singles that is one.
	Own  []OwnHints
	Foes []FoeHints
	// Timers lists the field's, then side 0's, then side 1's.
	Timers []Timer
}

// OwnHints is about one of the side's own Pokémon. It is empty if that has fainted, or if every foe that is out has.
type OwnHints struct {
	// Moves has an entry for each move by slot, whether or not it can be chosen. Each has a hint for every Pokémon that
	// the move can be aimed at or would hit, the foes first. In singles that is always one.
	Moves [][]MoveHint
	// Speed has an entry for each of the foe's positions. That of a fainted foe is empty.
	Speed []SpeedHint
}

// FoeHints is about one of the foe's Pokémon. It is empty if that has fainted.
type FoeHints struct {
	// Abilities names those that it may have. It has one name if that is certain, and none if it has none.
	Abilities []string
}

// Range is the least and the most that a figure can be. They are equal if it is known.
type Range struct{ Min, Max int }

// Verdict says whether a move can work.
type Verdict uint8

// The verdicts.
const (
	Works         Verdict = iota // nothing that is known stops it, though it may miss or depend on the foe's choice
	MayNotWork                   // an ability that a foe may have would stop it
	NoEffect                     // it cannot work
	NeedsFoeFirst                // it would fail as things stand, but another may move first and change that
)

// FailsAsThingsStand reports whether the move would fail if it were used before anyone did anything.
func (v Verdict) FailsAsThingsStand() bool { return v == NoEffect || v == NeedsFoeFirst }

// MoveHint is how one move would fare now against one target.
type MoveHint struct {
	Name string
	// Target is the Pokémon that the hint is about, in singles too. It is NoTarget for a move that acts on its user
	// alone, on a side or on the field. Spread means that the move hits all of its targets at once.
	Target Target
	Spread bool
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

	// Multiplier is the type chart's, from 0.125 to 8. It is 0 if the move would fail as things stand, and otherwise 1
	// for a status move or one of fixed damage.
	Multiplier float64
	// Power is that of one hit. It is zero for a status move or one of fixed damage.
	Power Range
	// Accuracy is the chance in percent that it hits, which is 100 if it cannot miss.
	Accuracy Range
	// Damage is the percentage of its full HP that the target would lose, if the move works and no hit is critical by
	// chance. It is never more than the target has left, so a knockout is certain if Min is the target's Percent.
	Damage Range
	// HitsSubstitute means that a substitute would take the hit. Damage is then what the move would do without one.
	HitsSubstitute bool
}

// Order says who goes first when both use moves of the same priority.
type Order uint8

// The orders. The zero value is that of an empty SpeedHint.
const (
	YouFirst    Order = iota + 1
	FoeFirst          // whatever it has not shown
	SpeedTie          // it is drawn each turn
	EitherFirst       // it depends on what the foe has not shown
)

// SpeedHint compares two Pokémon's Speed, with stages, status, abilities, items, Tailwind and Trick Room.
type SpeedHint struct {
	Order Order
	// Usual is the order if the foe hides no ability or item that changes it. It is EitherFirst only if the foe's
	// training decides.
	Usual Order
	// DependsOn names what the foe may have that would make the order other than Usual: abilities, items, and
	// "exactly your Speed".
	DependsOn []string
	// Own is 0 if it comes from a built foe's Speed, as after Transform.
	Own int
	Foe Range
	// TrickRoom means that the slower goes first. Order and Usual allow for it.
	TrickRoom bool
	// Changes lists what is known to change either Speed, one's own first.
	Changes []SpeedChange
}

// SpeedChange is one thing that makes a side's Pokémon faster or slower.
type SpeedChange struct {
	Side Side
	// Name is such as "paralysis", "Choice Scarf", "Swift Swim", "Tailwind" or "+2 Speed".
	Name   string
	Faster bool
}

// Timer is something that will run out.
type Timer struct {
	// Side is whose side or Pokémon has it, or Nobody for the whole field.
	Side Side
	// Position is that of the Pokémon that has it or that it waits for, or NoPosition for a side's or the field's.
	Position  int
	Condition Condition
	// Turns counts the turn that is being chosen. For sleep and confusion it counts the Pokémon's tries at a move that
	// are still to be affected, so 0 means that it is over by the next.
	Turns Range
}

// NoPosition is the Position of a Timer that is not about one Pokémon.
const NoPosition = -1

// Hints returns what a side could work out now. It depends on nothing that is hidden from that side, and changes
// nothing. It is empty for Nobody, at team preview and once the battle is over.
func (b *Battle) Hints(side Side) Hints { return b.HintsWith(side, Wait) }

// HintsWith is [Battle.Hints] as they would be after the Tera and Mega Evolution of a choice, where those are allowed.
// The rest of the choice is ignored, so Wait.WithTera() will do, or in doubles Both(Wait, Wait.WithMega()).
func (b *Battle) HintsWith(side Side, armed Choice) Hints {
	if side >= Nobody || b.sim.over || b.sim.asking == askingPreview {
		return Hints{}
	}
	t := newTrial(newSeat(b, side), armed)
	defer spareTrials.Put(t)
	positions := t.known.positions
	hints := Hints{Own: make([]OwnHints, positions), Foes: make([]FoeHints, positions), Timers: t.timers()}
	for _, foe := range t.known.livingOn(side.Foe()) {
		hints.Foes[foe.position].Abilities = abilityNames(t.foes[foe.position].abilities)
	}
	for _, own := range t.known.livingOn(side) {
		if len(t.known.foesOf(own)) > 0 {
			hints.Own[own.position] = t.ownHints(own)
		}
	}
	return hints
}

func (t *trial) ownHints(own *pokemon) OwnHints {
	hints := OwnHints{Moves: make([][]MoveHint, 0, MaxMoves), Speed: make([]SpeedHint, t.known.positions)}
	for _, foe := range t.known.foesOf(own) {
		hints.Speed[foe.position] = t.speedHint(own, foe)
	}
	for _, m := range own.moves {
		if m.id != noMove {
			hints.Moves = append(hints.Moves, t.moveHints(own, m.id, hints.Speed))
		}
	}
	return hints
}

func abilityNames(ids []abilityID) (names []string) {
	for _, id := range ids {
		if id != noAbility {
			names = append(names, id.name())
		}
	}
	return names
}

// emptyRange holds nothing, until it is widened.
var emptyRange = Range{Min: 1, Max: 0}

func exactly(n int) Range { return Range{n, n} }

func (r Range) isEmpty() bool { return r.Min > r.Max }

// end returns Max or else Min.
func (r Range) end(upper bool) int {
	if upper {
		return r.Max
	}
	return r.Min
}

func (r Range) within(other Range) Range { return Range{max(r.Min, other.Min), min(r.Max, other.Max)} }

func (r *Range) widen(other Range) {
	switch {
	case r.isEmpty():
		*r = other
	case !other.isEmpty():
		*r = Range{min(r.Min, other.Min), max(r.Max, other.Max)}
	}
}
