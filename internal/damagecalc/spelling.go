package damagecalc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
	"github.com/pokebot/pokebot/internal/plaintext"
)

const (
	// mostGuessed bounds the searches of one question. Past it, the unknown words are only named.
	mostGuessed = 10
	// longestGuess is in words, and shortestSlip in letters.
	longestGuess = 3
	shortestSlip = 4
)

// Correction is a guess at what some words meant.
type Correction struct{ Typed, Meant string }

func unknownIn(tokens []token) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.apply != nil })
}

// guessAround asks the Pokédex about each run of words that has an unknown one, for slang, other languages and slips.
func guessAround(words []string, tokens []token) (guesses []token) {
	unknown := unknownIn(tokens)
	if len(unknown) > mostGuessed {
		return nil
	}
	eachSpan(words, longestGuess, func(t token) {
		covers := func(u token) bool { return t.from <= u.from && u.from < t.to }
		if !slices.ContainsFunc(unknown, covers) || !canBeAName(words[t.from:t.to]) {
			return
		}
		name, exact := guessName(words[t.from:t.to])
		if name == "" {
			return
		}
		t.cost, t.corrected = slipCost, true
		if exact {
			t.cost = slangCost
		}
		t.meaning = meaningOf(name)
		t.name = name
		guesses = append(guesses, t)
	})
	return guesses
}

// meaningOf is for a name in the Pokédex, which live battles may lack.
func meaningOf(name string) meaning {
	if known := vocabulary()[dexdata.Fold(name)]; len(known) > 0 {
		return known[0]
	}
	return meaning{apply: lacking(name)}
}

// guessName returns "" unless all of the words go to make one name.
func guessName(words []string) (name string, exact bool) {
	text := withoutPossessive(strings.Join(words, " "))
	dex, key := pokedex.Embedded(), dexdata.Fold(text)
	if found := dex.FindExact(text, pokedex.AnyKind); isUsable(found) {
		return found.Name(), true
	}
	if form := formByInitials(dexdata.Words(text)); form != "" {
		return form, false
	}
	if len([]rune(key)) < shortestSlip {
		return "", false
	}
	found := dex.Find(text, pokedex.AnyKind)
	if !isUsable(found) {
		return keywordNear(key), false
	}
	name = found.Name()
	if hasSpareWord(words, name) {
		return "", false
	}
	// A form has many spellings, such as "lando-t" and "alola ninetails".
	isForm := found.Pokemon != nil && found.Pokemon != found.Pokemon.Species && strings.ContainsAny(text, " -")
	if isForm || isSlip(key, dexdata.Fold(name)) || found.Pokemon != nil && strings.HasPrefix(dexdata.Fold(name), key) {
		return name, false
	}
	return keywordNear(key), false
}

// hasSpareWord reports whether the first or the last word is no part of a name that the others give without it.
func hasSpareWord(words []string, name string) bool {
	isSpare := func(word string, others []string) bool {
		begins := func(part string) bool { return strings.HasPrefix(part, dexdata.Fold(word)) }
		found := pokedex.Embedded().Find(strings.Join(others, " "), pokedex.AnyKind)
		return found.Found && found.Name() == name && !slices.ContainsFunc(dexdata.Words(name), begins)
	}
	last := len(words) - 1
	return last > 0 && (isSpare(words[0], words[1:]) || isSpare(words[last], words[:last]))
}

// formByInitials reads a species and the start of just one of its forms, as in "rotom w".
func formByInitials(words []string) (name string) {
	if len(words) != 2 {
		return ""
	}
	for key, meanings := range vocabulary() {
		if m := meanings[0]; m.usualWords != 0 && m.name != name && strings.HasPrefix(key, words[0]+words[1]) &&
			dexdata.Fold(speciesNamed(m.name).Family) == words[0] {
			if name != "" {
				return ""
			}
			name = m.name
		}
	}
	return name
}

func isUsable(found pokedex.Result) bool {
	isName := found.Pokemon != nil || found.Move != nil || found.Ability != nil || found.Item != nil
	return found.Found && len(found.SetAside) == 0 && !found.Shiny && (isName || vocabulary()[dexdata.Fold(found.Name())] != nil)
}

// isSlip allows one wrong letter in a short name, and two in a longer one.
func isSlip(typed, name string) bool {
	const shortName = 6
	slips := 2
	if len([]rune(typed)) <= shortName {
		slips = 1
	}
	return plaintext.Distance([]rune(typed), []rune(name), slips) <= slips
}

func keywordNear(key string) string {
	for _, k := range keywords() {
		for word := range strings.SplitSeq(k.words, "|") {
			if len(word) > shortestSlip && plaintext.Distance([]rune(key), []rune(dexdata.Fold(word)), 1) <= 1 {
				return word
			}
		}
	}
	return ""
}

// unknownError names every word that was not understood.
func unknownError(unknown []token) error {
	var runs []string
	for i, t := range unknown {
		if i > 0 && unknown[i-1].to == t.from {
			runs[len(runs)-1] += " " + t.typed
		} else {
			runs = append(runs, t.typed)
		}
	}
	advice := "leave it out, or write a query such as " + Example
	if len(runs) > 1 {
		advice = strings.Replace(advice, "it", "them", 1)
	} else if strings.EqualFold(runs[0], "mega") {
		advice = "name a Mega Evolution in full, as in Mega Charizard Y, or leave it out"
	} else if near := nearNames(runs[0]); len(near) > 0 {
		advice = "if you mean " + strings.Join(near, " or ") + ", write that"
	}
	for i, run := range runs {
		runs[i] = `"` + run + `"`
	}
	return fmt.Errorf("I do not know %s; %s", listed(runs), advice) //nolint:staticcheck // "I" has a capital.
}

// nearNames offers only what a query can have. A number or a very short word is near too much.
func nearNames(text string) (names []string) {
	const mostOffers = 3
	if len(text) < shortestSlip {
		return nil
	}
	found := pokedex.Embedded().Find(text, pokedex.AnyKind)
	near := found.Others[:min(len(found.Others), mostOffers)]
	if found.Found {
		near = []pokedex.Entry{found.Entry}
	}
	for _, entry := range near {
		name := entry.Name()
		if entry.Move == nil && slices.Contains(live.TeraTypes(), name) {
			name = "Tera " + name
		}
		if vocabulary()[dexdata.Fold(name)] != nil {
			names = append(names, name)
		}
	}
	return names
}

// listed joins words as a sentence does.
func listed(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}
