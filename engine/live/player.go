package live

import "cmp"

// Difficulty is how well a Player plays.
type Difficulty uint8

// The difficulties.
const (
	Easy   Difficulty = iota // uses its most powerful move
	Normal                   // follows rules of thumb about types, hazards and boosts
	Hard                     // searches ahead, guessing what it has not seen from the rentals
)

// DefaultEffort is the [Player.Effort] of a full search. It takes some tens of milliseconds a choice on one core.
const DefaultEffort = 12000

// Player is a computer player. It goes only by what its side knows, and remembers nothing between choices.
type Player struct {
	Difficulty Difficulty
	// ReadsHints has it repeat a move that cannot work only if it has no other choice. Without it, Easy and
	// Normal are the usual yardsticks, and much quicker.
	ReadsHints bool
	// Effort is the number of iterations of a search, and the time that it takes is in proportion. Zero or less asks
	// for DefaultEffort. A player that does not search ignores it.
	Effort int
}

// Choose returns a legal choice for a side, which is Wait if the side is not asked. It changes nothing in b. The same
// position and seed always give the same choice. Do not pass the battle's own seed, which is a secret.
func (p Player) Choose(b *Battle, side Side, seed uint64) Choice {
	if side >= Nobody {
		return Wait
	}
	s := &b.sim.state
	legal := s.legal(side)
	if p.ReadsHints && legal.count() > 1 && legal&moveChoices != 0 {
		legal = p.worthTrying(b, side, legal)
	}
	switch {
	case legal.count() == 1:
		return legal.nth(0)
	case p.Difficulty == Easy:
		return s.maxPowerChoice(side, legal, seed)
	case p.Difficulty == Hard:
		return searchChoice(b, side, legal, p.effort(), seed)
	default:
		return s.heuristicChoice(side, legal)
	}
}

// worthTrying takes away the moves that would fail as things stand, unless there is nothing else: a player does not
// count on the foe to change that. The easy player does not look at the hint of a move until it has used that move.
func (p Player) worthTrying(b *Battle, side Side, legal choiceSet) choiceSet {
	t := newTrial(seatWithoutRentals(b, side))
	worth := legal
	f := b.sim.fighter(side)
	used := b.sim.log.shown[side][f.slot].moves
	if f.transformed {
		used = b.sim.log.shown[side][f.slot].copiedMoves
	}
	for slot, id := range f.moves {
		looks := p.Difficulty != Easy || used[slot]
		if choice := UseMove(slot); legal.has(choice) && looks && !t.canWork(id) {
			worth &^= 1 << choice
		}
	}
	return cmp.Or(worth, legal)
}

func (p Player) effort() int {
	if p.Effort <= 0 {
		return DefaultEffort
	}
	return p.Effort
}
