package store

import (
	"fmt"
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
