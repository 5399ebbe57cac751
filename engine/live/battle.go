package live

import (
	"errors"
	"fmt"
	"slices"
)

// errChoice is wrapped by the error for a choice that is not legal now.
var errChoice = errors.New("that choice is not legal now")

// Battle is a battle between two teams. Make one with New, or load one with json.Unmarshal. It must not be copied, and
// is not safe for concurrent use.
type Battle struct {
	sim    sim
	replay replay
}

// New begins a battle by sending out the first Pokémon of each team. The same teams, seed and choices always give the
// same battle.
func New(teams [2][]Set, seed uint64) (*Battle, error) {
	b := &Battle{replay: replay{Rules: RulesVersion, Seed: seed}}
	for who, team := range teams {
		sd, err := newSide(team)
		if err != nil {
			return nil, err
		}
		b.sim.sides[who] = sd
		b.replay.Teams[who] = cloneTeam(team)
	}
	b.sim.dice = newDice(seed)
	b.sim.log = &log{}
	b.sim.start()
	return b, nil
}

func cloneTeam(team []Set) []Set {
	team = slices.Clone(team)
	for i := range team {
		team[i].Moves = slices.Clone(team[i].Moves)
	}
	return team
}

// Choices lists what a side may choose now: its moves and then its switches, each by slot. It is empty for a side
// that is not asked, whose choice is Wait.
func (b *Battle) Choices(side Side) []Choice {
	if side >= Nobody {
		return nil
	}
	var choices []Choice
	legal := b.sim.legal(side)
	for choice := firstMove; choice < choiceCount; choice++ {
		if legal.has(choice) {
			choices = append(choices, choice)
		}
	}
	return choices
}

// Step plays both sides' choices, until someone must choose again or the battle ends, and returns what happened. If
// either choice is not legal it returns an error, and changes nothing.
func (b *Battle) Step(choices [2]Choice) ([]Event, error) {
	before := len(b.sim.log.events)
	if err := b.play(choices); err != nil {
		return nil, err
	}
	return slices.Clone(b.sim.log.events[before:]), nil
}

// play is Step without the copy of its events.
func (b *Battle) play(choices [2]Choice) error {
	if b.sim.over {
		return fmt.Errorf("%w: the battle is over", errChoice)
	}
	for who, choice := range choices {
		if !b.sim.legal(Side(who)).has(choice) {
			return fmt.Errorf("%w: side %d chose %v, out of %v", errChoice, who, choice, b.Choices(Side(who)))
		}
	}
	b.sim.step(choices)
	b.replay.Choices = append(b.replay.Choices, choices)
	return nil
}

// Events returns all that has happened, from the leads' entry on.
func (b *Battle) Events() []Event { return slices.Clone(b.sim.log.events) }

// EventsSince returns what has happened from the start of a turn on. Turn 0 is the leads' entry, and a turn that is
// still being chosen has no events.
func (b *Battle) EventsSince(turn int) []Event {
	events := b.sim.log.events
	if turn < 1 {
		return slices.Clone(events)
	}
	for i := range slices.Backward(events) {
		if events[i].Kind == TurnBegan && events[i].Amount == turn {
			return slices.Clone(events[i:])
		}
	}
	return nil
}

// Turn returns the number of the turn that is being chosen or played, or of the last one. The first is 1.
func (b *Battle) Turn() int { return min(b.sim.turn, maxTurns) }

// Winner returns who won, which is Nobody for a draw, and whether the battle is over.
func (b *Battle) Winner() (winner Side, over bool) {
	if !b.sim.over {
		return Nobody, false
	}
	return b.sim.winner, true
}

// Team returns a side's sets as they were given. The other side must not see them before the end.
func (b *Battle) Team(side Side) []Set {
	if side >= Nobody {
		return nil
	}
	return cloneTeam(b.replay.Teams[side])
}
