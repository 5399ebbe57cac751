package live

// Transform and moves such as Speed Swap give a Pokémon another's stats. Those would spell out a built foe's spread, so
// they are kept from the Pokémon's own side too: in its view, its hints, and the battles that its player imagines.

// hasSecretStats is false where teams are dealt, since a rental's stats are no secret.
func (s *sim) hasSecretStats(p *pokemon) bool {
	return s.rules.Preview && p.active && (p.transformed || s.deductionOf(p).statsMixed)
}

// modelOf returns the Pokémon of an imagined battle that one has transformed into. It is nil if there is none, or if
// the stats have been mixed since.
func (st *seat) modelOf(p *pokemon, imagined *sim) *pokemon {
	if !p.transformed || st.truth.deductionOf(st.truth.at(p.side, int(p.position))).statsMixed {
		return nil
	}
	stay := &st.chronicle.stays[p.side][p.position]
	return imagined.member(stay.modelSide, stay.modelSlot)
}

// guessSecretStats gives the seat's own Pokémon the stats of the guess that it copied, or else those that it would
// have had alone.
func (im *imagining) guessSecretStats() {
	for _, truth := range im.truth.livingOn(im.who) {
		if !im.truth.hasSecretStats(truth) {
			continue
		}
		p := im.s.deref(truth.ref)
		source := im.modelOf(p, im.s)
		if source == nil {
			source = p
		}
		p.stats = source.formOf(p.species).stats
	}
}

// borrowed is what a side knows of secret stats. It is empty for a Pokémon that has its own.
type borrowed struct {
	secret bool
	stats  [Speed + 1]Range
	// twin is the foe that was copied, if that is out with the very same stats.
	twin ref
}

func (t *trial) borrowedBy(p *pokemon) borrowed {
	st := t.seat
	if !st.truth.hasSecretStats(st.truth.deref(p.ref)) {
		return borrowed{}
	}
	b, model := borrowed{secret: true}, st.modelOf(p, t.known)
	if model == nil {
		for stat := range b.stats {
			b.stats[stat] = anyStat
		}
		return b
	}
	copied := *model
	copied.species, copied.transformed, copied.conditions = p.species, false, conditionList{}
	b.stats = st.possibleStats(&copied, &deduction{})
	if model.active && model.side != p.side && model.species == p.species && t.foes[model.position].stats == b.stats {
		b.twin = model.ref
	}
	return b
}

// supposeBorrowed gives the seat's own Pokémon the secret stats with which a user's move does the most, or the least.
func (t *trial) supposeBorrowed(user *pokemon, w world) {
	most := w.luck == mostLuck
	for _, p := range t.sim.livingOn(user.side) {
		b := &t.borrowed[p.position]
		if !b.secret {
			continue
		}
		for stat := Attack; stat < Speed; stat++ {
			guards := p != user && (stat == Defense || stat == SpDefense)
			p.stats[stat] = int16(b.stats[stat].end(most != guards))
		}
		fast := most != (p == user) != (w.twists&otherEnds != 0)
		p.stats[Speed] = int16(b.stats[Speed].end(fast))
	}
}

// speedBeside is the Speed stat that is furthest from a foe's: the highest if the foe's is its least.
func (b *borrowed) speedBeside(foe *pokemon, foeIsSlowest bool) int16 {
	if foe.ref == b.twin {
		return foe.stats[Speed]
	}
	return int16(b.stats[Speed].end(foeIsSlowest))
}
