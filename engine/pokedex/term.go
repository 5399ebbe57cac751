package pokedex

import (
	_ "embed"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// termsFile explains its own format.
//
//go:embed terms.txt
var termsFile string

// Term is a status, a weather, or another word that players use of battles.
type Term struct {
	Name string
	// Category is "Status", "Weather" or "Battle term".
	Category string
	// Effect says what it is.
	Effect string
	// InChampions says what differs in that game, if anything does.
	InChampions string

	// synonyms are folded. related are queries.
	synonyms, related []string
	namesake          bool
}

func readTerms(file string) (terms []*Term) {
	var category string
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		label, text, _ := strings.Cut(line, ": ")
		switch {
		case line == "", strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "["):
			category = strings.Trim(line, "[]")
		case label == "- Champions":
			terms[len(terms)-1].InChampions = text
		case label == "- See":
			terms[len(terms)-1].related = strings.Split(text, ", ")
		default:
			names := strings.Split(label, " | ")
			terms = append(terms, &Term{Name: names[0], Category: category, Effect: text, synonyms: dexdata.Keys(names[0], names[1:]...)})
		}
	}
	return terms
}

// Related lists the entries that a term leads to, such as the move and the ability that start a weather.
func (d *Dex) Related(t *Term) []Entry {
	entries := make([]Entry, len(t.related))
	for i, query := range t.related {
		entries[i] = d.Find(query, AnyKind).Entry
	}
	return entries
}
