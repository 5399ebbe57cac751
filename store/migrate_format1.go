package store

import "time"

// The buckets of format 1 that rooms have replaced. The migration empties them.
const (
	format1Challenges     table[format1Challenge]  = "challenges"
	format1PokerGames     table[format1PokerGame]  = "poker games"
	format1Tournaments    table[format1Tournament] = "tournaments"
	format1OpenChallenges bucket                   = "open challenges"
	format1Involvements   bucket                   = "involvements"
)

// How long format 1 kept things after their deadlines.
const (
	lobbyRetention      = time.Hour
	pokerRetention      = 7 * 24 * time.Hour
	tournamentRetention = 90 * 24 * time.Hour
)

// timeToDraw is the clock that format 1 gave every game.
const timeToDraw = 10 * time.Minute

// migrateToFormat2 changes the records of a format 1 file. The buckets that it lacked are there,
// and empty. A rivalry that lacks its new stamp is older than any erasure, as it should be.
func migrateToFormat2(tx *Tx) {
	moveToRooms(tx, format1Challenges, tx.roomOfChallenge)
	moveToRooms(tx, format1PokerGames, tx.roomOfPokerGame)
	moveToRooms(tx, format1Tournaments, tx.roomOfTournament)
	for _, index := range []bucket{format1OpenChallenges, format1Involvements} {
		for _, k := range tx.keys(index, nil) {
			tx.remove(index, k)
		}
	}
	meta.put(tx, formatKey, 2)
}

// moveToRooms keeps each ID, so that the buttons already in channels go on working.
func moveToRooms[T any](tx *Tx, old table[T], convert func(T) Room) {
	for _, k := range tx.keys(bucket(old), nil) {
		if value, found := old.get(tx, k); found {
			room := convert(value)
			if !room.IsOpen() {
				room.Ended = room.ID.time() // Format 1 did not say when things ended.
			}
			tx.PutRoom(room, room.ID.time())
		}
		old.remove(tx, k)
	}
}

var challengePhases = map[challengeState]Phase{challengePending: PhaseLobby, challengeAccepted: PhaseFinished, challengeDeclined: PhaseDeclined, challengeWithdrawn: PhaseWithdrawn}

func (tx *Tx) roomOfChallenge(c format1Challenge) Room {
	room := Room{
		ID: c.ID, Kind: pokerKind, Server: c.Server, Phase: challengePhases[c.State], Result: c.Result,
		Host: c.Challenger, Invited: c.Opponent, Seats: []Seat{{Person: c.Challenger}},
		Due: c.Expires, KeepUntil: c.Expires.Add(lobbyRetention),
	}
	if c.State == challengeAccepted {
		room.Seats = append(room.Seats, Seat{Person: c.Opponent})
	}
	switch {
	case c.Battle != nil:
		room.Kind = battleKind
		room.State = tx.encode(battleState{Format: c.Battle.Pick.Team.Format(), Mode: c.Battle.Mode, NoFatigue: c.Battle.NoFatigue})
		room.Seats[0].Pick = tx.encode(c.Battle.Pick)
	case c.Poker != nil:
		room.State = tx.encode(pokerState{pokerTerms: *c.Poker})
	}
	return room
}

func (tx *Tx) roomOfPokerGame(g format1PokerGame) Room {
	// Between two who both still have their data, only a game against the bot was unrated.
	practice := !g.Rated && g.Players[0].ID != "" && g.Players[1].ID != ""
	room := Room{
		ID: g.ID, Kind: pokerKind, Server: g.Server, Private: practice, Phase: PhaseRunning,
		Seats: []Seat{{Person: g.Players[0], Rating: g.Ratings[0]}, {Person: g.Players[1], Rating: g.Ratings[1], Bot: practice}},
		State: tx.encode(pokerState{g.Terms, g.Seats}), Step: 1, Due: g.Deadline, Clock: timeToDraw,
	}
	if g.Seats.Done() {
		room.Phase = PhaseFinished
		room.Step++
		room.KeepUntil = g.Deadline.Add(pokerRetention)
		for seat, place := range g.Seats.Places() {
			room.Seats[seat].Place = place
		}
	}
	return room
}

func (tx *Tx) roomOfTournament(t format1Tournament) Room {
	room := Room{
		ID: t.ID, Kind: tournamentKind, Server: t.Server, Phase: PhaseLobby, Host: t.Host,
		State: tx.encode(tournamentState{t.Format, t.Mode, t.Bracket, t.Battles}),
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
