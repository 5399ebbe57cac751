package poker_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestScreensFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	wide, wider := w.Ash.Nicknamed(strings.Repeat("ミ", 32)), w.Misty.Nicknamed(strings.Repeat("龍", 32))
	challenge := wide.Run("poker play", options{"opponent": wider})
	expect.FitsAPhone(t, "draw-challenge", challenge)
	table, _ := wider.FollowUp(challenge, "Accept")
	expect.FitsAPhone(t, "draw-table", table)

	hand := wide.Press(table, "My hand")
	hand = wide.Press(hand, hand.Buttons()[0])
	expect.FitsAPhone(t, "draw-hand", hand)
	expect.FitsAPhone(t, "draw-waiting", wide.Press(hand, "Swap 1 card"))
	expect.FitsAPhone(t, "draw-result", wider.Press(wider.Press(table, "My hand"), "Stand"))

	expect.FitsAPhone(t, "poker-deal", wide.Run("poker deal", nil))
	expect.FitsAPhone(t, "poker-compare", wide.Run("poker compare", options{"hand1": "As Kd", "hand2": "Ah Qc", "board": "Ad 9s 9c 5h 2d"}))
	expect.FitsAPhone(t, "poker-odds-ranges", wide.Run("poker odds", options{"hands": "pocket jacks vs 25% vs QQ+:0.5,AK on Jd 10d 2c"}))
	expect.FitsAPhone(t, "poker-odds", wide.Run("poker odds", options{"hands": "AsAh vs KdQd vs 77+", "board": "Jd 10d 2c"}))
}
