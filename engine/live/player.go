package live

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
	switch {
	case legal.count() == 1:
		return legal.nth(0)
	case p.Difficulty == Easy:
		return s.maxPowerChoice(side, legal, seed)
	case p.Difficulty == Hard:
		return searchChoice(b, side, p.effort(), seed)
	default:
		return s.heuristicChoice(side, legal)
	}
}

func (p Player) effort() int {
	if p.Effort <= 0 {
		return DefaultEffort
	}
	return p.Effort
}
