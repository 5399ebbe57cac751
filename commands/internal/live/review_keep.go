package live

import (
	"encoding/json"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// A result is kept for good, and holds no secret. What a review needs beyond it is kept in memos, which expire. A built
// team is in a memo of its own player's, so that only they can export it, and erasing their data takes it away.

const (
	reviewLife = 7 * 24 * time.Hour
	// nobody holds the seed and the choices, which are for neither player to export.
	nobody = ""
)

func reviewTopic(id store.ID) string { return "review of " + id.String() }

// keepForReview is for a battle that is about to finish.
func keepForReview(g *battle, env game.Env) {
	if g.State.isRetry() {
		return
	}
	keep := func(user string, value any) {
		text, _ := json.Marshal(value) // It has been stored before, as part of the battle.
		env.Tx.PutMemo(user, store.Memo{Topic: reviewTopic(g.ID), Text: string(text), Expires: env.Now.Add(reviewLife)})
	}
	replay := g.State.Battle.Replay()
	for side, team := range replay.Teams {
		if user := g.Seats[side].ID; user != nobody && !g.State.rules().Dealt {
			keep(user, team)
		}
	}
	replay.Teams = [2][]live.Set{}
	keep(nobody, replay)
}

// keptReplay puts a finished battle together again, or refuses if a part of it has gone.
func keptReplay(tx *store.Tx, g *battle, now time.Time) (replay live.Replay, err error) {
	if lacksABuiltTeam(g.Room, g.State.terms) {
		return replay, refuseReview(g, "Your foe has erased their data, and their team with it, so I cannot play that battle again to review it.")
	}
	read := func(user string, into any) error {
		memo, found := tx.Memo(user, reviewTopic(g.ID), now)
		if !found {
			return refuseReview(g, "A battle can be reviewed for a week, and I no longer have the choices of that one.")
		}
		return json.Unmarshal([]byte(memo.Text), into)
	}
	if err := read(nobody, &replay); err != nil {
		return replay, err
	}
	for side := range replay.Teams {
		if g.State.rules().Dealt {
			for _, member := range g.State.Result.Teams[side] {
				replay.Teams[side] = append(replay.Teams[side], member.Set)
			}
		} else if err := read(g.Seats[side].ID, &replay.Teams[side]); err != nil {
			return replay, err
		}
	}
	return replay, nil
}

// lacksABuiltTeam reports whether a member who brought one to a battle has erased their data.
func lacksABuiltTeam(room store.Room, t terms) bool {
	return !t.rules().Dealt && (room.Seats[0].ID == nobody || room.Seats[1].ID == nobody)
}
