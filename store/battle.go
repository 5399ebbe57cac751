package store

import (
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store/internal/boltfile"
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

// Battle is a classic or open battle that has been fought. Its log is kept apart, as lists of battles do not need it.
type Battle struct {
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
func (b Battle) Side(user string) (battle.Side, bool) {
	if b.Players[battle.Second].ID == user {
		return battle.Second, true
	}
	return battle.First, b.Players[battle.First].ID == user
}

// Outcome returns how the battle ended for one side.
func (b Battle) Outcome(side battle.Side) Outcome {
	switch winner, decided := b.Verdict.Winner(); {
	case !decided:
		return Drew
	case winner == side:
		return Won
	default:
		return Lost
	}
}

// Battle finds a battle. A player who has erased their data is nobody, and a battle that is left to nobody is gone.
func (tx *Tx) Battle(id ID) (Battle, bool) {
	b, found := battles.get(tx, id.key())
	if !found {
		return Battle{}, false
	}
	hidden := false
	for side, player := range b.Players {
		if tx.erased(player.ID, id) {
			b.Players[side] = Person{}
			hidden = true
		}
	}
	if hidden && !slices.ContainsFunc(b.result().Seats, Seat.IsMember) {
		return Battle{}, false
	}
	return b, true
}

// Log returns the log of a battle that exists.
func (tx *Tx) Log(id ID) battle.Log {
	data, _ := tx.read(logs, id.key())
	log, ok := decodeLog(data)
	if !ok {
		tx.fail(fmt.Errorf("%w: the log of battle %s cannot be read", boltfile.ErrDamaged, id))
	}
	return log
}

// AddBattle stores a battle and settles its result. It returns the battle with its ID and ratings.
func (tx *Tx) AddBattle(b Battle, log battle.Log) Battle {
	b.ID = tx.newID(b.Played)
	tx.write(logs, b.ID.key(), encodeLog(log))
	tx.settle(b.result())
	return b
}

func (b *Battle) result() Result {
	r := Result{
		ID: b.ID, Kind: battleKind, Server: b.Server, Ended: b.Played, Season: b.Season,
		Private: b.Occasion.Private(), Bout: b.Occasion == InTournament, InHistory: true, Voided: b.Voided,
		holder: b,
	}
	if b.Occasion == Rated {
		r.Game, r.Mode = gameOf(b.Setup.Format()), b.Setup.Mode.String()
	}
	r.Seats = []Seat{b.seat(battle.First), b.seat(battle.Second)}
	return r
}

func (b *Battle) seat(side battle.Side) Seat {
	seat := Seat{Person: b.Players[side], Bot: b.Occasion.Private() && side == battle.Second, Place: 1, Rating: b.Ratings[side]}
	if b.Outcome(side) == Lost {
		seat.Place = 2
	}
	return seat
}

func (b *Battle) putResult(tx *Tx, r Result, _ time.Time) {
	for side, seat := range r.Seats {
		b.Ratings[side] = seat.Rating
	}
	b.Season = r.Season
	b.Voided = r.Voided
	tx.reindex(tx.battleIndexEntries(b.ID), r.indexEntries())
	battles.put(tx, b.ID.key(), *b)
}

func (tx *Tx) deleteBattle(id ID) {
	tx.reindex(tx.battleIndexEntries(id), nil)
	battles.remove(tx, id.key())
	tx.remove(logs, id.key())
}

// battleIndexEntries goes by the battle as it is stored, with those whom an erasure has yet to reach.
func (tx *Tx) battleIndexEntries(id ID) []indexEntry {
	stored, found := battles.get(tx, id.key())
	if !found {
		return nil
	}
	return stored.result().indexEntries()
}
