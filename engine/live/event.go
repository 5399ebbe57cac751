package live

import "github.com/pokebot/pokebot/engine/pokedex"

// Event is one thing that happened. It holds only what both sides see.
type Event struct {
	Kind EventKind
	// Side, Slot and Pokemon say whom it happened to. For a hazard or a screen only Side matters, and for the
	// weather, the terrain and the turn Side is Nobody.
	Side    Side
	Slot    int
	Pokemon string
	// Percent is that Pokémon's HP afterwards.
	Percent int
	Cause   Cause

	// Each kind says which of these it uses.
	Name      string
	Condition Condition
	Stat      Stat
	Type      pokedex.Type
	Amount    int
}

// EventKind says what happened. Some changes follow from an event, and have none of their own: a Pokémon that leaves
// or faints loses its stages and volatiles, and a weather, terrain or status that begins replaces the one before.
// Toxic Spikes end with no Cause when the Pokémon named, a Poison type, takes them up.
type EventKind uint8

// The kinds of event.
const (
	TurnBegan      EventKind = iota + 1 // Amount is the turn's number
	Withdrew                            // it left by choice, or by a move such as U-turn
	SentOut                             // Cause is the move that dragged it out, if one did
	UsedMove                            // Name is the move
	CouldNotMove                        // Cause says why; Name is the move, if only that one was forbidden
	MoveFailed                          // it used a move that did nothing
	Avoided                             // the foe's move missed it
	Unaffected                          // Cause kept off the foe's move, or else Condition; with no Cause, its type did
	AlreadyHas                          // it cannot be given a status, since it has Condition
	CriticalHit                         // the hit that follows is critical
	SuperEffective                      // the move that hits it does Amount times the damage
	Resisted                            // the move that hits it does one part in Amount of the damage
	Damaged                             // Amount is the percentage lost
	SubstituteHit                       // its substitute took a hit
	HitSeveral                          // Amount is how many times it was hit
	Endured                             // Cause left it with 1 HP
	Healed                              // Amount is the percentage regained
	Fainted                             // it is out of the battle
	StatChanged                         // Stat moved by Amount stages
	StatAtLimit                         // Stat could not move in the direction of Amount
	StatKept                            // Cause kept Stat from falling
	StatsReset                          // Cause put its stages back; an item puts back only the lowered ones
	Began                               // Condition began; Amount is a hazard's layers, and Name a move that it binds
	Ended                               // Condition ended; Cause is what ended it, if not time
	Announced                           // its ability or item, the Cause, showed itself; Stat is one that it boosts
	WoreOff                             // its ability, the Cause, stopped having an effect
	ItemUsed                            // it used up the item Name
	ItemLost                            // Cause took the item Name from it
	ItemGained                          // Cause gave it the item Name
	TypeChanged                         // it is now of Type alone
	Transformed                         // it became a copy of the Pokémon Name
	BattleEnded                         // Side won, or is Nobody; Amount is the limit on turns if they ran out
)

// Cause is what brought an event about. At most one of Move, Ability, Item and Condition is set.
type Cause struct {
	Move, Ability, Item string
	Condition           Condition
	// Side and Pokemon say whose move, ability or item it was.
	Side    Side
	Pokemon string
}

// cause is the compact form of a Cause, which the rules pass around. The zero value is no cause.
type cause struct {
	kind causeKind
	// side is who is responsible, which matters to rules such as Defiant and the sleep clause.
	side Side
	id   uint16
}

type causeKind uint8

const (
	causeMove causeKind = iota + 1
	causeAbility
	causeItem
	causeCondition
)

func (s *sim) byMove() cause        { return cause{causeMove, s.move.user, uint16(s.move.id)} }
func (f *fighter) byAbility() cause { return cause{causeAbility, f.side, uint16(f.ability)} }
func (f *fighter) byItem() cause    { return cause{causeItem, f.side, uint16(f.item)} }

// byOwn is a condition that a Pokémon has, or brought on itself.
func (f *fighter) byOwn(c Condition) cause { return cause{causeCondition, f.side, uint16(c)} }

// byFoes is a condition that the other side put on a Pokémon or its side.
func (f *fighter) byFoes(c Condition) cause { return cause{causeCondition, f.side.Foe(), uint16(c)} }

// condition returns the condition that the cause is, or NoCondition.
func (c cause) condition() Condition {
	if c.kind != causeCondition {
		return NoCondition
	}
	return Condition(c.id)
}
