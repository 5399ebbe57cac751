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

const mostOffers = 10

// Result is what a search found.
type Result struct {
	// Entry is set if Found.
	Entry
	Found bool
	// Corrected says that the query was not one of the entry's names, which a reply should mention.
	Corrected bool
	// Others are what else may have been meant, likeliest first.
	Others []Entry
}

var (
	numberQuery = regexp.MustCompile(`(?i)^(?:#|no\.?)? *(\d+)$`)
	// A query may end as a caption does: "Psychic (move)", "fire type", "Pikachu #25".
	captioned = regexp.MustCompile(`(?i)^(.*?\S)(?:[ (-]+(move|type|pok[eé]mon)\)?| *#\d+)$`)
)

// Find looks up a name in any language, a number, or two types. It ignores case, spacing, punctuation,
// accents and width, and corrects a slip or two. Where several entries are equally near it finds none,
// and offers them.
func (d *Dex) Find(query string, kind Kind) Result {
	if utf8.RuneCountInString(query) > MaxQuery {
		return Result{}
	}
	ix, key := d.index(), dexdata.Fold(query)
	if result := ix.named(key, kind); result.Found {
		return result
	}
	query = strings.TrimSpace(norm.NFKC.String(query))
	if match := numberQuery.FindStringSubmatch(query); match != nil {
		number, _ := strconv.Atoi(match[1])
		if p := d.Number(number); p != nil && kind.admits(KindPokemon) {
			return Result{Entry: Entry{Pokemon: p}, Found: true}
		}
	}
	if !strings.ContainsFunc(key, unicode.IsLetter) {
		return Result{}
	}
	if match := captioned.FindStringSubmatch(query); match != nil {
		said := map[string]Kind{"move": KindMove, "type": KindType, "pokemon": KindPokemon, "": KindPokemon}[dexdata.Fold(match[2])]
		if kind.admits(said) {
			return d.Find(match[1], said)
		}
	}
	pair := ix.pair(query, kind)
	if pair.Found && !pair.Corrected {
		return pair
	}
	if guess := ix.guess(key, kind); guess.Found || !pair.Found {
		return guess
	}
	return pair
}

// named finds the entries that have exactly this name.
func (ix *index) named(key string, kind Kind) (result Result) {
	for _, n := range ix.exact[key] {
		switch {
		case !kind.admits(n.entry.Kind()):
		case !result.Found:
			result = Result{Entry: *n.entry, Found: true, Corrected: n.standing == nickname}
		default:
			result.Others = append(result.Others, *n.entry)
		}
	}
	return result
}

// guess tries one slip, then the start of a name, then more slips if the key is long enough to bear them.
func (ix *index) guess(key string, kind Kind) Result {
	length := utf8.RuneCountInString(key)
	nearest := ix.near(key, kind, 1)
	var completions []name
	if length >= 3 {
		completions = ix.starting(key, kind, mostOffers)
	}
	if len(nearest) == 0 {
		nearest = completions
	}
	for slips := 2; len(nearest) == 0 && slips <= min(length/4, 3); slips++ {
		nearest = ix.near(key, kind, slips)
	}
	if len(nearest) == 0 && length >= 6 && length < 8 {
		// Two slips in so short a word are worth offering, but not assuming.
		return Result{Others: entriesOf(ix.near(key, kind, 2))}
	}
	offers := entriesOf(slices.Concat(nearest, completions))
	offers = offers[:min(len(offers), mostOffers)]
	if len(nearest) > 0 && !slices.ContainsFunc(nearest, nearest[0].rivals) {
		return Result{Entry: offers[0], Found: true, Corrected: true, Others: offers[1:]}
	}
	return Result{Others: offers}
}

// rivals reports whether other is a different guess, and not the same name or one of n's forms.
func (n name) rivals(other name) bool {
	isForm := other.entry.Pokemon != nil && other.entry.Pokemon.Species == n.entry.Pokemon
	return other.entry != n.entry && !isForm && (other.key != n.key || other.entry.Kind() == n.entry.Kind())
}

// pair reads two types with anything between them.
func (ix *index) pair(query string, kind Kind) (pair Result) {
	parts := slices.DeleteFunc(dexdata.Words(query), func(word string) bool { return word == "and" })
	if len(parts) != 2 || !kind.admits(KindType) {
		return Result{}
	}
	for _, part := range parts {
		one := ix.named(part, KindType)
		if !one.Found {
			one = ix.guess(part, KindType)
		}
		if !one.Found {
			return Result{}
		}
		pair.Types, pair.Corrected = slices.Compact(append(pair.Types, one.Types...)), pair.Corrected || one.Corrected
	}
	pair.Found = true
	return pair
}

// Complete suggests at most so many entries for what has been typed so far, likeliest first.
func (d *Dex) Complete(typed string, kind Kind, most int) []Entry {
	if utf8.RuneCountInString(typed) > MaxQuery || most < 1 {
		return nil
	}
	ix, key := d.index(), dexdata.Fold(typed)
	if key == "" && kind == AnyKind {
		kind = KindPokemon
	}
	result := d.Find(typed, kind)
	sure, guessed := result.Others, []Entry(nil)
	if result.Found {
		sure = append([]Entry{result.Entry}, sure...)
	}
	if !result.Found || result.Corrected {
		sure, guessed = nil, sure
	}
	var list []Entry
	for _, e := range slices.Concat(sure, entriesOf(ix.starting(key, kind, most)), ix.secondTypes(typed, kind), guessed) {
		same := func(o Entry) bool {
			return o.Pokemon == e.Pokemon && o.Move == e.Move && slices.Equal(o.Types, e.Types)
		}
		if len(list) < most && !slices.ContainsFunc(list, same) {
			list = append(list, e)
		}
	}
	return list
}

// secondTypes completes a pair whose first type has been typed.
func (ix *index) secondTypes(typed string, kind Kind) (pairs []Entry) {
	parts := append(dexdata.Words(typed), "")
	first := ix.named(parts[0], KindType)
	if !first.Found || len(parts) > 3 || !kind.admits(KindType) {
		return nil
	}
	for t := range Type(typeCount) {
		if t != first.Types[0] && strings.HasPrefix(dexdata.Fold(t.String()), parts[1]) {
			pairs = append(pairs, Entry{Types: []Type{first.Types[0], t}})
		}
	}
	return pairs
}
