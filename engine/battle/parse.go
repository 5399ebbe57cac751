package battle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxTeamText is the longest text, in characters, that [ReadTeam] reads.
const MaxTeamText = 200

const (
	largestCount = 9999
	countsHint   = "type how many Charmander, Bulbasaur and Squirtle you want, like 2 3 1"
)

var (
	errHugeCount = errors.New("too many Pokémon; the limit is 6. Pick fewer, like 2 3 1")

	// Dots and dashes separate counts only when nothing else does. Otherwise they are decimal points and signs.
	joinedCounts = regexp.MustCompile(`^\d+(\.\d+){2,3}$|^\d+(\p{Pd}\d+)+$|^\d+( \p{Pd} \d+)+$`)
	runOnCounts  = regexp.MustCompile(`^\d{3,4}$`)
	fraction     = regexp.MustCompile(`\d*\.\d+|\d⁄\d`)
	digits       = regexp.MustCompile(`\d+`)
	teamToken    = regexp.MustCompile(`[\p{Pd}−]?\d+|[\pL\pN]+`)
)

func parseClassic(text string) (Team, error) {
	tokens, err := splitCounts(plain(text))
	if err != nil {
		return Team{}, err
	}

	read := positionalCounts
	if slices.ContainsFunc(tokens, isWord) {
		read = namedCounts
	}
	counts, err := read(tokens)
	if err != nil {
		return Team{}, err
	}
	return ClassicTeam(counts[0], counts[1], counts[2], counts[3])
}

func splitCounts(text string) ([]string, error) {
	switch {
	case runOnCounts.MatchString(text):
		return strings.Split(text, ""), nil
	case joinedCounts.MatchString(text):
		return digits.FindAllString(text, -1), nil
	case fraction.MatchString(text):
		return nil, fmt.Errorf("%.30q is not a whole number; %s", fraction.FindString(text), countsHint)
	}
	return teamToken.FindAllString(text, -1), nil
}

func positionalCounts(tokens []string) (counts [len(classicSpecies)]int, err error) {
	switch n := len(tokens); {
	case n == 0:
		return counts, fmt.Errorf("there are no numbers in that; %s", countsHint)
	case n < 3 || n > len(counts):
		return counts, fmt.Errorf("a team is 3 numbers (4 with MissingNo), not %d; %s", n, countsHint)
	}
	for i, token := range tokens {
		if counts[i], err = parseCount(token); err != nil {
			return counts, err
		}
	}
	return counts, nil
}

// namedCounts reads pairs of a count and a species, either way round.
func namedCounts(tokens []string) (counts [len(classicSpecies)]int, err error) {
	tokens = slices.DeleteFunc(tokens, func(token string) bool { return token == "and" || token == "x" })
	for _, token := range tokens {
		if isWord(token) && classicIndex(token) < 0 {
			return counts, fmt.Errorf("%.30q is not a number; %s", token, countsHint)
		}
	}
	for pair := range slices.Chunk(tokens, 2) {
		number, name := pair[0], pair[len(pair)-1]
		if isWord(number) {
			number, name = name, number
		}
		if isWord(number) || !isWord(name) {
			return counts, errors.New("give each species one count, like 2 Charmander, 1 Squirtle, or just the counts, like 2 0 1")
		}
		count, err := parseCount(number)
		if err != nil {
			return counts, err
		}
		counts[classicIndex(name)] += count
	}
	return counts, nil
}

func parseCount(token string) (int, error) {
	if !unicode.IsDigit(firstRune(token)) {
		return -1, nil // a minus sign, which ClassicTeam refuses
	}
	count, err := strconv.Atoi(token)
	if err != nil || count > largestCount {
		return 0, errHugeCount
	}
	return count, nil
}

// classicIndex finds a species by its name, its plural or the start of its name.
func classicIndex(word string) int {
	return slices.IndexFunc(classicSpecies[:], func(s Species) bool {
		return strings.HasPrefix(strings.ToLower(s.String())+"s", word)
	})
}

func isWord(token string) bool {
	r := firstRune(token)
	return r > '9' && (unicode.IsLetter(r) || unicode.IsNumber(r))
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
