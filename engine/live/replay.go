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

// Replay is the stored form of a battle. It names no place in any table, so the tables and the state are free to
// change. Playing it again takes a few microseconds a turn. All of it is secret.
type Replay struct {
	Version int         `json:"rules"`
	Rules   Rules       `json:"format"`
	Teams   [2][]Set    `json:"teams"`
	Seed    uint64      `json:"seed,string"`
	Choices [][2]Choice `json:"choices,omitempty"`
	// Retry is set if the battle was taken up again from the middle.
	Retry *Retry `json:"retry,omitempty"`
}

// Replay returns the battle's stored form. Its slices are the battle's own, and are only to be read.
func (b *Battle) Replay() Replay { return b.replay }

// MarshalJSON stores the battle as its [Replay].
func (b *Battle) MarshalJSON() ([]byte, error) { return json.Marshal(b.replay) }

// UnmarshalJSON loads a stored battle by playing it again. On an error it leaves b as it was.
func (b *Battle) UnmarshalJSON(data []byte) error {
	var stored Replay
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	loaded, err := stored.Play()
	if err != nil {
		return err
	}
	*b = *loaded
	return nil
}

// Play returns the battle as it stands after the last of the choices.
func (r Replay) Play() (*Battle, error) {
	if r.Version != RulesVersion {
		return nil, fmt.Errorf("%w: version %d, and this is version %d", ErrRulesVersion, r.Version, RulesVersion)
	}
	b, err := r.Rules.New(r.Teams, r.Seed)
	if err != nil {
		return nil, err
	}
	b.sim.log.events = slices.Grow(b.sim.log.events, eventsPerStep*min(len(r.Choices), defaultMaxTurns))
	if r.Retry != nil {
		if err := b.takeUp(r.Choices, r.Retry); err != nil {
			return nil, err
		}
	}
	if err := b.catchUp(r.Choices); err != nil {
		return nil, err
	}
	return b, nil
}

// catchUp plays those of a battle's choices that it has yet to play.
func (b *Battle) catchUp(choices [][2]Choice) error {
	for step := len(b.replay.Choices); step < len(choices); step++ {
		if err := b.play(choices[step]); err != nil {
			return fmt.Errorf("step %d: %w", step+1, err)
		}
	}
	return nil
}
