package battle

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// Side is one of the two teams. It indexes every two-element array in this package.
type Side uint8

// The sides.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return 1 - s }

// Verdict says who won. Its number is that of the winning team, 1 or 2, or 0 for a draw.
type Verdict uint8

// The verdicts.
const (
	Draw Verdict = iota
	FirstWins
	SecondWins
)

// Winner returns the side that won, or false for a draw.
func (v Verdict) Winner() (Side, bool) {
	if v == Draw {
		return First, false
	}
	return Side(v - 1), true
}

// Entry is what one trainer brings to a battle.
type Entry struct {
	Team Team `json:"team"`
	// Order matters only in Optimised mode.
	Order Order `json:"order"`
}

// Setup is all that decides a battle.
type Setup struct {
	Entries [2]Entry `json:"entries"`
	Mode    Mode     `json:"mode"`
	// NoFatigue turns off the HP that both fighters lose when a round leaves both standing.
	NoFatigue bool `json:"no_fatigue,omitempty"`
	// Seed decides MissingNo's luck, and nothing else.
	Seed uint64 `json:"seed"`
}

// Format is that of the teams.
func (s Setup) Format() Format { return s.Entries[First].Team.format }

// Result is how a battle ended.
type Result struct {
	Verdict Verdict
	Rounds  int

	team    Team
	winners squad
}

// Survivors lists the winner's standing fighters in the order they would come out. A draw has none.
func (r Result) Survivors() Lineup { return r.winners.lineup(r.team) }

// Play fights a battle without a log, and without allocating.
// It fails only if a team is empty, the formats differ, or a mode or order is not one of the constants.
func Play(setup Setup) (Result, error) { return fight(setup, nil) }

// Record is [Play] with a log of every round.
func Record(setup Setup) (Result, Log, error) {
	var log Log
	result, err := fight(setup, &log)
	return result, log, err
}

func fight(setup Setup, log *Log) (Result, error) {
	if err := setup.check(); err != nil {
		return Result{}, err
	}
	field := arena{fatigue: !setup.NoFatigue, log: log}
	field.dice.Seed(setup.Seed, diceStream)
	for side, entry := range setup.Entries {
		field.squads[side].enter(entry, setup.Mode)
		if log != nil {
			log.Teams[side] = field.squads[side].roster(entry.Team)
		}
	}

	var result Result
	result.Verdict, result.Rounds = field.playOut(setup.Mode)
	if side, decided := result.Verdict.Winner(); decided {
		result.team, result.winners = setup.Entries[side].Team, field.squads[side]
	}
	return result, nil
}

// playOut plays rounds until a team is empty.
func (a *arena) playOut(mode Mode) (verdict Verdict, rounds int) {
	for a.squads[First].left > 0 && a.squads[Second].left > 0 {
		a.playRound()
		a.squads[First].regroup(mode)
		a.squads[Second].regroup(mode)
		rounds++
	}
	switch {
	case a.squads[First].left > 0:
		return FirstWins, rounds
	case a.squads[Second].left > 0:
		return SecondWins, rounds
	}
	return Draw, rounds
}

func (s Setup) check() error {
	if !modes.has(s.Mode) {
		return fmt.Errorf("there is no mode %d", uint8(s.Mode))
	}
	for _, entry := range s.Entries {
		if entry.Team.size == 0 {
			return errors.New("a team is empty")
		}
		if !orders.has(entry.Order) {
			return fmt.Errorf("there is no order %d", uint8(entry.Order))
		}
	}
	if s.Entries[First].Team.format != s.Entries[Second].Team.format {
		return errors.New("one team is classic and the other open; give both as counts, like 2 3 1, or both as names, like pikachu, gengar")
	}
	return nil
}

// diceStream fills the half of the generator's state that the seed does not. It is 2^64 over the golden ratio.
const diceStream = 0x9e3779b97f4a7c15

// arena is a battle in progress.
type arena struct {
	squads  [2]squad
	dice    rand.PCG
	fatigue bool
	// log is nil when nobody is watching.
	log *Log
}
