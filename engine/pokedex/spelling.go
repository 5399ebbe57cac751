package pokedex

import (
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// spelling is a name made ready for comparing with a misspelling.
type spelling struct {
	letters letterSet
	*name
}

// letterSet has a bit for each letter of a word. One slip loses at most one letter and gains at most one,
// which rules out most names cheaply.
type letterSet uint64

func lettersOf(word string) (set letterSet) {
	for _, r := range word {
		set |= 1 << (r % 64)
	}
	return set
}

func (set letterSet) within(slips int, other letterSet) bool {
	return bits.OnesCount64(uint64(set&^other)) <= slips && bits.OnesCount64(uint64(other&^set)) <= slips
}

// near lists the likeliest of the names of a kind that are within so many slips of a key.
func (s shelf) near(key string, kind Kind, slips int) (found []*name) {
	typed, letters := []rune(key), lettersOf(key)
	least := math.MaxInt
	for length := max(len(typed)-slips, 3); length <= len(typed)+slips; length++ {
		for _, candidate := range s.byLength[length] {
			if !candidate.letters.within(slips, letters) || !kind.admits(candidate.kind) || !candidate.bears(slips, len(typed)) {
				continue
			}
			if plaintext.Distance(typed, []rune(candidate.key), slips) > slips {
				continue
			}
			switch doubt := candidate.doubt(key); {
			case doubt < least:
				least, found = doubt, append(found[:0], candidate.name)
			case doubt == least:
				found = append(found, candidate.name)
			}
		}
	}
	return found
}

// bears reports whether so many slips in a word of some length may be taken for this name. Foreign names
// of moves and the like are ordinary words, and so many that almost any short word is near one.
func (n *name) bears(slips, length int) bool {
	isRare := n.standing == otherName && n.kind != KindPokemon
	return !isRare || length >= 6*slips
}

// doubt ranks names that are equally many slips away. To drop a letter is likelier than to swap or double
// one, and all are far likelier than one particular wrong key. Then, Pokémon and types are looked up most.
func (s spelling) doubt(typed string) int {
	slip := 2
	switch extra := utf8.RuneCountInString(typed) - utf8.RuneCountInString(s.key); {
	case extra < 0:
		slip = 0
	case extra == 0 && lettersOf(typed) == s.letters,
		slices.Equal(slices.Compact([]rune(typed)), slices.Compact([]rune(s.key))):
		slip = 1
	}
	if s.isLookedUpMost() {
		return 2 * slip
	}
	return 2*slip + 1
}

func (n *name) isLookedUpMost() bool { return n.kind == KindPokemon || n.kind == KindType }

func (n *name) isSpecies() bool {
	return n.kind == KindPokemon && n.entry.Pokemon == n.entry.Pokemon.Species
}

// guessClosely tries one slip and then the start of a name, in English first.
func (ix *index) guessClosely(key string, kind Kind) Result {
	for _, s := range []shelf{ix.own, ix.other} {
		var completions []*name
		if utf8.RuneCountInString(key) >= shortestPart {
			completions = s.starting(key, kind, mostOffers)
		}
		nearest := s.near(key, kind, 1)
		if len(nearest) == 0 {
			nearest = completions
		} else if !nearest[0].isLookedUpMost() && slices.ContainsFunc(completions, (*name).isSpecies) {
			// "char" is one slip from Charm, but as likely the start of Charizard.
			return choose(nil, slices.Concat(nearest, completions))
		}
		if len(nearest) > 0 {
			return weigh(choose(nearest, completions), key, kind)
		}
	}
	return Result{}
}

// guessLoosely tries more slips, if the key is long enough to bear them, and then the end of a Pokémon's name.
func (ix *index) guessLoosely(key string, kind Kind) Result {
	length := utf8.RuneCountInString(key)
	for slips := 2; slips <= min(length/4, 3); slips++ {
		for _, s := range []shelf{ix.own, ix.other} {
			if nearest := s.near(key, kind, slips); len(nearest) > 0 {
				return weigh(choose(nearest, nil), key, kind)
			}
		}
	}
	if length < 6 {
		return Result{}
	}
	if endings := ix.speciesEnding(key); len(endings) > 0 && kind.admits(KindPokemon) {
		return weigh(choose(endings, nil), key, kind)
	}
	if length < 8 {
		// Two slips in so short a word are worth offering, but not assuming.
		return choose(nil, ix.own.near(key, kind, 2))
	}
	return Result{}
}

// choose takes the first of some equally likely names, unless it has a rival. The rest are offered.
func choose(likeliest, lessLikely []*name) Result {
	offers := entriesOf(slices.Concat(likeliest, lessLikely))
	offers = offers[:min(len(offers), mostOffers)]
	if len(likeliest) > 0 && !slices.ContainsFunc(likeliest, likeliest[0].rivals) {
		return Result{Entry: offers[0], Found: true, Corrected: true, Others: offers[1:]}
	}
	return Result{Others: offers}
}

// rivals reports whether other is a different guess, and not the same name or one of n's forms or items.
func (n *name) rivals(other *name) bool {
	isForm := other.entry.Pokemon != nil && other.entry.Pokemon.Species == n.entry.Pokemon
	isItsItem := other.entry.Item != nil && slices.Contains(other.entry.Item.For, n.entry.Pokemon)
	return other.entry != n.entry && !isForm && !isItsItem && (other.key != n.key || other.kind == n.kind)
}
