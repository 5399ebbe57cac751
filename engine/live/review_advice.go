package live

// leastGain is what a choice must add to the chance to be called better.
const leastGain = 0.04

// advise returns the greatest gain that the side missed among its choices in a turn, or nil. It has no hindsight.
func (rv *reviewing) advise(turn int) (best *Advice) {
	var steps []int
	for step := rv.starts[turn-1]; step < rv.starts[turn]; step++ {
		if len(rv.after(step).Offered(rv.who)) > 1 {
			steps = append(steps, step)
		}
	}
	for _, step := range steps {
		searcher := rv.searcher
		searcher.Effort = max(1, searcher.Effort/2/len(steps))
		advice := rv.adviseOn(rv.after(step), rv.replay.Choices[step][rv.who], searcher)
		if advice.Gain >= leastGain && (best == nil || advice.Gain > best.Gain) {
			best = &advice
		}
	}
	return best
}

// adviseOn asks the hard player, and then plays its choice and the side's own out against the same answers and dice.
// So a choice is called better only if two ways of judging agree.
func (rv *reviewing) adviseOn(b *Battle, played Choice, searcher Player) Advice {
	advice := Advice{View: b.View(rv.who), Played: played, Better: searcher.firstThought(b, rv.who)}
	if advice.Better == played {
		return advice
	}
	j, st := newJudge(rv.who, b.sim.mechanics), newSeat(b, rv.who)
	guesses, plays := searcher.newGuesser(st, j.dice), max(1, searcher.Effort/fewestShares)
	suppositions := make([]supposition, guessesFor(plays))
	for i := range suppositions {
		suppositions[i] = j.suppose(st.imagine(guesses.draw(j.dice), j.dice))
	}
	advice.Gain = j.chanceWith(advice.Better, suppositions, plays) - j.chanceWith(played, suppositions, plays)
	return advice
}

// firstThought is what [Player.Choose] would try first. Being refused, and choosing again, would tell of a secret.
func (p Player) firstThought(b *Battle, side Side) Choice {
	a := newAdviser(side)
	defer a.release()
	a.glanceAt(b)
	offered := offerTo(b, side)
	if a.asking == askingMoves {
		a.hopeless = p.hopelessParts(b, a, offered)
	}
	return p.chooseFrom(offered, b, a, reviewSeed)
}

// chanceWith has the foe make its likeliest answer half of the time, and otherwise one of its few likeliest.
func (j *judge) chanceWith(choice Choice, suppositions []supposition, plays int) float64 {
	return j.chance(suppositions, plays, func(su supposition) {
		var choices [2]Choice
		answer := 0
		if !j.luck.percent(plainFoePercent) {
			answer = j.luck.below(min(len(su.answers), mostAnswersConsidered))
		}
		choices[j.who], choices[j.who.Foe()] = choice, su.answers[answer].choice
		j.sim.step(choices)
	})
}
