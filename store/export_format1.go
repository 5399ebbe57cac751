package store

import (
	"maps"
	"slices"

	"github.com/pokebot/pokebot/engine/battle"
)

func isFormat1Kind(room Room) bool {
	return room.Kind == battleKind || room.Kind == pokerKind || room.Kind == tournamentKind
}

func exportChallenge(tx *Tx, user string, k key) (format1Challenge, bool) {
	c, found := tx.asChallenge(k.id())
	if c.Challenger.ID != user && c.Battle != nil {
		c.Battle.Pick = battle.Entry{}
	}
	return c, found && tx.isIn(user, c.ID)
}

func exportPokerGame(tx *Tx, user string, k key) (format1PokerGame, bool) {
	g, found := tx.asPokerGame(k.id())
	for seat := range g.Seats {
		g.Seats[seat].Reserve = nil
		if !g.Seats.Done() && g.Players[seat].ID != user {
			g.Seats[seat].Hand = nil
		}
	}
	return g, found && tx.isIn(user, g.ID)
}

func exportTournament(tx *Tx, user string, k key) (format1Tournament, bool) {
	t, found := tx.asTournament(k.id())
	maps.DeleteFunc(t.Picks, func(entrant string, _ battle.Entry) bool { return entrant != user })
	return t, found && tx.isIn(user, t.ID)
}

// isIn is false of a room that the user's erasure has yet to reach.
func (tx *Tx) isIn(user string, id ID) bool {
	room, _ := tx.Room(id)
	return slices.Contains(room.Members(), user)
}

// asChallenge finds a room as a challenge. One that names a user who has erased their data is gone.
func (tx *Tx) asChallenge(id ID) (format1Challenge, bool) {
	room, _ := tx.Room(id)
	if room.Kind != battleKind && room.Kind != pokerKind || room.Private || room.Host.ID == "" || len(room.Seats) == 0 {
		return format1Challenge{}, false
	}
	c := format1Challenge{ID: id, Server: room.Server, Challenger: room.Host, Opponent: room.Invited, Expires: room.Due}
	switch room.Phase {
	case PhaseLobby, PhaseExpired:
		c.State = challengePending
	case PhaseRunning, PhaseFinished:
		c.State, c.Opponent, c.Result = challengeAccepted, room.Seats[1].Person, room.Result
		if room.Step > 0 && room.Result == 0 {
			c.Result = id // The game went on in this room.
		}
	case PhaseDeclined:
		c.State = challengeDeclined
	default:
		c.State = challengeWithdrawn
	}
	if c.Opponent.ID == "" && (c.State == challengeAccepted || c.State == challengeDeclined) {
		return format1Challenge{}, false
	}

	if room.Kind == battleKind {
		state := decodePart[battleState](tx, room.State)
		c.Battle = &battleTerms{Pick: decodePart[battle.Entry](tx, room.Seats[0].Pick), Mode: state.Mode, NoFatigue: state.NoFatigue}
	} else if len(room.State) > 0 {
		c.Poker = new(decodePart[pokerState](tx, room.State).pokerTerms)
	}
	return c, true
}

// asPokerGame finds a room as a game of draw poker.
func (tx *Tx) asPokerGame(id ID) (format1PokerGame, bool) {
	room, _ := tx.Room(id)
	dealt := room.Step > 0 && (room.Phase == PhaseRunning || room.Phase == PhaseFinished)
	if room.Kind != pokerKind || !dealt {
		return format1PokerGame{}, false
	}
	state := decodePart[pokerState](tx, room.State)
	g := format1PokerGame{
		ID: id, Server: room.Server, Players: [2]Person(room.Players()), Terms: state.pokerTerms, Deadline: room.Due, Seats: state.Seats,
		Ratings: [2]RatingChange{room.Seats[0].Rating, room.Seats[1].Rating},
	}
	twoMembers := g.Players[0].ID != "" && g.Players[1].ID != "" && !room.Seats[1].Bot
	g.Rated = twoMembers || g.Ratings != [2]RatingChange{}
	return g, true
}

// asTournament finds a room as a tournament.
func (tx *Tx) asTournament(id ID) (format1Tournament, bool) {
	room, _ := tx.Room(id)
	if room.Kind != tournamentKind {
		return format1Tournament{}, false
	}
	state := decodePart[tournamentState](tx, room.State)
	t := format1Tournament{
		ID: id, Server: room.Server, Host: room.Host, Format: state.Format, Mode: state.Mode, Closes: room.Due,
		Cancelled: !room.IsOpen() && room.Phase != PhaseFinished && room.Phase != PhaseExpired,
	}
	if room.Phase == PhaseFinished { // Until then its bracket has no champion.
		t.Bracket, t.Battles = state.Bracket, state.Battles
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
