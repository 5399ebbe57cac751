package pokedex

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/reference"
)

// answerChecks has, for each kind of row, whether an entry bears out the right answer.
var answerChecks = map[string]func(got Entry, query, answer string) bool{
	"ability-taken-for-something-else": isAnswer,
	"nicknames-and-prefix-words":       isAnswer,
	"chinese-names":                    isAnswer,
	"romaji-names":                     isAnswer,
	"italian-spanish-french-names":     isAnswer,
	"form-english-names":               isAnswer,
	"form-identifiers":                 isAnswer,
	"form-localized-names":             isAnswer,
	"localized-moves-and-types":        isAnswer,
	"z-and-max-moves":                  isAnswer,
	"ability-immunity": ofPokemon(func(p *Pokemon, answer string) bool {
		for attack, effect := range Embedded().DamageTakenWith(p)[p.OnlyAbility()] {
			if effect == 0 && strings.HasPrefix(answer, "immune to "+attack.String()) {
				return true
			}
		}
		return false
	}),
	"form-artwork": ofPokemon(func(p *Pokemon, answer string) bool {
		return !p.Pictures.OfSpecies && strings.HasSuffix(answer, fmt.Sprintf("id %d)", p.Pictures.id))
	}),
	"go-elite-moves": ofPokemon(func(p *Pokemon, answer string) bool {
		list, _, _ := strings.Cut(answer, " marked as")
		return !slices.ContainsFunc(strings.Split(list, ", "), func(name string) bool {
			return !slices.Contains(p.Go.Elite, Embedded().Find(name, KindMove).Move)
		})
	}),
	"evolution-method": ofPokemon(func(p *Pokemon, answer string) bool { return p.Condition == answer }),
	"go-only-forms": ofPokemon(func(p *Pokemon, answer string) bool {
		return strings.HasSuffix(answer, fmt.Sprintf(": %d, %d, %d", p.Go.Attack, p.Go.Defense, p.Go.Stamina))
	}),
	"forms-in-lists": func(got Entry, _, answer string) bool {
		isNamed := func(p *Pokemon) bool { return answer == "names "+p.Name }
		return len(got.Types) > 0 && slices.ContainsFunc(Embedded().Examples(5, got.Types...), isNamed)
	},
}

func ofPokemon(check func(p *Pokemon, answer string) bool) func(Entry, string, string) bool {
	return func(got Entry, _, answer string) bool { return got.Pokemon != nil && check(got.Pokemon, answer) }
}

// describedAnswer is like "the ability" or "the move Stone Axe (ko)".
var describedAnswer = regexp.MustCompile(`^the (\w+) ?([^(]*?)(?: \(.*\))?$`)

func isAnswer(got Entry, query, answer string) bool {
	if species, ok := strings.CutSuffix(answer, " (that form, or the species)"); ok {
		return got.Pokemon != nil && got.Pokemon.Species.Name == species
	}
	match := describedAnswer.FindStringSubmatch(answer)
	if match == nil {
		return got.Name() == answer
	}
	if match[2] != "" {
		query = match[2]
	}
	return got.Kind().String() == match[1] && strings.EqualFold(got.Name(), query)
}

func TestLookUpsThatOnceWentWrong(t *testing.T) {
	text, err := os.ReadFile(reference.Path(t, "cases/lookups.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		row := strings.Split(line, "\t")
		kind, query, answer := row[0], row[1], row[2]
		seen[kind] = true
		got := Embedded().Find(query, AnyKind)
		check, ok := answerChecks[kind]
		if !ok {
			t.Fatalf("nothing checks rows of the kind %s", kind)
		}
		if !got.Found || !check(got.Entry, query, answer) {
			t.Errorf("%s: %q finds %q, want %s", kind, query, got.Query(), answer)
		}
		if got.Corrected && kind != "nicknames-and-prefix-words" {
			t.Errorf("%s: %q is taken for a misspelling", kind, query)
		}
	}
	for kind := range answerChecks {
		if !seen[kind] {
			t.Errorf("there is no row of the kind %s", kind)
		}
	}
}
