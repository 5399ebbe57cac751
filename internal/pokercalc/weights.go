package pokercalc

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	// weightSteps is how finely a weight is kept.
	weightSteps = 1e6

	numberSyntax = `(?:\d+(?:\.\d+)?|\.\d+)`
	weightAdvice = "write a weight after its hand, like KK:0.5 or TT@25, or round several, like [50]TT,99[/50]"
)

var (
	// weightPattern captures a bracketed weight with its list and its closing weight, or else a sign and the weight after it.
	weightPattern = regexp.MustCompile(`\[(` + numberSyntax + `%?)\]([^\[\]]*)\[/(` + numberSyntax + `%?)?\]` +
		`|[ \t]*([:@*])[ \t]*((?:0,\d+|` + numberSyntax + `)(?: ?%|\b))` +
		`|[ \t]*(\()(` + numberSyntax + ` ?%|0?\.\d+)\)`)
	bareShape = regexp.MustCompile(`^[2-9]{2}$`)
)

// addSide reads text with no "vs" in it.
func (l *termList) addSide(side string) error {
	done := 0
	for _, at := range weightPattern.FindAllStringIndex(side, -1) {
		before, match := side[done:at[0]], weightPattern.FindStringSubmatch(side[at[0]:at[1]])
		opening, list, closing := match[1], match[2], match[3]
		sign, digits := match[4]+match[6], match[5]+match[7]
		var err error
		switch {
		case opening != "":
			err = l.addBracketed(before, opening, list, closing)
		case endsInTerm(before):
			err = l.addWeighted(before, sign, digits)
		case sign == "(":
			continue // That is a range, as in "AA vs (10%)".
		default:
			err = errors.New("a weight is for one hand or range; " + weightAdvice)
		}
		if err != nil {
			return err
		}
		done = at[1]
	}
	return l.addTerms(side[done:])
}

func endsInTerm(text string) bool {
	parts := padded.FindStringSubmatch(text)
	return parts[2] != "" && parts[3] == ""
}

// addWeighted gives the weight to the last term of the text.
func (l *termList) addWeighted(text, sign, digits string) error {
	if err := l.addTerms(text); err != nil {
		return err
	}
	return l.weigh(len(l.terms)-1, sign, digits)
}

func (l *termList) addBracketed(before, opening, list, closing string) error {
	if closing != "" && closing != opening {
		return fmt.Errorf("[%.20s] ends with another number; %s", opening, weightAdvice)
	}
	if err := l.addTerms(before); err != nil {
		return err
	}
	first := len(l.terms)
	if err := l.addTerms(strings.Trim(list, " \t")); err != nil {
		return err
	}
	return l.weigh(first, "[", opening)
}

// weigh gives a weight to the terms from first on.
func (l *termList) weigh(first int, sign, digits string) error {
	weight, err := parseWeight(sign, digits)
	if err != nil || weight == 1 {
		return err
	}
	for i := first; i < len(l.terms); i++ {
		r := &l.terms[i].Range
		r.name += ":" + strconv.FormatFloat(weight, 'f', -1, 64)
		r.spelled = ""
		for j := range r.combos {
			r.combos[j].weight = weight
		}
	}
	return nil
}

// parseWeight gives a share from 0 to 1. After @ and in brackets the custom is a percentage,
// and otherwise a share. A number that goes against the custom is taken only if it can mean one thing.
func parseWeight(sign, digits string) (float64, error) {
	digits, isPercent := strings.CutSuffix(digits, "%")
	digits = strings.TrimSpace(digits)
	if _, after, _ := strings.Cut(digits, ","); bareShape.MatchString(after) {
		return 0, fmt.Errorf("%s may be one weight, or 0 and then a hand; write 0.%s, or put a space after the comma", digits, after)
	}
	number, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	usuallyPercent := sign == "@" || sign == "["
	switch {
	case number > 100:
		return 0, errors.New("a weight is at most 1, or 100%; " + weightAdvice)
	case isPercent:
	case usuallyPercent && number > 0 && number < 1:
		return 0, fmt.Errorf("the weight %.6g may be a share or a percentage; write it like KK:%.6[1]g or KK:%.6[1]g%%", number)
	case !usuallyPercent && number > 1 && number < 10:
		return 0, fmt.Errorf("the weight %.6g is over 1; write a share, like KK:0.5, or a percentage, like KK:%.6[1]g%%", number)
	}
	if isPercent || usuallyPercent || number > 1 {
		number /= 100
	}
	return math.Round(number*weightSteps) / weightSteps, nil
}

func (r Range) isWeighted() bool {
	return slices.ContainsFunc(r.combos, func(c combo) bool { return c.weight != 1 })
}
