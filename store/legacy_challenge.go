package store

import (
	"time"

	"github.com/pokebot/pokebot/engine/battle"
)

// ChallengeState says what became of a challenge.
type ChallengeState string

// The states. A challenge that has expired is still Pending.
const (
	Pending   ChallengeState = "pending"
	Accepted  ChallengeState = "accepted"
	Declined  ChallengeState = "declined"
	Withdrawn ChallengeState = "withdrawn"
)

// Challenge is an offer to play. It outlives its answer, so that a late click can be explained.
type Challenge struct {
	ID         ID     `json:"id"`
	Server     string `json:"server"`
	Challenger Person `json:"challenger"`
	// Opponent is nobody while anyone may accept.
	Opponent Person         `json:"opponent,omitzero"`
	Expires  time.Time      `json:"expires"`
	State    ChallengeState `json:"state"`
	// Result is what accepting it began.
	Result ID `json:"result,omitempty"`

	// One of these is set.
	Battle *BattleTerms `json:"battle,omitempty"`
	Poker  *PokerTerms  `json:"poker,omitempty"`
}

// BattleTerms are the rules of an offered battle, and the challenger's secret pick.
type BattleTerms struct {
	Pick      battle.Entry `json:"pick"`
	Mode      battle.Mode  `json:"mode"`
	NoFatigue bool         `json:"no_fatigue,omitempty"`
}

// battleState is the state of a room of battleKind.
type battleState struct {
	Format    battle.Format `json:"format"`
	Mode      battle.Mode   `json:"mode"`
	NoFatigue bool          `json:"no_fatigue,omitempty"`
}

var challengePhases = map[ChallengeState]Phase{Pending: PhaseLobby, Accepted: PhaseFinished, Declined: PhaseDeclined, Withdrawn: PhaseWithdrawn}

func (tx *Tx) roomOfChallenge(c Challenge) Room {
	room := Room{
		ID: c.ID, Kind: pokerKind, Server: c.Server, Phase: challengePhases[c.State], Result: c.Result,
		Host: c.Challenger, Invited: c.Opponent, Seats: []Seat{{Person: c.Challenger}},
		Due: c.Expires, KeepUntil: c.Expires.Add(lobbyRetention),
	}
	if c.State == Accepted {
		room.Seats = append(room.Seats, Seat{Person: c.Opponent})
	}
	switch {
	case c.Battle != nil:
		room.Kind = battleKind
		room.State = tx.encode(battleState{Format: c.Battle.Pick.Team.Format(), Mode: c.Battle.Mode, NoFatigue: c.Battle.NoFatigue})
		room.Seats[0].Pick = tx.encode(c.Battle.Pick)
	case c.Poker != nil:
		room.State = tx.encode(pokerState{PokerTerms: *c.Poker})
	}
	return room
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
