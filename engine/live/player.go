package live

// Difficulty is how well a Player plays.
type Difficulty uint8

// The difficulties.
const (
	Easy   Difficulty = iota // uses its most powerful move
	Normal                   // does what looks best for this turn alone
	Hard                     // searches ahead, guessing what it has not seen
)

// DefaultEffort is the [Player.Effort] of a full search. It takes some tens of milliseconds a choice on one core.
const DefaultEffort = 6000

// Player is a computer player. It goes only by what its side knows, and remembers nothing between choices.
type Player struct {
	Difficulty Difficulty
	// ReadsHints has it repeat a move that cannot work only if it has no other choice. Without it, Easy and
	// Normal are much quicker.
	ReadsHints bool
	// Effort is the number of iterations of a search, and the time that it takes is in proportion. Zero or less asks
	// for DefaultEffort. A player that does not search ignores it.
	Effort int
	// Scout tells Hard what to expect of a team that somebody built. If it is nil, Hard expects rentals.
	Scout *Scout
	// Unobservant has Hard conclude nothing from damage, from who moved first, or from what failed to happen.
	Unobservant bool
}

// Choose returns a legal choice for a side, which is Wait if the side is not asked. It changes nothing in b. The same
// position and seed always give the same choice. Do not pass the battle's own seed, which is a secret.
//
// Like a person, it chooses among what [Battle.Offered] lists, and chooses again if a foe's secret forbids that.
func (p Player) Choose(b *Battle, side Side, seed uint64) Choice {
	if !b.IsAsked(side) {
		return Wait
	}
	a := newAdviser(side)
	defer a.release()
	a.glanceAt(b)
	if a.asking == askingPreview {
		return p.chooseTeam(b, a, seed)
	}
	offered := offerTo(b, side)
	if p.ReadsHints && a.asking == askingMoves {
		a.hopeless = p.hopelessParts(b, a, offered)
	}
	for {
		choice := p.chooseFrom(offered, b, a, seed)
		if !offered.strikeOutIfRefused(b, side, choice) {
			return choice
		}
	}
}

func (p Player) chooseTeam(b *Battle, a *adviser, seed uint64) Choice {
	switch {
	case p.Difficulty == Easy:
		return a.randomTeam(a.who, newDice(seed))
	case p.Difficulty == Hard && a.isDoubles():
		return p.searchTeam(newSeat(b, a.who), seed)
	case p.Difficulty == Hard:
		return p.searchLead(newSeat(b, a.who), seed)
	case a.isDoubles():
		return a.bestDoublesTeam()
	}
	return a.bestTeam()
}

func (p Player) chooseFrom(offered offer, b *Battle, a *adviser, seed uint64) Choice {
	switch p.Difficulty {
	case Easy:
		return a.mostPowerful(offered, newDice(seed))
	case Hard:
		if a.isDoubles() {
			return p.searchDoubles(newSeat(b, a.who), a.runners(offered, p.effort()), seed)
		}
		return p.searchChoice(newSeat(b, a.who), a.candidates(offered), seed)
	default:
		return a.advise(offered)
	}
}

func (p Player) effort() int {
	if p.Effort <= 0 {
		return DefaultEffort
	}
	return p.Effort
}

// offer is what each of a side's positions may choose from.
type offer [MaxPositions]options

// offerOf returns what a side may choose in a battle that has no secrets, such as an imagined one.
func (s *state) offerOf(who Side) (o offer) {
	for position := range s.positions {
		o[position] = s.optionsOf(s.at(who, position))
	}
	return o
}
