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

// Player is a computer player. It goes only by what its side knows, and remembers nothing between choices. It
// repeats a move that cannot work only if it has no other choice.
type Player struct {
	Difficulty Difficulty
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
	legal := b.sim.legal(side)
	if legal.count() == 1 {
		return legal.nth(0)
	}
	if p.Difficulty == Hard {
		return p.chooseAmong(b, side, p.worthTrying(b, side, legal), seed)
	}
	// Trying a move costs more than a rule of thumb does, so only the one that would be chosen is tried at first.
	choice := p.chooseAmong(b, side, legal, seed)
	if p.futile(b, side, 1<<choice) == 0 {
		return choice
	}
	return p.chooseAmong(b, side, p.worthTrying(b, side, legal), seed)
}

func (p Player) chooseAmong(b *Battle, side Side, options choiceSet, seed uint64) Choice {
	switch {
	case options.count() == 1:
		return options.nth(0)
	case p.Difficulty == Easy:
		return b.sim.maxPowerChoice(side, options, seed)
	case p.Difficulty == Hard:
		return searchChoice(b, side, options, p.effort(), seed)
	default:
		return b.sim.heuristicChoice(side, options)
	}
}

// worthTrying takes away the futile moves, unless there is nothing else.
func (p Player) worthTrying(b *Battle, side Side, legal choiceSet) choiceSet {
	return cmp.Or(legal&^p.futile(b, side, legal), legal)
}

// futile finds the moves among some choices that a hint would mark as having no effect. The easy
// player does not look at the hint of a move until it has used that move.
func (p Player) futile(b *Battle, side Side, among choiceSet) (futile choiceSet) {
	if among&moveChoices == 0 {
		return 0
	}
	t := newTrial(seatWithoutRentals(b, side))
	f := b.sim.fighter(side)
	used := b.sim.log.shown[side][f.slot].moves
	if f.transformed {
		used = b.sim.log.shown[side][f.slot].copiedMoves
	}
	for slot, id := range f.moves {
		looks := p.Difficulty != Easy || used[slot]
		if choice := UseMove(slot); among.has(choice) && looks && !t.canWork(id) {
			futile |= 1 << choice
		}
	}
	return futile
}

func (p Player) effort() int {
	if p.Effort <= 0 {
		return DefaultEffort
	}
	return p.Effort
}
