package main

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/dexdata"
)

var (
	// leadingWords are the forms that players say before the species.
	leadingWords = map[string]string{
		"Mega": "Mega", "Primal": "Primal", "Gmax": "Gigantamax", "Ultra": "Ultra", "Armored": "Armored", "Apex": "Apex",
		"Alola": "Alolan", "Galar": "Galarian", "Hisui": "Hisuian", "Paldea": "Paldean",
	}
	sexWords = map[string]string{"F": "Female", "M": "Male"}
	tidy     = strings.NewReplacer("’", "'", "Nidoran-F", "Nidoran♀", "Nidoran-M", "Nidoran♂")
)

// reworded splits a form's name into words, and replaces those that it can.
func reworded(form string, replacements map[string]string) []string {
	words := strings.FieldsFunc(form, func(r rune) bool { return r == '-' })
	for i, word := range words {
		words[i] = cmp.Or(replacements[word], word)
	}
	return words
}

// displayName is the name as players say it: "Alolan Vulpix", "Mega Charizard X", "Giratina (Origin)".
func (s *species) displayName() string {
	name := tidy.Replace(norm.NFC.String(cmp.Or(s.BaseSpecies, s.Name)))
	var rest []string
	for _, word := range reworded(s.Forme, sexWords) {
		switch {
		case s.Name == "Pikachu-Alola": // It wears a cap, and is no regional form.
			rest = append(rest, word)
		case leadingWords[word] != "":
			name = leadingWords[word] + " " + name
		case len(word) == 1:
			name += " " + word
		default:
			rest = append(rest, word)
		}
	}
	if len(rest) > 0 {
		name += " (" + strings.Join(rest, " ") + ")"
	}
	return name
}

// naming adds the form's words in each spelling, with the species before, among and after them.
func (s *species) naming() dexdata.Naming {
	n := dexdata.Naming{Name: s.displayName()}
	seen := map[string]bool{toID(n.Name): true}
	forms := []string{cmp.Or(s.Forme, s.BaseForme)}
	if letter, ok := strings.CutPrefix(s.Forme, "Mega-"); ok {
		forms = append(forms, letter)
	}
	for _, form := range forms {
		for _, spelling := range []map[string]string{nil, leadingWords, sexWords} {
			words := reworded(form, spelling)
			for place := range len(words) + 1 {
				alias := strings.Join(slices.Insert(slices.Clone(words), place, cmp.Or(s.BaseSpecies, s.Name)), " ")
				// A letter before a name is more likely a slip of the finger than a form.
				if len(words) > 0 && (place == 0 || len(words[0]) > 1) && !seen[toID(alias)] {
					seen[toID(alias)], n.Aliases = true, append(n.Aliases, alias)
				}
			}
		}
	}
	n.Aliases = append(n.Aliases, s.CosmeticFormes...)
	return n
}
