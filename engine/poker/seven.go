package poker

import "sync"

// Seven cards are ranked by look-up, since on real hands the branches of [tally.strength] are hard to
// predict. Adding up the cards' keys counts the low ranks and the high ranks as two numbers in base
// five, and each suit in four bits.
const (
	lowRanks             = 7
	lowKeys, highKeys    = 78125, 15625 // 5⁷ and 5⁶
	highShift, suitShift = 20, 40
	// Each suit's count starts at three, so that its top bit is set by the fifth card.
	noCards, anyFlush = 0x3333 << suitShift, 0x8888 << suitShift
)

type sevenTable struct {
	keys [64]uint64
	// The strength without a flush is at start[high] + place[low].
	start     [highKeys]uint16
	place     [lowKeys]uint16
	strengths []Strength
}

// sevens is filled when first needed. A plain Once is inlined, which OnceValue is not.
var (
	sevens     sevenTable
	sevensOnce sync.Once
)

func fillSevens() {
	t := &sevens
	for rank, weight := Two, uint64(1); rank <= Ace; rank, weight = rank+1, weight*5 {
		if rank == lowRanks {
			weight = 1 << highShift
		}
		for suit := range Clubs + 1 {
			t.keys[NewCard(rank, suit)] = weight + 1<<(suitShift+4*suit)
		}
	}
	var lows [8][]tally // by their number of cards
	for key := range lowKeys {
		if low, cards := tallyOfKey(key, Two); cards <= 7 {
			t.place[key], lows[cards] = uint16(len(lows[cards])), append(lows[cards], low)
		}
	}
	for key := range highKeys {
		if high, cards := tallyOfKey(key, lowRanks); cards <= 7 {
			t.start[key] = uint16(len(t.strengths))
			for _, low := range lows[7-cards] {
				t.strengths = append(t.strengths, high.with(low.one).with(low.two).with(low.three).with(low.four).strength(5, 2))
			}
		}
	}
}

func tallyOfKey(key int, rank Rank) (t tally, cards int) {
	for ; key > 0; key, rank = key/5, rank+1 {
		for range key % 5 {
			t, cards = t.with(1<<rank), cards+1
		}
	}
	return t, cards
}

func evaluateSeven(h *[7]Card) Strength {
	sevensOnce.Do(fillSevens)
	t, k := &sevens, &sevens.keys
	key := noCards + k[h[0]&63] + k[h[1]&63] + k[h[2]&63] + k[h[3]&63] + k[h[4]&63] + k[h[5]&63] + k[h[6]&63]
	if key&anyFlush != 0 {
		return evaluateByRules(h[:])
	}
	const mask = 1<<highShift - 1
	return t.strengths[t.start[key>>highShift&mask]+t.place[key&mask]]
}
