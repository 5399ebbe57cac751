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
	drawMove
	drawDrag
	drawTie
	drawTarget
	drawItem
	drawBinding
	drawInfatuation

	// A recording has no dice for these: it breaks a tie within a side by position, and gives every gender.
	drawShuffle
	drawGender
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

// oneOf draws a member of a list that is not empty.
func oneOf[T any](s *sim, d draw, list []T) T {
	if len(list) == 1 {
		return list[0]
	}
	return list[s.dice.pick(d, len(list))]
}

// tiebreak decides the ties of one sorting. It draws only if there is one.
type tiebreak struct {
	drawn bool
	// ranks is indexed by side and then position.
	ranks [2 * MaxPositions]uint8
}

// rankOf returns a number that is lower for whoever wins a tie.
func (t *tiebreak) rankOf(s *sim, p *pokemon) int {
	if !t.drawn {
		t.draw(s)
	}
	return int(t.ranks[p.place()])
}

func (t *tiebreak) draw(s *sim) {
	t.drawn = true
	t.ranks = [...]uint8{0, 1, 2, 3}
	if s.dice.pick(drawTie, 2) == 1 {
		t.ranks = [...]uint8{2, 3, 0, 1}
	}
	if !s.isDoubles() {
		return
	}
	for i := range len(t.ranks) - 1 {
		other := i + s.dice.pick(drawShuffle, len(t.ranks)-i)
		t.ranks[i], t.ranks[other] = t.ranks[other], t.ranks[i]
	}
}

// place numbers the positions of both sides from 0 to 3.
func (p *pokemon) place() int { return int(p.side&1)*MaxPositions + int(p.position&1) }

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
