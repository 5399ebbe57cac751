package store

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/league"
)

// Result is how a game of any kind ended. It is never stored itself: a [Battle] or a finished [Room] holds it.
type Result struct {
	ID ID
	// Kind is a [Room.Kind].
	Kind   string
	Server string
	Ended  time.Time
	// Seats have the places and the ratings. A player who has erased their data is nobody.
	Seats []Seat

	// Game and Mode say in which record it counts. Game is empty if it is unrated.
	Game Game
	Mode string
	// Season is zero if it is unrated, or if an older format did not store it.
	Season int

	// Private is for one that only its players may know of, and Bout for one that is part of a tournament.
	Private bool
	Bout    bool
	// InHistory says that it is kept for good, in its players' histories.
	InHistory bool
	Voided    bool

	holder resultHolder
}

// resultHolder is a *[Battle] or a *[Room].
type resultHolder interface {
	// putResult takes on what has changed in its result, and stores itself and its indexes.
	putResult(tx *Tx, r Result, now time.Time)
}

// Result finds how a game ended. There is none for a room that is open, that was stopped, or whose result is stored apart.
func (tx *Tx) Result(id ID) (Result, bool) {
	if b, found := tx.Battle(id); found {
		return b.result(), true
	}
	room, _ := tx.Room(id)
	if !room.holdsResult() {
		return Result{}, false
	}
	tx.inferLadder(&room)
	return room.result(), true
}

// Battle gives the teams and the rounds of a classic or open battle. It reports false for any other game.
func (r Result) Battle() (Battle, bool) {
	if b, ok := r.holder.(*Battle); ok {
		return *b, true
	}
	return Battle{}, false
}

// Outcome returns how it ended for one seat.
func (r Result) Outcome(seat int) Outcome { return Outcome(league.OutcomeOf(r.places(), seat)) }

func (r Result) places() []int {
	places := make([]int, len(r.Seats))
	for i, seat := range r.Seats {
		places[i] = seat.Place
	}
	return places
}

// among returns the result with only some of its seats.
func (r Result) among(keep func(Seat) bool) Result {
	r.Seats = slices.DeleteFunc(slices.Clone(r.Seats), func(seat Seat) bool { return !keep(seat) })
	return r
}

// settle stores a new result and enters it in the indexes. If it names a game and at least
// two members played to the end, it also enters their records and moves their ratings.
func (tx *Tx) settle(r Result) {
	members := r.among(Seat.IsMember)
	if r.Game == "" || len(members.Seats) < 2 {
		r.Game, r.Mode = "", ""
	} else {
		r.Season = tx.Server(r.Server).Season()
		changes := tx.count(members)
		for i, seat := range r.Seats {
			if seat.IsMember() {
				r.Seats[i].Rating, changes = changes[0], changes[1:]
			}
		}
	}
	r.holder.putResult(tx, r, r.Ended)
}

// indexEntries gives its places in its server's results and in its players' histories.
func (r Result) indexEntries() []indexEntry {
	var entries []indexEntry
	// Bouts would crowd everything else out of a server's results, so only their tournament is among them.
	if !r.Private && !r.Bout && !r.Voided {
		entries = append(entries, indexEntry{serverResults, string(keyOf(r.Server).with(timeKey(r.Ended)).with(r.ID))})
	}
	shelf := publicShelf
	if r.Private {
		shelf = privateShelf
	}
	for _, seat := range r.Seats {
		if r.InHistory && seat.IsMember() {
			entries = append(entries, indexEntry{history, string(keyOf(seat.ID, r.Server, shelf).with(r.ID))})
		}
	}
	return entries
}
