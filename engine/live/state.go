package live

import "github.com/pokebot/pokebot/engine/pokedex"

// The limits of a battle.
const (
	MaxTeam  = 6   // Pokémon on a side
	MaxMoves = 4   // moves of a Pokémon
	maxTurns = 200 // after this turn, the side with more left wins
)

// Side is one of the two players, 0 or 1, or Nobody.
type Side uint8

// Nobody is the winner of a draw, and the side of a spectator.
const Nobody Side = 2

// Foe returns the other side.
func (s Side) Foe() Side { return s ^ 1 }

// state is all that lasts from one step to the next. It has no pointers, so a search copies it by assignment.
type state struct {
	sides [2]side
	turn  int

	weather, terrain           Condition
	weatherTurns, terrainTurns uint8

	// midTurn is set from the choices of a turn until its end-of-turn effects.
	midTurn bool
	over    bool
	winner  Side
}

// side is one player's half of the field.
type side struct {
	active fighter
	// team holds the Pokémon by slot. The active one's entry is as it was when it came out, so read through member.
	team [MaxTeam]pokemon
	size int
	// standing has a bit for each slot that has not fainted.
	standing uint8

	// conditions holds the layers of each hazard, and the turns left of each screen and of Wish.
	conditions [sideConditionCount]uint8
	// hazards lists the hazards in the order in which they were laid, which is the order in which they strike.
	hazards [4]Condition
	wishHP  int

	// pending is the move that was chosen this turn and is still to come.
	pending    moveID
	mustSwitch bool
}

// pokemon is what a Pokémon keeps while it is on the bench.
type pokemon struct {
	stats  [Speed + 1]int // stats[HP] is the most that it can have
	hp     int
	level  int
	weight int // in tenths of a kilogram

	species   speciesID
	number    uint16
	canEvolve bool
	types     typing
	ability   abilityID
	item      itemID
	moves     [MaxMoves]moveID
	pp        [MaxMoves]uint8

	status     Condition
	sleepTurns int8
	// sleptByFoe is what the sleep clause counts.
	sleptByFoe bool
	// abilitySpent marks an ability that works once in a battle.
	abilitySpent bool
}

// fighter is the Pokémon that is out. All but the embedded pokemon is forgotten when it leaves.
type fighter struct {
	pokemon
	side Side
	slot uint8

	stages       stages
	abilityState abilityState
	transformed  bool
	// fainted is set once the fainting is announced, which can be some time after hp reaches 0.
	fainted bool

	turnsOut, movesTried int
	lastMove, choiceLock moveID

	substitute     int // its HP
	toxicTurns     uint8
	confusionTurns uint8
	tauntTurns     uint8
	yawnTurns      uint8
	protectStreak  uint8
	seeded, cursed bool

	encore, disable, rampage timedMove

	thisTurn thisTurn
}

// timedMove is a move that is forced or forbidden for some turns. The zero value is none.
type timedMove struct {
	move  moveID
	turns uint8
}

// abilityState is the memory of an ability. Each ability that uses it says what the fields mean.
type abilityState struct {
	on    bool
	turns uint8
	stat  Stat
}

// thisTurn is what a fighter forgets at the end of each turn.
type thisTurn struct {
	struck                        blow
	protected, flinched, rampaged bool
	roosting                      bool
	typesBeforeRoost              typing
}

// blow is the last hit that a fighter took from a move. Its category is statusMove if there was none.
type blow struct {
	damage   int
	category category
	fromSlot uint8
}

// sim is a state in motion: it adds the dice, the log, and what matters only within one step.
type sim struct {
	state
	dice dice
	// log is nil when nobody reads the events.
	log *log

	move moveUse
	// falling lists the sides whose Pokémon have reached 0 HP and not yet fainted, in the order in which they fell.
	falling      [2]fall
	fallingCount int
}

func (s *state) fighter(side Side) *fighter { return &s.sides[side&1].active }
func (s *state) foeOf(f *fighter) *fighter  { return &s.sides[f.side&1^1].active }
func (s *state) sideOf(f *fighter) *side    { return &s.sides[f.side&1] }

// member returns the Pokémon in a slot as it is now.
func (sd *side) member(slot int) *pokemon {
	if slot == int(sd.active.slot) {
		return &sd.active.pokemon
	}
	return &sd.team[slot]
}

// bench has a bit for each slot that could be switched in.
func (sd *side) bench() uint8 { return sd.standing &^ (1 << sd.active.slot) }

func (p *pokemon) maxHP() int              { return p.stats[HP] }
func (p *pokemon) atFullHP() bool          { return p.hp == p.maxHP() }
func (p *pokemon) is(t pokedex.Type) bool  { return p.types[0] == t || p.types[1] == t }
func (p *pokemon) atOrBelow(part int) bool { return p.hp*part <= p.maxHP() }

// share returns one part in so many of the greatest HP, and at least 1.
func (p *pokemon) share(parts int) int { return max(1, p.maxHP()/parts) }

// percent is the HP as others see it. Only a full bar reads 100, and only an empty one 0.
func (p *pokemon) percent() int {
	if p.atFullHP() {
		return 100
	}
	return min(99, (100*p.hp+p.maxHP()-1)/p.maxHP())
}

// slotOf returns where the Pokémon has a move, or -1.
func (p *pokemon) slotOf(id moveID) int {
	for slot := range p.moves {
		if p.moves[slot] == id {
			return slot
		}
	}
	return -1
}

// hasPP reports whether the Pokémon has the move, with PP left.
func (p *pokemon) hasPP(id moveID) bool {
	slot := p.slotOf(id)
	return slot >= 0 && p.pp[slot] > 0
}
