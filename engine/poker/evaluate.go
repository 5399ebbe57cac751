package poker

import "math/bits"

// cardSet has a bit for each card, and rankSet for each rank.
type (
	cardSet uint64
	rankSet uint32
)

func setOf(h Hand) (set cardSet) {
	for _, c := range h {
		set |= 1 << (c & 63)
	}
	return set
}

func (s cardSet) inSuit(suit Suit) rankSet { return rankSet(uint16(s >> (16 * (suit & 3)))) }

func (s rankSet) count() int { return bits.OnesCount32(uint32(s)) }

func (s rankSet) highest() rankSet { return 1 << bits.Len32(uint32(s)) >> 1 }

// withoutLowest drops so many ranks.
func (s rankSet) withoutLowest(count int) rankSet {
	for range count {
		s &= s - 1
	}
	return s
}

// straightTop returns the top rank of the highest run of size ranks, or nothing.
func (s rankSet) straightTop(size int) rankSet {
	run := s<<1 | s>>Ace // The ace also stands below the two.
	run &= run << 1
	run &= run << (uint(size-2) / 2 & 1)
	run &= run << (uint(size-1) / 2 & 3)
	return run.highest() >> 1
}

// tally has the ranks of which there are at least one, two, three and four cards.
type tally struct{ one, two, three, four rankSet }

func (t tally) with(ranks rankSet) tally {
	return tally{t.one | ranks, t.two | t.one&ranks, t.three | t.two&ranks, t.four | t.three&ranks}
}

func (s cardSet) tally() tally {
	return tally{one: s.inSuit(Spades)}.with(s.inSuit(Hearts)).with(s.inSuit(Diamonds)).with(s.inSuit(Clubs))
}

// Evaluate gives the strength of 3, 4 or 5 different cards, or of the best five of 6 or 7. It does not allocate.
func Evaluate(h Hand) Strength {
	if len(h) == 7 {
		return evaluateSeven((*[7]Card)(h))
	}
	return evaluateByRules(h)
}

func evaluateByRules(h Hand) Strength {
	set, size := setOf(h), min(len(h), 5)
	// Of seven cards, five in a suit leave too few for a full house or four of a kind.
	for suit := range Clubs + 1 {
		if suited := set.inSuit(suit); suited.count() >= size {
			return suited.asFlush(size)
		}
	}
	return set.tally().strength(size, len(h)-size)
}

func (s rankSet) asFlush(size int) Strength {
	if top := s.straightTop(size); top == 1<<Ace {
		return newStrength(RoyalFlush, top, 0)
	} else if top != 0 {
		return newStrength(StraightFlush, top, 0)
	}
	return newStrength(Flush, s.withoutLowest(s.count()-size), 0)
}

// strength ignores suits. The hand has size cards that count, and spare that do not.
func (t tally) strength(size, spare int) Strength {
	if t.three != 0 {
		if t.four != 0 {
			return newStrength(FourOfAKind, t.four, (t.one &^ t.four).highest())
		}
		if three := t.three.highest(); t.two != three {
			return newStrength(FullHouse, three, (t.two &^ three).highest())
		}
	}
	switch top := t.one.straightTop(size); {
	case top != 0:
		return newStrength(Straight, top, 0)
	case t.two == 0:
		return newStrength(HighCard, t.one.withoutLowest(spare), 0)
	case t.three != 0:
		return newStrength(ThreeOfAKind, t.three, (t.one &^ t.three).withoutLowest(spare))
	case t.two&(t.two-1) == 0:
		return newStrength(Pair, t.two, (t.one &^ t.two).withoutLowest(spare))
	default:
		pairs := t.two.withoutLowest(t.two.count() - 2)
		return newStrength(TwoPair, pairs, (t.one &^ pairs).highest())
	}
}
