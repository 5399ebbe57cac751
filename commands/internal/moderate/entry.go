package moderate

import (
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

// entry is a game or its result, as much of it as the channel could see.
type entry struct {
	id    store.ID
	noun  string
	phase store.Phase
	// ended is zero while it is open.
	ended  time.Time
	voided bool
	// inHistory says that /history lists it once it has a result.
	inHistory bool
	// invites says that a lobby is for one named member.
	invites bool
	// bout says that it is part of a tournament.
	bout bool
	// seats start with the host of a lobby, and the winner of a result.
	seats []store.Seat
	// season is zero if it is unrated, or not known.
	season int
	// pointsSeason is that in which a tournament gave points, or zero.
	pointsSeason int
}

// load finds a game of this server. A private one is not found, even by its own player.
func (f feature) load(tx *store.Tx, req *route.Request, id store.ID) (entry, bool) {
	if r, found := tx.Result(id); found {
		e := entry{
			id: id, noun: f.games.ResultNoun(r), phase: store.PhaseFinished, ended: r.Ended, voided: r.Voided,
			bout: r.Bout, seats: r.Seats, season: r.Season, inHistory: r.InHistory,
		}
		e.putWinnersFirst()
		e.pointsSeason = pointsSeason(tx, r)
		return e, r.Server == req.Server && !r.Private
	}
	room, found := tx.Room(id)
	switch {
	case !found || room.Server != req.Server || room.Private:
		return entry{}, false
	case room.Result != 0: // A challenge that was accepted while the manager chose.
		return f.load(tx, req, room.Result)
	}
	e := entry{id: id, noun: f.games.Noun(room), phase: room.Phase, ended: room.Ended, bout: room.Parent != 0, seats: room.Seats}
	if room.Phase == store.PhaseLobby {
		guests := slices.DeleteFunc(room.Seats, func(seat store.Seat) bool { return seat.ID == room.Host.ID })
		e.seats = append([]store.Seat{{Person: room.Host}}, guests...)
		e.invites = room.Invited.ID != ""
		if e.invites {
			e.seats = append(e.seats, store.Seat{Person: room.Invited})
		}
	}
	return e, true
}

func pointsSeason(tx *store.Tx, r store.Result) int {
	for _, seat := range r.Seats {
		if placing, found := tx.EventPlacing(seat.ID, r.Server, r.ID); found {
			return placing.Season
		}
	}
	return 0
}

// putWinnersFirst sorts by place. Those with none go last.
func (e *entry) putWinnersFirst() {
	rank := func(seat store.Seat) int {
		if seat.Place == 0 {
			return len(e.seats) + 1
		}
		return seat.Place
	}
	slices.SortStableFunc(e.seats, func(a, b store.Seat) int { return rank(a) - rank(b) })
}

func (e entry) isOpen() bool { return e.phase == store.PhaseLobby || e.phase == store.PhaseRunning }

// isResult leaves out what was abandoned with no winner, and no points.
func (e entry) isResult() bool {
	return e.phase == store.PhaseFinished && !e.voided && (e.seats[0].Place == 1 || e.pointsSeason != 0)
}

func (e entry) has(user string) bool {
	return slices.ContainsFunc(e.seats, func(seat store.Seat) bool { return seat.ID == user })
}

func (e entry) cast() ui.Cast {
	people := make([]store.Person, len(e.seats))
	for i, seat := range e.seats {
		people[i] = seat.Person
	}
	return ui.NewCast(people...)
}

// headline says who played and how it stands, such as "ash beat misty". The names come from a method of [ui.Cast].
func (e entry) headline(name func(seat int) string) string {
	if len(e.seats) == 1 || e.phase == store.PhaseLobby && !e.invites {
		return name(0) + " is waiting for players"
	}
	others := name(1)
	if len(e.seats) > 2 {
		others += " and " + narrate.Count(len(e.seats)-2, "other")
	}
	verb := "against"
	switch first, second := e.seats[0].Place, e.seats[1].Place; {
	case e.phase == store.PhaseLobby:
		verb = "is waiting to play"
	case e.phase != store.PhaseFinished || first == 0:
	case first == second:
		verb = "drew with"
	default:
		verb = "beat"
	}
	return name(0) + " " + verb + " " + others
}

// detail is for where Discord shows no timestamps.
func (e entry) detail(now time.Time) string {
	switch e.phase {
	case store.PhaseLobby:
		return ui.Dotted(e.noun, "not begun")
	case store.PhaseRunning:
		return ui.Dotted(e.noun, "running")
	default:
		return ui.Dotted(e.noun, ago(now.Sub(e.ended)))
	}
}

func ago(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return fmt.Sprint(int(d/time.Minute), " min ago")
	case d < day:
		return narrate.Count(int(d/time.Hour), "hour") + " ago"
	default:
		return narrate.Count(int(d/day), "day") + " ago"
	}
}
