// Package holdem plays no-limit Texas hold'em as a single-table tournament: equal stacks, rising blinds,
// and the last seat with chips wins.
//
// A [Table] holds every card, so it is a secret. Show players a [View], and give [Choose] one to play a
// seat by computer. Seats are numbered from 0, clockwise.
//
// [Table.Act] deals each street and pays the pots by itself. A finished hand then stays in view until
// [Table.Deal], which needs dice that no player can predict.
package holdem
