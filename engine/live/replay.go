package live

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// RulesVersion rises whenever the same teams, seed and choices could give a different battle than before.
const RulesVersion = 2

// eventsPerStep is a little over the average, so that loading a battle seldom has to grow its log.
const eventsPerStep = 8

// ErrRulesVersion is wrapped by the error for a battle that was stored under other rules.
var ErrRulesVersion = errors.New("the battle was played under other rules")

// replay is the stored form of a battle. It names no place in any table, so the tables and the state are free to
// change. Playing it again takes a few microseconds a turn.
type replay struct {
	Version int         `json:"rules"`
	Rules   Rules       `json:"format"`
	Teams   [2][]Set    `json:"teams"`
	Seed    uint64      `json:"seed,string"`
	Choices [][2]Choice `json:"choices,omitempty"`
}

// MarshalJSON stores the battle as its rules, teams, seed and choices. All of it is secret until the battle is over.
func (b *Battle) MarshalJSON() ([]byte, error) { return json.Marshal(b.replay) }

// UnmarshalJSON loads a stored battle by playing it again. On an error it leaves b as it was.
func (b *Battle) UnmarshalJSON(data []byte) error {
	var stored replay
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if stored.Version != RulesVersion {
		return fmt.Errorf("%w: version %d, and this is version %d", ErrRulesVersion, stored.Version, RulesVersion)
	}
	loaded, err := stored.Rules.New(stored.Teams, stored.Seed)
	if err != nil {
		return err
	}
	loaded.sim.log.events = slices.Grow(loaded.sim.log.events, eventsPerStep*min(len(stored.Choices), defaultMaxTurns))
	for step, choices := range stored.Choices {
		if err := loaded.play(choices); err != nil {
			return fmt.Errorf("step %d: %w", step+1, err)
		}
	}
	*b = *loaded
	return nil
}
