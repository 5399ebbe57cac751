package store

import (
	"cmp"
	"fmt"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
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

func (t Tally) with(outcome Outcome) Tally    { return t.add(outcome, +1) }
func (t Tally) without(outcome Outcome) Tally { return t.add(outcome, -1) }

func (t Tally) add(outcome Outcome, count int) Tally {
	switch outcome {
	case Won:
		t.Wins = max(t.Wins+count, 0)
	case Lost:
		t.Losses = max(t.Losses+count, 0)
	case Drew:
		t.Draws = max(t.Draws+count, 0)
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
	r.Total = r.Total.with(outcome)
	r.ByMode[mode] = r.ByMode[mode].with(outcome)
	r.Streak = league.NextStreak(r.Streak, int(outcome))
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

// count enters a result in the records of all its seats, and moves their ratings.
func (tx *Tx) count(r Result) []RatingChange {
	lastID, _ := meta.get(tx, lastIDKey)
	settings := tx.Server(r.Server)
	earlierToday := make([][]int, len(r.Seats))
	for i, player := range r.Seats {
		record := tx.Record(player.ID, r.Server, r.Game)
		record.add(r.Mode, r.Outcome(i))
		records.put(tx, keyOf(player.ID, r.Server, string(r.Game)), record)

		earlierToday[i] = make([]int, len(r.Seats))
		for j, opponent := range r.Seats {
			if i == j {
				continue
			}
			between, _ := tx.rivalry(player.ID, r.Server, r.Game, opponent.ID)
			between = between.on(r.Ended).in(settings)
			earlierToday[i][j] = between.ThatDay
			between.Tally = between.with(Outcome(cmp.Compare(opponent.Place, player.Place)))
			between.ThatDay++
			between.ThatSeason++
			between.Stamp = ID(lastID)
			rivalries.put(tx, keyOf(player.ID, r.Server, string(r.Game), opponent.ID), between)
		}
	}
	return tx.rate(r, earlierToday)
}
