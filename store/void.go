package store

import (
	"cmp"
	"time"

	"github.com/pokebot/pokebot/engine/league"
)

// Void marks a result as voided, and takes back what it gave each player: its place in their
// tallies, its points in the season in which it was played, and a tournament's trophy and title.
// Later games keep their points. Streaks are only cut down to the wins or losses that are left.
//
// It reports false, and changes nothing, if there is no such result, it is voided already, or it is rated and names no [Room.Ladder].
func (tx *Tx) Void(id ID, now time.Time) bool {
	r, found := tx.Result(id)
	rated := r.among(Seat.IsRated)
	if !found || r.Voided || len(rated.Seats) > 0 && r.Game == "" {
		return false
	}
	tx.takeBack(rated)
	for i, seat := range r.Seats {
		trophies.remove(tx, keyOf(seat.ID, r.Server).with(id))
		tx.takeBackPlacing(seat.ID, r.Server, id)
		r.Seats[i].Rating = RatingChange{}
	}
	r.Voided = true
	r.holder.putResult(tx, r, now)
	return true
}

// takeBack undoes [Tx.count]. A player who has since erased their data is nobody, which keeps it away from their new records.
func (tx *Tx) takeBack(r Result) {
	for i, player := range r.Seats {
		if player.ID == "" {
			continue
		}
		ladder := Ladder{Server: r.Server, Game: r.Game, Season: tx.seasonOf(r, player.ID)}
		tx.takeFromStanding(ladder.memberKey(player.ID), r.Outcome(i), player.Rating, len(r.Seats)-1)
		tx.takeFromRecord(keyOf(player.ID, r.Server, string(r.Game)), r.Mode, r.Outcome(i))
		for j, opponent := range r.Seats {
			if j != i {
				tx.takeFromRivalry(r, ladder.Season, player, opponent)
			}
		}
	}
}

func (tx *Tx) takeFromStanding(k key, outcome Outcome, change RatingChange, opponents int) {
	standing, found := standings.get(tx, k)
	if !found {
		return
	}
	tx.leaveLadder(standing)
	standing.Rating -= change.After - change.Before
	standing.Tally = standing.Tally.without(outcome)
	standing.Pairings = max(standing.Pairings-opponents, 0)
	if standing.Tally.Games() == 0 {
		standings.remove(tx, k)
		return
	}
	tx.enterLadder(standing)
}

func (tx *Tx) takeFromRecord(k key, mode string, outcome Outcome) {
	record, _ := records.get(tx, k)
	record.Total = record.Total.without(outcome)
	if record.Total.Games() == 0 {
		records.remove(tx, k)
		return
	}
	record.ByMode[mode] = record.ByMode[mode].without(outcome)
	if record.ByMode[mode].Games() == 0 {
		delete(record.ByMode, mode)
	}
	record.Streak = max(min(record.Streak, record.Total.Wins), -record.Total.Losses)
	record.BestStreak = min(record.BestStreak, record.Total.Wins)
	records.put(tx, k, record)
}

func (tx *Tx) takeFromRivalry(r Result, season int, player, opponent Seat) {
	between, found := tx.rivalry(player.ID, r.Server, r.Game, opponent.ID)
	if !found {
		return
	}
	between = between.in(tx.Server(r.Server))
	if between.Season == season {
		between.ThatSeason = max(between.ThatSeason-1, 0)
	}
	between.Tally = between.without(Outcome(cmp.Compare(opponent.Place, player.Place)))
	if between.Day == league.DayOf(r.Ended) {
		between.ThatDay = max(between.ThatDay-1, 0)
	}
	k := keyOf(player.ID, r.Server, string(r.Game), opponent.ID)
	if between.Games() == 0 {
		rivalries.remove(tx, k)
		return
	}
	rivalries.put(tx, k, between)
}
