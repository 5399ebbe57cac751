package live

import (
	"fmt"
	"math/bits"
)

// Choice is what a side does in a step. Its values are stored with a battle, and never change.
type Choice uint8

const (
	// Wait is the choice of a side that is not asked. It is the zero value.
	Wait Choice = 0
	// Struggle stands in for the moves when none of them can be used.
	Struggle Choice = firstMove + MaxMoves

	firstMove   Choice = 1
	firstSwitch        = Struggle + 1
	choiceCount        = firstSwitch + MaxTeam
)

// UseMove is the choice of the active Pokémon's move in a slot, from 0 to 3. Any other slot is never legal.
func UseMove(slot int) Choice {
	if slot < 0 || slot >= MaxMoves {
		return choiceCount
	}
	return firstMove + Choice(slot)
}

// SwitchTo is the choice of the team member in a slot, from 0 to 5. Any other slot is never legal.
func SwitchTo(slot int) Choice {
	if slot < 0 || slot >= MaxTeam {
		return choiceCount
	}
	return firstSwitch + Choice(slot)
}

// Move returns the slot of the move, if the choice is one of the Pokémon's own moves.
func (c Choice) Move() (slot int, ok bool) {
	return int(c) - int(firstMove), firstMove <= c && c < Struggle
}

// Switch returns the slot of the team member, if the choice is a switch.
func (c Choice) Switch() (slot int, ok bool) {
	return int(c) - int(firstSwitch), firstSwitch <= c && c < choiceCount
}

// String returns "move 0", "switch 2", "struggle" or "wait".
func (c Choice) String() string {
	if slot, ok := c.Move(); ok {
		return fmt.Sprint("move ", slot)
	}
	if slot, ok := c.Switch(); ok {
		return fmt.Sprint("switch ", slot)
	}
	switch c {
	case Wait:
		return "wait"
	case Struggle:
		return "struggle"
	default:
		return "no choice"
	}
}

// choiceSet has a bit for each choice.
type choiceSet uint16

func (set choiceSet) has(c Choice) bool { return set&(1<<c) != 0 }
func (set choiceSet) count() int        { return bits.OnesCount16(uint16(set)) }

// nth returns a member of the set, counting from 0: moves first, then switches, each by slot.
func (set choiceSet) nth(n int) Choice {
	for range n {
		set &= set - 1
	}
	return Choice(bits.TrailingZeros16(uint16(set)))
}

// legal returns what a side may choose. For a side that is not asked, that is Wait alone.
func (s *state) legal(who Side) choiceSet {
	sd := &s.sides[who]
	f := &sd.active
	switches := choiceSet(sd.bench()) << firstSwitch
	switch {
	case s.over:
		return 1 << Wait
	case sd.mustSwitch:
		return switches
	case s.sides[who.Foe()].mustSwitch:
		return 1 << Wait
	case f.rampage.move != noMove:
		return 1 << UseMove(f.slotOf(f.rampage.move))
	}

	var usable choiceSet
	for slot, id := range f.moves {
		if f.pp[slot] > 0 && f.forbids(id) == (cause{}) {
			usable |= 1 << (firstMove + Choice(slot))
		}
	}
	if usable == 0 {
		usable = 1 << Struggle
	}
	return usable | switches
}

// forbids returns what keeps a fighter from choosing one of its moves, if anything does.
func (f *fighter) forbids(id moveID) cause {
	// The fighter's own fields come first in each case, which spares most turns a look at the table of moves.
	switch m := &moves[id]; {
	case f.encore.move != noMove && id != f.encore.move:
		return f.byOwn(Encore)
	case f.choiceLock != noMove && id != f.choiceLock:
		return f.byItem()
	case id == f.disable.move:
		return f.byOwn(Disable)
	case f.tauntTurns > 0 && m.category == statusMove:
		return f.byOwn(Taunt)
	case f.heldItem().forbidsStatusMoves && m.category == statusMove:
		return f.byItem()
	case id == f.lastMove && m.flags&notTwiceRunning != 0:
		return cause{causeMove, f.side, uint16(id)}
	}
	return cause{}
}
