package poker_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/reference"
)

func cards(tb testing.TB, text string) (h poker.Hand) {
	tb.Helper()
	if err := h.UnmarshalText([]byte(text)); err != nil {
		tb.Fatal(err)
	}
	return h
}

// eachHand calls visit with every way to add so many cards of deck to h.
func eachHand(h, deck poker.Hand, more int, visit func(poker.Hand)) {
	if more == 0 {
		visit(h)
		return
	}
	for i := range len(deck) - more + 1 {
		eachHand(append(h, deck[i]), deck[i+1:], more-1, visit)
	}
}

// plainly ranks a hand as the rules are written: its category, then its ranks in the order they count.
func plainly(h poker.Hand) (key [6]int) {
	var count [13]int
	flush := true
	for _, c := range h {
		count[c.Rank()]++
		flush = flush && c.Suit() == h[0].Suit()
	}
	ranks := key[1:1]
	for n := 4; n > 0; n-- {
		for rank := 12; rank >= 0; rank-- {
			if count[rank] == n {
				ranks = append(ranks, rank)
			}
		}
	}
	if len(ranks) == len(h) && ranks[0] == 12 && ranks[1] == len(h)-2 {
		copy(ranks, ranks[1:])
		ranks[len(h)-1] = -1
	}
	straight := len(ranks) == len(h) && ranks[0]-ranks[len(h)-1] == len(h)-1
	most, next := count[ranks[0]], 0
	if len(ranks) > 1 {
		next = count[ranks[1]]
	}
	for category, holds := range []bool{
		true, most == 2, most == 2 && next == 2, most == 3, straight, flush, most == 3 && next == 2, most == 4,
		straight && flush, straight && flush && ranks[0] == 12,
	} {
		if holds {
			key[0] = category
		}
	}
	return key
}

func TestEveryHandAgainstThePlainRules(t *testing.T) {
	for size, want := range map[int]struct {
		strengths int
		counts    [10]int
	}{
		3: {741, [10]int{16440, 3744, 0, 52, 720, 1096, 0, 0, 44, 4}},
		4: {2535, [10]int{177408, 82368, 2808, 2496, 2772, 2816, 0, 13, 40, 4}},
		5: {7462, [10]int{1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4}},
	} {
		if size == 5 && testing.Short() {
			continue
		}
		var counts [10]int
		keys := map[poker.Strength][6]int{}
		eachHand(make(poker.Hand, 0, size), poker.Deck(), size, func(h poker.Hand) {
			strength, key := poker.Evaluate(h), plainly(h)
			if known, seen := keys[strength]; seen && known != key || int(strength.Category()) != key[0] {
				t.Fatalf("%s is %s, but by the rules %v", h, strength, key)
			}
			keys[strength] = key
			counts[key[0]]++
		})
		if counts != want.counts || len(keys) != want.strengths {
			t.Errorf("%d cards: %v in %d strengths, want %v", size, counts, len(keys), want)
		}
		strengths := slices.Sorted(maps.Keys(keys))
		for i, s := range strengths[1:] {
			lower, higher := keys[strengths[i]], keys[s]
			reason := poker.Showdown{Winner: 1, Strengths: [2]poker.Strength{s, strengths[i]}}.Reason()
			if slices.Compare(lower[:], higher[:]) >= 0 || !strings.Contains(reason, " beats ") {
				t.Fatalf("%d cards: %v is ranked above %v (%s)", size, higher, lower, reason)
			}
		}
	}
}

func TestEveryCategoryMeetsEveryOther(t *testing.T) {
	for size, categories := range map[int]int{3: 7, 4: 9, 5: 10} {
		var examples [10][]poker.Hand
		dice := rand.New(rand.NewPCG(1, 2))
		add := func(h poker.Hand) { examples[plainly(h)[0]] = append(examples[plainly(h)[0]], slices.Clone(h)) }
		for run := range slices.Chunk(poker.Deck(), 13) {
			add(run[:size])
			add(run[13-size:])
		}
		for range 60_000 {
			add(poker.Shuffled(dice)[:size])
		}
		met := 0
		for high := range examples {
			for low := range high {
				if meet(t, examples[high], examples[low]) {
					met++
				}
			}
		}
		if met != categories*(categories-1)/2 {
			t.Errorf("%d cards: %d pairs of %d categories met", size, met, categories)
		}
	}
}

// meet compares the first two hands that can come from one deck.
func meet(t *testing.T, winners, losers []poker.Hand) bool {
	for _, winner := range winners {
		for _, loser := range losers {
			if one, err := poker.Compare(winner, loser); err == nil {
				if two, _ := poker.Compare(loser, winner); one.Winner != 1 || two.Winner != 2 {
					t.Errorf("%s does not beat %s", winner, loser)
				}
				return true
			}
		}
	}
	return false
}

func TestSevenCardsAreTheirBestFive(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for i := range 20_000 {
		h, best := poker.Shuffled(dice)[:6+i%2], poker.Strength(0)
		eachHand(nil, h, 5, func(five poker.Hand) { best = max(best, poker.Evaluate(five)) })
		if got := poker.Evaluate(h); got != best {
			t.Fatalf("%s is %s, want %s", h, got, best)
		}
	}
}

func TestEverySevenCardHand(t *testing.T) {
	if testing.Short() {
		t.Skip("it ranks 133,784,560 hands")
	}
	t.Parallel()
	var counts [10]int
	seen, strengths := make([]uint64, 1<<24), 0
	eachHand(make(poker.Hand, 0, 7), poker.Deck(), 7, func(h poker.Hand) {
		s := poker.Evaluate(h)
		if counts[s.Category()]++; seen[s/64]&(1<<(s%64)) == 0 {
			seen[s/64] |= 1 << (s % 64)
			strengths++
		}
	})
	if want := [10]int{23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324}; counts != want || strengths != 4824 {
		t.Errorf("%v in %d strengths, want %v in 4824", counts, strengths, want)
	}
}

func TestReferenceShowdowns(t *testing.T) {
	for _, row := range reference.CSV(t, "poker/showdowns.csv")[1:] {
		want, _ := strconv.Atoi(row[2])
		one, err := poker.Compare(cards(t, row[0]), cards(t, row[1]))
		two, _ := poker.Compare(cards(t, row[1]), cards(t, row[0]))
		if err != nil || one.Winner != want || two.Winner != (3-want)%3 {
			t.Errorf("%v: %d, and swapped %d (%v)", row, one.Winner, two.Winner, err)
		}
	}
}

func TestReferenceHands(t *testing.T) {
	for _, row := range reference.CSV(t, "poker/uci_hands.csv") {
		var h poker.Hand
		for pair := range slices.Chunk(row[:10], 2) {
			suit, _ := strconv.Atoi(pair[0])
			rank, _ := strconv.Atoi(pair[1])
			h = append(h, poker.NewCard(poker.Rank((rank+11)%13), poker.Suit(suit-1)))
		}
		if got := poker.Evaluate(h).Category(); strconv.Itoa(int(got)) != row[10] {
			t.Errorf("%s is %s, want class %s", h, got, row[10])
		}
	}
}

func TestReasons(t *testing.T) {
	for _, test := range [][3]string{
		{"As Ah Kd", "Ad Ac Qs", "pair of aces; king kicker beats queen"},
		{"As 2h 3d", "6s 6h 6d", "straight, three high beats three of a kind, sixes"},
		{"Ks Ah 2d", "3s 3h 4d", "pair of threes beats high card, ace"},
		{"As 9s 4s 2s", "Ah 9h 5h 2h", "flush, ace high; five kicker beats four"},
		{"9s 9h 9d 2c 2s", "Ks Kh Qd Qc 3s", "full house, nines over twos beats two pair, kings and queens"},
		{"As Ks Qs", "Ah Kh Qh", "both have royal flush; suits never break a tie"},
	} {
		if got, err := poker.Compare(cards(t, test[0]), cards(t, test[1])); err != nil || got.Reason() != test[2] {
			t.Errorf("%s against %s: %q, %v", test[0], test[1], got.Reason(), err)
		}
	}
}

func BenchmarkSevenCards(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 2))
	// So many that the processor cannot learn their branches.
	const count = 1 << 16
	var hands poker.Hand
	for range count {
		hands = append(hands, poker.Shuffled(dice)[:7]...)
	}
	b.Run("evaluate", func(b *testing.B) {
		b.ReportAllocs()
		for i := uint(0); b.Loop(); i++ {
			poker.Evaluate(hands[i%count*7:][:7])
		}
	})
	b.Run("baseline: the plain rules on each five", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			eachHand(make(poker.Hand, 0, 5), hands[i%count*7:][:7], 5, func(h poker.Hand) { plainly(h) })
		}
	})
}
