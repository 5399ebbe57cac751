package holdem

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// Stored words name no member. They go by seat, from 1, as in "{2} folds", and withNames fills that in.

// pastHand is a hand in words, so that it reads the same whatever becomes of the rules. All of it is public.
type pastHand struct {
	Play   string `json:"play"`
	Result string `json:"result"`
}

func who(seat int) string { return "{" + strconv.Itoa(seat+1) + "}" }

// withNames joins paragraphs. If long names in a long hand would not fit an embed, the paragraphs that have
// the most go by the seats' numbers instead. So the list of seats, which is their key, keeps its names.
func withNames(g *table, paragraphs ...string) string {
	const maxDescription = 4096
	cast := g.Cast()
	var names, numbers []string
	for seat := range g.Seats {
		names = append(names, who(seat), cast.Bold(seat))
		numbers = append(numbers, who(seat), "Seat "+strconv.Itoa(seat+1))
	}
	byName, byNumber := strings.NewReplacer(names...), strings.NewReplacer(numbers...)
	for {
		text := byName.Replace(ui.Paragraphs(paragraphs...))
		most := slices.MaxFunc(paragraphs, func(a, b string) int { return cmp.Compare(countNames(a), countNames(b)) })
		if utf8.RuneCountInString(text) <= maxDescription || countNames(most) == 0 {
			return text
		}
		paragraphs[slices.Index(paragraphs, most)] = byNumber.Replace(most)
	}
}

func countNames(text string) int { return strings.Count(text, "{") }

// recordHand adds the hand that has just ended to the past ones, once.
func recordHand(s *state) {
	view := s.public()
	if view.Result == nil || len(s.Hands) >= view.Hand {
		return
	}
	lines := []string{ui.Capital(describeBlinds(view.Blinds))}
	for street := holdem.Preflop; street <= streetOf(view); street++ {
		lines = append(lines, describeStreet(view, street, maxMovesShown))
	}
	lines = append(lines, describeShowdown(view, s.Odds))
	s.Hands = append(s.Hands, pastHand{Play: ui.Lines(lines...), Result: describeResult(view)})
}

func chips(amount holdem.Chips) string { return plaintext.Thousands(int(amount)) }

func code(cards poker.Hand) string { return "`" + cards.String() + "`" }

func describeBlinds(blinds holdem.Blinds) string {
	text := "blinds " + chips(blinds.Small) + "/" + chips(blinds.Big)
	if blinds.Ante > 0 {
		text += ", ante " + chips(blinds.Ante)
	}
	return text
}

func streetOf(view holdem.View) holdem.Street { return holdem.Street(max(len(view.Board)-2, 0)) }

// maxMovesShown keeps a long war of raises within a message.
const maxMovesShown = 16

// describeStreet gives a street's new cards, and the latest of what was done on it.
func describeStreet(view holdem.View, street holdem.Street, most int) string {
	heading := "Before the flop"
	switch street {
	case holdem.Flop:
		heading = "Flop " + code(view.Board[:3])
	case holdem.Turn:
		heading = "Turn " + code(view.Board[3:4])
	case holdem.River:
		heading = "River " + code(view.Board[4:5])
	case holdem.Preflop:
	}
	var moves []string
	for _, move := range view.Moves {
		if move.Street == street {
			moves = append(moves, describeMove(move))
		}
	}
	if len(moves) == 0 {
		return heading
	}
	if extra := len(moves) - most; extra > 0 {
		return heading + ": … " + strings.Join(moves[extra:], ", ")
	}
	return heading + ": " + strings.Join(moves, ", ")
}

var moveWords = map[holdem.MoveKind]string{
	holdem.MoveAnte: "antes", holdem.MoveSmallBlind: "posts", holdem.MoveBigBlind: "posts", holdem.MoveFold: "folds",
	holdem.MoveCheck: "checks", holdem.MoveCall: "calls", holdem.MoveBet: "bets", holdem.MoveRaise: "raises to",
}

func describeMove(move holdem.Move) string {
	text := who(move.Seat) + " " + moveWords[move.Kind]
	if move.Amount > 0 {
		text += " " + chips(move.Amount)
	}
	if move.AllIn {
		text += " (all in)"
	}
	return text
}

var allInMoments = map[int]string{0: "before the flop", 3: "on the flop", 4: "on the turn"}

// describeShowdown has a line for each hand that was shown, and one for their odds.
func describeShowdown(view holdem.View, odds map[int]int) string {
	return ui.Lines(describeShown(view), describeOdds(view, odds))
}

func describeShown(view holdem.View) (text string) {
	for _, shown := range view.Result.Shown {
		text = ui.Lines(text, fmt.Sprintf("%s shows %s: %s", who(shown.Seat), code(view.Seats[shown.Seat].Cards), shown.Strength))
	}
	return text
}

func describeOdds(view holdem.View, odds map[int]int) string {
	var chances []string
	for _, shown := range view.Result.Shown {
		if percent, known := odds[shown.Seat]; known {
			chances = append(chances, fmt.Sprintf("%s %d%%", who(shown.Seat), percent))
		}
	}
	if len(chances) == 0 {
		return ""
	}
	return "Odds when all in " + allInMoments[view.Result.AllInBoard] + ": " + strings.Join(chances, ", ")
}

// describeResult says who won each pot and with what, and who is out.
func describeResult(view holdem.View) string {
	return ui.Lines(append(describePots(view.Result), describeOuts(view))...)
}

func describeOuts(view holdem.View) (text string) {
	for _, shown := range view.Result.Shown {
		if seat := view.Seats[shown.Seat]; seat.Stack == 0 && seat.Place > 0 {
			text = ui.Lines(text, fmt.Sprintf("%s is out, in %s place.", who(shown.Seat), narrate.Ordinal(seat.Place)))
		}
	}
	return text
}

// describePots tells on one line the pots that the same players won in the same way.
func describePots(result *holdem.Result) (lines []string) {
	for first, next := 0, 0; first < len(result.Pots); first = next {
		takers, reason := potTakers(result.Pots[first]), potReason(result, first)
		var amount holdem.Chips
		for ; next < len(result.Pots) && potTakers(result.Pots[next]) == takers && potReason(result, next) == reason; next++ {
			amount += result.Pots[next].Amount
		}
		lines = append(lines, "💰 "+takers+" "+potsName(first, next-first, len(result.Pots))+chips(amount)+reason)
	}
	return lines
}

func potsName(first, count, all int) string {
	switch {
	case all == 1:
		return ""
	case first == 0 && count == 1:
		return "the main pot of "
	case first == 0:
		return "the main pot and " + narrate.Count(count-1, "side pot") + ", "
	case count == 1:
		return "a side pot of "
	default:
		return narrate.Count(count, "side pot") + ", "
	}
}

func potTakers(pot holdem.Pot) string {
	var winners []string
	for _, share := range pot.Winners {
		winners = append(winners, who(share.Seat))
	}
	if len(winners) > 1 {
		return ui.List(winners) + " split"
	}
	return winners[0] + " takes"
}

// potReason ends a pot's sentence. It names a kicker only if that beat the next best hand that played for this pot.
func potReason(result *holdem.Result, pot int) string {
	best, shown := shownBy(result, result.Pots[pot].Winners[0].Seat)
	if !shown {
		return ", as everyone else folded."
	}
	text := fmt.Sprintf(": %s, %s", best.Strength, code(best.Best))
	if kicker := best.Strength.Kicker(result.Beaten(pot)); kicker != "" {
		text += "; " + kicker
	}
	return text
}

func shownBy(result *holdem.Result, seat int) (holdem.Shown, bool) {
	for _, shown := range result.Shown {
		if shown.Seat == seat {
			return shown, true
		}
	}
	return holdem.Shown{}, false
}
