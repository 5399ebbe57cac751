package store

import (
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
)

// Occasion says why a battle was fought, and so who may see it and whether it counts.
type Occasion string

// The occasions.
const (
	// Rated is an accepted challenge. It moves both records and ratings.
	Rated Occasion = "rated"
	// Friendly is an accepted challenge under house rules.
	Friendly Occasion = "friendly"
	// Practice is against the bot.
	Practice Occasion = "practice"
	// AtGym is against a gym leader, and AtPuzzle an answer to the daily puzzle.
	AtGym    Occasion = "gym"
	AtPuzzle Occasion = "puzzle"
	// InTournament is a bout of a bracket. Its players did not choose each other, so it is unrated.
	InTournament Occasion = "tournament"
)

// Private reports whether only the first player may see such a battle, since it shows their team.
func (o Occasion) Private() bool { return o == Practice || o == AtGym || o == AtPuzzle }

// Match is a battle that has been fought. Its log is kept apart, as lists of matches do not need it.
type Match struct {
	ID       ID        `json:"id"`
	Server   string    `json:"server"`
	Played   time.Time `json:"played"`
	Occasion Occasion  `json:"occasion"`
	Players  [2]Person `json:"players"`
	// Rules is the [battle.RulesVersion] under which Setup gave this result.
	Rules   int            `json:"rules"`
	Setup   battle.Setup   `json:"setup"`
	Verdict battle.Verdict `json:"verdict"`
	Rounds  int            `json:"rounds"`
	// Ratings and Season are zero unless it is rated. Format 1 did not store the season.
	Ratings [2]RatingChange `json:"ratings,omitzero"`
	Season  int             `json:"season,omitempty"`
	// Voided says that [Tx.Void] has taken its result back. Its ratings are then zero.
	Voided bool `json:"voided,omitempty"`
}

// Side returns the side on which a user played, or false if they did not.
func (m Match) Side(user string) (battle.Side, bool) {
	if m.Players[battle.Second].ID == user {
		return battle.Second, true
	}
	return battle.First, m.Players[battle.First].ID == user
}

// Outcome returns how the match ended for one side.
func (m Match) Outcome(side battle.Side) Outcome {
	switch winner, decided := m.Verdict.Winner(); {
	case !decided:
		return Drew
	case winner == side:
		return Won
	default:
		return Lost
	}
}

// Match finds a match. A player who has erased their data is nobody, and a match that is left to nobody is gone.
func (tx *Tx) Match(id ID) (Match, bool) {
	m, found := matches.get(tx, id.key())
	if !found {
		return Match{}, false
	}
	hidden := false
	for side, player := range m.Players {
		if tx.erased(player.ID, id) {
			m.Players[side] = Person{}
			hidden = true
		}
	}
	if hidden && !slices.ContainsFunc(m.result().Seats, Seat.IsMember) {
		return Match{}, false
	}
	return m, true
}

// Log returns the log of a match that exists.
func (tx *Tx) Log(id ID) battle.Log {
	data, _ := tx.read(logs, id.key())
	log, ok := decodeLog(data)
	if !ok {
		tx.fail(fmt.Errorf("%w: the log of match %s cannot be read", ErrDamaged, id))
	}
	return log
}

// AddMatch stores a match and settles its result. It returns the match with its ID and ratings.
func (tx *Tx) AddMatch(m Match, log battle.Log) Match {
	m.ID = tx.newID(m.Played)
	tx.write(logs, m.ID.key(), encodeLog(log))
	tx.settle(m.result())
	return m
}

func (m *Match) result() Result {
	r := Result{
		ID: m.ID, Kind: battleKind, Server: m.Server, Ended: m.Played, Season: m.Season,
		Private: m.Occasion.Private(), Bout: m.Occasion == InTournament, InHistory: true, Voided: m.Voided,
		holder: m,
	}
	if m.Occasion == Rated {
		r.Game, r.Mode = gameOf(m.Setup.Format()), m.Setup.Mode.String()
	}
	r.Seats = []Seat{m.seat(battle.First), m.seat(battle.Second)}
	return r
}

func (m *Match) seat(side battle.Side) Seat {
	seat := Seat{Person: m.Players[side], Bot: m.Occasion.Private() && side == battle.Second, Place: 1, Rating: m.Ratings[side]}
	if m.Outcome(side) == Lost {
		seat.Place = 2
	}
	return seat
}

func (m *Match) putResult(tx *Tx, r Result, _ time.Time) {
	for side, seat := range r.Seats {
		m.Ratings[side] = seat.Rating
	}
	m.Season = r.Season
	m.Voided = r.Voided
	tx.reindex(tx.matchIndexEntries(m.ID), r.indexEntries())
	matches.put(tx, m.ID.key(), *m)
}

func (tx *Tx) deleteMatch(id ID) {
	tx.reindex(tx.matchIndexEntries(id), nil)
	matches.remove(tx, id.key())
	tx.remove(logs, id.key())
}

// matchIndexEntries goes by the match as it is stored, with those whom an erasure has yet to reach.
func (tx *Tx) matchIndexEntries(id ID) []indexEntry {
	stored, found := matches.get(tx, id.key())
	if !found {
		return nil
	}
	return stored.result().indexEntries()
}
