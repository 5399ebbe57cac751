package store

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/poker"
)

// Format 1 had a record of its own for challenges, games of draw poker and tournaments. Each is now a [Room].
// The migration reads these shapes. Nowhere else does the store look inside a room.

const (
	battleKind     = "battle"
	pokerKind      = "poker"
	tournamentKind = "tournament"
)

// challengeState says what became of a challenge.
type challengeState string

// The states. A challenge that has expired is still challengePending.
const (
	challengePending   challengeState = "pending"
	challengeAccepted  challengeState = "accepted"
	challengeDeclined  challengeState = "declined"
	challengeWithdrawn challengeState = "withdrawn"
)

// format1Challenge is an offer to play. It outlives its answer, so that a late click can be explained.
type format1Challenge struct {
	ID         ID     `json:"id"`
	Server     string `json:"server"`
	Challenger Person `json:"challenger"`
	// Opponent is nobody while anyone may accept.
	Opponent Person         `json:"opponent,omitzero"`
	Expires  time.Time      `json:"expires"`
	State    challengeState `json:"state"`
	// Result is what accepting it began.
	Result ID `json:"result,omitempty"`

	// One of these is set.
	Battle *battleTerms `json:"battle,omitempty"`
	Poker  *pokerTerms  `json:"poker,omitempty"`
}

// battleTerms are the rules of an offered battle, and the challenger's secret pick.
type battleTerms struct {
	Pick      battle.Entry `json:"pick"`
	Mode      battle.Mode  `json:"mode"`
	NoFatigue bool         `json:"no_fatigue,omitempty"`
}

// battleState is the state of a room of battleKind.
type battleState struct {
	Format    battle.Format `json:"format"`
	Mode      battle.Mode   `json:"mode"`
	NoFatigue bool          `json:"no_fatigue,omitempty"`
}

// pokerTerms are the rules of a game of poker.
type pokerTerms struct {
	Cards  int  `json:"cards"`
	NoDraw bool `json:"no_draw,omitempty"`
}

// mode names the game's line in [Record.ByMode].
func (t pokerTerms) mode() string { return fmt.Sprint(t.Cards, " cards") }

// format1PokerGame is a game that has been dealt. Its cards are secret until both seats are done.
type format1PokerGame struct {
	ID      ID         `json:"id"`
	Server  string     `json:"server"`
	Players [2]Person  `json:"players"`
	Terms   pokerTerms `json:"terms"`
	Rated   bool       `json:"rated,omitempty"`
	// Deadline is when whoever has not drawn stands.
	Deadline time.Time  `json:"deadline"`
	Seats    poker.Game `json:"seats"`
	// Ratings are zero until a rated game is settled.
	Ratings [2]RatingChange `json:"ratings,omitzero"`
}

// pokerState is the state of a room of pokerKind.
type pokerState struct {
	pokerTerms
	Seats poker.Game `json:"seats,omitzero"`
}

// format1Tournament is sign-ups and, once it has been started, the whole result.
type format1Tournament struct {
	ID     ID            `json:"id"`
	Server string        `json:"server"`
	Host   Person        `json:"host"`
	Format battle.Format `json:"format"`
	Mode   battle.Mode   `json:"mode"`
	// Closes is when sign-ups lapse, if it has not been started.
	Closes    time.Time `json:"closes"`
	Cancelled bool      `json:"cancelled,omitempty"`

	// Entrants are in the order of signing up. Picks has their secret teams, by user, until the start.
	Entrants []Person                `json:"entrants"`
	Picks    map[string]battle.Entry `json:"picks,omitempty"`

	Bracket league.Bracket `json:"bracket,omitempty"`
	// Battles are those of the bracket's bouts in order, leaving out the byes.
	Battles []ID `json:"matches,omitempty"`
}

// tournamentState is the state of a room of tournamentKind.
type tournamentState struct {
	Format  battle.Format  `json:"format"`
	Mode    battle.Mode    `json:"mode"`
	Bracket league.Bracket `json:"bracket,omitempty"`
	Battles []ID           `json:"matches,omitempty"`
}

func (tx *Tx) encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		tx.fail(fmt.Errorf("encoding for %s: %w", rooms, err))
	}
	return data
}

// decodePart reads a room's state or a seat's pick. One that is missing gives the zero value.
func decodePart[T any](tx *Tx, data json.RawMessage) (value T) {
	if len(data) > 0 {
		value, _ = table[T](rooms).decode(tx, data)
	}
	return value
}
