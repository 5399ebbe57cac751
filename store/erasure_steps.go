package store

import (
	"slices"
	"time"
)

func hasOldID(_ *Tx, job erasure, k key) bool { return k.id() < job.Before }

// eraseFromMatch stores a match as readers see it already.
func eraseFromMatch(tx *Tx, _ string, k key, _ time.Time) {
	id := k.id()
	if m, found := tx.Match(id); found {
		matches.put(tx, id.key(), m)
		return
	}
	matches.remove(tx, id.key())
	tx.remove(logs, id.key())
}

func isOldRivalry(tx *Tx, job erasure, k key) bool {
	r, _ := rivalries.get(tx, k)
	return r.Stamp < job.Before
}

func eraseOpponentsRivalry(tx *Tx, user string, k key, _ time.Time) {
	parts := k.parts(4)
	server, game, opponent := parts[1], parts[2], parts[3]
	rivalries.remove(tx, keyOf(opponent, server, game, user))
}

func eraseFromLadder(tx *Tx, _ string, k key, _ time.Time) {
	if standing, found := standings.get(tx, k); found {
		tx.leaveLadder(standing)
	}
}

// eraseInvolvement takes a user out of whichever kind of thing has the key's ID.
func eraseInvolvement(tx *Tx, user string, k key, now time.Time) {
	if g, found := tx.PokerGame(k.id()); found && g.involves(user) {
		tx.eraseFromPokerGame(g, user, now)
	}
	if c, found := tx.Challenge(k.id()); found && c.involves(user) {
		challenges.remove(tx, c.ID.key())
		openChallenges.remove(tx, keyOf(c.Challenger.ID).with(c.ID))
	}
	if t, found := tx.Tournament(k.id()); found && t.involves(user) {
		tx.eraseFromTournament(t, user, now)
	}
}

func (tx *Tx) eraseFromPokerGame(g PokerGame, user string, now time.Time) {
	seat := slices.IndexFunc(g.Players[:], func(p Person) bool { return p.ID == user })
	g.Seats[seat].Done = true
	g.Rated = g.Rated && g.Seats[1-seat].Done
	g = tx.PutPokerGame(g, now)
	forget(g.Players[:], user)
	pokerGames.put(tx, g.ID.key(), g)
}

func (tx *Tx) eraseFromTournament(t Tournament, user string, now time.Time) {
	if t.Bracket == nil {
		t.Leave(user)
	}
	if t.Host.ID == user {
		t.Host = Person{}
		t.Cancelled = t.Bracket == nil
	}
	forget(t.Entrants, user)
	tx.PutTournament(t, now)
}

func forget(people []Person, user string) {
	for i := range people {
		if people[i].ID == user {
			people[i] = Person{}
		}
	}
}
