package live

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// DefaultReviewEffort is the [Reviewer.Effort] of a full review.
const DefaultReviewEffort = 32000

const (
	// A battle of fewer positions than this does not get more plays for each, and so is quicker to review.
	fewestShares = 16
	// mostTurnsJudged bounds the work on a long battle. See [recap.judged].
	mostTurnsJudged = 64

	// A review has at least two moments, and a third if that turn moved the chance by thirdSwing.
	fewestMoments, mostMoments = 2, 3
	thirdSwing                 = 0.05

	// reviewSeed is the same for every review. The battle's own seed is a secret.
	reviewSeed = 1
)

// errNoReview is returned for a battle that has no turn, or was itself taken up from the middle, and for a spectator.
var errNoReview = errors.New("that battle cannot be reviewed for that side")

// Reviewer looks back on a battle for one side. It goes only by that side's team and by what the battle showed, so
// what it returns can be shown to that side. docs/live-review.md says how it works.
type Reviewer struct {
	// Scout is as a [Player]'s.
	Scout *Scout
	// Effort is about the most times that the battle is played out for its chances, however long it was. The time that
	// a review takes is in proportion. Zero or less asks for DefaultReviewEffort.
	Effort int
}

// Review is how a battle went for one side. The same battle always has the same review.
type Review struct {
	// Chances has the estimated chance to win before the first turn and after each, from 0 to 1. A draw counts as half.
	// The last is the result, if the battle was fought out.
	Chances []float64
	// Moments are the turns that moved the chance most, the greatest first.
	Moments []Moment
}

// Moment is a turn that mattered.
type Moment struct {
	Turn   int
	Events []Event
	Reason Reason
	// Advice is nil if no choice was clearly better than the side's own.
	Advice *Advice
}

// Reason is what did most to move the chance in a turn.
type Reason uint8

// The reasons.
const (
	NoSwing    Reason = iota // it hardly moved
	Luck                     // the same choices would usually have gone otherwise
	OwnChoice                // what the side chose
	FoesChoice               // what its foe was seen to choose
)

// Advice is a better choice, by what the side knew when it chose.
type Advice struct {
	// View is what it knew. The choice may be of a replacement, later in the turn.
	View           View
	Played, Better Choice
	// Gain is the estimate of how much Better adds to the chance.
	Gain float64
}

// reviewing is the work on one review.
type reviewing struct {
	*recap
	*judge
	// searcher is the hard player, with the reviewer's scout and effort.
	searcher  Player
	hindsight hindsight
	// guesses are shared by all positions, so that a turn does not seem to matter because the guesses changed.
	guesses [][MaxTeam]pokemon
	// plays is how often each position is played out.
	plays int
}

// Review needs a battle with at least one turn. It need not be over, and is not changed.
func (r Reviewer) Review(b *Battle, side Side) (Review, error) {
	rv, err := r.begin(b, side)
	if err != nil {
		return Review{}, err
	}
	review := Review{Chances: rv.chances()}
	for _, turn := range rv.greatestSwings(review.Chances) {
		review.Moments = append(review.Moments, Moment{
			Turn:   turn,
			Events: rv.eventsOf(turn),
			Reason: rv.explain(turn, review.Chances[turn-1], review.Chances[turn]),
			Advice: rv.advise(turn),
		})
	}
	return review, nil
}

// Chances returns only the [Review.Chances].
func (r Reviewer) Chances(b *Battle, side Side) ([]float64, error) {
	rv, err := r.begin(b, side)
	if err != nil {
		return nil, err
	}
	return rv.chances(), nil
}

func (r Reviewer) searcher() Player {
	effort := r.Effort
	if effort <= 0 {
		effort = DefaultReviewEffort
	}
	return Player{Difficulty: Hard, Scout: r.Scout, Effort: effort}
}

func (r Reviewer) begin(b *Battle, side Side) (*reviewing, error) {
	past, err := newRecap(b)
	if err != nil || side >= Nobody {
		return nil, errNoReview
	}
	rv := &reviewing{recap: past, judge: newJudge(side, b.sim.mechanics), searcher: r.searcher()}
	rv.hindsight = rv.searcher.lookBack(b, side, rv.dice)
	rv.plays = max(1, rv.searcher.Effort/max(fewestShares, len(past.judged)))
	for range guessesFor(rv.plays) {
		rv.guesses = append(rv.guesses, rv.hindsight.draw(rv.dice))
	}
	return rv, nil
}

// suppositionsAt returns the guesses as they would stand after so many turns.
func (rv *reviewing) suppositionsAt(turns int) []supposition {
	st := newSeat(rv.after(rv.starts[turns]), rv.who)
	st.expect(rv.hindsight.cameOut)
	list := make([]supposition, len(rv.guesses))
	for i := range list {
		list[i] = rv.suppose(st.imagine(&rv.guesses[i], rv.dice))
	}
	return list
}

// chances draws a straight line across the turns that are not judged.
func (rv *reviewing) chances() []float64 {
	chances, last := make([]float64, rv.turns()+1), 0
	for _, turns := range rv.judged {
		if s := rv.after(rv.starts[turns]).sim; s.over {
			chances[turns] = s.resultFor(rv.who)
		} else {
			chances[turns] = rv.chance(rv.suppositionsAt(turns), rv.plays, func(supposition) {})
		}
		for between := last + 1; between < turns; between++ {
			chances[between] = chances[last] + (chances[turns]-chances[last])*float64(between-last)/float64(turns-last)
		}
		last = turns
	}
	return chances
}

// greatestSwings lists the turns for the moments.
func (rv *reviewing) greatestSwings(chances []float64) (turns []int) {
	for _, turn := range rv.judged {
		if slices.Contains(rv.judged, turn-1) {
			turns = append(turns, turn)
		}
	}
	swing := func(turn int) float64 { return math.Abs(chances[turn] - chances[turn-1]) }
	slices.SortStableFunc(turns, func(a, b int) int { return cmp.Compare(swing(b), swing(a)) })
	if len(turns) >= mostMoments && swing(turns[mostMoments-1]) >= thirdSwing {
		return turns[:mostMoments]
	}
	return turns[:min(len(turns), fewestMoments)]
}
