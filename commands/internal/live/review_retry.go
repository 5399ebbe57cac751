package live

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// retry says where a battle against the bot was taken up from.
type retry struct {
	Game store.ID `json:"game"`
	Turn int      `json:"turn"`
	// Side is the member's, which they keep, so that the earlier turns read as they did.
	Side live.Side `json:"side,omitempty"`
}

func (t terms) isRetry() bool { return t.Retry.Game != 0 }

// member is the member's side in a battle against the bot.
func (t terms) member() live.Side { return t.Retry.Side }

// facesAGuess reports whether the bot's team stands in for a built one. Rentals are no secret once a battle is over.
func (t terms) facesAGuess() bool { return t.isRetry() && !t.rules().Dealt }

func (t terms) describeRetry() string {
	switch {
	case t.facesAGuess():
		return fmt.Sprintf("from turn %d, against a guessed team", t.Retry.Turn)
	case t.isRetry():
		return fmt.Sprint("from turn ", t.Retry.Turn)
	default:
		return ""
	}
}

// retry answers Play from here. Like any other way to a battle against the bot, it resumes one that is waiting.
func (f feature) retry(req *route.Request, ref turnRef) (ui.Reply, error) {
	r, err := f.findReviewable(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	if ref.Turn < 1 || ref.Turn > r.State.Result.Turns {
		return ui.Reply{}, route.ErrUnknown
	}
	s := state{terms: r.State.terms}
	s.Gym, s.Difficulty, s.Retry = 0, cmp.Or(s.Difficulty, hard), retry{r.ID, ref.Turn, r.side}
	s.Brought[r.side] = r.State.Brought[r.side]

	playing, err := f.kind.Playing(req)
	if err != nil {
		return ui.Reply{}, err
	}
	for _, g := range playing {
		if g.State.Retry == s.Retry && req.Now.Before(g.Due) {
			return f.resume(req, g)
		}
	}

	if busy := req.Compute(func() { s.Battle, err = r.takeUp(ref.Turn, req.Dice().Uint64()) }); busy != nil {
		return ui.Reply{}, busy
	}
	if err != nil {
		return ui.Reply{}, err
	}
	reply, err := f.kind.Challenge(req, game.Challenge[state]{Opponent: game.Bot(req), Terms: s})
	return withNote(reply, retryNote(s.terms)), err
}

func (r reviewable) takeUp(turn int, seed uint64) (*live.Battle, error) {
	b, err := r.replay.Play()
	switch {
	case err != nil:
		return nil, err
	case r.State.rules().Dealt:
		return b.Rewind(turn, seed)
	default:
		return r.reviewer().Retry(b, r.side, turn, seed)
	}
}

func retryNote(t terms) string {
	note := fmt.Sprintf("Turn %d again, against me, with new dice. It is private and unrated.", t.Retry.Turn)
	if t.facesAGuess() {
		note += " I play a **guessed team**: it has all that your foe showed, and I made up the rest."
	}
	return note
}

// startRetry begins a battle that has been put together already, outside the transaction.
func startRetry(g *battle, env game.Env) error {
	if hasLostItsFoe(g, env.Tx) {
		return route.Refuse("A player of that battle has just erased their data, so I cannot play it again.")
	}
	if g.State.member() != memberSide {
		slices.Reverse(g.Seats)
	}
	startClock(g, env)
	return nil
}

// hasLostItsFoe reports whether a retry must end, because its stored form holds the team of a member who has erased their data.
func hasLostItsFoe(g *battle, tx *store.Tx) bool {
	if !g.State.facesAGuess() {
		return false
	}
	source, found := tx.Room(g.State.Retry.Game)
	return !found || lacksABuiltTeam(source, g.State.terms)
}
