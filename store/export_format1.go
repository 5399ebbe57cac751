package store

import (
	"maps"
	"slices"

	"github.com/pokebot/pokebot/engine/battle"
)

func isLegacyKind(room Room) bool {
	return room.Kind == battleKind || room.Kind == pokerKind || room.Kind == tournamentKind
}

func exportChallenge(tx *Tx, user string, k key) (Challenge, bool) {
	c, found := tx.Challenge(k.id())
	if c.Challenger.ID != user && c.Battle != nil {
		c.Battle.Pick = battle.Entry{}
	}
	return c, found && tx.isIn(user, c.ID)
}

func exportPokerGame(tx *Tx, user string, k key) (PokerGame, bool) {
	g, found := tx.PokerGame(k.id())
	for seat := range g.Seats {
		g.Seats[seat].Reserve = nil
		if !g.Seats.Done() && g.Players[seat].ID != user {
			g.Seats[seat].Hand = nil
		}
	}
	return g, found && tx.isIn(user, g.ID)
}

func exportTournament(tx *Tx, user string, k key) (Tournament, bool) {
	t, found := tx.Tournament(k.id())
	maps.DeleteFunc(t.Picks, func(entrant string, _ battle.Entry) bool { return entrant != user })
	return t, found && tx.isIn(user, t.ID)
}

// isIn is false of a room that the user's erasure has yet to reach.
func (tx *Tx) isIn(user string, id ID) bool {
	room, _ := tx.Room(id)
	return slices.Contains(room.Members(), user)
}

// Challenge finds a challenge. One that names a user who has erased their data is gone.
func (tx *Tx) Challenge(id ID) (Challenge, bool) {
	room, _ := tx.Room(id)
	if room.Kind != battleKind && room.Kind != pokerKind || room.Private || room.Host.ID == "" || len(room.Seats) == 0 {
		return Challenge{}, false
	}
	c := Challenge{ID: id, Server: room.Server, Challenger: room.Host, Opponent: room.Invited, Expires: room.Due}
	switch room.Phase {
	case PhaseLobby, PhaseExpired:
		c.State = Pending
	case PhaseRunning, PhaseFinished:
		c.State, c.Opponent, c.Result = Accepted, room.Seats[1].Person, room.Result
		if room.Step > 0 && room.Result == 0 {
			c.Result = id // The game went on in this room.
		}
	case PhaseDeclined:
		c.State = Declined
	default:
		c.State = Withdrawn
	}
	if c.Opponent.ID == "" && (c.State == Accepted || c.State == Declined) {
		return Challenge{}, false
	}

	if room.Kind == battleKind {
		state := decodePart[battleState](tx, room.State)
		c.Battle = &BattleTerms{Pick: decodePart[battle.Entry](tx, room.Seats[0].Pick), Mode: state.Mode, NoFatigue: state.NoFatigue}
	} else if len(room.State) > 0 {
		c.Poker = new(decodePart[pokerState](tx, room.State).PokerTerms)
	}
	return c, true
}

// PokerGame finds a game.
func (tx *Tx) PokerGame(id ID) (PokerGame, bool) {
	room, _ := tx.Room(id)
	dealt := room.Step > 0 && (room.Phase == PhaseRunning || room.Phase == PhaseFinished)
	if room.Kind != pokerKind || !dealt {
		return PokerGame{}, false
	}
	state := decodePart[pokerState](tx, room.State)
	g := PokerGame{
		ID: id, Server: room.Server, Players: [2]Person(room.Players()), Terms: state.PokerTerms, Deadline: room.Due, Seats: state.Seats,
		Ratings: [2]RatingChange{room.Seats[0].Rating, room.Seats[1].Rating},
	}
	twoMembers := g.Players[0].ID != "" && g.Players[1].ID != "" && !room.Seats[1].Bot
	g.Rated = twoMembers || g.Ratings != [2]RatingChange{}
	return g, true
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
