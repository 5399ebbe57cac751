package live

import "sort"

// Who moved first tells of a foe's Speed. It may take an ability and an item together to explain it, so the log keeps
// the stats that still fit for each pair of them.

// speedBounds has a row for each place in a form's list of abilities, and a column for each of speedItems.
type speedBounds [mostAbilities][len(speedItems)]Range

const mostAbilities = 4

// speedItems is noItem, which stands for all that leave Speed alone, and the one that raises it.
var speedItems = [...]itemID{noItem, itemChoiceScarf}

// anyStat is wider than any species, level and training can make one.
var anyStat = Range{1, 1000}

func anySpeeds() (bounds speedBounds) {
	for row := range bounds {
		for column := range bounds[row] {
			bounds[row][column] = anyStat
		}
	}
	return bounds
}

// race is what the order of a turn will tell about a Pokémon, once its move, and so its priority, has been seen.
type race struct {
	turn   int
	speeds speedBounds
}

// deduceBeforeMove comes as a Pokémon is about to move, ahead of those that are left in the queue.
func (s *sim) deduceBeforeMove(first *pokemon, a *action) {
	s.log.racer = 0
	if !a.goesBySpeed() {
		return
	}
	s.log.racer = first.ref
	for _, second := range s.foesOf(first) {
		if later := s.queue.moveOf(second); later != nil && later.goesBySpeed() {
			s.narrowRace(*a, *later, 1)
			s.narrowRace(*later, *a, -1)
		}
	}
}

// goesBySpeed is false if everyone was told why the move has its place, as after a Quick Claw or After You.
func (a *action) goesBySpeed() bool { return a.place == actMove && a.bracket <= 0 }

// deduceFromOrder comes once a move has been seen.
func (s *sim) deduceFromOrder(h hit) {
	p := h.user
	r, d := &s.log.races[p.ref], s.deduceAbout(p)
	// An Encore leaves the priority of a choice that nobody saw, and a new form may keep the place of the old one.
	if r.turn == s.turn && s.log.racer == p.ref && !h.via.isSet() && !p.has(Encore) && d.since < s.turn {
		d.speeds = r.speeds
	}
}

// hasUsualStats reports whether a Pokémon's stats seem to be those of the form that its deduction is about.
func (s *sim) hasUsualStats(p *pokemon, d *deduction) bool {
	return !d.statsMixed && !p.transformed && (p.species == p.own.species || s.faceOf(p) != p)
}

// narrowRace keeps the Speeds with which an action would be ahead of its rival, for a sign of 1, or else behind.
func (s *sim) narrowRace(a, rival action, sign int) {
	p := s.deref(a.who)
	d, r, known := s.deduceAbout(p), &s.log.races[p.ref], s.shownOf(p)
	if !s.hasUsualStats(p, d) || s.hasSecretStats(s.deref(rival.who)) || items[known.item].hears.has(evBracket) {
		return
	}
	if r.turn != s.turn {
		*r = race{s.turn, d.speeds}
	}
	shown, abilityKnown := s.shownAbility(p)
	if !abilityKnown && s.log.stays[p.ref].abilityChanged {
		return
	}

	ability, memory, item, speed := p.ability, p.abilityMemory, p.item, p.stats[Speed]
	if !abilityKnown || shown != ability {
		p.abilityMemory = effectMemory{}
	}
	for row, id := range d.form.facts().abilities {
		if abilityKnown {
			id = shown
		}
		// These go by chance, or by what an ability that was never shown would remember.
		if e := &abilities[id]; e.hears.has(evBracket) || e.hears.has(evItemGone) && known.itemKnown && !abilityKnown {
			continue
		}
		for column, held := range speedItems {
			if known.itemKnown {
				held = known.item
			}
			p.ability, p.item = id, held
			r.speeds[row][column] = s.speedsThatFit(r.speeds[row][column], a, &rival, sign)
		}
	}
	p.ability, p.abilityMemory, p.item, p.stats[Speed] = ability, memory, item, speed
	s.refresh(p)
}

// speedsThatFit tries Speed stats on the Pokémon of an action, and leaves it with the last.
func (s *sim) speedsThatFit(speeds Range, a action, rival *action, sign int) Range {
	if speeds.isEmpty() {
		return speeds
	}
	p := s.deref(a.who)
	s.refresh(p)
	s.setPriority(&a)
	a.bracket = 0
	fits := func(stat int) bool {
		p.stats[Speed] = int16(stat)
		a.speed = int32(s.actionSpeed(p))
		return a.lead(rival)*sign >= 0
	}
	least, most := fits(speeds.Min), fits(speeds.Max)
	switch {
	case least && most:
		return speeds
	case !least && !most:
		return emptyRange
	}
	turning := speeds.Min + sort.Search(speeds.Max-speeds.Min, func(i int) bool { return fits(speeds.Min+i) == most })
	if most {
		return Range{turning, speeds.Max}
	}
	return Range{speeds.Min, turning - 1}
}
