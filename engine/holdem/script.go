package holdem

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/poker"
)

// script is the stored form of a table: how the current hand began, and what was done since.
// Loading plays it again, so a loaded table is always one that the rules could have reached.
type script struct {
	Hand   int        `json:"hand"`
	Button int        `json:"button"`
	Stacks []Chips    `json:"stacks"`
	Places []int      `json:"places"`
	Cards  poker.Hand `json:"cards"`
	Steps  []step     `json:"steps,omitempty"`
}

// step is a seat and what it did: the total that it raised to, or one of the codes below.
type step [2]int

const (
	stepCall   = 0
	stepFold   = -1
	stepResign = -2
)

func (s *script) addAction(seat int, a Action) {
	code := [...]int{Fold: stepFold, Call: stepCall, Raise: int(a.To)}[a.Kind]
	s.Steps = append(s.Steps, step{seat, code})
}

func (s *script) addResignation(seat int) {
	s.Steps = append(s.Steps, step{seat, stepResign})
}

// MarshalJSON writes the table in a few hundred bytes, which include every seat's cards.
func (t *Table) MarshalJSON() ([]byte, error) { return json.Marshal(t.script) }

// UnmarshalJSON reads what MarshalJSON wrote under the same [RulesVersion]. An error leaves the table as it was.
func (t *Table) UnmarshalJSON(data []byte) error {
	var s script
	if err := json.Unmarshal(data, &s); err != nil {
		// The parser's error could quote a card, and errors are logged.
		return errors.New("read a hold'em table: its JSON is damaged")
	}
	if err := s.check(); err != nil {
		return fmt.Errorf("read a hold'em table: %w", err)
	}
	steps := s.Steps
	s.Steps = nil
	var loaded Table
	loaded.start(s)
	for i, step := range steps {
		if err := loaded.replay(step); err != nil {
			return fmt.Errorf("read a hold'em table: step %d: %w", i+1, err)
		}
	}
	*t = loaded
	return nil
}

func (t *Table) replay(s step) error {
	switch seat, code := s[0], s[1]; code {
	case stepResign:
		if !slices.Contains(t.stillIn(), seat) {
			return errors.New("a seat that is not in resigns")
		}
		t.Resign(seat)
		return nil
	case stepFold:
		return t.Act(seat, Action{Kind: Fold})
	case stepCall:
		return t.Act(seat, Action{Kind: Call})
	default:
		return t.Act(seat, Action{Kind: Raise, To: Chips(code)})
	}
}

// check returns what is wrong with the start of the hand, if anything.
func (s *script) check() error {
	seats := len(s.Stacks)
	if err := checkSeats(seats); err != nil {
		return err
	}
	if len(s.Places) != seats {
		return errors.New("its places do not match its seats")
	}
	playing := 0
	for seat, stack := range s.Stacks {
		place := s.Places[seat]
		in := place == 0 && stack > 0 && stack <= startingStack*Chips(seats)
		out := place > 1 && place <= seats && stack == 0
		if !in && !out {
			return fmt.Errorf("seat %d has %d chips and place %d", seat, stack, place)
		}
		if in {
			playing++
		}
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(s.Cards)))
	switch {
	case playing < MinSeats:
		return errors.New("too few seats have chips")
	case s.Hand < 1:
		return errors.New("its hand has no number")
	case s.Button < 0 || s.Button >= seats || s.Stacks[s.Button] == 0:
		return errors.New("its button is at no player")
	case len(s.Cards) != cardsNeeded(seats) || len(distinct) != len(s.Cards):
		return errors.New("its cards are not one deal")
	}
	return nil
}
