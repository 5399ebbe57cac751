package store

import (
	"cmp"
	"time"

	"github.com/pokebot/pokebot/engine/league"
)

// counted is a result as it entered the records. A player who has since erased their data is nobody
// in it, which keeps [Tx.Void] away from the records that they have made afresh.
type counted struct {
	Result
	id      ID
	ratings []RatingChange
	// season is zero for a result of format 1, which did not store it.
	season int
}

// countedMatch has no players if the match is unrated, or voided.
func countedMatch(m Match) counted {
	if m.Occasion != Rated || m.Voided {
		return counted{}
	}
	return counted{Result: m.result(), id: m.ID, ratings: m.Ratings[:], season: m.Season}
}

// countedRoom has the seats whose ratings moved. Bots, and those who left no data before the end, did not count.
func (tx *Tx) countedRoom(room Room) counted {
	c := counted{
		Result: Result{Server: room.Server, Game: room.Ladder.Game, Mode: room.Mode, Played: room.Ended},
		id:     room.ID, season: room.Ladder.Season,
	}
	if c.Game == "" && room.Kind == pokerKind {
		c.Game, c.Mode = Poker, decodePart[pokerState](tx, room.State).mode()
	}
	for _, seat := range room.Seats {
		if seat.Rating != (RatingChange{}) {
			c.Players = append(c.Players, seat.Person)
			c.Places = append(c.Places, seat.Place)
			c.ratings = append(c.ratings, seat.Rating)
		}
	}
	return c
}

// Void marks a match or a finished room as voided, and takes back what it gave each player: its place in their
// tallies, its points in the season in which it was played, and its trophy. Later games keep their points.
// Streaks are only cut down to the wins or losses that are left.
//
// It reports false, and changes nothing, if there is no such result, it is voided already, or it is rated and names no [Room.Ladder].
func (tx *Tx) Void(id ID, now time.Time) bool {
	if m, found := tx.Match(id); found && !m.Voided {
		tx.takeBack(countedMatch(m))
		tx.remove(serverResults, resultKey(m.Server, m.Played).with(id))
		m.Voided = true
		m.Ratings = [2]RatingChange{}
		matches.put(tx, id.key(), m)
		return true
	}

	room, _ := tx.Room(id)
	c := tx.countedRoom(room)
	ladderUnknown := len(c.Players) > 0 && c.Game == ""
	if room.Phase != PhaseFinished || room.Result != 0 || room.Voided || ladderUnknown {
		return false
	}
	tx.takeBack(c)
	for i, seat := range room.Seats {
		trophies.remove(tx, keyOf(seat.ID, room.Server).with(id))
		room.Seats[i].Rating = RatingChange{}
	}
	room.Voided = true
	room.Unannounced = 0
	tx.PutRoom(room, now)
	return true
}

// takeBack undoes [Tx.CountResult].
func (tx *Tx) takeBack(c counted) {
	for i, player := range c.Players {
		if player.ID == "" {
			continue
		}
		outcome := Outcome(league.OutcomeOf(c.Places, i))
		ladder := Ladder{Server: c.Server, Game: c.Game, Season: tx.seasonOf(c, player.ID)}
		tx.takeFromStanding(ladder.memberKey(player.ID), outcome, c.ratings[i], len(c.Players)-1)
		tx.takeFromRecord(keyOf(player.ID, c.Server, string(c.Game)), c.Mode, outcome)
		for j := range c.Players {
			if j != i {
				tx.takeFromRivalry(c, ladder.Season, i, j)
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

func (tx *Tx) takeFromRivalry(c counted, season, player, opponent int) {
	between, found := tx.rivalry(c.Players[player].ID, c.Server, c.Game, c.Players[opponent].ID)
	if !found {
		return
	}
	between = between.in(tx.Server(c.Server))
	if between.Season == season {
		between.ThatSeason = max(between.ThatSeason-1, 0)
	}
	between.Tally = between.without(Outcome(cmp.Compare(c.Places[opponent], c.Places[player])))
	if between.Day == league.DayOf(c.Played) {
		between.ThatDay = max(between.ThatDay-1, 0)
	}
	k := keyOf(c.Players[player].ID, c.Server, string(c.Game), c.Players[opponent].ID)
	if between.Games() == 0 {
		rivalries.remove(tx, k)
		return
	}
	rivalries.put(tx, k, between)
}
