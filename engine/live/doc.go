// Package live plays single battles of the ninth generation, turn by turn. Within its tables of moves, abilities and
// items it gives the same HP as Pokémon Showdown after every step.
//
// A [Battle] waits for choices. [Battle.Choices] lists what a side may do, and [Battle.Step] plays until someone must
// choose again. That is usually a whole turn, but U-turn stops a turn halfway, and a fainted Pokémon is replaced in a
// step of its own. An [Event] holds only what both sides see, and [Battle.View] only what one side knows.
// [Battle.Hints] is what that side could work out from it.
//
// All chance comes from the seed, so a battle is stored as its teams, its seed and its choices. The seed foretells
// every draw: keep it, and the stored form, from the players.
//
// # Reading the rules
//
// The core is turn.go, switching.go, usemove.go, hit.go, damage.go and endofturn.go. It calls the hooks that move.go,
// ability.go and item.go declare. Each move, ability and item is one entry in a file of its family, such as
// moves_hazards.go or abilities_entry.go.
package live
