package damagecalc

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// longestPhrase is in words.
const longestPhrase = 5

// The costs of reading some words in one way. The cheapest reading of the whole text is taken, so "Rotom Heat Wave" is
// Rotom with Heat Wave, and "Rotom Heat Overheat" is Rotom-Heat with Overheat.
const (
	exactCost   = 2
	slangCost   = 3
	noMoveCost  = 4
	slipCost    = 6
	twoMoveCost = 8
	unknownCost = 30
)

// meaning is what some words may say.
type meaning struct {
	apply action
	// name is that of a Pokémon, move, ability or item, and is empty for other words.
	name   string
	isMove bool
	// usualWords is how many words a Pokémon's name has. One that is typed with more may have taken a move's first.
	usualWords int
	// surcharge makes it the last resort among the meanings of the same words.
	surcharge int
}

// token is some words with their meaning. Unknown words have no apply.
type token struct {
	meaning
	typed     string
	from, to  int
	cost      int
	corrected bool
}

// spreadPair is "252/4": HP, and the defence that the move meets.
var spreadPair = regexp.MustCompile(`(^|\s)(\d+) ?/ ?(\d+[+-]?)(\s|$)`)

// looseSign is a nature's, as in "252 + Atk". Any other sign that stands alone is punctuation.
var looseSign = regexp.MustCompile(`(?i)(\d|max) ([+-]) (` + stagedStats + `)\b`)

func splitWords(text string) (words []string) {
	text = looseSign.ReplaceAllString(text, "$1$2 $3")
	text = spreadPair.ReplaceAllString(text, "$1$2 HP $3 EVs ")
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,;/@|()[]", r) }) {
		word = strings.Trim(word, ".:!?\"“”*_`")
		if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsPunct(r) && !strings.ContainsRune("+=>", r) }) {
			words = append(words, word)
		}
	}
	return words
}

// scan cuts a text into tokens. own has the phrases that only this asker has.
func scan(text string, own phrasebook) []token {
	words := splitWords(text)
	var found []token
	eachSpan(words, longestPhrase, func(t token) {
		for _, t.meaning = range exactMeanings(words[t.from:t.to], own) {
			t.cost = exactCost + t.surcharge
			if t.usualWords != 0 && t.to-t.from > t.usualWords {
				t.cost++
			}
			found = append(found, t)
		}
	})
	tokens := cheapest(words, found)
	if guesses := guessAround(words, tokens); len(guesses) > 0 {
		return cheapest(words, append(found, guesses...))
	}
	return tokens
}

// eachSpan goes through every run of up to so many words.
func eachSpan(words []string, most int, do func(token)) {
	for from := range words {
		for to := from + 1; to <= min(len(words), from+most); to++ {
			do(token{typed: strings.Join(words[from:to], " "), from: from, to: to})
		}
	}
}

func exactMeanings(words []string, own phrasebook) []meaning {
	text := strings.ToLower(strings.Join(words, " "))
	if apply := figureIn(text); apply != nil {
		return []meaning{{apply: apply}}
	}
	if !canBeAName(words) {
		return nil
	}
	key := dexdata.Fold(text)
	if known := slices.Concat(own[key], vocabulary()[key]); len(known) > 0 {
		return known
	}
	return vocabulary()[dexdata.Fold(withoutPossessive(text))]
}

// canBeAName keeps folding from losing a sign or a symbol: "Porygon +2" is not Porygon2.
func canBeAName(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		return word[0] == '+' || word[0] == '-' || dexdata.Fold(word) == ""
	})
}

func withoutPossessive(text string) string {
	return strings.TrimSuffix(strings.TrimSuffix(text, "'s"), "’s")
}

// cheapest chooses the tokens that cover the words at the least cost.
func cheapest(words []string, found []token) []token {
	type reading struct {
		cost   int
		tokens []token
	}
	// best has the cheapest reading of the words before each place, without a move and with one.
	best := make([]map[bool]reading, len(words)+1)
	for i := range best {
		best[i] = map[bool]reading{}
	}
	best[0][false] = reading{}
	startingAt := make([][]token, len(words))
	for i, word := range words {
		startingAt[i] = []token{{typed: word, from: i, to: i + 1, cost: unknownCost}}
	}
	for _, t := range found {
		startingAt[t.from] = append(startingAt[t.from], t)
	}
	for _, t := range slices.Concat(startingAt...) {
		for _, hadMove := range [...]bool{false, true} {
			before, reached := best[t.from][hadMove]
			cost, hasMove := before.cost+t.cost, hadMove || t.isMove
			if hadMove && t.isMove {
				cost += twoMoveCost
			}
			// Of two readings that cost the same, the one with the earlier move wins.
			if rival, taken := best[t.to][hasMove]; reached && (!taken || cost < rival.cost || cost == rival.cost && hadMove) {
				best[t.to][hasMove] = reading{cost, append(slices.Clip(before.tokens), t)}
			}
		}
	}
	without := best[len(words)][false]
	if with, has := best[len(words)][true]; has && with.cost < without.cost+noMoveCost {
		return with.tokens
	}
	return without.tokens
}
