package live

import (
	"fmt"
	"strings"
)

// Choice is what a side does in a step. In doubles it holds a part for each position: see [Both] and [Choice.At].
// Its values are stored with a battle, and never change.
type Choice uint32

const (
	// Wait is the choice of a side, or a position, that is not asked. It is the zero value.
	Wait Choice = 0
	// Struggle stands in for the moves when none of them can be used.
	Struggle Choice = firstMove + MaxMoves
	// Continue goes on with what is not one of the Pokémon's own moves: recharging, or a move that it copied.
	Continue Choice = firstSwitch + MaxTeam

	firstMove   Choice = 1
	firstSwitch        = Struggle + 1
	neverLegal         = deedBits
)

// A position's part has its deed (a move, a switch, Struggle, Continue or Wait) in the low four bits, then its target,
// and then a bit each for Tera and Mega.
// A choice at team preview has its top bit set, and three bits for each slot, counted from 1.
const (
	deedBits    Choice = 1<<4 - 1
	targetShift        = 4
	teraBit     Choice = 1 << 7
	megaBit     Choice = 1 << 8
	partShift          = 9
	partBits    Choice = 1<<partShift - 1
	previewBit  Choice = 1 << 31
	slotShift          = 3
)

// UseMove is the choice of a Pokémon's move in a slot, from 0 to 3. Any other slot is never legal.
func UseMove(slot int) Choice {
	if slot < 0 || slot >= MaxMoves {
		return neverLegal
	}
	return firstMove + Choice(slot)
}

// SwitchTo is the choice of the team member in a slot, from 0 to 5, to come in or to be revived. Any other slot is
// never legal.
func SwitchTo(slot int) Choice {
	if slot < 0 || slot >= MaxTeam {
		return neverLegal
	}
	return firstSwitch + Choice(slot)
}

// Bring is the choice at team preview: the slots that are brought, in order, leads first.
func Bring(slots ...int) Choice {
	c := previewBit
	for i, slot := range slots {
		if i >= MaxTeam || slot < 0 || slot >= MaxTeam {
			return neverLegal
		}
		c |= Choice(slot+1) << (i * slotShift)
	}
	return c
}

// Both joins the choices of a side's two positions.
func Both(first, second Choice) Choice { return first | second<<partShift }

// At returns the part for a position. In singles, that of position 0 is the whole choice.
func (c Choice) At(position int) Choice { return c >> (position * partShift) & partBits }

// Aimed gives a move its target.
func (c Choice) Aimed(t Target) Choice { return c&^(7<<targetShift) | Choice(t&7)<<targetShift }

// WithTera has the Pokémon Terastallize before its move.
func (c Choice) WithTera() Choice { return c | teraBit }

// WithMega has the Pokémon Mega Evolve before its move.
func (c Choice) WithMega() Choice { return c | megaBit }

// Plain returns a part without its target, Tera and Mega.
func (c Choice) Plain() Choice {
	if c&previewBit != 0 {
		return c
	}
	return c & deedBits
}

// Move returns the slot of the move, if the choice is one of the Pokémon's own moves.
func (c Choice) Move() (slot int, ok bool) {
	deed := c.Plain()
	return int(deed) - int(firstMove), firstMove <= deed && deed < Struggle
}

// Switch returns the slot of the team member, if the choice is a switch.
func (c Choice) Switch() (slot int, ok bool) {
	deed := c.Plain()
	return int(deed) - int(firstSwitch), firstSwitch <= deed && deed < Continue
}

// Target returns where a move is aimed.
func (c Choice) Target() Target { return Target(c >> targetShift & 7) }

// IsTera reports whether the Pokémon Terastallizes first.
func (c Choice) IsTera() bool { return c&(teraBit|previewBit) == teraBit }

// IsMega reports whether the Pokémon Mega Evolves first.
func (c Choice) IsMega() bool { return c&(megaBit|previewBit) == megaBit }

// Brought returns the slots of a choice at team preview, and nothing for any other.
func (c Choice) Brought() []int {
	slots := make([]int, 0, MaxTeam)
	for rest := c ^ previewBit; c&previewBit != 0 && rest != 0; rest >>= slotShift {
		slots = append(slots, int(rest&7)-1)
	}
	return slots
}

// String returns text such as "move 0", "move 1 foe0 tera, switch 2", "struggle", "wait" or "bring [2 0 1]".
func (c Choice) String() string {
	switch {
	case c&previewBit != 0:
		return fmt.Sprint("bring ", c.Brought())
	case c > partBits:
		return c.At(0).String() + ", " + c.At(1).String()
	}
	words := []string{c.deedName()}
	if c.Target() != NoTarget {
		words = append(words, c.Target().String())
	}
	if c.IsTera() {
		words = append(words, "tera")
	}
	if c.IsMega() {
		words = append(words, "mega")
	}
	return strings.Join(words, " ")
}

func (c Choice) deedName() string {
	if slot, ok := c.Move(); ok {
		return fmt.Sprint("move ", slot)
	}
	if slot, ok := c.Switch(); ok {
		return fmt.Sprint("switch ", slot)
	}
	switch c.Plain() {
	case Wait:
		return "wait"
	case Struggle:
		return "struggle"
	case Continue:
		return "continue"
	default:
		return "no choice"
	}
}
