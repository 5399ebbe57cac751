package store

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/poker"
)

// A program written against format 1's names must still work.

func TestPokerGamesByTheirOldNames(t *testing.T) {
	s := openAt(t, tempPath(t))
	game := PokerGame{
		Server: "kanto", Players: [2]Person{ash, misty}, Terms: PokerTerms{Cards: 5}, Rated: true,
		Deadline: noon.Add(time.Minute), Seats: poker.Deal(5, rand.New(rand.NewPCG(1, 2))),
	}
	update(t, s, func(tx *Tx) { game = tx.PutPokerGame(game, noon) })
	check(t, s.Sweep(noon))
	view(t, s, func(tx *Tx) {
		got, _ := tx.PokerGame(game.ID)
		equal(t, "the game before its deadline", got, game)
	})

	check(t, s.Sweep(game.Deadline))
	update(t, s, func(tx *Tx) {
		got, _ := tx.PokerGame(game.ID)
		equal(t, "done", got.Seats.Done(), true)
		tx.PutPokerGame(got, game.Deadline)
		equal(t, "games counted", tx.Record(ash.ID, "kanto", Poker).Total.Games(), 1)
	})
	check(t, s.Sweep(game.Deadline.Add(pokerRetention+time.Minute)))
	view(t, s, func(tx *Tx) {
		_, found := tx.PokerGame(game.ID)
		equal(t, "kept after a week", found, false)
	})
}

func TestTournamentsByTheirOldNames(t *testing.T) {
	s := openAt(t, tempPath(t))
	want := Tournament{
		Server: "kanto", Host: brock, Mode: battle.Rotating, Closes: noon.Add(time.Hour), Entrants: []Person{ash, misty},
		Picks: map[string]battle.Entry{ash.ID: {Team: teams[3]}, misty.ID: {Team: teams[9]}},
	}
	update(t, s, func(tx *Tx) {
		want = tx.PutTournament(want, noon)
		got, _ := tx.Tournament(want.ID)
		equal(t, "tournament", got, want)
		equal(t, "the host's open challenges", tx.OpenChallenges(brock.ID, noon), 1)

		tx.Erase(ash.ID, noon)
		got, _ = tx.Tournament(want.ID)
		equal(t, "entrants after an erasure", got.Entrants, []Person{misty})
	})
	check(t, s.Sweep(want.Closes.Add(lobbyRetention+time.Minute)))
	view(t, s, func(tx *Tx) {
		_, found := tx.Tournament(want.ID)
		equal(t, "kept after it lapsed", found, false)
	})
}
