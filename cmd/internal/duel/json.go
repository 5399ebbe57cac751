package duel

import (
	"encoding/json"
	"io"

	"github.com/pokebot/pokebot/engine/battle"
)

// Scripts depend on these names and shapes: add to them, but change none. Pairs list trainer 1
// first, and a trainer is 1 or 2.
type (
	battleJSON struct {
		// Winner is 0 for a draw.
		Winner    int         `json:"winner"`
		Survivors string      `json:"survivors"`
		Names     [2]string   `json:"names"`
		Teams     [2]string   `json:"teams"`
		Mode      battle.Mode `json:"mode"`
		// Orders are given only in optimised mode.
		Orders  []battle.Order `json:"orders,omitempty"`
		Fatigue bool           `json:"fatigue"`
		Seed    uint64         `json:"seed"`
		Rounds  []roundJSON    `json:"rounds"`
	}
	roundJSON struct {
		Number int `json:"number"`
		// Fighters are as they entered the round.
		Fighters [2]fighterJSON `json:"fighters"`
		Events   []eventJSON    `json:"events"`
	}
	fighterJSON struct {
		Name  string `json:"name"`
		Label string `json:"label"`
		statusJSON
	}
	// eventJSON is what happened to a trainer's fighter, and its status afterwards.
	eventJSON struct {
		Type    string `json:"type"`
		Trainer int    `json:"trainer"`
		// Damage belongs to a hit or fatigue; Multiplier and Halved to a hit.
		Damage     *int     `json:"damage,omitempty"`
		Multiplier *float64 `json:"multiplier,omitempty"`
		Halved     *bool    `json:"halved,omitempty"`
		// Move belongs to a hit in the open format.
		Move string `json:"move,omitempty"`
		statusJSON
	}
	statusJSON struct {
		HP    int `json:"hp"`
		MaxHP int `json:"max_hp"`
		Level int `json:"level"`
	}
)

var eventTypes = map[battle.EventKind]string{
	battle.Hit:         "hit",
	battle.Fatigue:     "fatigue",
	battle.Faint:       "faint",
	battle.LevelUp:     "level_up",
	battle.GlitchLevel: "glitch_level",
	battle.GlitchHP:    "glitch_hp",
	battle.GlitchBoth:  "glitch_both",
}

func writeJSON(out io.Writer, g game, result battle.Result, log battle.Log) error {
	b := battleJSON{
		Winner: int(result.Verdict), Survivors: result.Survivors().String(),
		Names: g.names, Mode: g.Mode, Fatigue: !g.NoFatigue, Seed: g.Seed,
	}
	for side, entry := range g.Entries {
		b.Teams[side] = entry.Lineup(g.Mode).String()
		if g.Mode == battle.Optimised {
			b.Orders = append(b.Orders, entry.Order)
		}
	}
	for index, round := range log.Rounds {
		r := roundJSON{Number: index + 1}
		for side, team := range log.After(index) {
			f := team[round.Slots[side]]
			r.Fighters[side] = fighterJSON{f.Name, f.Label, statusOf(f.Status)}
		}
		for _, event := range round.Events {
			r.Events = append(r.Events, eventOf(event))
		}
		b.Rounds = append(b.Rounds, r)
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(b)
}

func eventOf(event battle.Event) eventJSON {
	e := eventJSON{Type: eventTypes[event.Kind], Trainer: int(event.Side) + 1, Move: event.Move, statusJSON: statusOf(event.After)}
	if event.Kind == battle.Hit || event.Kind == battle.Fatigue {
		e.Damage = &event.Damage
	}
	if event.Kind == battle.Hit {
		e.Multiplier, e.Halved = new(float64(event.Effect)/float64(battle.Neutral)), &event.Halved
	}
	return e
}

func statusOf(s battle.Status) statusJSON { return statusJSON{s.HP, s.MaxHP, s.Level} }
