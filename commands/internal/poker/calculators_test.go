package poker_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestCalculatorsOnPlainHands(t *testing.T) {
	ash := commandtest.New(t).Ash.InDM()
	compared := ash.Run("poker compare", options{"hand1": "Ad Qs Ac", "hand2": "K♦️ A♠ A♥"})
	expect.Announces(t, compared, "Hand 2 wins", "Pair of aces; king kicker beats queen.", "A♠ A♥ K♦")
	expect.Equal(t, "pictures", len(compared.Files), 1)
	expect.Whispers(t, ash.Run("poker compare", options{"hand1": "As Ah @everyone", "hand2": "2c 3c 4c"}), "Hand 1", "is not a card")
	expect.Whispers(t, ash.Run("poker compare", options{"hand1": "As Ah 2c", "hand2": "2c 3c 4c"}), "`2♣` is there twice")

	expect.Announces(t, ash.Run("poker odds", options{"hands": "AsAh KsKh"}), "█████████████░░░` **82.6%**", "1712304 boards")
	expect.Whispers(t, ash.Run("poker odds", options{"hands": "AsAh"}), "2 to 6 hands")
}

func TestOddsOfRanges(t *testing.T) {
	ash := commandtest.New(t).Ash
	odds := func(hands, board string) options { return options{"hands": hands, "board": board} }
	expect.Announces(t, ash.Run("poker odds", options{"hands": "qq+, ak vs. 77+, aq+"}), "`QQ+, AK` · 34 combos", "**60.94%**", "**39.06%**", "Exact")
	expect.Announces(t, ash.Run("poker odds", odds("AK vs QdQh", "As 7d 2c")), "Board: `A♠ 7♦ 2♣`", "`AK` · 12 combos", "`Q♦ Q♥`\n")
	expect.Announces(t, ash.Run("poker odds", options{"hands": "any any any"}), "**about 33.", "An estimate", "±0.14")

	expect.Announces(t, ash.Run("poker odds", odds("AsKs vs QQ+", "Qs Js 2d")), "`QQ+` · 9 combos")
	expect.Announces(t, ash.Run("poker odds", options{"hands": "aces vs TT@25,99"}), "`AA` · 6 combos", "`TT:0.25, 99` · 7.5 combos", "by its weight")
	expect.Announces(t, ash.Run("poker odds", options{"hands": "AK vs 3% on Qs Js 2d"}), "Board: `Q♠ J♠ 2♦`", "`top 3%`", "-# 88+")

	expect.Whispers(t, ash.Run("poker odds", options{"hands": "AA KK AA AA"}), "deal AA vs AA vs AA together")
	expect.Whispers(t, ash.Run("poker odds", odds("AA vs KK", "As Ah Ad")), "no way to hold AA")
	expect.Whispers(t, ash.Run("poker odds", options{"hands": "AK vs **QQQ**"}), `\*\*qqq`, "not a card or a range")

	// The world fails the test if the longest list has to be clipped.
	var list []string
	for _, high := range "AKQJT9876543" {
		for _, low := range "23456789TJQ" {
			list = append(list, string(high)+string(low))
		}
	}
	expect.Announces(t, ash.Run("poker odds", odds(strings.Join(list, ",")+" KK", "2c 3d 4h 9s Js")), "A2, A3", "Exact")
	expect.Announces(t, ash.Run("poker odds", odds("[33.33333]"+strings.Join(list[:125], ",")+"[/] KK", "2c 3d 4h 9s Js")), "A2:0.333333", "Exact")
}

func TestCompareSettlesAnArgument(t *testing.T) {
	ash := commandtest.New(t).Ash
	kicker := ash.Run("poker compare", options{"hand1": "Ah Qc", "hand2": "As Kd", "board": "Ad 9s 9c 5h 2d"})
	expect.Announces(t, kicker, "Hand 2 wins", "king kicker beats queen", "Board: `A♦ 9♠ 9♣ 5♥ 2♦`", "Best five: `A♠ A♦ 9♠ 9♣ K♦`")
	expect.Equal(t, "pictures", len(kicker.Files), 1)
	expect.Announces(t, ash.Run("poker compare", options{"hand1": "2h 2c", "hand2": "As Ad", "board": "5d 6s 7c 8h 9d"}), "Split pot", "Both play the board")
	expect.Announces(t, ash.Run("poker compare", options{"hand1": "2h 2c", "hand2": "As Kd", "board": "5d 6s 7c"}), "Hand 1 wins", "2 cards to come")
	expect.Announces(t, ash.Run("poker compare", options{"hand1": "2h 3h 4h 5h 9h Kc Kd", "hand2": "As Ad Ac 7s 8s 9s Jd"}), "Hand 1 wins", "Best five: `9♥ 5♥ 4♥ 3♥ 2♥`")
	expect.Whispers(t, ash.Run("poker compare", options{"hand1": "As Kd", "hand2": "Qh Qc"}), "two and a board")
}
