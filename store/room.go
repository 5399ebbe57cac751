package store

import (
	"encoding/json"
	"math"
	"slices"
	"time"
)

// Phase is how far a room has got.
type Phase string

// The phases. A room is open in the first two. In the last five it has ended without a result.
const (
	PhaseLobby     Phase = "lobby"
	PhaseRunning   Phase = "running"
	PhaseFinished  Phase = "finished"
	PhaseExpired   Phase = "expired"
	PhaseDeclined  Phase = "declined"
	PhaseWithdrawn Phase = "withdrawn"
	PhaseCancelled Phase = "cancelled"
	// PhaseAborted is for a game that was stopped before it had a result.
	PhaseAborted Phase = "aborted"
)

// StopCause says why a game was stopped with no result, if not by a manager or a change of rules.
type StopCause string

// The causes.
const (
	// StoppedByRestore is for a game that was running in a backup, and may have ended since.
	StoppedByRestore StopCause = "restore"
	// StoppedByOutage is for a game that its players could not follow for too long.
	StoppedByOutage StopCause = "outage"
	// StoppedByParent is for a part whose result is no longer wanted, as when a tournament's host has decided the match.
	StoppedByParent StopCause = "parent"
)

// CheckIn is how far scheduled sign-ups have got with asking who is there. It is empty if they do not ask.
type CheckIn string

// While a check-in is pending, the room is due when that opens, and not when the game starts.
const (
	CheckInPending CheckIn = "pending"
	CheckInOpen    CheckIn = "open"
)

// closedRetention is how long a late press on a game that ended with no result can still be explained.
const closedRetention = time.Hour

// Room is one game of any kind, from its challenge or sign-ups to its result.
type Room struct {
	ID     ID     `json:"id"`
	Kind   string `json:"kind"`
	Server string `json:"server"`
	// Private is for a game that only its players may know of.
	Private bool  `json:"private,omitempty"`
	Phase   Phase `json:"phase"`
	// ByManager is the last phase into which a manager put it, if any.
	ByManager Phase `json:"by_manager,omitempty"`
	// Cause is set by [Room.Stop].
	Cause StopCause `json:"cause,omitempty"`

	// Host opened it, and need not have a seat. Invited is the only one who may accept a challenge, or nobody.
	Host    Person `json:"host,omitzero"`
	Invited Person `json:"invited,omitzero"`
	Seats   []Seat `json:"seats,omitempty"`

	// Rules is the version of its kind's rules. The store does not look inside State, which must name no user.
	Rules int             `json:"rules,omitempty"`
	State json.RawMessage `json:"state,omitempty"`
	// Step counts the times that its buttons have gone stale.
	Step int `json:"step,omitempty"`
	// Result names the battle that a challenge led to. In a poker challenge from format 1, it names the game's room.
	Result ID `json:"result,omitempty"`
	// Parent names the room that it is a part of, such as a tournament. When it ends, the parent is Woken.
	Parent ID `json:"parent,omitempty"`
	// Woken says that something has happened which its rules have yet to see, and makes it due at once.
	Woken bool `json:"woken,omitempty"`

	// Ladder and Mode say where its result was counted, if it was rated.
	Ladder Ladder `json:"ladder,omitzero"`
	Mode   string `json:"mode,omitempty"`
	// Voided says that [Tx.Void] has taken its result back. It is still in PhaseFinished, and its ratings are zero.
	Voided bool `json:"voided,omitempty"`

	// Due is its latest deadline, and Clock is how long the players were given.
	Due   time.Time     `json:"due"`
	Clock time.Duration `json:"clock,omitempty"`
	// Paused is how long this step has waited for its players to be able to follow it.
	Paused time.Duration `json:"paused,omitempty"`
	// Reminder is when a running game next has something to look at. Unlike a deadline, no outage puts it off.
	Reminder time.Time `json:"reminder,omitzero"`
	// Scheduled says that a lobby starts when it is due, and does not lapse.
	Scheduled bool      `json:"scheduled,omitempty"`
	CheckIn   CheckIn   `json:"check_in,omitempty"`
	Ended     time.Time `json:"ended,omitzero"`
	// KeepUntil is when it is swept away. A finished game without one is in its players' histories.
	KeepUntil time.Time `json:"keep_until,omitzero"`

	Messages Messages `json:"shown,omitzero"`
	// Unannounced is the step that the channel has yet to be told of, or zero.
	Unannounced int `json:"unannounced,omitempty"`
}

// Seat is one player's place in a room. Its person is nobody once they have erased their data.
type Seat struct {
	Person
	Bot bool `json:"bot,omitempty"`
	// Pick is what they brought to the lobby, which is a secret.
	Pick json.RawMessage `json:"pick,omitempty"`
	// CheckedIn says that they have confirmed their place, shortly before a scheduled start.
	CheckedIn bool `json:"checked_in,omitempty"`
	// Place is where they finished, from 1. Rating is zero unless the game was rated.
	Place  int          `json:"place,omitempty"`
	Rating RatingChange `json:"rating,omitzero"`
}

// IsMember reports whether the seat is that of a member who has not erased their data.
func (s Seat) IsMember() bool { return !s.Bot && s.ID != "" }

// IsRated reports whether the seat's result moved a rating, and has not been voided.
func (s Seat) IsRated() bool { return s.Rating != RatingChange{} }

// IsOpen reports whether the room has not ended.
func (r *Room) IsOpen() bool { return r.Phase == PhaseLobby || r.Phase == PhaseRunning }

// Players lists who is in each seat.
func (r *Room) Players() []Person {
	players := make([]Person, len(r.Seats))
	for i, seat := range r.Seats {
		players[i] = seat.Person
	}
	return players
}

// VisibleTo reports whether a user who is in a server may know of the room.
func (r *Room) VisibleTo(user, server string) bool {
	return r.Server == server && (!r.Private || slices.Contains(r.Members(), user))
}

// Abandon takes a user out of a lobby. It cannot go on without its host, or the one who was invited.
func (r *Room) Abandon(user string) {
	r.Seats = slices.DeleteFunc(r.Seats, func(seat Seat) bool { return seat.ID == user })
	switch user {
	case r.Host.ID:
		r.Phase = PhaseWithdrawn
	case r.Invited.ID:
		r.Phase = PhaseDeclined
	}
}

// Stop ends a game with no result, and forgets its secrets.
func (r *Room) Stop(cause StopCause, now time.Time) {
	r.Phase = PhaseAborted
	r.Cause = cause
	r.Ended = now
	r.KeepUntil = now.Add(closedRetention)
	r.State = nil
	r.Unannounced = 0
	for i := range r.Seats {
		r.Seats[i].Pick = nil
	}
}

// Members lists the ids of the users whom the room names, each once.
func (r *Room) Members() []string {
	ids := []string{r.Host.ID, r.Invited.ID}
	for _, seat := range r.Seats {
		if !seat.Bot {
			ids = append(ids, seat.ID)
		}
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return id == "" })
}

// forget leaves nothing of a user in the room.
func (r *Room) forget(user string) {
	if r.Host.ID == user {
		r.Host = Person{}
	}
	if r.Invited.ID == user {
		r.Invited = Person{}
	}
	for i := range r.Seats {
		if r.Seats[i].ID == user {
			r.Seats[i].Person = Person{}
			r.Seats[i].Pick = nil
		}
	}
	r.Messages.dropPanel(user)
}

// Room finds a room. A player who has erased their data is nobody in it.
func (tx *Tx) Room(id ID) (Room, bool) {
	room, found := rooms.get(tx, id.key())
	if !found || room.IsOpen() {
		return room, found
	}
	for _, user := range room.Members() {
		if room.endedBefore(tx.erasedBefore(user)) {
			room.forget(user)
		}
	}
	return room, true
}

// endedBefore compares the room's end with the moment at which an ID was given out.
func (r *Room) endedBefore(id ID) bool {
	return !r.IsOpen() && r.ID < id && r.Ended.UnixMicro() <= int64(id)
}

// PutRoom stores a room and brings its indexes up to date. It returns the room with its ID.
func (tx *Tx) PutRoom(room Room, now time.Time) Room {
	if room.ID == 0 {
		room.ID = tx.newID(now)
	}
	old, _ := rooms.get(tx, room.ID.key())
	hasEnded := old.IsOpen() && !room.IsOpen()
	if hasEnded {
		room.Messages.RedrawAtNextStart(now)
	}
	room.Messages.dropExpired(now)
	rooms.put(tx, room.ID.key(), room)
	tx.reindex(old.indexEntries(), room.indexEntries())
	if room.Parent != 0 && hasEnded {
		tx.wake(room.Parent, now)
	}
	return room
}

func (tx *Tx) wake(id ID, now time.Time) {
	if room, found := tx.Room(id); found && room.IsOpen() {
		room.Woken = true
		tx.PutRoom(room, now)
	}
}

func (tx *Tx) deleteRoom(id ID) {
	old, _ := rooms.get(tx, id.key())
	rooms.remove(tx, id.key())
	tx.reindex(old.indexEntries(), nil)
}

// OpenRooms lists those that a user is in, hosts or is invited to, in any server.
func (tx *Tx) OpenRooms(user string) []Room {
	var list []Room
	for k := range tx.ascend(openRooms, keyOf(user), keyOf(user)) {
		if room, found := tx.Room(k.id()); found {
			list = append(list, room)
		}
	}
	return list
}

// OpenChallenges counts the challenges and sign-ups that a user has made, in any server, and that can still be answered.
func (tx *Tx) OpenChallenges(user string, now time.Time) int {
	count := 0
	for range tx.ascend(lobbies, keyOf(user), keyOf(user).with(timeKey(now)+1)) {
		count++
	}
	return count
}

// DueRooms lists the rooms that need attention by a time, the earliest first: their deadline has
// come, they are woken, or they hold a token or a message that is of no more use. It reads only an index.
func (tx *Tx) DueRooms(by time.Time) []ID {
	return tx.idsUpTo(deadlines, by, math.MaxInt)
}
