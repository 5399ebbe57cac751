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
	Classic Trainer `json:"classic,omitzero"`
	Open    Trainer `json:"open,omitzero"`
	Daily   Daily   `json:"daily,omitzero"`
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

// In gives what the user has in a format.
func (u *User) In(format battle.Format) *Trainer {
	if format == battle.Open {
		return &u.Open
	}
	return &u.Classic
}

// Daily is how a user has done at the daily puzzle.
type Daily struct {
	// Answers are those given on Day.
	Day     league.Day    `json:"day"`
	Answers []battle.Team `json:"answers,omitempty"`
	// Streak counts the days solved in a row, up to the last one Solved.
	Solved     league.Day `json:"solved,omitempty"`
	Streak     int        `json:"streak,omitempty"`
	BestStreak int        `json:"best_streak,omitempty"`
}

// On gives how things stand on a day: with fresh tries if it is a new one, and no streak if a day was missed.
func (d Daily) On(day league.Day) Daily {
	if d.Day != day {
		d.Day, d.Answers = day, nil
	}
	if d.Solved < day-1 {
		d.Streak = 0
	}
	return d
}

// Over reports whether the day's puzzle is solved, or its tries are used up.
func (d Daily) Over() bool { return d.Solved == d.Day || len(d.Answers) >= league.Tries }

// Try counts an answer.
func (d *Daily) Try(answer battle.Team, solved bool) {
	if d.Answers = append(d.Answers, answer); solved {
		d.Solved, d.Streak, d.BestStreak = d.Day, d.Streak+1, max(d.BestStreak, d.Streak+1)
	}
}

// User returns what a user has saved: the zero value if nothing.
func (tx *Tx) User(id string) User {
	user, _ := users.get(tx, keyOf(id))
	return user
}

// PutUser replaces what a user has saved.
func (tx *Tx) PutUser(id string, user User) { users.put(tx, keyOf(id), user) }
