package live

import (
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// turnRef names a turn of a finished battle.
type turnRef struct {
	Game store.ID
	Turn int
}

var (
	// reviewRoute opens a new message if it names no turn, so that the result stays.
	reviewRoute = route.New[turnRef]("live/review/{game}/{turn?}")
	retryRoute  = route.New[turnRef]("live/retry/{game}/{turn}")
)

func (f feature) reviewRoutes() []route.Binding {
	return []route.Binding{
		reviewRoute.Handle(route.Open, f.review),
		retryRoute.Handle(route.StartsGame, f.retry),
	}
}

// reviewButtons are for a result. Those of a retry lead back to the battle that it came from.
func reviewButtons(g *battle) []discordgo.MessageComponent {
	if from := g.State.Retry; g.State.isRetry() {
		return []discordgo.MessageComponent{
			ui.Button("Review", reviewRoute.ID(turnRef{Game: from.Game})),
			ui.Button("Try again", retryRoute.ID(turnRef{from.Game, from.Turn})),
		}
	}
	return []discordgo.MessageComponent{ui.Button("Review", reviewRoute.ID(turnRef{Game: g.ID}))}
}

// reviewable is a finished battle that the acting user fought on one side.
type reviewable struct {
	*battle
	side live.Side
	// replay is a secret, even from that side.
	replay live.Replay
}

func (r reviewable) reviewer() live.Reviewer { return live.Reviewer{Scout: r.State.rules().Scout()} }

// findReviewable refuses, and says why, unless the acting user can look back on a battle.
func (f feature) findReviewable(req *route.Request, id store.ID) (reviewable, error) {
	g, err := f.watchable(req, id)
	if err != nil {
		return reviewable{}, err
	}
	seat, seated := g.SeatOf(req.User.ID)
	switch {
	case !seated:
		return reviewable{}, refuseReview(g, "A review goes by what one player knew, so it is only for the two who fought.")
	case g.Running():
		return reviewable{}, route.Refuse("That battle is not over. Finish it first.").With(g.PanelButton())
	case g.State.isRetry():
		return reviewable{}, route.ErrUnknown
	case g.State.Result.Turns == 0:
		return reviewable{}, route.Refuse("That battle ended before a turn was played, so there is nothing to review.")
	case g.Rules != live.RulesVersion:
		return reviewable{}, refuseReview(g, "That battle was fought under earlier rules, so I cannot play it again to review it.")
	}
	replay, err := route.Read(req, func(tx *store.Tx) (live.Replay, error) { return keptReplay(tx, g, req.Now) })
	return reviewable{g, live.Side(seat), replay}, err
}

func refuseReview(g *battle, reason string) error {
	return route.Refuse("%s **Info** and **Log** show how it went.", reason).With(watchButton(g), logButton(g))
}

func (f feature) review(req *route.Request, ref turnRef) (ui.Reply, error) {
	r, err := f.findReviewable(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	review, found := f.reviews.find(r)
	if !found {
		if busy := req.Compute(func() { review, err = f.reviews.findOrMake(r) }); busy != nil {
			return ui.Reply{}, busy
		}
		if err != nil {
			return ui.Reply{}, err
		}
	}
	if ref.Turn == 0 {
		return reviewView(r, review, ref.Turn).AsPrivate(), nil
	}
	return req.Browse(reviewView(r, review, ref.Turn)), nil
}

// cachedReviews is how many are kept. Each takes some tens of kilobytes.
const cachedReviews = 64

// reviewCache holds the latest reviews. One that has dropped out comes out the same when it is made again.
type reviewCache struct {
	mu      sync.Mutex
	entries []cachedReview
}

type cachedReview struct {
	game store.ID
	side live.Side
	live.Review
}

func (c *reviewCache) find(r reviewable) (live.Review, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, entry := range c.entries {
		if entry.game == r.ID && entry.side == r.side {
			return entry.Review, true
		}
	}
	return live.Review{}, false
}

// findOrMake looks again, since a doubled press waits in the pool behind the first.
func (c *reviewCache) findOrMake(r reviewable) (live.Review, error) {
	if review, found := c.find(r); found {
		return review, nil
	}
	b, err := r.replay.Play()
	if err != nil {
		return live.Review{}, err
	}
	review, err := r.reviewer().Review(b, r.side)
	if err != nil {
		return live.Review{}, err
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.entries) == cachedReviews {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, cachedReview{r.ID, r.side, review})
	return review, nil
}
