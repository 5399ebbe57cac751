package store

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

// Tournament is sign-ups and, once it has been started, the whole result.
type Tournament struct {
	ID     ID            `json:"id"`
	Server string        `json:"server"`
	Host   Person        `json:"host"`
	Format battle.Format `json:"format"`
	Mode   battle.Mode   `json:"mode"`
	// Closes is when sign-ups lapse, if it has not been started.
	Closes    time.Time `json:"closes"`
	Cancelled bool      `json:"cancelled,omitempty"`

	// Entrants are in the order of signing up. Picks has their secret teams, by user, until the start.
	Entrants []Person                `json:"entrants"`
	Picks    map[string]battle.Entry `json:"picks,omitempty"`

	Bracket league.Bracket `json:"bracket,omitempty"`
	// Matches are those of the bracket's bouts in order, leaving out the byes.
	Matches []ID `json:"matches,omitempty"`
}

// Tournament finds a tournament.
func (tx *Tx) Tournament(id ID) (Tournament, bool) { return tournaments.get(tx, id.key()) }

// PutTournament stores a tournament, and returns it with its ID. Until it is over, it counts among its host's open challenges.
func (tx *Tx) PutTournament(t Tournament, now time.Time) Tournament {
	if t.ID == 0 {
		t.ID = tx.newID(now)
	}
	if open := keyOf(t.Host.ID).with(t.ID); t.Cancelled || t.Bracket != nil {
		t.Picks = nil
		openChallenges.remove(tx, open)
	} else {
		openChallenges.put(tx, open, t.Closes)
	}
	tournaments.put(tx, t.ID.key(), t)
	tx.involve(t.ID, t.Closes.Add(tournamentAfterlife), append([]Person{t.Host}, t.Entrants...)...)
	return t
}

// Leave takes a user off the sign-ups.
func (t *Tournament) Leave(user string) {
	t.Entrants = slices.DeleteFunc(t.Entrants, func(p Person) bool { return p.ID == user })
	delete(t.Picks, user)
}
