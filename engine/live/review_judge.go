package live

import "math"

const (
	// turnsPlayedOut is the most turns of one play. A battle that is not over by then is scored as it stands.
	turnsPlayedOut = 24

	// playsPerGuess keeps the cost of guessing a small and steady share of the whole.
	playsPerGuess         = 32
	fewestSupposed        = 4
	mostSupposed          = 32
	mostAnswersConsidered = 4
)

// oddsScale turns one play into the logarithm of the odds of winning. Instinct is no forecast of real play, so a narrow
// win counts for little, and any counts for less while many Pokémon are left. The figures are fitted to games between
// hard players, and `livesim -calibrate` checks them.
type oddsScale struct {
	// These weigh the lead before the play, and the lead after it.
	lead, margin float64
	// doubt is the power of the number of Pokémon standing by which their sum is divided.
	doubt float64
}

var (
	singlesOdds = oddsScale{lead: 1.53, margin: 1.99, doubt: 0.78}
	doublesOdds = oddsScale{lead: 0.95, margin: 4.13, doubt: 1.08}
)

// judge estimates a side's chance to win, by playing imagined battles out by instinct. It borrows the sims and the dice
// of a search in doubles, for singles too.
type judge struct{ doublesSearch }

// supposition is one imagined battle, with the searches' ways of playing it.
type supposition struct {
	start *state
	// answers is what the foe may well choose first, beginning with the likeliest.
	answers []candidate
	// instinct chooses for both sides in the judge's sim.
	instinct func() [2]Choice
}

func newJudge(who Side, mech *mechanics) *judge {
	j := &judge{doublesSearch{who: who, dice: newDice(reviewSeed)}}
	j.sim.mechanics, j.trial.mechanics = mech, mech
	j.sim.dice, j.trial.dice = &j.luck, middlingDice{}
	return j
}

func guessesFor(plays int) int { return min(mostSupposed, max(fewestSupposed, plays/playsPerGuess)) }

// suppose takes an imagined battle over.
func (j *judge) suppose(s *sim) supposition {
	if s.isDoubles() {
		g := &doublesGuess{state: s.state, forecasts: map[uint64]*[MaxMoves]forecast{}}
		return supposition{&g.state, likelyAnswers(s, j.who.Foe()), func() [2]Choice { return j.instincts(g) }}
	}
	sc := newScenario(s, j.who, &j.trial)
	return supposition{&sc.state, sc.foeOptions, func() [2]Choice {
		return [2]Choice{sc.instinct(&j.sim, 0), sc.instinct(&j.sim, 1)}
	}}
}

// chance is the mean of so many plays, each of which begins with an opening. Every call has the same dice, so that
// luck favours no opening.
func (j *judge) chance(suppositions []supposition, plays int, opening func(supposition)) float64 {
	var sum float64
	for play := range plays {
		su := suppositions[play*len(suppositions)/plays]
		j.sim.state, j.luck = *su.start, *newDice(uint64(play))
		opening(su)
		sum += j.playOn(su)
	}
	return sum / float64(plays)
}

// playOn finishes one play, and returns the chance that it speaks for.
func (j *judge) playOn(su supposition) float64 {
	s, scale := &j.sim, singlesOdds
	if s.over {
		return s.resultFor(j.who)
	}
	if s.isDoubles() {
		scale = doublesOdds
	}
	lead, standing := s.lead(j.who), s.sides[0].standing.count()+s.sides[1].standing.count()
	for last := s.turn + turnsPlayedOut; !s.over && s.turn < last; {
		s.step(su.instinct())
	}
	evidence := scale.lead*float64(lead) + scale.margin*float64(s.lead(j.who))
	return 1 / (1 + math.Exp(-evidence/math.Pow(float64(standing), scale.doubt)))
}

// resultFor is 1 for a win, 0 for a loss, and otherwise a half.
func (s *state) resultFor(who Side) float64 {
	if !s.over || s.winner == Nobody {
		return 0.5
	}
	return float64(count(s.winner == who))
}
