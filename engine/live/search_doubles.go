package live

import (
	"cmp"
	"slices"
)

// In doubles a side has too many choices for a tree, so the hard player races them. In each heat, every choice that is
// left meets the same guess, the same answer from the foe and the same dice, and is played on by instinct. After each
// round the worse half drops out. docs/live-doubles-players.md says more.

const (
	// effortPerPlay gives the plays of each round. A race has about six rounds, and a play is several turns long.
	effortPerPlay = 12
	// effortPerGuess keeps the cost of guessing a small and steady share of the whole.
	effortPerGuess = 250
	fewestGuesses  = 6
	mostGuesses    = 48

	// turnsPlayedOn is how many turns of instinct follow the choice.
	turnsPlayedOn = 4
	// plainFoePercent is the share of heats in which the foe does as the normal player would. In the rest it learns
	// what works against the choices that are left.
	plainFoePercent = 50
)

// doublesSearch is the work on one choice in doubles.
type doublesSearch struct {
	who     Side
	dice    *seededDice
	guesses []*doublesGuess
	// heats counts those run so far.
	heats int
	// answers holds the foe's tallies, one for each pair of sets that it may have out.
	answers map[uint64]*node

	// sim is the future that is being played, with luck as its dice. trial is where moves are measured.
	sim, trial sim
	luck       seededDice
}

// doublesGuess is one battle that the searching side cannot tell from the real one.
type doublesGuess struct {
	state
	foeOptions []candidate
	// forecasts holds what has been measured so far. See forecastKey.
	forecasts map[uint64]*[MaxMoves]forecast
}

// runner is a choice in a race, with the sum of its scores.
type runner struct {
	choice Choice
	total  float32
}

func (p Player) newDoublesSearch(st *seat, seed uint64) *doublesSearch {
	sr := &doublesSearch{who: st.who, dice: newDice(seed), answers: map[uint64]*node{}}
	guesser, effort := p.newGuesser(st, sr.dice), p.effort()
	for range min(effort, mostGuesses, max(fewestGuesses, effort/effortPerGuess)) {
		s := st.imagine(guesser.draw(sr.dice), sr.dice)
		sr.guesses = append(sr.guesses, &doublesGuess{
			state:      s.state,
			foeOptions: likelyAnswers(s, st.who.Foe()),
			forecasts:  map[uint64]*[MaxMoves]forecast{},
		})
		sr.sim.mechanics, sr.trial.mechanics = s.mechanics, s.mechanics
	}
	sr.sim.dice, sr.trial.dice = &sr.luck, middlingDice{}
	return sr
}

// searchDoubles returns the winner of a race among some choices, which are listed with the likeliest first.
func (p Player) searchDoubles(st *seat, choices []Choice, seed uint64) Choice {
	if len(choices) == 1 {
		return choices[0]
	}
	sr := p.newDoublesSearch(st, seed)
	return winnerOf(choices, p.effort()/effortPerPlay, sr.runHeat)
}

// winnerOf halves the field until one is left, with about so many plays in each round. It keeps the first of equals.
func winnerOf(choices []Choice, plays int, runHeat func([]runner)) Choice {
	runners := make([]runner, len(choices))
	for i, choice := range choices {
		runners[i].choice = choice
	}
	for len(runners) > 1 {
		for range max(1, plays/len(runners)) {
			runHeat(runners)
		}
		slices.SortStableFunc(runners, func(x, y runner) int { return cmp.Compare(y.total, x.total) })
		runners = runners[:(len(runners)+1)/2]
	}
	return runners[0].choice
}

// runHeat plays each runner once.
func (sr *doublesSearch) runHeat(runners []runner) {
	g, luck := sr.nextHeat()
	key := g.setsKey(0, sr.who.Foe())
	if sr.answers[key] == nil {
		sr.answers[key] = &node{}
	}
	tally := sr.answers[key]
	answer := tally.edgeOf(g.foeOptions[0].choice, 0)
	if sr.dice.below(100) >= plainFoePercent {
		answer = tally.mostPromising(g.foeOptions)
	}

	var sum float32
	for i := range runners {
		score := sr.play(g, luck, runners[i].choice, tally.edges[answer].choice, turnsPlayedOn)
		runners[i].total += score
		sum += score
	}
	foeScore := 1 - sum/float32(len(runners))
	tally.all.add(foeScore)
	tally.edges[answer].add(foeScore)
}

// nextHeat returns the guess and the dice that all of a heat's runners share.
func (sr *doublesSearch) nextHeat() (*doublesGuess, seededDice) {
	sr.heats++
	return sr.guesses[sr.heats%len(sr.guesses)], *newDice(sr.dice.source.Uint64())
}

// play makes two choices in a guess, goes on by instinct for some turns, and scores where that leads.
func (sr *doublesSearch) play(g *doublesGuess, luck seededDice, own, answer Choice, turns int) float32 {
	s := &sr.sim
	s.state, sr.luck = g.state, luck
	var choices [2]Choice
	choices[sr.who], choices[sr.who.Foe()] = own, answer
	s.step(choices)
	for !s.over && (turns > 0 || s.asking == askingSwitches) {
		turns -= count(s.asking == askingMoves)
		s.step(sr.instincts(g))
	}
	return s.doublesScore(sr.who, &g.state)
}
