package store

import "github.com/pokebot/pokebot/engine/battle"

// Person is a Discord user, under the name they had at the time. The zero value is nobody.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// User is what belongs to a user in every server.
type User struct {
	// Classic has an empty team until one is saved.
	Classic battle.Entry `json:"classic,omitzero"`
// NoChallenges refuses challenges that name them.
NoChallenges bool `json:"no_challenges,omitempty"`
}

// User returns what a user has saved: the zero value if nothing.
func (tx *Tx) User(id string) User {
	user, _ := users.get(tx, keyOf(id))
	return user
}

// PutUser replaces what a user has saved.
func (tx *Tx) PutUser(id string, user User) { users.put(tx, keyOf(id), user) }
