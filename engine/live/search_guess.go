package live

import "slices"

// guess is a set that a foe may have been brought with.
type guess struct {
	build
	item  itemID
	moves [MaxMoves]moveID
	// weight is how likely it is, beside the other guesses at the same foe.
	weight float32
}

func guessFrom(p *pokemon) guess {
	g := guess{build: p.build, item: p.item, weight: 1}
	for slot, m := range p.moves {
		g.moves[slot] = m.id
	}
	return g
}

// dress makes a Pokémon the guess, as far as [seat.imagine] reads it.
func (g *guess) dress(p *pokemon) {
	p.build, p.ability, p.item = g.build, g.firstAbility, g.item
	for slot, id := range g.moves {
		p.moves[slot].id = id
	}
	p.own = p.formOf(g.firstSpecies)
	p.form = p.own
}

// guesser draws the sets that the search supposes the foe to have.
type guesser struct {
	foes    []sighting
	rentals *rentalTable
	// likely lists the guesses at each foe whose species is known.
	likely [MaxTeam][]guess
	// sets is the latest draw. A foe with no guess keeps what it has shown, and nothing more.
	sets [MaxTeam]pokemon
}

// The guesses at each built foe grow with the effort, so that they take a small share of the time.
const (
	iterationsPerGuess = 64
	minGuesses         = 32
	maxGuesses         = 512
)

// newGuesser builds sets for each foe that the scout knows of, and takes any other for one of its rentals.
func (p Player) newGuesser(st *seat, d *seededDice) *guesser {
	guesses := min(maxGuesses, minGuesses+p.effort()/iterationsPerGuess)
	g := &guesser{foes: st.foes, rentals: st.truth.rules.rentals(), sets: st.bareSets()}
	for slot := range st.foes {
		seen := &st.foes[slot]
		if seen.species == 0 {
			continue
		}
		b := builder{
			sighting: seen, dossier: p.Scout.dossierOf(seen.species), dice: d, rules: st.truth.rules,
			mechanics: st.truth.mechanics, megaSpent: st.foeUsedMega(), learns: !p.Unobservant,
		}
		switch {
		case b.dossier == nil:
			g.likely[slot] = likelyRentals(g.rentals.setsOf(seen.species), seen, !p.Unobservant)
		case seen.fainted:
			g.likely[slot] = b.guesses(1)
		default:
			g.likely[slot] = b.guesses(guesses)
		}
	}
	if !p.Unobservant {
		st.weighByHits(&g.likely, &g.sets)
	}
	return g
}

// likelyRentals keeps the closest sets even if none fits, since a team need not be made of rentals.
func likelyRentals(sets []rental, seen *sighting, learns bool) (likely []guess) {
	fewest := 0
	for i := range sets {
		misfits := seen.misfits(&sets[i].ready)
		if likely == nil || misfits < fewest {
			likely, fewest = nil, misfits
		}
		if misfits > fewest {
			continue
		}
		g := guessFrom(&sets[i].ready)
		if g.level = seen.level; seen.choseFreely && g.item.is(isChoiceItem) {
			g.item = noItem
		}
		seen.correct(&g)
		if learns && seen.belies(&g) {
			g.weight = beliedWeight
		}
		likely = append(likely, g)
	}
	return likely
}

// misfits counts the ways in which a set differs from what has been seen.
func (seen *sighting) misfits(set *pokemon) int {
	misfits := count(set.level != seen.level) +
		count(seen.abilityKnown && set.ability != seen.ability) +
		count(seen.firstItem != noItem && set.item != seen.firstItem) +
		count(seen.teraType != noType && set.teraType != seen.teraType) +
		count(seen.choseFreely && set.item.is(isChoiceItem))
	for _, id := range seen.moves.all() {
		misfits += count(!set.knows(id))
	}
	return misfits
}

// correct gives a guess the item and the ability that the foe is known to have brought.
func (seen *sighting) correct(g *guess) {
	if seen.itemKnown {
		g.item = seen.firstItem
	}
	// A form with one ability may have it from Mega Evolution, which says nothing of the ability before.
	if changed := seen.form != seen.species && len(seen.form.facts().abilities) == 1; seen.abilityKnown && !changed {
		g.firstAbility = seen.ability
	}
}

// draw returns sets that are good until the next. A foe that has not been shown is any rental that can be dealt.
func (g *guesser) draw(d *seededDice) *[MaxTeam]pokemon {
	families := make([]speciesID, 0, 2*MaxTeam)
	for slot := range g.foes {
		families = append(families, g.foes[slot].species.facts().family)
	}
	for slot := range g.foes {
		set := &g.sets[slot]
		if likely := g.likely[slot]; len(likely) > 0 {
			likely[d.weighted(len(likely), func(i int) float32 { return likely[i].weight })].dress(set)
		}
		for g.foes[slot].species == 0 {
			if *set = g.rentals.draw(d).ready; !slices.Contains(families, set.family()) {
				families = append(families, set.family())
				break
			}
		}
	}
	return &g.sets
}

// weighted draws one of 0 to n-1, each as often as its weight says. If all weights are 0 it returns the last.
func (d *seededDice) weighted(n int, weight func(i int) float32) int {
	const steps = 1 << 24
	var total float32
	for i := range n {
		total += weight(i)
	}
	left := total * float32(d.below(steps)) / steps
	for i := range n - 1 {
		if left -= weight(i); left < 0 {
			return i
		}
	}
	return n - 1
}

// percent is true so many times in a hundred.
func (d *seededDice) percent(times int) bool { return d.below(100) < times }
