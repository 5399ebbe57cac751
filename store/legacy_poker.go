package store

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/poker"
)

// PokerTerms are the rules of a game of poker.
type PokerTerms struct {
	Cards  int  `json:"cards"`
	NoDraw bool `json:"no_draw,omitempty"`
}

// mode names the game's line in [Record.ByMode].
func (t PokerTerms) mode() string { return fmt.Sprint(t.Cards, " cards") }

// PokerGame is a game that has been dealt. Its cards are secret until both seats are done.
type PokerGame struct {
	ID      ID         `json:"id"`
	Server  string     `json:"server"`
	Players [2]Person  `json:"players"`
	Terms   PokerTerms `json:"terms"`
	Rated   bool       `json:"rated,omitempty"`
	// Deadline is when whoever has not drawn stands.
	Deadline time.Time  `json:"deadline"`
	Seats    poker.Game `json:"seats"`
	// Ratings are zero until a rated game is settled.
	Ratings [2]RatingChange `json:"ratings,omitzero"`
}

// pokerState is the state of a room of pokerKind.
type pokerState struct {
	PokerTerms
	Seats poker.Game `json:"seats,omitzero"`
}

// timeToDraw is the clock that format 1 gave every game.
const timeToDraw = 10 * time.Minute

func (tx *Tx) roomOfPokerGame(g PokerGame) Room {
	// Between two who both still have their data, only a game against the bot was unrated.
	practice := !g.Rated && g.Players[0].ID != "" && g.Players[1].ID != ""
	room := Room{
		ID: g.ID, Kind: pokerKind, Server: g.Server, Private: practice, Phase: PhaseRunning,
		Seats: []Seat{{Person: g.Players[0], Rating: g.Ratings[0]}, {Person: g.Players[1], Rating: g.Ratings[1], Bot: practice}},
		State: tx.encode(pokerState{g.Terms, g.Seats}), Step: 1, Due: g.Deadline, Clock: timeToDraw,
	}
	if g.Seats.Done() {
		room.Phase = PhaseFinished
		room.Step++
		room.KeepUntil = g.Deadline.Add(pokerRetention)
		for seat, place := range g.Seats.Places() {
			room.Seats[seat].Place = place
		}
	}
	return room
}

// PokerGame finds a game.
//
// Deprecated: Use [Tx.Room].
func (tx *Tx) PokerGame(id ID) (PokerGame, bool) {
	room, _ := tx.Room(id)
	dealt := room.Step > 0 && (room.Phase == PhaseRunning || room.Phase == PhaseFinished)
	if room.Kind != pokerKind || !dealt {
		return PokerGame{}, false
	}
	state := decodePart[pokerState](tx, room.State)
	g := PokerGame{
		ID: id, Server: room.Server, Players: [2]Person(room.Players()), Terms: state.PokerTerms, Deadline: room.Due, Seats: state.Seats,
		Ratings: [2]RatingChange{room.Seats[0].Rating, room.Seats[1].Rating},
	}
	twoMembers := g.Players[0].ID != "" && g.Players[1].ID != "" && !room.Seats[1].Bot
	g.Rated = twoMembers || g.Ratings != [2]RatingChange{}
	return g, true
}

// PutPokerGame stores a game, and returns it with its ID. The first time that it is stored with both
// seats done, a rated game enters both records.
//
// Deprecated: Use [Tx.PutRoom] and [Tx.CountResult].
func (tx *Tx) PutPokerGame(g PokerGame, now time.Time) PokerGame {
	before, _ := tx.PokerGame(g.ID)
	if g.Rated && g.Seats.Done() && !before.Seats.Done() {
		g.Ratings = [2]RatingChange(tx.CountResult(Result{
			Server: g.Server, Game: Poker, Mode: g.Terms.mode(), Players: g.Players[:], Places: g.Seats.Places(), Played: now,
		}))
	}
	g.ID = tx.putLegacy(tx.roomOfPokerGame(g), now)
	return g
}

// CallShowdown has whoever is not done stand, and stores the game.
//
// Deprecated: The router calls the showdown when time is up.
func (tx *Tx) CallShowdown(g PokerGame, now time.Time) PokerGame {
	g.Seats.StandAll()
	return tx.PutPokerGame(g, now)
}

// Sweep settles the poker games whose time is up, and then calls [Store.DeleteExpired].
//
// Deprecated: Use [Store.DeleteExpired]. The router's clocks settle every kind of game, tell the
// players, and allow for the time that the bot was down.
func (s *Store) Sweep(now time.Time) error {
	var due []ID
	err := s.View(func(tx *Tx) error {
		due = tx.DueRooms(now)
		return nil
	})
	for batch := range slices.Chunk(due, sweepBatch) {
		err = cmp.Or(err, s.Update(func(tx *Tx) error {
			for _, id := range batch {
				if g, found := tx.PokerGame(id); found && !g.Seats.Done() && !now.Before(g.Deadline) {
					tx.CallShowdown(g, now)
				}
			}
			return nil
		}))
	}
	return errors.Join(err, s.DeleteExpired(now))
}

// standIfErased keeps the promise of [Tx.Erase] to a caller that has not taken the user out of their games first.
func (tx *Tx) standIfErased(id ID, user string, now time.Time) {
	g, found := tx.PokerGame(id)
	seat := slices.IndexFunc(g.Players[:], func(p Person) bool { return p.ID == user })
	if found && seat >= 0 && !g.Seats[seat].Done {
		g.Seats[seat].Done = true
		tx.PutPokerGame(g, now)
	}
}
