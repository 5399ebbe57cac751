package store

import (
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

// Person is a Discord user, under the name they had at the time. The zero value is nobody.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// User is what belongs to a user in every server.
type User struct {
	Classic Trainer         `json:"classic,omitzero"`
	Open    Trainer         `json:"open,omitzero"`
	Live    LiveTrainer     `json:"live,omitzero"`
	Daily   league.Attempts `json:"daily,omitzero"`
	// NoChallenges refuses challenges that name them.
	NoChallenges bool `json:"no_challenges,omitempty"`
}

// Trainer is what a user has in one format.
type Trainer struct {
	// Entry has an empty team until one is saved.
	battle.Entry
	// Badges counts the gym leaders beaten, which is always the first so many.
	Badges int `json:"badges,omitempty"`
}

// LiveTrainer is what a user has in the live format.
type LiveTrainer struct {
	// Team has the names of species or forms, as the Pokédex spells them.
	Team []string `json:"team,omitempty"`
	// Badges counts the leaders beaten, which is always the first so many. The Elite Four and the Champion count too.
	Badges int `json:"badges,omitempty"`
}

// In gives what the user has in a format.
func (u *User) In(format battle.Format) *Trainer {
	if format == battle.Open {
		return &u.Open
	}
	return &u.Classic
}

// User returns what a user has saved: the zero value if nothing.
func (tx *Tx) User(id string) User {
	user, _ := users.get(tx, keyOf(id))
	return user
}

// PutUser replaces what a user has saved.
func (tx *Tx) PutUser(id string, user User) { users.put(tx, keyOf(id), user) }
