package store

import "fmt"

// Game is what a record is kept for.
type Game string

// The games.
const (
	Classic Game = "classic"
Poker Game = "poker"
)

// Outcome is how a game ended for one player. The other's is its negative.
type Outcome int

// The outcomes.
const (
	Lost Outcome = iota - 1
	Drew
	Won
)

// Tally counts outcomes.
type Tally struct {
	Wins   int `json:"wins,omitempty"`
	Losses int `json:"losses,omitempty"`
	Draws  int `json:"draws,omitempty"`
}

// String returns a form such as "12W 3L 1D".
func (t Tally) String() string { return fmt.Sprintf("%dW %dL %dD", t.Wins, t.Losses, t.Draws) }

// Games counts all outcomes.
func (t Tally) Games() int { return t.Wins + t.Losses + t.Draws }

func (t Tally) with(outcome Outcome) Tally {
	switch outcome {
	case Won:
		t.Wins++
	case Lost:
		t.Losses++
	case Drew:
		t.Draws++
	}
	return t
}

// Record is how a user has done at one game in one server.
type Record struct {
	Total Tally `json:"total"`
	// ByMode is keyed by the mode's name.
	ByMode map[string]Tally `json:"by_mode"`
	// Streak counts wins in a row or, below zero, losses. A draw ends either.
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
}

func (r *Record) add(mode string, outcome Outcome) {
	if r.ByMode == nil {
		r.ByMode = map[string]Tally{}
	}
	r.Total, r.ByMode[mode] = r.Total.with(outcome), r.ByMode[mode].with(outcome)
	if r.Streak*int(outcome) <= 0 {
		r.Streak = 0
	}
	r.Streak += int(outcome)
	r.BestStreak = max(r.BestStreak, r.Streak)
}

// Record returns a user's record: the zero value if they have not played.
func (tx *Tx) Record(user, server string, game Game) Record {
	record, _ := records.get(tx, keyOf(user, server, string(game)))
	return record
}

// HeadToHead returns how a user has done against one opponent.
func (tx *Tx) HeadToHead(user, server string, game Game, opponent string) Tally {
	tally, _ := rivalries.get(tx, keyOf(user, server, string(game), opponent))
	return tally
}

// count enters one result, given as the first player's, in both players' records.
func (tx *Tx) count(server string, game Game, mode string, players [2]Person, first Outcome) {
	for seat, outcome := range [2]Outcome{first, -first} {
		user, opponent := players[seat].ID, players[1-seat].ID
		record := tx.Record(user, server, game)
		record.add(mode, outcome)
		records.put(tx, keyOf(user, server, string(game)), record)
		rivalries.put(tx, keyOf(user, server, string(game), opponent), tx.HeadToHead(user, server, game, opponent).with(outcome))
	}
}
