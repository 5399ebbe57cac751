package pokedex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// mostQualifiers limits the words that are read on each side of a name.
const mostQualifiers = 4

var (
	// qualifiers are the words that people put around a Pokémon's name. Most name a form of some Pokémon,
	// and the rest are states that change none of its data.
	qualifiers = strings.Fields(`
		shiny mega primal gigantamax alolan galarian hisuian paldean
		origin therian totem crowned armored male female
		shadow purified lucky hundo dynamax tera alpha`)
	// megaLetters tell a species' Mega Evolutions apart, and only follow its name.
	megaLetters = []string{"x", "y", "z"}

	qualifierSpellings = map[string]string{
		"gmax":        "gigantamax",
		"gigamax":     "gigantamax",
		"gigadynamax": "gigantamax",
		"dmax":        "dynamax",
		"alola":       "alolan",
		"galar":       "galarian",
		"hisui":       "hisuian",
		"paldea":      "paldean",
		"armoured":    "armored",
		"shiney":      "shiny",
	}
)

// usualSpelling is a word as the forms' names have it.
func usualSpelling(word string) string { return cmp.Or(qualifierSpellings[word], word) }

// countQualifiers counts those at each end of a query. Together they leave at least a word for the name.
func countQualifiers(words []string) (before, after int) {
	most := min(len(words)-1, mostQualifiers)
	for before < most && slices.Contains(qualifiers, usualSpelling(words[before])) {
		before++
	}
	for most = min(len(words)-1-before, mostQualifiers); after < most; after++ {
		word := usualSpelling(words[len(words)-1-after])
		if !slices.Contains(qualifiers, word) && !slices.Contains(megaLetters, word) {
			break
		}
	}
	return before, after
}

// splitQualifiers parts the key of a name from so many words before and after it.
func splitQualifiers(words []string, before, after int) (key string, around []string) {
	end := len(words) - after
	return strings.Join(words[before:end], ""), slices.Concat(words[:before], words[end:])
}

// qualified reads a Pokémon's exact name or nickname among qualifiers. It takes the longest,
// so that "shiny porygon z" is no Porygon.
func (ix *index) qualified(words []string, kind Kind) Result {
	mostBefore, mostAfter := countQualifiers(words)
	if mostBefore+mostAfter == 0 || !kind.admits(KindPokemon) {
		return Result{}
	}
	// The data has "nidoran female", and people also say "female nidoran".
	if result := ix.named(strings.Join(words[1:], "")+words[0], KindPokemon); result.Found && mostBefore > 0 {
		return result
	}
	for after := range mostAfter + 1 {
		for before := range mostBefore + 1 {
			key, around := splitQualifiers(words, before, after)
			if result := ix.named(key, KindPokemon); result.Found {
				return qualify(result, around)
			}
		}
	}
	return Result{}
}

// guessQualified reads a guess at a Pokémon's name among qualifiers. They narrow the guess:
// of the names that start or end with "zam", only Alakazam has a Mega Evolution.
func (ix *index) guessQualified(words []string, kind Kind) Result {
	before, after := countQualifiers(words)
	if before+after == 0 || !kind.admits(KindPokemon) {
		return Result{}
	}
	key, around := splitQualifiers(words, before, after)
	if len(key) < shortestPart {
		return Result{}
	}
	candidates := slices.Concat(ix.own.starting(key, KindPokemon, len(ix.ownNames)), ix.speciesEnding(key))
	fitting := slices.DeleteFunc(candidates, func(n *name) bool {
		p := n.entry.Pokemon
		return p != p.Species || !slices.ContainsFunc(around, func(word string) bool { return len(withWord(p.Forms, word)) > 0 })
	})
	if len(fitting) > 0 {
		return qualify(choose(fitting, nil), around)
	}
	return qualify(ix.guess(key, KindPokemon), around)
}

// speciesEnding lists the species whose names end with a key, as players shorten Blastoise to "stoise".
func (ix *index) speciesEnding(key string) (found []*name) {
	for _, n := range ix.ownNames {
		if strings.HasSuffix(n.key, key) && n.isSpecies() {
			found = append(found, n)
		}
	}
	return found
}

// qualify applies words to the Pokémon that a search found, or to each that it offers.
func qualify(result Result, words []string) Result {
	isShiny := func(word string) bool { return usualSpelling(word) == "shiny" }
	qualified := Result{Shiny: slices.ContainsFunc(words, isShiny)}
	words = slices.DeleteFunc(words, isShiny)
	for i, e := range result.all() {
		forms, setAside := formsOf(e.Pokemon, words)
		if i == 0 && result.Found && len(forms) == 1 {
			qualified.Pokemon, qualified.Found, qualified.SetAside = forms[0], true, setAside
			qualified.Corrected = result.Corrected || len(setAside) > 0
			qualified.Doubtful = result.Doubtful
			continue
		}
		for _, form := range forms {
			offer := Entry{Pokemon: form}
			if len(qualified.Others) < mostOffers && form != qualified.Pokemon && !slices.ContainsFunc(qualified.Others, offer.is) {
				qualified.Others = append(qualified.Others, offer)
			}
		}
	}
	return qualified
}

// formsOf lists the plainest forms of p that have the words in their names, and the words that none has.
func formsOf(p *Pokemon, words []string) (forms []*Pokemon, setAside []string) {
	forms = append([]*Pokemon{p.Species}, p.Species.Forms...)
	for _, word := range dexdata.Words(p.Name) {
		forms = slices.DeleteFunc(forms, func(form *Pokemon) bool { return !hasWord(form, word) })
	}
	for _, word := range words {
		if fewer := withWord(forms, word); len(fewer) > 0 {
			forms = fewer
		} else if !slices.Contains(setAside, word) {
			setAside = append(setAside, word)
		}
	}
	length := func(form *Pokemon) int { return len(dexdata.Words(form.Name)) }
	plainest := slices.MinFunc(forms, func(a, b *Pokemon) int { return length(a) - length(b) })
	return slices.DeleteFunc(forms, func(form *Pokemon) bool { return length(form) > length(plainest) }), setAside
}

// withWord lists the forms that a qualifier names.
func withWord(forms []*Pokemon, qualifier string) []*Pokemon {
	return slices.DeleteFunc(slices.Clone(forms), func(form *Pokemon) bool { return !hasWord(form, usualSpelling(qualifier)) })
}

func hasWord(p *Pokemon, word string) bool { return slices.Contains(dexdata.Words(p.Name), word) }
