package live

import (
	"cmp"
	"slices"
)

const (
	// effortPerRunner is the effort that it takes to add one more choice to a race.
	effortPerRunner = 32
	fewestRunners   = 8
	// answersEach is how many of its best parts each foe is expected to choose among, besides protecting itself.
	answersEach = 3
	// protectRating is the least that protection is rated as a part of a runner, since normal seldom sees its point.
	protectRating = 0.3
)

// runners lists the choices that are worth a place in a race, in about the normal player's order of preference.
func (a *adviser) runners(offered offer, effort int) []Choice {
	a.rate(offered)
	for position := range a.positions {
		p := a.at(a.who, position)
		for i, r := range a.rated[position] {
			if a.protects(p, r.choice) {
				a.rated[position][i].rating = max(r.rating, protectRating)
			}
		}
	}
	ranked := a.ranked()
	if sensible := slices.DeleteFunc(slices.Clone(ranked), a.isSenseless); len(sensible) > 0 {
		ranked = sensible
	}
	choices := make([]Choice, min(len(ranked), max(fewestRunners, effort/effortPerRunner)))
	for i := range choices {
		choices[i] = ranked[i].choice
	}
	return choices
}

// isSenseless reports whether a choice aims where it should not, or puts off Mega Evolution.
func (a *adviser) isSenseless(r ratedChoice) bool {
	couldMega, megas := false, false
	for position := range a.positions {
		p, part := a.at(a.who, position), r.choice.At(position)
		if a.aimsAmiss(p, part) {
			return true
		}
		couldMega = couldMega || a.canMega(p) && p.moveOf(part) != noMove
		megas = megas || part.IsMega()
	}
	return couldMega && !megas
}

// aimsAmiss reports whether a move is aimed at an empty place, or at a partner to whom it would do no good.
func (a *adviser) aimsAmiss(p *pokemon, part Choice) bool {
	target := a.standingAt(p, part.Target())
	switch {
	case target == nil:
		return false
	case target.fainted:
		return true
	}
	mayAimAtFoe := p.canAim(a.aimOf(p, p.moveOf(part)), AtFoe(0))
	return mayAimAtFoe && target.isAllyOf(p) && ratingOf(a.rated[p.position], part&^megaBit) <= 0
}

func (s *sim) protects(p *pokemon, part Choice) bool {
	return s.mechanics.moves[p.moveOf(part)].isBarrier() && !p.has(ProtectStreak)
}

func (m *move) isBarrier() bool { return slices.Contains(barriers[:], m.onTarget.gives) }

// likelyAnswers lists what a side may well choose in an imagined battle, beginning with what the normal player would.
func likelyAnswers(s *sim, who Side) []candidate {
	a := newAdviser(who)
	defer a.release()
	a.state, a.mechanics = s.state, s.mechanics
	if s.asking == askingPreview {
		return []candidate{{a.bestDoublesTeam(), 1}}
	}
	a.rate(s.offerOf(who))
	answers := []candidate{{a.bestRated(), 1}}
	for position := range s.positions {
		a.keepLikeliest(a.at(who, position))
	}
	a.eachRated(func(r ratedChoice) {
		if r.choice != answers[0].choice {
			answers = append(answers, candidate{r.choice, 1})
		}
	})
	return answers
}

// keepLikeliest cuts a Pokémon's rated parts down to the best few that gain something, and its protection. Of a move
// with and without Tera or Mega, it keeps the better.
func (a *adviser) keepLikeliest(p *pokemon) {
	rated := a.rated[p.position]
	slices.SortStableFunc(rated, func(x, y ratedChoice) int { return cmp.Compare(y.rating, x.rating) })
	kept := rated[:0]
	for _, r := range rated {
		isTwin := func(other ratedChoice) bool { return (other.choice^r.choice)&^(teraBit|megaBit) == 0 }
		useful := r.rating > 0 || len(kept) == 0 || a.asking == askingSwitches
		if (useful && len(kept) < answersEach || a.protects(p, r.choice)) && !slices.ContainsFunc(kept, isTwin) {
			kept = append(kept, r)
		}
	}
	a.rated[p.position] = kept
}
