package live

import "github.com/pokebot/pokebot/engine/pokedex"

// pokemon is one member of a team, whether it is out or not.
type pokemon struct {
	ref      ref
	side     Side
	slot     uint8
	position uint8 // in its side's party
	// active is set while it is out. fainted is set once the fainting is announced, some time after hp reaches 0.
	active, fainted, falling bool

	hp   int
	item itemID
	// speed is the Speed by which it was last put in order. The rules bring it up to date only at certain moments.
	speed int

	// These sum up its status, conditions, ability and item. See refresh.
	hearing
	traits trait

	status Condition
	// statusTurns counts the tries left of sleep or freezing, or the turns so far of bad poison.
	statusTurns int8
	// sleptByFoe is what the sleep clause counts.
	sleptByFoe bool

	// form is what it is now, and own is what it returns to when it leaves.
	form
	own form
	// borrowed has a bit for each of its moves that stands in for one of its own.
	borrowed uint8
	// typing and typeSet follow from the form, its Tera type and Roost. See retype.
	typing  typing
	typeSet typeSet

	abilityMemory, itemMemory effectMemory
	stay
	history
	build
	conditions conditionList
}

// form is what a change of form or a Transform replaces.
type form struct {
	species speciesID
	ability abilityID
	types   typePair
	weight  int32 // in tenths of a kilogram
	stats   [Speed + 1]int16
	moves   [MaxMoves]moveSlot
}

// moveSlot is one of a Pokémon's moves. An empty one has noMove.
type moveSlot struct {
	id        moveID
	pp, maxPP uint8
	// used is set once it has cost PP during this stay.
	used bool
}

// build is what a set gave a Pokémon, which never changes.
type build struct {
	level        int
	firstSpecies speciesID
	firstAbility abilityID
	gender       gender
	nature       nature
	// training is what IVs and EVs or stat points add to twice each base stat.
	training    [Speed + 1]uint8
	hiddenPower pokedex.Type
	teraType    pokedex.Type // or noType if it cannot Terastallize
	mega        speciesID    // or 0 if it cannot Mega Evolve
}

// history is what a Pokémon remembers for the whole battle.
type history struct {
	terastallized bool
	// revertsOnFainting marks a form that a revived Pokémon does not keep.
	revertsOnFainting bool
	// stellarSpent holds the types whose one boost a Stellar Pokémon has had.
	stellarSpent typeSet
	// spentAbilities holds what has had its one use, such as Intrepid Sword.
	spentAbilities onceSet
	lastItem       itemID
	ateBerry       bool
	timesHit       int16
	// leftLookingLike is the illusion with which it left. It comes back so, unless its ability casts another.
	leftLookingLike ref
}

// stay is what a Pokémon forgets when it leaves.
type stay struct {
	stages      stages
	addedType   pokedex.Type
	transformed bool
	// illusion is whom it looks like.
	illusion ref

	turnsOut, movesTried int16
	// justArrived is set until the end of the turn in which it came out.
	justArrived bool

	// mustSwitch asks its player for a switch, after switchMove if its own move was why. dragged makes one at random.
	mustSwitch, dragged bool
	switchMove          moveID
	// recalled is set while it is on its way out.
	recalled bool

	lastMove   moveID
	lastTarget Target
	// lastType is the type of the last move that it used, even through another move, if usedAMove is set.
	lastType           pokedex.Type
	usedAMove          bool
	result, lastResult outcome

	// These are worked out before each turn's choices. Those that are hidden come from something its player may not see.
	forbidden, hiddenForbidden uint8
	trappedBy                  cause

	// blows holds the last hits that it took from two different foes, the latest first.
	blows    [2]blow
	thisTurn thisTurn
}

// blow is a hit that a Pokémon took from a foe.
type blow struct {
	from     ref
	position uint8
	damage   int16
	thisTurn bool
}

// thisTurn is what a Pokémon forgets at the end of each turn.
type thisTurn struct {
	usedItem, statRose, statFell bool
	// hpWhenHurt is what it had left after it last lost HP, or 0.
	hpWhenHurt int16
	lastDamage int16
	// hurtBy has a bit for each ref whose move did it damage.
	hurtBy uint16
}

// effectMemory is what an ability or item remembers while its bearer is out. Each entry says what it uses it for.
type effectMemory struct {
	on bool
	// ended marks an ability that has stopped acting on the field, though its bearer has not yet gone.
	ended  bool
	count  int8
	stat   Stat
	move   moveID
	item   itemID
	stages stages
	since  uint16
}

func (p *pokemon) maxHP() int     { return int(p.own.stats[HP]) }
func (p *pokemon) atFullHP() bool { return p.hp >= p.maxHP() }

// atOrBelow reports whether its HP is at most one part in so many.
func (p *pokemon) atOrBelow(parts int) bool { return p.hp*parts <= p.maxHP() }

// fellToHalf reports whether it is at half its HP or less, and was above that before.
func (p *pokemon) fellToHalf(before int) bool { return p.atOrBelow(2) && 2*before > p.maxHP() }

// share returns one part in so many of its greatest HP, and at least 1.
func (p *pokemon) share(parts int) int { return max(1, p.maxHP()/parts) }

// percent is its HP as others see it.
func (p *pokemon) percent() int { return percentOf(p.hp, p.maxHP()) }

// percentOf rounds so that only a full bar reads 100, and only an empty one 0.
func percentOf(hp, maxHP int) int {
	if hp >= maxHP {
		return 100
	}
	return min(99, (100*hp+maxHP-1)/maxHP)
}

func (p *pokemon) isAllyOf(other *pokemon) bool { return p.side == other.side }
func (p *pokemon) isPoisoned() bool             { return p.status == Poison || p.status == BadPoison }

// family is the species whose form it really is.
func (p *pokemon) family() speciesID { return p.own.species.facts().family }

// ejected reports whether it must switch for a reason other than its own move.
func (p *pokemon) ejected() bool { return p.mustSwitch && p.switchMove == noMove }

func (p *pokemon) eject()        { p.mustSwitch, p.switchMove = true, noMove }
func (p *pokemon) cancelSwitch() { p.mustSwitch, p.switchMove = false, noMove }

// slotOf returns where it has a move, or -1.
func (p *pokemon) slotOf(id moveID) int {
	for slot := range p.moves {
		if p.moves[slot].id == id && id != noMove {
			return slot
		}
	}
	return -1
}

func (p *pokemon) knows(id moveID) bool { return p.slotOf(id) >= 0 }

// hasPP reports whether it has the move, with PP left.
func (p *pokemon) hasPP(id moveID) bool {
	slot := p.slotOf(id)
	return slot >= 0 && p.moves[slot].pp > 0
}

// spendPP takes PP from a move, and returns how many it took.
func (p *pokemon) spendPP(id moveID, amount int) int {
	slot := p.slotOf(id)
	if slot < 0 {
		return 0
	}
	m := &p.moves[slot]
	taken := min(int(m.pp), amount)
	m.pp -= uint8(taken)
	m.used = true
	return taken
}

// borrowMove puts a move in a slot until the Pokémon leaves.
func (p *pokemon) borrowMove(slot int, id moveID, pp int) {
	if p.borrowed&(1<<slot) == 0 {
		p.own.moves[slot] = p.moves[slot]
		p.borrowed |= 1 << slot
	}
	p.moves[slot] = moveSlot{id: id, pp: uint8(pp), maxPP: uint8(pp)}
}
