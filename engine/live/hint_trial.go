package live

import (
	"slices"
	"sync"
)

// trial asks the rules what would happen, in each world that fits what a seat knows. Hints come from these alone, so
// they need no rules of their own and can tell no secret.
type trial struct {
	seat *seat
	// armed has the Tera and Mega Evolution that come first in every world.
	armed Choice
	// known is the battle in which the foes have only what they have shown, and foes is the rest, by position.
	known *sim
	foes  [MaxPositions]suspect
	// borrowed is for the seat's own Pokémon, by position.
	borrowed [MaxPositions]borrowed

	sim sim
	// log is for the tries whose events are read.
	log log
}

// world is one way that things may be.
type world struct {
	// abilities are the foes', by position.
	abilities [MaxPositions]abilityID
	// subject is the foe whose item, stats and HP are supposed too, if any.
	subject ref
	item    itemID
	// luck also makes the subject as frail as it can be, or as sturdy.
	luck   extremeDice
	twists twist
}

// twist turns round something that helps most moves, for the few that it hinders.
type twist uint8

const (
	// Most luck is to move last, after being hit, as for Avalanche.
	otherMoment twist = 1 << iota
	// Most luck is a foe with the most Speed and the least HP, and the first of a move's own draws.
	otherEnds

	everyTwist = otherMoment | otherEnds
)

// spareTrials saves allocating a large value for every panel. Whoever calls newTrial puts it back.
var spareTrials = sync.Pool{New: func() any { return new(trial) }}

func newTrial(st *seat, armed Choice) *trial {
	sets := st.bareSets()
	// What these dice draw is either supposed afresh in each world, or has no bearing on one move.
	t := spareTrials.Get().(*trial)
	*t = trial{seat: st, armed: armed, known: st.imagine(&sets, newDice(0))}
	t.known.queue = queue{}
	t.sim.mechanics, t.log.knowledge = t.known.mechanics, t.known.firstKnowledge()
	for _, foe := range t.known.livingOn(st.who.Foe()) {
		t.foes[foe.position] = st.suspect(foe)
		t.giveAbility(foe, t.foes[foe.position].certainAbility())
		t.known.refresh(foe)
	}
	for _, own := range t.known.livingOn(st.who) {
		t.borrowed[own.position] = t.borrowedBy(own)
	}
	return t
}

func (t *trial) giveAbility(foe *pokemon, id abilityID) {
	if foe.ability != id {
		foe.ability = id
		(&imagining{seat: t.seat}).recallAbility(foe)
	}
}

// plainWorld has no ability or item but those that are certain. Its subject is p, if that is a foe.
func (t *trial) plainWorld(p *pokemon) (w world) {
	for position := range t.foes {
		w.abilities[position] = t.foes[position].certainAbility()
	}
	if p != nil && p.side != t.seat.who {
		w.subject, w.item = p.ref, p.item
	}
	return w
}

// withAnItem gives a world's subject an item if it may have one, so that no move fails for want of that.
func (t *trial) withAnItem(w world) world {
	if foe := t.known.deref(w.subject); foe != nil && len(t.foes[foe.position].items) > 1 {
		w.item = anyItem
	}
	return w
}

// worlds lists the ways to give the foes abilities. Of a foe other than the subject, the abilities that cannot reach
// beyond their bearer count as one.
func (t *trial) worlds(plain world) []world {
	worlds := []world{plain}
	for _, foe := range t.known.livingOn(t.seat.who.Foe()) {
		possible := t.foes[foe.position].abilities
		if len(possible) == 1 {
			continue
		}
		if foe.ref != plain.subject {
			all := possible
			if possible = slices.DeleteFunc(slices.Clone(all), abilityID.keepsToItself); len(possible) < len(all) {
				possible = append(possible, noAbility)
			}
		}
		more := make([]world, 0, len(worlds)*len(possible))
		for _, w := range worlds {
			for _, w.abilities[foe.position] = range possible {
				more = append(more, w)
			}
		}
		worlds = more
	}
	return worlds
}

func (id abilityID) keepsToItself() bool {
	return !slices.ContainsFunc(abilities[id].hooks, func(h hook) bool { return h.roles&(onSameSide|onOtherSide) != 0 })
}

// enter sets a world up, as it is before anyone moves.
func (t *trial) enter(w world) *sim {
	s, who := &t.sim, t.seat.who
	s.state = t.known.state
	s.dice = w.luck
	s.log = nil
	s.move = nil
	s.moveTarget = nil
	for _, foe := range s.livingOn(who.Foe()) {
		t.giveAbility(foe, w.abilities[foe.position])
		if foe.ref == w.subject {
			foe.item = w.item
			t.foes[foe.position].train(foe, w.luck)
		}
		s.refresh(foe)
	}
	if t.armed == Wait {
		return s
	}
	for _, p := range s.livingOn(who) {
		if part := t.armed.At(int(p.position)); part.IsMega() {
			s.megaEvolve(p)
		} else if part.IsTera() && s.canTera(p) {
			s.terastallize(p)
		}
	}
	return s
}

// train gives a foe the stats and the HP with which a hit takes the most, or the least.
func (su *suspect) train(p *pokemon, luck extremeDice) {
	frail := luck == mostLuck
	for stat := Attack; stat <= Speed; stat++ {
		guards := stat == Defense || stat == SpDefense
		p.stats[stat] = int16(su.stats[stat].end(frail != guards))
	}
	p.supposeHP(su.stats[HP].end(!frail), !frail)
}

// supposeHP gives a foe another greatest HP, and the most or the least that still reads as the same percentage.
func (p *pokemon) supposeHP(maxHP int, upper bool) {
	least, most := hpThatReads(p.percent(), maxHP)
	p.own.stats[HP], p.stats[HP], p.hp = int16(maxHP), int16(maxHP), Range{least, most}.end(upper)
}

// extremeDice make a move hit for the least damage, or for the most. Nothing else happens by chance.
type extremeDice bool

const (
	leastLuck extremeDice = false
	mostLuck  extremeDice = true
)

func (luck extremeDice) pick(d draw, n int) int {
	switch d {
	case drawProtect:
		return 0
	case drawAccuracy:
		// Only a later hit of a move such as Triple Axel is drawn out of more than 100.
		return (n - 1) * count(n > 100 && luck == leastLuck)
	case drawDamage, drawLoadedDice, drawMove:
		return (n - 1) * count(luck == leastLuck)
	case drawHits:
		return (n - 1) * count(luck == mostLuck)
	default:
		return n - 1
	}
}

// twistedDice are extremeDice with which one kind of draw goes the other way.
type twistedDice struct {
	luck extremeDice
	draw draw
}

func (t twistedDice) pick(d draw, n int) int {
	if d == t.draw {
		return n - 1 - t.luck.pick(d, n)
	}
	return t.luck.pick(d, n)
}
