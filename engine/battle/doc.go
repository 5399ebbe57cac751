// Package battle plays Pokémon battles between two teams of up to six.
//
// A battle is a pure function of its [Setup]: the same teams, mode and seed always give the same
// rounds. [Play] returns only the result and allocates nothing, so it suits searches over many
// battles. [Record] also returns a [Log] of typed events for a view to put into words.
//
// The classic and open formats share one loop of rounds. Only the open one loads the Pokédex.
//
// Without MissingNo nothing is left to chance, so whoever sees the other team first can pick its
// counter. A program that hosts battles must keep both teams secret until both are fixed.
//
// Errors from the Parse functions are written for players. They quote what was typed.
package battle

// RulesVersion rises whenever a [Setup] may play out differently from before.
const RulesVersion = 1
