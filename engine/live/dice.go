package live

import (
	"math/bits"
	"math/rand/v2"
)

// draw names a place where the rules need chance. Recorded battles list their dice in this order.
type draw uint8

const (
	drawDamage draw = iota
	drawAccuracy
	drawCritical
	drawAddedEffect
	drawHits
	drawLoadedDice
	drawParalysis
	drawSleep
	drawThaw
	drawConfusionTurns
	drawConfusionHit
	drawRampage
	drawProtect
	drawAbility
	drawTriAttack
	drawDrag
	drawTie
	drawCount
)

// dice is the source of all chance. Play uses seededDice, and tests put in the dice of a recorded battle.
type dice interface {
	// pick returns one of 0 to n-1, each as likely as the next.
	pick(d draw, n int) int
}

// chance is true so many times out of so many.
func (s *sim) chance(d draw, times, outOf int) bool {
	return times >= outOf || s.dice.pick(d, outOf) < times
}

// seededDice makes every draw independently, whatever it is for.
type seededDice struct{ source rand.PCG }

func newDice(seed uint64) *seededDice {
	// The second word spreads seeds that are close together over the generator's whole state.
	return &seededDice{*rand.NewPCG(seed, seed*0x9e3779b97f4a7c15+1)}
}

func (d *seededDice) pick(_ draw, n int) int { return d.below(n) }

// below scales 64 random bits to 0 to n-1. For the n of a battle, the bias is under one part in 10^14.
func (d *seededDice) below(n int) int {
	scaled, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(scaled)
}
