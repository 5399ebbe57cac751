package store

import "slices"

// A restored file keeps its format, so that its owner can go back to an older pokebot. Format 1 has
// no rooms, so this file does to its records what a restore does to rooms.

// unratedPrefix starts a key in meta for each game of draw poker that was running in a restored
// file of format 1. The value is 1 if the game was rated.
var unratedPrefix = keyOf("unrated")

// unrateFormat1Games lets the games go on unrated, as format 1 cannot say that one was stopped.
func (tx *Tx) unrateFormat1Games() (count int) {
	for _, k := range tx.keys(bucket(format1PokerGames), nil) {
		game, _ := format1PokerGames.get(tx, k)
		if game.Seats.Done() {
			continue
		}
		wasRated, _ := meta.get(tx, unratedPrefix.with(game.ID))
		if game.Rated {
			wasRated = 1
		}
		meta.put(tx, unratedPrefix.with(game.ID), wasRated)
		game.Rated = false
		format1PokerGames.put(tx, k, game)
		count++
	}
	return count
}

// rateFormat1Games undoes unrateFormat1Games, since the migration takes an unrated game for one
// against the bot. It returns the games, which are to be stopped once they are rooms.
func (tx *Tx) rateFormat1Games() (ids []ID) {
	for _, k := range tx.keys(bucket(meta), unratedPrefix) {
		wasRated, _ := meta.get(tx, k)
		meta.remove(tx, k)
		if game, found := format1PokerGames.get(tx, k.id().key()); found {
			game.Rated = wasRated == 1
			format1PokerGames.put(tx, k.id().key(), game)
			ids = append(ids, game.ID)
		}
	}
	return ids
}

// eraseFromFormat1 erases a user from the buckets that only format 1 uses.
func (tx *Tx) eraseFromFormat1(user string) {
	for _, k := range tx.keys(format1Involvements, keyOf(user)) {
		id := k.id()
		if challenge, found := format1Challenges.get(tx, id.key()); found {
			format1Challenges.remove(tx, id.key())
			tx.remove(format1OpenChallenges, keyOf(challenge.Challenger.ID).with(id))
		}
		if game, found := format1PokerGames.get(tx, id.key()); found {
			forgetAmong(game.Players[:], user)
			format1PokerGames.put(tx, id.key(), game)
		}
		tx.eraseFromFormat1Tournament(id, user)
		tx.remove(format1OpenChallenges, k)
		tx.remove(format1Involvements, k)
		tx.noteErased()
	}
}

func (tx *Tx) eraseFromFormat1Tournament(id ID, user string) {
	t, found := format1Tournaments.get(tx, id.key())
	if !found {
		return
	}
	signingUp := t.Bracket == nil
	if signingUp {
		t.Entrants = slices.DeleteFunc(t.Entrants, func(p Person) bool { return p.ID == user })
	}
	if t.Host.ID == user {
		t.Host = Person{}
		t.Cancelled = signingUp
	}
	delete(t.Picks, user)
	forgetAmong(t.Entrants, user)
	format1Tournaments.put(tx, id.key(), t)
}

func forgetAmong(people []Person, user string) {
	for i := range people {
		if people[i].ID == user {
			people[i] = Person{}
		}
	}
}
