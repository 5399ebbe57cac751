package pokedex

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// longestShortWord is the length up to which, among 40,000 names, almost any word is near one.
const longestShortWord = 6

func isShort(key string) bool { return utf8.RuneCountInString(key) <= longestShortWord }

// weigh marks a guess at a short word as doubtful, unless the word plainly means it. Where anything could be meant,
// a far guess is only offered.
func weigh(guess Result, key string, kind Kind) Result {
	if !guess.Found || !isShort(key) {
		return guess
	}
	name, isLookedUpMost := dexdata.Fold(guess.Name()), guess.Pokemon != nil || guess.Types != nil
	if plainlyMeans(key, name, isLookedUpMost) {
		return guess
	}
	isNear := strings.HasPrefix(name, key) && len(key) > shortestPart
	if isLookedUpMost {
		isNear = strings.Contains(name, key) || isOneSlip(key, name)
	}
	if kind == AnyKind && !isNear {
		return Result{Others: guess.all()}
	}
	guess.Doubtful = true
	return guess
}

func isOneSlip(key, name string) bool { return plaintext.Distance([]rune(key), []rune(name), 1) <= 1 }

// plainlyMeans reports whether a short word is a name cut short or with a slip of the fingers, and so unlikely to be
// a word in its own right. One wrong letter makes other words: "test" is not Rest, nor "seal" Seel.
func plainlyMeans(key, name string, isLookedUpMost bool) bool {
	// evidence is in letters. One more is asked of what is seldom looked up.
	evidence := utf8.RuneCountInString(key)
	if !isLookedUpMost {
		evidence--
	}
	switch {
	case evidence < 4 || key[0] != name[0]:
		return false
	case slices.Equal(slices.Compact([]rune(key)), slices.Compact([]rune(name))):
		return true // A letter is doubled, or a double one is not.
	case evidence < 5:
		return false
	case strings.HasPrefix(name, key):
		return isLookedUpMost
	default:
		isDroppedOrSwapped := len(key) < len(name) || len(key) == len(name) && lettersOf(key) == lettersOf(name)
		return isDroppedOrSwapped && isOneSlip(key, name)
	}
}

// isDoubtful reports whether a short name that was typed exactly may still be meant as something else. So it is with
// slang that is nothing like the name, and with the ordinary words that name moves and items in other languages.
func (n *name) isDoubtful() bool {
	switch {
	case n.standing == ownName || !isShort(n.key):
		return false
	case n.standing == nickname:
		return !abbreviates(strings.TrimSuffix(n.key, "s"), dexdata.Fold(n.entry.Name()))
	default:
		isLatin := len(n.key) == utf8.RuneCountInString(n.key)
		return isLatin && n.kind != KindPokemon
	}
}

// abbreviates reports whether a name has all the letters of a word, in order.
func abbreviates(word, name string) bool {
	for _, letter := range word {
		var found bool
		if _, name, found = strings.Cut(name, string(letter)); !found {
			return false
		}
	}
	return true
}
