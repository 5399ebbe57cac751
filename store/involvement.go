package store

import (
	"slices"
	"time"
)

// involve notes that people are in something, so that it is found without reading everyone's.
func (tx *Tx) involve(id ID, until time.Time, people ...Person) {
	for _, p := range people {
		if _, noted := tx.read(bucket(involvements), keyOf(p.ID).with(id)); !noted && p.ID != "" {
			involvements.put(tx, keyOf(p.ID).with(id), until.Unix())
		}
	}
}

// The note stays when a user leaves, so these say whether they are still in the thing itself.

func (c Challenge) involves(user string) bool {
	return c.Challenger.ID == user || c.Opponent.ID == user
}

func (g PokerGame) involves(user string) bool {
	return g.Players[0].ID == user || g.Players[1].ID == user
}

func (t Tournament) involves(user string) bool {
	return t.Host.ID == user || slices.ContainsFunc(t.Entrants, func(p Person) bool { return p.ID == user })
}
