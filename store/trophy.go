package store

import "time"

// Trophy is a tournament that a member has won, or a place in the top three of a season.
type Trophy struct {
	// ID is that of the tournament's room. A season's trophy has one of its own.
	ID     ID     `json:"id"`
	Server string `json:"server"`
	Game   Game   `json:"game"`
	// Season is zero for a tournament.
	Season int `json:"season,omitempty"`
	// Place is from 1, among so many Players.
	Place   int       `json:"place"`
	Players int       `json:"players"`
	Won     time.Time `json:"won"`
}

// AddTrophy gives a user a trophy, and gives the trophy an ID if it has none.
func (tx *Tx) AddTrophy(user string, trophy Trophy) {
	if trophy.ID == 0 {
		trophy.ID = tx.newID(trophy.Won)
	}
	trophies.put(tx, keyOf(user, trophy.Server).with(trophy.ID), trophy)
}

// Trophies lists a user's in one server, the oldest first.
func (tx *Tx) Trophies(user, server string) []Trophy {
	var list []Trophy
	for _, trophy := range trophies.scan(tx, keyOf(user, server)) {
		list = append(list, trophy)
	}
	return list
}
