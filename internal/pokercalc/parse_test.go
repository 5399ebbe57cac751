package pokercalc

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func written(spot Spot) string {
	var names []string
	for _, r := range spot.Ranges {
		names = append(names, r.String())
	}
	return strings.Join(names, " vs ")
}

func sameHands(a, b Range) bool {
	return slices.EqualFunc(union([]Range{a}).combos, union([]Range{b}).combos, func(a, b combo) bool { return a.set == b.set && a.weight == b.weight })
}

func TestWhatRangesHold(t *testing.T) {
	for _, test := range []struct {
		text, same string
		combos     int
	}{
		{"QQ", "QsQh,QsQd,QsQc,QhQd,QhQc,QdQc", 6},
		{"AKs", "AsKs,AhKh,AdKd,AcKc", 4},
		{"AKo", "KAo", 12},
		{"AK", "AKs,AKo", 16},
		{"JJ+", "JJ,QQ,KK,AA", 24},
		{"ATs+", "ATs,AJs,AQs,AKs", 16},
		{"K9o+", "K9o,KTo,KJo,KQo", 48},
		{"AK+", "AK", 16},
		{"22-55", "22,33,44,55", 24},
		{"A5s-A2s", "A2s,A3s,A4s,A5s", 16},
		{"T8s-75s", "75s,86s,97s,T8s", 16},
		{"QQ+,KK,AsAh", "QQ+", 18},
		{"QQ+,KK:0.5", "QQ,KK:0.5,AA", 18},
		{"KK:0.5,QQ+", "QQ,KK:0.5,AA", 18},
		{"KK:0.5,KK,KK:0.25", "KK@25", 6},
		{"QQ+,KK:0", "QQ,AA", 12},
		{"0.1%", "AA", 6},
		{"100%", "random", 1326},
		{"10%,10-20%", "20%", 264},
		{"random", "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32", 1326},
	} {
		ranges := spotOf(t, test.text+" vs "+test.same, "").Ranges
		if len(ranges[0].combos) != test.combos || !sameHands(ranges[0], ranges[1]) {
			t.Errorf("%s has %d combos; want the %d of %s", test.text, len(ranges[0].combos), test.combos, test.same)
		}
	}
}

func TestSpellings(t *testing.T) {
	for want, texts := range map[string][]string{
		"AK vs QQ": {
			"AK QQ", "ak v qq", "AK vs. QQ", "ka VERSUS qq?", "AKvsQQ", "AK v. QQ", "AK v/s QQ", "AK against QQ", "AK\tQQ", "AK | QQ", "AK;QQ;",
			"ＡＫ\u3000ＱＱ", "\ufeffAK\u00a0QQ\r\n", "AK / QQ", "AK and QQ", `"AK" vs “QQ”`, "`AK` vs `QQ`", "AK, vs QQ", "A-K vs Q-Q",
		},
		"QQ+, AK vs 77+, AQ+": {
			"QQ+,AK 77+,AQ+", "QQ+, AK 77+ , AQ+", "QQ+,\tAK\tvs\t77+,\tAQ+", "{QQ+, AK} vs {77+, AQ+}", "QQ +，AK vs 77+、AQ+", "QQ+AK vs 77+AQ+",
		},
		"AA vs KK:0.5, QQ": {
			"AA vs KK:0.5,QQ", "AA KK:.5,QQ:1", "AA vs KK: 0.50, QQ: 1.0", "AA vs KK:0,5,QQ", "AA vs KK:50%,QQ", "AA vs KK:50,QQ:100", "AA vs KK@50,QQ",
			"AA vs KK @ 50 %, QQ", "AA vs [50]KK[/50],QQ", "AA [50.0] KK [/50.0], QQ", "AA vs KK (50%), QQ", "AA vs KK*0.5,QQ", "ＡＡ ｖｓ ＫＫ：０．５，ＱＱ",
			"aces vs kings:0.5, queens",
		},
		"TT:0.25, 99 vs 22+:0.333":    {"TT@25,99 vs 22+@33.3"},
		"TT:0.5, A♠ K♠:0.5 vs 77":     {"[50]TT,AsKs[/50] vs [77]", "TT:0.5,As Ks: 0.5 77", "TT:0.5, A:spades: K:spades::0.5 vs 77"},
		"A♠ 3♥ vs QQ":                 {"A:spades: 3:hearts: vs QQ", "ace spades three hearts vs queens"},
		"AA vs top 10%":               {"AA vs 10%", "AA 10 %", "AA\ttop\t10%", "AA vs the best 10 percent of hands", "AA vs (10%)", "AA vs 0-10%", "AA vs １０％"},
		"top 7.5%:0.5 vs 10%-20%, AA": {"7,5%@50 vs 10-20%,AA", "top 7.5%:0.5 vs 10% to 20%, AA"},
		"AA vs KK":                    {"aces vs kings", "Pocket Aces v pocket kings", "a pair of aces against cowboys", "aces\tpocket\tkings", "pocket rockets vs pocket KK"},
		"66 vs 99 vs TT vs 22":        {"sixes vs pocket 9s vs pair of 10's vs deuces"},
		"AKs vs 72o":                  {"ace king suited vs seven deuce offsuit", "suited ace-king vs seven 2 off", "ace king suited seven two unsuited", "big slick suited v 72o"},
		"AA, KK vs QQ, JJ":            {"aces, kings vs queens, jacks"},
		"AQs vs KJ vs AA":             {"ace queen suited king jack aces"},
		"JJ+, AQ+ vs 22+, A2s+":       {"jacks or better, ace queen+ vs any pair, suited aces"},
		"55-99 vs 32s-AKs":            {"fives to nines vs suited connectors"},
		"A♠ K♠ vs AA, A2+":            {"ace king of spades vs any ace"},
		"ATs+ vs TT":                  {"A10s+ 1010", "ats+ v tt", "AT suited+ vs T10"},
		"AKs vs AQo":                  {"AK suited vs AQ offsuit", "AK-suited AQ off", "AKS AQO", "AKsvsAQ off-suit"},
		"22-55 vs A2s-A5s":            {"22–55 A2s—A5s", "22 - 55 vs a2s − a5s", "22 to 55 vs A2s‑A5s"},
		"A♠ K♠ vs random":             {"AsKs any", "As Ks vs any two", "A♠️ K♠️ Any two cards", "ace of spades and king of spades vs random hand", "As,Ks random"},
		"A♠ K♠ vs Q♥ Q♦ vs JJ":        {"AsKs QhQd JJ", "As Ks\tQh Qd\tJJ", "As Ks vs Qh Qd vs JJ"},
		"A♠ K♠, A♠ Q♠, 99 vs JJ":      {"AsKs,AsQs,99 JJ", "As Ks, As Qs, 99 vs JJ"},
		"A♠ K♠, A♥ K♥ vs Q♦ Q♣":       {"AsKs,AhKh vs QdQc", "As Ks，Ah Kh v Qd,Qc"},
		"A♠ A♥ vs K♦ Q♦":              {"AsAh,KdQd", "as ah kd qd"},
	} {
		for _, text := range texts {
			if got := written(spotOf(t, text, "")); got != want {
				t.Errorf("%q: %s, want %s", text, got, want)
			}
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for _, test := range [][3]string{
		{"AK", "", "not 1"},
		{"AK vs", "", "not 1"},
		{"22 33 44 55 66 77 88", "", "not 7"},
		{"AK, QQ", "", `commas make "AK, QQ" one player's range`},
		{"AK QQ vs JJ", "", "write AK,QQ for one range, or AK vs QQ"},
		{"QQ+ AK\t77+", "", "one range or two players"},
		{"AA/KK vs JJ", "", "one range or two players"},
		{"76s+ vs AA", "", "write 76s or 76s-AKs"},
		{"AK - QQ", "", "ends of AK-QQ do not line up"},
		{"A2-AA vs KK", "", "do not line up"},
		{"A2-A5s vs KK", "", "differ in suits"},
		{"QQs+ vs AK", "", "cannot be suited; write QQ+"},
		{"QQ- vs AK", "", `"qq-" is not`},
		{"22-55-77 vs AK", "", `"22-55-77" is not`},
		{"AsKs+ vs QQ", "", `"asks+" is not`},
		{"AKx vs QQ", "", `"akx" is not a card or a range`},
		{"AAKK vs QQ", "", `"aakk" is not`},
		{"As Kx QQ", "", `"kx" is not`},
		{"AK vs QQ on Jd Td 2c", "3c", "give the board once"},
		{"AK vs QQ on", "", "give the board once"},
		{"AsKs QhQd flop: Jd Td As", "", "A♠ is there twice"},
		{"AK vs 0%", "", "top 0% is not a share"},
		{"AK vs 150%", "", "top 150% is not a share"},
		{"AK vs 22,5%", "", "write 22.5%, or put a space"},
		{"AK vs KK:0,75", "", "write 0.75, or put a space"},
		{"AK vs KK@0.5", "", "like KK:0.5 or KK:0.5%"},
		{"AK vs KK:2,QQ:1", "", "the weight 2 is over 1"},
		{"AK vs KK@250", "", "at most 1, or 100%"},
		{"AK vs KK:0", "", "has a weight of 0"},
		{"AK vs KK:-1", "", "write a weight after its hand"},
		{"AK vs (KK,QQ):0.5", "", "a weight is for one hand"},
		{"AK vs KK:0.5:0.5", "", "a weight is for one hand"},
		{"AK vs [50]KK", "", "like [50]TT,99[/50]"},
		{"AK vs [50]KK[/25]", "", "[50] ends with another number"},
		{"AK vs KK 50%", "", "one range or two players"},
		{"aces vs king", "", `"king" is not`},
		{"As vs QQ", "", `"A♠" has 1 card`},
		{"AsAhKd QQ", "", `"A♠ A♥ K♦" has 3 cards`},
		{"As Ah Ks Kh vs QQ", "", "has 4 cards"},
		{"As,Ah,Ks,Kh vs QQ", "", "has 4 cards"},
		{"As Ah Ks, Kh Qd Qc vs JJ", "", "has 3 cards"},
		{"AsAhKsKh QdQcJdJc", "", "has 4 cards"},
		{"As,Ah,Ks,Kh vs Qd,Qc,Jd,Jc", "", "has 4 cards"},
		{"AsAs vs QQ", "", "A♠ is there twice"},
		{"AsKs vs QQ", "As 2c 3c", "A♠ is there twice"},
		{"AK vs QQ", "2c 2c 3c", "2♣ is there twice"},
		{"AK vs QQ", "2c3c4c5c6c7c", "the board has 6 cards"},
		{"AK vs QQ", "AK2", `the board: "ak2" is not a card`},
		{"AK vs QQ", "Qs Qh Qd", "no way to hold QQ"},
		{strings.Repeat("AK,", 133) + " QQ", "", "limit of 400"},
	} {
		if _, err := ParseSpot(test[0], test[1]); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%q on %q: %v, want %s", test[0], test[1], err, test[2])
		}
	}
}

func FuzzParseSpot(f *testing.F) {
	for _, seed := range []string{"QQ+,AK vs 77+,AQ+", "a10s+ 22–55", "As Ks, A2s-A5s v any two", "AsAh KdQd", "76s-JTs\t\xff♠", "AK off; 99 to JJ", "[50]TT,AsKs[/50],99@25 v top 5%:.3", "aces, ace five suited (20%) vs 5-9%"} {
		f.Add(seed, "")
		f.Add(seed, "2c Ad 4h")
	}
	f.Fuzz(func(t *testing.T, text, board string) {
		spot, err := ParseSpot(text, board)
		if hands, _, plainErr := poker.ParseHoldem(text, board); plainErr == nil && fmt.Sprint(spot.Ranges) != fmt.Sprint(hands) {
			t.Fatalf("%q is %s, but was read as %s (%v)", text, hands, spot.Ranges, err)
		}
		if err != nil {
			return
		}
		for _, r := range spot.Ranges {
			if len(r.combos) == 0 || slices.ContainsFunc(r.combos, func(c combo) bool { return checkOneDeck(c.cards[:], spot.Board) != nil }) {
				t.Fatalf("%q on %q: %s is empty, or has a hand that cannot be", text, board, r)
			}
			// What the answer shows must mean what was counted.
			if again := r.String() + " vs any"; len(again) <= poker.MaxText && !sameHands(spotOf(t, again, board).Ranges[0], r) {
				t.Fatalf("%q does not survive being written as %s", text, r)
			}
		}
	})
}
