package holdem

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// highestBet is the most that anyone has put in on this street. Before the flop a short big blind still counts in full.
func highestBet(view holdem.View) holdem.Chips { return view.Seats[view.Turn].Bet + view.Legal.Call }

// potRaise is the total of a raise by a share of the pot, which counts the call that comes first. It rounds down.
func potRaise(view holdem.View, share float64) holdem.Chips {
	const slack = 1e-6 // A share such as 2/3 is not exact as a float.
	return highestBet(view) + nearestChips(math.Floor(share*float64(view.Pot+view.Legal.Call)+slack))
}

func nearestChips(amount float64) holdem.Chips { return holdem.Chips(math.Round(min(amount, 1e9))) }

// amountExamples says what each form means. It fits a field's placeholder.
func amountExamples(view holdem.View) string {
	if highestBet(view) == 0 {
		return "250, 2.5bb (big blinds), 75% or 2/3 (of the pot)"
	}
	return "250, 2.5bb (big blinds), 3x (the bet), 75% or 2/3 (of the pot)"
}

func readRaise(typed string, view holdem.View) (holdem.Chips, error) {
	to, err := parseAmount(typed, view)
	switch legal := view.Legal; {
	case errors.Is(err, errNoAmount):
		return 0, fmt.Errorf("%w. Type one like %s", err, amountExamples(view))
	case err != nil:
		return 0, err
	case to < legal.MinTo:
		return 0, fmt.Errorf("that comes to %s, which is too little. Type your whole bet for this round, from %s to %s", chips(to), chips(legal.MinTo), chips(legal.MaxTo))
	case to > legal.MaxTo:
		return 0, fmt.Errorf("that is more than you have. Type from %s to %s, which is all in", chips(legal.MinTo), chips(legal.MaxTo))
	}
	return to, nil
}

var (
	// vulgarFraction is set apart before NFKC, which would turn 1½ into 11/2.
	vulgarFraction = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	signs          = strings.NewReplacer("×", "x", "✕", "x", "✖", "x", "х", "x", "*", "x", "times", "x", "⁄", "/", "∕", "/", "percent", "%")

	preamble      = regexp.MustCompile(`^(?:raise|bet)? ?(?:to)? ?\$? ?`)
	signFirst     = regexp.MustCompile(`^([x%]) ?(.*[0-9])(.*)$`)
	fillers       = regexp.MustCompile(`\b(?:of|the)\b|[ -]`)
	amountPattern = regexp.MustCompile(`^([0-9.,'’/ ]*[0-9])([^0-9]*)$`)
	grouped       = regexp.MustCompile(`^[1-9][0-9]{0,2}(?:[.,'’ ][0-9]{3})+$`)
	groupMarks    = strings.NewReplacer(".", "", ",", "", "'", "", "’", "", " ", "")
	decimal       = regexp.MustCompile(`^[0-9]*[.,]?[0-9]{1,2}$`)
	fraction      = regexp.MustCompile(`^(?:([0-9]) )?([0-9]) ?/ ?([1-9]|10)$`)

	errNoAmount = errors.New("that is not an amount")
)

func parseAmount(typed string, view holdem.View) (holdem.Chips, error) {
	if len([]rune(typed)) > maxAmountText {
		return 0, errNoAmount
	}
	text := norm.NFKC.String(vulgarFraction.ReplaceAllString(typed, " $0"))
	text = signs.Replace(strings.ToLower(plaintext.Inked(text)))
	text = preamble.ReplaceAllString(text, "")
	switch fillers.ReplaceAllString(text, "") {
	case "min":
		return view.Legal.MinTo, nil
	case "half", "halfpot":
		return potRaise(view, 0.5), nil
	case "pot":
		return potRaise(view, 1), nil
	case "max", "all", "allin":
		return view.Legal.MaxTo, nil
	}
	parts := amountPattern.FindStringSubmatch(signFirst.ReplaceAllString(text, "$2$1$3"))
	if parts == nil {
		return 0, errNoAmount
	}
	return inChips(parts[1], fillers.ReplaceAllString(parts[2], ""), view)
}

// inChips is the whole bet that a number and its unit come to. A bare fraction is of the pot.
func inChips(digits, unit string, view holdem.View) (holdem.Chips, error) {
	if unit == "" && fraction.MatchString(digits) {
		unit = "pot"
	}
	amount, err := parseNumber(digits)
	switch {
	case err != nil:
		return 0, err
	case grouped.MatchString(digits) && unit != "" && unit != "chips":
		return 0, errors.New("that could be thousands or a decimal. Type at most two decimals, like 2.25")
	}
	switch unit {
	case "", "chips":
		if amount != math.Trunc(amount) {
			return 0, fmt.Errorf("chips are whole. For big blinds, type %sbb; for a share of the pot, one like 75%%", digits)
		}
		return nearestChips(amount), nil
	case "k":
		return nearestChips(amount * 1000), nil
	case "bb", "bbs", "xbb", "bigblind", "bigblinds":
		return nearestChips(amount * float64(view.Blinds.Big)), nil
	case "x", "xbet":
		if highestBet(view) == 0 {
			return 0, fmt.Errorf("there is no bet to multiply. Type %sbb for big blinds, or %s pot for pots", digits, digits)
		}
		return nearestChips(amount * float64(highestBet(view))), nil
	case "%", "%pot":
		return potRaise(view, amount/100), nil
	case "pot", "pots", "xpot":
		return potRaise(view, amount), nil
	default:
		return 0, errNoAmount
	}
}

// parseNumber takes a point or a comma for a decimal mark, unless three digits follow it.
// A space between digits parts only thousands or a fraction, so that a slip such as "2 5bb" is not ten times the bet.
func parseNumber(digits string) (float64, error) {
	parts := fraction.FindStringSubmatch(digits)
	switch {
	case parts != nil:
		whole, _ := strconv.ParseFloat("0"+parts[1], 64)
		above, _ := strconv.ParseFloat(parts[2], 64)
		below, _ := strconv.ParseFloat(parts[3], 64)
		return whole + above/below, nil
	case grouped.MatchString(digits):
		return strconv.ParseFloat(groupMarks.Replace(digits), 64)
	case decimal.MatchString(digits):
		return strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	default:
		return 0, errNoAmount
	}
}
