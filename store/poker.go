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

// PokerGame finds a game.
func (tx *Tx) PokerGame(id ID) (PokerGame, bool) { return pokerGames.get(tx, id.key()) }

// PutPokerGame stores a game, and returns it with its ID. The first time that it is stored with both
// seats done, a rated game enters both records.
func (tx *Tx) PutPokerGame(g PokerGame, now time.Time) PokerGame {
	if g.ID == 0 {
		g.ID = tx.newID(now)
	}
	if before, _ := tx.PokerGame(g.ID); g.Rated && g.Seats.Done() && !before.Seats.Done() {
		outcome := [...]Outcome{Drew, Won, Lost}[g.Seats.Showdown().Winner]
		g.Ratings = tx.count(result{g.Server, Poker, fmt.Sprint(g.Terms.Cards, " cards"), g.Players, outcome, now})
	}
	pokerGames.put(tx, g.ID.key(), g)
	tx.involve(g.ID, g.Deadline.Add(pokerAfterlife), g.Players[:]...)
	return g
}

// CallShowdown has whoever is not done stand, and stores the game.
func (tx *Tx) CallShowdown(g PokerGame, now time.Time) PokerGame {
	g.Seats[0].Done, g.Seats[1].Done = true, true
	return tx.PutPokerGame(g, now)
}
