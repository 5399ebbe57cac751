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

// Challenge finds a challenge.
func (tx *Tx) Challenge(id ID) (Challenge, bool) { return challenges.get(tx, id.key()) }

// AddChallenge stores a new, pending challenge and returns it with its ID.
func (tx *Tx) AddChallenge(c Challenge, now time.Time) Challenge {
	c.ID, c.State = tx.newID(now), Pending
	challenges.put(tx, c.ID.key(), c)
	tx.involve(c.ID, c.Expires.Add(challengeAfterlife), c.Challenger, c.Opponent)
	openChallenges.put(tx, keyOf(c.Challenger.ID).with(c.ID), c.Expires)
	return c
}

// CloseChallenge stores a challenge that has been answered.
func (tx *Tx) CloseChallenge(c Challenge) {
	challenges.put(tx, c.ID.key(), c)
	tx.involve(c.ID, c.Expires.Add(challengeAfterlife), c.Challenger, c.Opponent)
	openChallenges.remove(tx, keyOf(c.Challenger.ID).with(c.ID))
}

// OpenChallenges counts those that a user has made, in any server, and that can still be accepted.
func (tx *Tx) OpenChallenges(user string, now time.Time) int {
	count := 0
	for _, expires := range openChallenges.scan(tx, keyOf(user)) {
		if now.Before(expires) {
			count++
		}
	}
	return count
}

// ChangePick replaces the challenger's pick in a pending battle.
func (tx *Tx) ChangePick(c Challenge, pick battle.Entry) {
	c.Battle.Pick = pick
	challenges.put(tx, c.ID.key(), c)
}
