package live

import (
	"cmp"
	"slices"
)

// drawCounters replaces the counts that nobody is told, even about their own Pokémon, and those that would give a
// foe's item or HP away.
func (im *imagining) drawCounters() {
	s := im.s
	im.drawLength(&s.weather)
	im.drawLength(&s.terrain)
	for who := range Nobody {
		sd := &s.sides[who]
		for slot := range sd.roster {
			im.drawSleep(s.member(who, slot))
		}
		for i := range sd.conditions.all() {
			im.drawLength(&sd.conditions.list[i])
		}
		for position := range s.positions {
			im.drawVolatiles(s.at(who, position))
			if wish := sd.spots[position].find(Wish); wish != nil && who != im.who {
				wish.amount = int16(s.deref(wish.source).share(2))
			}
		}
	}
}

// cluesOf finds a Pokémon's clues. Events give one of the seat's own under the slot that others know it by.
func (im *imagining) cluesOf(p *pokemon) *clues {
	if p.side != im.who {
		return im.foes[p.slot].clues
	}
	return &im.chronicle.team[p.side][im.truth.log.slots[im.truth.faceOf(p).ref]]
}

func (im *imagining) drawSleep(p *pokemon) {
	c := im.cluesOf(p)
	if p.side != im.who {
		p.sleptByFoe = p.status == Sleep && !c.rested
	}
	switch {
	case p.status == Freeze && p.side != im.who:
		p.statusTurns = max(0, im.s.mechanics.freezeTries-int8(min(c.tries, 100)))
	case p.status == Sleep:
		left := im.s.mechanics.sleepLeft(c, abilities[p.ability].traits&wakesEarly != 0)
		p.statusTurns = left[im.dice.below(len(left))]
	case p.status != Freeze && p.status != BadPoison:
		p.statusTurns = 0
	}
}

// sleepLeft lists the equally likely tries that a sleeper has left, counting the one at which it wakes.
func (mech *mechanics) sleepLeft(c *clues, wakesEarly bool) (left []int8) {
	lengths := mech.sleepTries
	if c.rested {
		lengths = []int8{restTries}
	}
	for _, length := range lengths {
		if rest := int(length) - c.tries*(1+count(wakesEarly)); rest > 0 {
			left = append(left, int8(rest))
		}
	}
	if len(left) == 0 {
		return []int8{1}
	}
	return left
}

// usualTurnsLeft is what a weather, terrain, screen or binding would have left at its shortest. That is no secret, and
// at 0 or less it shows that this one is longer.
func (c *memory) usualTurnsLeft() int { return int(c.turns) - int(c.amount) }

// drawLength has what a foe began last as long as its guessed item would make it.
func (im *imagining) drawLength(c *memory) {
	source := im.s.deref(c.source)
	if c.turns == 0 || source == nil || source.side == im.who {
		return
	}
	seen, left := &im.foes[source.slot], c.usualTurnsLeft()
	item := im.sets[source.slot].item
	if seen.itemKnown {
		item = cmp.Or(seen.firstItem, seen.item)
	}
	c.amount = 0
	if left <= 0 || slices.Contains(items[item].extends, c.id) {
		c.amount = longTurns - usualFieldTurns
	}
	c.turns = uint8(left + int(c.amount))
}

func (im *imagining) drawVolatiles(p *pokemon) {
	stay := im.stayOf(p)
	if c := p.condition(Confusion); c != nil {
		c.count = int8(im.between(max(1, 2-stay.confusionChecks), max(1, 5-stay.confusionChecks)))
	}
	if c := p.condition(Substitute); c != nil {
		c.amount = int16(p.share(4))
		for range stay.substituteHits {
			c.amount = int16(im.between(1, int(c.amount)))
		}
	}
	if c := p.condition(Rampage); c != nil {
		// One that has gone on after its second hit has a third. turns is 2 from a hit until the end of that turn.
		hits := max(1, stay.rampageHits)
		c.count = int8(max(1, im.between(min(3, hits+1), 3)-hits+count(c.turns == 2)))
	}
	if c := p.condition(Bound); c != nil {
		im.drawBinding(c)
	}
}

func (im *imagining) drawBinding(c *memory) {
	binder, left := im.s.deref(c.source), c.usualTurnsLeft()
	switch {
	case binder.item == itemGripClaw || left < 0:
		c.amount = longTurns - leastBindingTurns
	case left == 0:
		c.amount = 1
	default:
		c.amount = int16(im.dice.below(2))
	}
	c.turns = uint8(left + int(c.amount))
	if binder.side != im.who {
		c.count = bindingPart(binder.item == itemBindingBand)
	}
}
