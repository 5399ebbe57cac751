package store

import (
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

// tournamentState is the state of a room of tournamentKind.
type tournamentState struct {
	Format  battle.Format  `json:"format"`
	Mode    battle.Mode    `json:"mode"`
	Bracket league.Bracket `json:"bracket,omitempty"`
	Matches []ID           `json:"matches,omitempty"`
}

func (tx *Tx) roomOfTournament(t Tournament) Room {
	room := Room{
		ID: t.ID, Kind: tournamentKind, Server: t.Server, Phase: PhaseLobby, Host: t.Host,
		State: tx.encode(tournamentState{t.Format, t.Mode, t.Bracket, t.Matches}),
		Due:   t.Closes, KeepUntil: t.Closes.Add(lobbyRetention),
	}
	switch {
	case t.Bracket != nil:
		room.Phase = PhaseFinished
		room.KeepUntil = t.Closes.Add(tournamentRetention)
	case t.Cancelled:
		room.Phase = PhaseCancelled
	}
	for _, entrant := range t.Entrants {
		seat := Seat{Person: entrant}
		if pick, picked := t.Picks[entrant.ID]; picked && room.IsOpen() {
			seat.Pick = tx.encode(pick)
		}
		room.Seats = append(room.Seats, seat)
	}
	return room
}

// Tournament finds a tournament.
func (tx *Tx) Tournament(id ID) (Tournament, bool) {
	room, _ := tx.Room(id)
	if room.Kind != tournamentKind {
		return Tournament{}, false
	}
	state := decodePart[tournamentState](tx, room.State)
	t := Tournament{
		ID: id, Server: room.Server, Host: room.Host, Format: state.Format, Mode: state.Mode, Closes: room.Due,
		Cancelled: !room.IsOpen() && room.Phase != PhaseFinished && room.Phase != PhaseExpired,
	}
	if room.Phase == PhaseFinished { // Until then its bracket has no champion.
		t.Bracket, t.Matches = state.Bracket, state.Matches
	}
	for _, seat := range room.Seats {
		t.Entrants = append(t.Entrants, seat.Person)
		if seat.Pick == nil {
			continue
		}
		if t.Picks == nil {
			t.Picks = map[string]battle.Entry{}
		}
		t.Picks[seat.ID] = decodePart[battle.Entry](tx, seat.Pick)
	}
	return t, true
}
