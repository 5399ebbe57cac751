package holdem_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
)

var countdown = regexp.MustCompile(`<t:\d+:R>`)

func longNamed(w *commandtest.World, size int) []member {
	members := crowd(w, size)
	for i := range members {
		members[i] = members[i].Nicknamed(fmt.Sprint(strings.Repeat([]string{"龘", "W"}[i%2], 31), i))
	}
	return members
}

func TestScreensFitAPhone(t *testing.T) {
	t.Parallel()
	for name, gathered := range map[string]func(*commandtest.World, int) []member{"long": longNamed, "usual": crowd} {
		t.Run(name, func(t *testing.T) {
			w := commandtest.New(t)
			fits := func(screen string, m *message) { expect.FitsAPhone(t, "holdem-"+name+"-"+screen, m) }
			members := gathered(w, 8)
			lobby := gather(0, members...)
			fits("1-lobby", lobby)
			tb := start(w, lobby, members...)
			tb.redeal("Ad 9s 9c 5h 2d As Kd Ah Qc Ks Kh Ts Th 8s 8h 6s 6h Js Jh 4s 4h", []int{1400, 1300, 1200, 1100, 900, 800, 700, 600})
			tb.play("Raise", "Call", "Fold", "Call", "Call", "Call", "Call", "Call", "Check", "Bet", "Call", "Raise")
			fits("2-card", tb.current())
			fits("3-turn", tb.panel(tb.view().Turn))
			fits("4-waiting", tb.checkFold(ash))
			tb.press(ash, tb.panel(ash), "Take back")
			tb.play("Fold")
			tb.allIn()
			fits("5-showdown", tb.current())
			fits("6-showdown-panel", tb.panel(ash))
			for seat, view := range tb.view().Seats {
				if view.Place == 0 && seat != ash {
					tb.leave(seat)
				}
			}
			expect.Says(t, tb.current(), "wins")
			fits("7-result", tb.panel(ash))
		})
	}
}

// costly reports whether one press of a button may lose the hand, or puts in chips.
func costly(label string) bool {
	return label == "Fold" || label == "Check/fold" || label == "All in" || regexp.MustCompile(`^(Call |(Bet|Raise to) \d)`).MatchString(label)
}

// roleOf is a label without what changes from turn to turn.
var roleOf = regexp.MustCompile(`^(Call).*|^(?:Bet|Raise to) ?[\d,]*`)

// placesOf gives the labels that can be pressed, by row and column. Rows count from the top and, as negatives, from the bottom.
func placesOf(m *message) map[[2]int]string {
	places := map[[2]int]string{}
	for r, row := range m.Rows {
		for c, button := range row.Components {
			if !button.Disabled {
				places[[2]int{r, c}] = button.Label
				places[[2]int{r - len(m.Rows), c}] = button.Label
			}
		}
	}
	return places
}

// checkPlaces reads every version of a message in play. No place is ever both costly and harmless, and no button moves.
func checkPlaces(t *testing.T, m *message) (seen []string) {
	t.Helper()
	first, homes := map[[2]int]string{}, map[string][2]int{}
	for _, version := range m.Versions() {
		if !strings.Contains(version.Text(), "· hand ") || len(version.Rows) == 1 {
			continue // It is the lobby, or the viewer has no more to play.
		}
		expect.FitsAPhone(t, "holdem-random", version)
		for place, label := range placesOf(version) {
			if before, taken := first[place]; taken && costly(before) != costly(label) {
				t.Fatalf("%q is at %v, where %q was", label, place, before)
			}
			first[place] = label
			role := roleOf.ReplaceAllString(label, "$1")
			if home, known := homes[role]; place[0] >= 0 && known && home != place {
				t.Fatalf("%q has moved from %v to %v", label, home, place)
			}
			if place[0] >= 0 {
				homes[role] = place
			}
			seen = append(seen, label)
		}
		if labels := offered(version); slices.Contains(labels, "Check") && slices.Contains(labels, "Fold") {
			t.Fatalf("Fold is offered beside Check: %q", labels)
		}
	}
	return seen
}

func TestButtonsKeepTheirPlacesAtRandomTables(t *testing.T) {
	w := commandtest.New(t)
	var seen []string
	for seats := holdem.MinSeats; seats <= holdem.MaxSeats; seats += 2 {
		dice := seeded(seats)
		tb := begin(w, seats-2, longNamed(w, 8)[seats-2:seats]...)
		for step := 0; step < 25 && !tb.over(); step++ {
			seat := tb.anyMember(dice)
			switch panel := tb.panel(seat); {
			case dice.IntN(4) == 0 && slices.Contains(offered(panel), "Check/fold"):
				tb.checkFold(seat)
			case dice.IntN(6) == 0:
				tb.runDownTheClock()
			case dice.IntN(2) == 0 && checkOrCall(panel) != "":
				tb.press(seat, panel, checkOrCall(panel))
			default:
				tb.move(dice)
			}
		}
		seen = append(seen, checkPlaces(t, tb.current())...)
		for seat := range tb.panels {
			seen = append(seen, checkPlaces(t, tb.panel(seat))...)
		}
	}
	for _, label := range []string{"Next hand", "Check/fold", "Take back", "Check", "Fold", "Call all in", "All in"} {
		if !slices.Contains(seen, label) {
			t.Errorf("no table had %q, so its place went unchecked", label)
		}
	}
}

func TestThePanelIsTheTableFromItsSeat(t *testing.T) {
	tb := threeHanded(commandtest.New(t))
	felt := tb.drawing(tb.room(), misty).Felt
	expect.Equal(t, "the viewer and her cards", []any{felt.Viewer, poker.Hand(felt.Seats[misty].Cards).String()}, []any{2, "K♠ K♥"})
	description := tb.panel(misty).Files[0].Description
	if !strings.Contains(description, "Seat 1, ash: 1,000, dealer. Seat 2, You: 990, bet 10, K♠ K♥.") {
		t.Errorf("the picture is described as %q", description)
	}
}

func TestThePriceOfACallLeavesOutWhatCannotBeWon(t *testing.T) {
	tb := threeHanded(commandtest.New(t))
	tb.redeal(dryBoard+" As Ah Ks Kh Qs Qh", []int{1000, 110, 1000})
	expect.Says(t, tb.panel(ash), "**20** to call for a pot of 50: you need to win **40%**")
	tb.play("All in")
	expect.Says(t, tb.panel(misty), "**100** to call, all in, for a pot of 240: you need to win **42%**")
}

func TestAShowdownNamesAKickerOnlyIfItDecided(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		cards  string
		stacks []int
		// kickers has one for each line of pots.
		kickers []string
	}{
		"a kicker":              {"Ad 9s 7c 5h 2d As Kd Ah Qc 3s 3h", []int{500, 500, 500}, []string{"king kicker beats queen"}},
		"the last kicker":       {"Ad Ks Qc 5h 2d As 9d Ah 8c 3s 3h", []int{500, 500, 500}, []string{"nine kicker beats eight"}},
		"a better pair":         {"Ad 9s 7c 5h 2d As Kd Qh Qc 3s 3h", []int{500, 500, 500}, []string{""}},
		"kickers that are idle": {"Ad Ks Qc 9h 7d As 4d Ah 3c 2s 2h", []int{500, 500, 500}, []string{""}},
		"a split over a third":  {"Ad 9s 7c 5h 2d As Kd Ah Kc Ac Qh", []int{500, 500, 500}, []string{"king kicker beats queen"}},
		"only the side pot":     {"Ad 9s 7c 5h 2d 9d 9h As Kd Ah Qc", []int{200, 500, 500}, []string{"", "king kicker beats queen"}},
		"both pots alike":       {"Ad 9s 7c 5h 2d 3s 3h As Kd Ah Qc", []int{200, 500, 500}, []string{"king kicker beats queen"}},
		"only the main pot":     {"Ad 9s 7c 5h 2d Ah Qc As Kd 3s 3h", []int{200, 500, 500}, []string{"king kicker beats queen", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := threeHanded(commandtest.New(t))
			tb.redeal(c.cards, c.stacks)
			tb.allIn()
			var kickers []string
			for line := range strings.SplitSeq(tb.current().Text(), "\n") {
				if strings.HasPrefix(line, "💰") {
					_, kicker, _ := strings.Cut(line, "; ")
					kickers = append(kickers, kicker)
				}
			}
			expect.Equal(t, "kickers", kickers, c.kickers)
		})
	}
}
