// Package live plays Pokémon battles turn by turn, in singles and doubles, by the mechanics of the ninth generation or
// of Pokémon Champions. It gives the same state as Pokémon Showdown after every step.
//
// A [Battle] waits for choices. [Battle.Choices] lists what a side may do, and [Battle.Step] plays until someone must
// choose again. That is usually a whole turn, but U-turn stops a turn halfway, and a fainted Pokémon is replaced in a
// step of its own. An [Event] holds only what both sides see, and [Battle.View] only what one side knows.
// [Battle.Hints] is what that side could work out from it.
//
// All chance comes from the seed, so a battle is stored as its rules, teams, seed and choices. The seed foretells
// every draw: keep it, and the stored form, from the players.
//
// # Reading the rules
//
// Start at turn.go, which runs the queue of actions. A move goes through usemove.go, reach.go, strike.go and damage.go.
// At each point that hook.go names, the core asks the effects in play what they do. Every ability, item and condition is
// one effect, and one entry in a file of its family, such as abilities_entry.go. A move's plain figures are generated,
// and only a move that does more has an entry, in a file such as moves_hazards.go.
package live
