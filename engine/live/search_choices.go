package live

import (
	"cmp"
	"slices"
)

// candidate is a choice that the search considers. Its prior weighs how much it is tried before its results are known.
// A list of candidates begins with the likeliest.
type candidate struct {
	choice Choice
	prior  float32
}

// The priors. That of any other move is 1.
const (
	likeliestPrior = 2
	switchPrior    = 0.6
	teraPrior      = 0.5
)

func priorOf(choice Choice) float32 {
	if _, switches := choice.At(0).Switch(); switches {
		return switchPrior
	}
	if choice.At(0).IsTera() {
		return teraPrior
	}
	return 1
}

// candidates lists the first choices of a search, in the normal player's order of preference.
func (a *adviser) candidates(offered offer) []candidate {
	a.rate(offered)
	all := a.ranked()
	list := make([]candidate, len(all))
	for i := range list {
		list[i] = candidate{all[i].choice, priorOf(all[i].choice)}
	}
	list[0].prior = likeliestPrior
	return list
}

// ranked sorts the choices that the rated parts make, and drops the hopeless if there are others.
func (a *adviser) ranked() (all []ratedChoice) {
	a.eachRated(func(r ratedChoice) { all = append(all, r) })
	slices.SortStableFunc(all, func(x, y ratedChoice) int { return cmp.Compare(y.rating, x.rating) })
	floor := all[0].rating - hopelessPenalty/2
	return slices.DeleteFunc(all, func(r ratedChoice) bool { return r.rating < floor })
}

// candidates lists what a side considers at a depth of the tree. The list is good until the next call.
func (sr *search) candidates(sc *scenario, who Side, depth int) []candidate {
	switch {
	case depth == 0 && who == sr.who:
		return sr.options
	case depth == 0:
		return sc.foeOptions
	}
	s := &sr.sim
	p, likeliest := s.at(who, 0), sc.instinct(s, who)
	sr.room = append(sr.room[:0], candidate{likeliest, likeliestPrior})
	for _, choice := range s.appendParts(make([]Choice, 0, mostParts), p, s.optionsOf(p)) {
		if choice != likeliest {
			sr.room = append(sr.room, candidate{choice, priorOf(choice)})
		}
	}
	return sr.room
}
