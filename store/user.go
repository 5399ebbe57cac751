package store

import (
	"cmp"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/live"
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
	// LastFormat is the one in which they last saved a team or played. It is empty in what formats 1 and 2 stored.
	LastFormat Format `json:"last_format,omitempty"`
	// NoChallenges refuses challenges that name them.
	NoChallenges bool `json:"no_challenges,omitempty"`
}

// Format is a way to battle, by the name that the option `format` gives it.
type Format string

// The formats.
const (
	FormatClassic Format = "classic"
	FormatOpen    Format = "open"
	FormatLive    Format = "live"
)

// FormatOf names one of the formats that play themselves.
func FormatOf(format battle.Format) Format { return Format(format.String()) }

// UsualFormat is that of a battle for which the user names none: their last, if they can play it
// without typing a team, or else one in which they have a team or a badge.
func (u *User) UsualFormat() Format {
	hasClassic := u.Classic.Team != battle.Team{}
	hasOpen := u.Open.Team != battle.Team{}
	switch {
	case u.LastFormat == FormatLive, u.LastFormat == FormatOpen && hasOpen:
		return u.LastFormat
	case hasClassic:
		return FormatClassic
	case hasOpen:
		return FormatOpen
	case len(u.Live.Team) > 0, u.LastFormat == "" && u.Live.Badges > 0:
		return FormatLive
	default:
		return cmp.Or(u.LastFormat, FormatClassic)
	}
}

// UsualGyms is the format of the gyms for which the user names none: their last, or else where they have most badges.
func (u *User) UsualGyms() Format {
	switch {
	case u.LastFormat != "":
		return u.LastFormat
	case u.Live.Badges > max(u.Classic.Badges, u.Open.Badges):
		return FormatLive
	case u.Open.Badges > u.Classic.Badges:
		return FormatOpen
	case u.Classic.Badges > 0:
		return FormatClassic
	default:
		return u.UsualFormat()
	}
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
	// Pins are the rentals that some of the team always get, as they were when chosen.
	Pins []live.Set `json:"pins,omitempty"`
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

// SetLastFormat notes that a user is playing a format. It writes nothing if that is their last already.
func (tx *Tx) SetLastFormat(id string, format Format) {
	if user := tx.User(id); user.LastFormat != format {
		user.LastFormat = format
		tx.PutUser(id, user)
	}
}
