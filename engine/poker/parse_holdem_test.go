package poker_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func TestHoldemRefusesHandsOfTheWrongSize(t *testing.T) {
	joins := map[string][]string{
		"":   {" ", ",", ", ", " vs ", "/", " / ", "\t", " and ", ";", "\n", "\u3000", "-"},
		" ":  {",", ", ", " vs ", " / ", "\t", " and ", " | ", "' '", "] [", ") (", " - "},
		",":  {" ", ", ", " vs ", "/", "\t"},
		", ": {" vs ", " / ", "\t", "], [", "), ("},
	}
	deck := strings.Fields("As Ah Ks Kh Qd Qc Jd Jc")
	for within, betweens := range joins {
		for _, between := range betweens {
			for _, sizes := range [][2]int{{2, 2}, {4, 4}, {3, 3}, {2, 4}, {4, 2}, {1, 3}, {5, 3}} {
				text := strings.Join(deck[:sizes[0]], within) + between + strings.Join(deck[sizes[0]:][:sizes[1]], within)
				hands, _, err := poker.ParseHoldem(text, "")
				if sizes == [2]int{2, 2} {
					if err != nil || fmt.Sprint(hands) != "[A♠ A♥ K♠ K♥]" {
						t.Errorf("%q: %s, %v", text, hands, err)
					}
				} else if err == nil || !strings.Contains(err.Error(), "give each two") {
					t.Errorf("%q: %s, %v; want a refusal", text, hands, err)
				}
			}
		}
	}
	if hands, _, err := poker.ParseHoldem("As KdQd Ah", ""); err == nil {
		t.Errorf("a hand was parted: %s", hands)
	}
}

func TestHoldemTakesEverySpelling(t *testing.T) {
	for _, text := range []string{
		"AsAhKdQd", "AS,AH,KD,QD", "As Ah KdQd", "A♠️ A♥️ K♦ Q♦", "As, Ah, Kd and Qd", "As and Ah, Kd and Qd", "A-s/A-h K-d/Q-d",
		"A:spades: A:hearts: K:diamonds: Q:diamonds:", "ace of spades, ace of hearts, king of diamonds, queen of diamonds",
		"[('A', 'spades'), ('A', 'hearts')], [('K', 'diamonds'), ('Q', 'diamonds')]",
	} {
		if hands, _, err := poker.ParseHoldem(text, ""); err != nil || fmt.Sprint(hands) != "[A♠ A♥ K♦ Q♦]" {
			t.Errorf("%q: %s, %v", text, hands, err)
		}
	}
}

func TestHoldemTakesPairsBetweenMixedSeparators(t *testing.T) {
	for _, text := range []string{
		"AsAh, KdQd and JcJh", "AsAh,KdQd JcJh", "As Ah / Kd Qd, Jc Jh", "As, Ah Kd, Qd Jc, Jh", "As,\tAh\tKd,\tQd\tJc,\tJh",
	} {
		if hands, _, err := poker.ParseHoldem(text, ""); err != nil || fmt.Sprint(hands) != "[A♠ A♥ K♦ Q♦ J♣ J♥]" {
			t.Errorf("%q: %s, %v", text, hands, err)
		}
	}
}
