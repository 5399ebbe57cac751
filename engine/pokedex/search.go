package pokedex

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// MaxQuery is the most characters that a search reads. A longer query finds nothing.
const MaxQuery = 100

const (
	mostOffers = 10
	// shortestPart is the fewest letters that are taken for the start or the end of a name.
	shortestPart = 3
)

// Result is what a search found.
type Result struct {
	// Entry is set if Found.
	Entry
	Found bool
	// Corrected says that the query was not one of the entry's names, which a reply should mention.
	// It is set whenever there are words in SetAside, but not for "shiny".
	Corrected bool
	// Doubtful says that the query is a short word which may well mean something else. A reply should not be public.
	Doubtful bool
	// Topic is what was asked about a Pokémon, as in "garchomp speed". Only a search for any kind reads one.
	Topic Topic
	// As is the type that was named for a move whose type varies, as in "hidden power fire", or nil.
	As *Type
	// Shiny says that the query asked for a shiny Pokémon.
	Shiny bool
	// SetAside are the words around a Pokémon's name that name none of its forms, in lower case:
	// "shadow" in "Shadow Mewtwo", or "mega" in "mega pikachu". A word that names one is in the entry's name.
	SetAside []string
	// LeftOut says that nothing was found because the query names something that has no entry,
	// such as an item that cannot be held.
	LeftOut bool
	// Others are what else may have been meant, likeliest first.
	Others []Entry
}

func (r Result) isEmpty() bool { return !r.Found && len(r.Others) == 0 }

// all lists what was found, and then the others.
func (r Result) all() []Entry {
	if !r.Found {
		return r.Others
	}
	return append([]Entry{r.Entry}, r.Others...)
}

var (
	numberQuery = regexp.MustCompile(`(?i)^(?:#|no\.?)? *(\d+)$`)
	// A query may end as a caption does: "Psychic (move)", "fire type", "Pikachu #25".
	captioned    = regexp.MustCompile(`(?i)^(.*?\S)(?:[ (-]+(move|type|pok[eé]mon|ability|item|nature|term)\)?| *#\d+)$`)
	captionKinds = map[string]Kind{
		"":        KindPokemon,
		"pokemon": KindPokemon,
		"type":    KindType,
		"move":    KindMove,
		"ability": KindAbility,
		"item":    KindItem,
		"nature":  KindNature,
		"term":    KindTerm,
	}
)

// Find looks up a name in any language, a number, or two types. It ignores case, spacing, punctuation,
// accents and width, and corrects a slip or two, but never in a name that exists. Where several entries
// are equally near it finds none, and offers them. Words such as "mega" and "shiny" apply to the Pokémon
// that the rest finds.
func (d *Dex) Find(query string, kind Kind) Result {
	if utf8.RuneCountInString(query) > MaxQuery {
		return Result{}
	}
	ix, key := d.index(), dexdata.Fold(query)
	if result := ix.named(key, kind); result.Found {
		// Slang such as "hp fire" also names a type.
		if result.Corrected && result.Move != nil {
			if typed := ix.typedMove(key, kind); typed.Move == result.Move {
				return typed
			}
		}
		return result
	}
	query = strings.TrimSpace(norm.NFKC.String(query))
	if match := numberQuery.FindStringSubmatch(query); match != nil {
		number, _ := strconv.Atoi(match[1])
		if p := d.Number(number); p != nil && kind.admits(KindPokemon) {
			return Result{Entry: Entry{Pokemon: p}, Found: true}
		}
	}
	if nature := d.natureByStats(query); nature != nil && kind.admits(KindNature) {
		return Result{Entry: Entry{Nature: nature}, Found: true, Corrected: true}
	}
	if !strings.ContainsFunc(key, unicode.IsLetter) {
		return Result{}
	}
	if ix.isOwnName(key) {
		// It names something of another kind, so what is near it is only offered.
		return Result{Others: ix.guessClosely(key, kind).all()}
	}
	if _, isLeftOut := slices.BinarySearch(d.leftOut, key); isLeftOut && kind != KindPokemon {
		return Result{LeftOut: true, Others: ix.guessClosely(key, kind).all()}
	}
	if match := captioned.FindStringSubmatch(query); match != nil {
		if said := captionKinds[dexdata.Fold(match[2])]; kind.admits(said) {
			return d.findCaptioned(match[1], said, kind)
		}
	}
	return d.interpret(dexdata.Words(query), key, kind)
}

// FindExact is [Dex.Find] for a name alone. It makes no guess, and so is quick to find nothing.
func (d *Dex) FindExact(name string, kind Kind) Result {
	if utf8.RuneCountInString(name) > MaxQuery {
		return Result{}
	}
	return d.index().named(dexdata.Fold(name), kind)
}

// findCaptioned looks for a name of the kind that its caption says. In "garchomp ability" the caption
// is a question about the Pokémon instead, and is set aside.
func (d *Dex) findCaptioned(text string, said, kind Kind) Result {
	result := d.Find(text, said)
	if other := d.index().named(dexdata.Fold(text), kind); !result.Found && other.Pokemon != nil {
		other.Corrected, other.SetAside = true, []string{said.String()}
		return other
	}
	return result
}

// interpret tries each reading of a query that is no name, from the surest to the boldest.
func (d *Dex) interpret(words []string, key string, kind Kind) Result {
	ix := d.index()
	pair := ix.pair(words, kind)
	if pair.Found && !pair.Corrected {
		return pair
	}
	var offers Result
	for _, read := range []func() Result{
		func() Result { return ix.qualified(words, kind) },
		func() Result { return ix.typedMove(key, kind) },
		func() Result { return asked(words, kind, ix.surePokemon) },
		func() Result { return ix.guessClosely(key, kind) },
		func() Result { return asked(words, kind, d.anyPokemon) },
		func() Result { return ix.guessQualified(words, kind) },
		func() Result { return ix.guessLoosely(key, kind) },
	} {
		if offers = read(); !offers.isEmpty() {
			break
		}
	}
	if offers.Found || !pair.Found {
		return offers
	}
	return pair
}

// named finds the entries that have exactly this name.
func (ix *index) named(key string, kind Kind) (result Result) {
	names := ix.exact(key)
	for i, n := range names {
		switch {
		case !kind.admits(n.kind), includes(names[:i], n.entry):
		case !result.Found:
			result = Result{Entry: *n.entry, Found: true, Corrected: n.standing == nickname, Doubtful: n.isDoubtful()}
		default:
			result.Others = append(result.Others, *n.entry)
		}
	}
	return result
}

// guess finds a name or what is near it.
func (ix *index) guess(key string, kind Kind) Result {
	if result := ix.named(key, kind); result.Found || ix.isOwnName(key) {
		return result
	}
	if result := ix.guessClosely(key, kind); !result.isEmpty() {
		return result
	}
	return ix.guessLoosely(key, kind)
}

// pair reads two types with anything between them.
func (ix *index) pair(words []string, kind Kind) (pair Result) {
	parts := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "and" })
	if len(parts) != 2 || !kind.admits(KindType) {
		return Result{}
	}
	for _, part := range parts {
		one := ix.guess(part, KindType)
		if !one.Found {
			return Result{}
		}
		pair.Types, pair.Corrected = slices.Compact(append(pair.Types, one.Types...)), pair.Corrected || one.Corrected
		pair.Doubtful = pair.Doubtful || one.Doubtful && one.Corrected
	}
	pair.Found = true
	return pair
}
