package battle

import "slices"

// Log tells a whole battle. It holds every name and figure that a view needs,
// so a stored log reads the same after the rules change.
type Log struct {
	// Teams lists each side's fighters, by slot, as they entered.
	Teams  [2]Lineup
	Rounds []Round
}

// Round is one meeting of two fighters.
type Round struct {
	// Slots says which of each side's fighters fought.
	Slots  [2]int
	Events []Event
}

// EventKind says what happened. The numbers are stored, so they never change.
type EventKind uint8

// The kinds of event.
const (
	// Hit is an attack taken from the other side's fighter.
	Hit EventKind = iota + 1
	// Fatigue is the HP lost when both fighters outlast the attacks.
	Fatigue
	// Faint removes the fighter from its team.
	Faint
	// LevelUp rewards the only fighter left standing.
	LevelUp
	// GlitchLevel is MissingNo's superpower giving it a level.
	GlitchLevel
	// GlitchHP is MissingNo's superpower giving it 1 HP.
	GlitchHP
	// GlitchBoth is MissingNo's superpower giving it a level and 1 HP.
	GlitchBoth
)

// Effectiveness is a type multiplier in per cent.
type Effectiveness uint16

// Neutral is the effectiveness of a hit that types neither help nor hinder.
const Neutral Effectiveness = 100

// Event is one thing that happened to a fighter.
type Event struct {
	Kind EventKind
	// Side is whom it happened to: for a Hit, the defender.
	Side Side
	// Damage is the force of a Hit or Fatigue. It may exceed the HP that was left.
	Damage int
	// Effect is a Hit's type multiplier.
	Effect Effectiveness
	// Move names a Hit in the open format.
	Move string
	// Halved says that the defender's defence stopped half of a Hit.
	Halved bool
	// After is the fighter's status once the event is over.
	After Status
}

// After lists each side's fighters, by slot, as they stood after so many rounds.
// It panics if the log has fewer.
func (l Log) After(rounds int) [2]Lineup {
	teams := [2]Lineup{slices.Clone(l.Teams[First]), slices.Clone(l.Teams[Second])}
	for _, round := range l.Rounds[:rounds] {
		for _, event := range round.Events {
			teams[event.Side][round.Slots[event.Side]].Status = event.After
		}
	}
	return teams
}
