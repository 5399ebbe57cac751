package store

import (
	"fmt"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
)

// Game is what a record is kept for.
type Game string

// The games.
const (
	Classic    Game = "classic"
	OpenFormat Game = "open"
	Poker      Game = "poker"
)

// gameOf is the game that battles of a format count for.
func gameOf(format battle.Format) Game { return Game(format.String()) }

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
	r, _ := tx.rivalry(user, server, game, opponent)
	return r.Tally
}

// result is a rated game, with the first player's outcome.
type result struct {
	server  string
	game    Game
	mode    string
	players [2]Person
	first   Outcome
	played  time.Time
}

// count enters a result in both players' records, and moves their ratings.
func (tx *Tx) count(r result) [2]RatingChange {
	lastID, _ := meta.get(tx, lastIDKey)
	earlierToday := 0
	for seat, outcome := range [2]Outcome{r.first, -r.first} {
		user, opponent := r.players[seat].ID, r.players[1-seat].ID
		record := tx.Record(user, r.server, r.game)
		record.add(r.mode, outcome)
		records.put(tx, keyOf(user, r.server, string(r.game)), record)

		pair := keyOf(user, r.server, string(r.game), opponent)
		between, _ := tx.rivalry(user, r.server, r.game, opponent)
		between = between.on(r.played)
		earlierToday = between.ThatDay
		rivalries.put(tx, pair, rivalry{between.with(outcome), between.Day, earlierToday + 1, ID(lastID)})
	}
	return tx.rate(Ladder{r.server, r.game, tx.Server(r.server).Season()}, r.players, r.first, earlierToday)
}
