package live

import "github.com/pokebot/pokebot/engine/pokedex"

// Event is one thing that happened. It holds only what both sides see, so a Pokémon under an Illusion is named as the
// one that it looks like.
type Event struct {
	Kind EventKind
	// Side, Slot, Position and Pokemon say whom it happened to. Pokemon stays the same through changes of form. For a
	// hazard or a screen only Side matters, and for the whole field and the turn Side is Nobody. Slot is as a
	// spectator's View has it, which in a team with Illusion may not be as its own side's does.
	Side     Side
	Slot     int
	Position int
	Pokemon  string
	// Percent is that Pokémon's HP afterwards.
	Percent int
	Cause   Cause
	// Why is a phrase that explains the event, or is empty. In it, {it} and {its} stand for the Pokémon. Unless it begins
	// with {it}, it is to be written after the name of the Cause, or of the item that was used or gained. For a
	// MoveFailed with no Cause, it is the reason for the failure.
	Why string

	// Each kind says which of these it uses.
	Name      string
	Condition Condition
	Stat      Stat
	Type      pokedex.Type
	Amount    int
	Target    Target
	Stages    [Evasion + 1]int8
}

// Benched is the Position of a Pokémon that is not out.
const Benched = -1

// EventKind says what happened. Some changes follow from an event, and have none of their own: a Pokémon that leaves
// or faints loses its stages and volatiles, and a weather, terrain or status that begins replaces the one before.
// Toxic Spikes end with no Cause when the Pokémon named, a Poison type, takes them up.
type EventKind uint8

// The kinds of event.
const (
	TurnBegan      EventKind = iota + 1 // Amount is the turn's number
	Withdrew                            // it left; Cause is a move such as U-turn, if it left by one
	SentOut                             // Name is its form and Condition its status; Amount is 1 if it is Terastallized, into Type; Cause dragged it out
	UsedMove                            // Name is the move, Target where it went in doubles, and Cause what had it used
	CouldNotMove                        // Cause says why; Name is the move, if only that one was forbidden
	MoveFailed                          // it used a move that did nothing; Cause is what stopped it, if anything did
	Avoided                             // a move missed it; Cause is where it hid, if it did
	Unaffected                          // Cause kept off a move, or else Condition; with no Cause, its type did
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
	Began                               // Condition began; Amount is its layers or its count, and Name a move that it binds
	Ended                               // Condition ended; Cause is what ended it, if not time
	Announced                           // Cause showed itself, as Why says; Stat is one that it boosts
	WoreOff                             // its ability, the Cause, stopped having an effect
	ItemUsed                            // it used up the item Name
	ItemLost                            // Cause took the item Name from it
	ItemGained                          // Cause gave it the item Name
	TypeChanged                         // Name is its types now, as in "Water/Flying", and Type is the first
	Transformed                         // it became a copy of the Pokémon Name, at Target, with Stages
	BattleEnded                         // Side won, or is Nobody; Amount is the limit on turns if they ran out
	FormChanged                         // it took the form Name
	MegaEvolved                         // into the form Name
	Terastallized                       // into Type; Name is its form
	Unmasked                            // its Illusion ended; Name is what it looked like, and Amount that one's slot
	AbilityChanged                      // Cause gave it the ability Name, from the one at Target if any; allies that trade name only what was known
	ItemShown                           // Cause showed that it holds the item Name
	MoveShown                           // Cause showed that it knows the move Name
	MoveLearnt                          // Cause gave it the move Name
	PPChanged                           // its move Name gained Amount PP, or lost some if that is negative
	StagesSet                           // Cause made its stages Stages
	DrewMove                            // Cause drew a move to it
	SwappedPlaces                       // it and its ally changed positions; Position is its new one
	Revived                             // it is back in the battle, in the form Name
)

// Cause is what brought an event about. At most one of Move, Ability, Item and Condition is set.
type Cause struct {
	Move, Ability, Item string
	Condition           Condition
	// Side, Position and Pokemon say whose move, ability or item it was.
	Side     Side
	Position int
	Pokemon  string
}
