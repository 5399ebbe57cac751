package live

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/namelist"
)

const (
	exampleTeam = "garchomp, rotom wash, landorus therian"
	// These words stand for the saved team, and for a dealt one.
	mineWord, randomWord = "mine", "random"
)

// lineupOption reads the option that /battle and /team declare, and the field of a form.
var lineupOption = lineup.Option("")

// pick is the team that a member has named. It has no names if they are to be dealt one.
type pick struct {
	names []string
	// corrections tell the member of names that were guessed, and of words that were set aside.
	corrections string
}

// newForm asks for so many Pokémon, or with zero for any number.
func newForm(size int, opener, id ui.ID) lineup.Form {
	label := "Up to six Pokémon"
	if size > 0 {
		label = fmt.Sprint(size, " Pokémon")
	}
	return lineup.Form{Title: "Your live team", Opener: opener, ID: id, Label: label + "; the first comes out first", Placeholder: exampleTeam + "; or random"}
}

// readPick reads the line-up that a command or a form brings, if any. A size of zero takes any number.
func readPick(req *route.Request, size int) (pick, error) {
	typed := lineupOption.Get(req)
	switch plain(typed) {
	case "", randomWord:
		return pick{}, nil
	case mineWord:
		return savedPick(req, size)
	}
	p, err := parsePick(typed)
	switch {
	case err != nil && lineup.IsPaste(typed):
		return pick{}, route.Refuse("That looks like a Showdown team, and this battle is of rentals. "+
			"Give it to `/team`, and then type `/battle rules:ou`. Here, type names, like %s.", exampleTeam)
	case err != nil:
		return pick{}, route.RefuseInput(err)
	case size != 0 && len(p.names) != size:
		return pick{}, route.Refuse("That is %d Pokémon, and this battle is for %d a side. Name exactly %[2]d.", len(p.names), size)
	}
	return p, nil
}

// savedPick takes the first so many of the saved team, or with zero all of it.
func savedPick(req *route.Request, size int) (pick, error) {
	user, err := req.Saved()
	switch team := user.Live.Team; {
	case err != nil:
		return pick{}, err
	case len(team) == 0:
		return pick{}, route.Refuse("You have no live team yet. Save one, like `/team %s format:live`, or name your Pokémon here.", exampleTeam)
	case len(team) < size:
		return pick{}, route.Refuse("Your live team has %d Pokémon, and this battle is for %d a side. Name exactly %[2]d.", len(team), size)
	case size == 0:
		return pick{names: team}, nil
	default:
		return pick{names: team[:size]}, nil
	}
}

var nameRules = namelist.Rules{
	CanBattle: canBattle,
	RefuseForm: func(form, advice string) error {
		if strings.HasPrefix(form, "Mega ") {
			return fmt.Errorf("%s needs its stone, which no rental holds; type %s instead, or build a team with it in /teams", form, advice)
		}
		return fmt.Errorf("%s is a form that live battles do not have; type %s instead", form, advice)
	},
	RefuseUnknown: func(typed string) error {
		if strings.HasPrefix(typed, "missingn") {
			return fmt.Errorf("only a classic team can have MissingNo; type other names, like %s", exampleTeam)
		}
		return fmt.Errorf("%.30q is not a Pokémon; type names, like %s", typed, exampleTeam)
	},
}

func canBattle(p *pokedex.Pokemon) bool { return len(live.Rentals(p)) > 0 }

// printed is what the bot's own messages put around a team, which people copy with it.
var printed = strings.NewReplacer("**", " ", "`", " ", "live:", " ")

func plain(text string) string { return strings.TrimSpace(strings.ToLower(norm.NFKC.String(text))) }

func parsePick(typed string) (pick, error) {
	if utf8.RuneCountInString(typed) > lineup.MaxText {
		return pick{}, fmt.Errorf("that is over %d characters; type up to six names", lineup.MaxText)
	}
	reader := namelist.Reader{Rules: nameRules}
	text := reader.CutFigures(printed.Replace(plain(typed)))
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '#' }) {
		return pick{}, fmt.Errorf("a live team is made of names; type some, like %s", exampleTeam)
	}
	members, err := reader.Read(text)
	if err == nil {
		err = checkTeam(members)
	}
	if err != nil {
		return pick{}, err
	}

	var p pick
	for _, member := range members {
		p.names = append(p.names, member.Name)
	}
	for _, c := range reader.Corrections {
		p.corrections = ui.Lines(p.corrections, ui.TookToMean(c.Typed, c.Meant.Name))
	}
	p.corrections = ui.Lines(p.corrections, lineup.DescribeSetAside(reader.SetAside))
	return p, nil
}

func checkTeam(members []*pokedex.Pokemon) error {
	if len(members) < 1 || len(members) > live.MaxTeam {
		return fmt.Errorf("that names %d Pokémon; type 1 to %d, like %s", len(members), live.MaxTeam, exampleTeam)
	}
	for i, member := range members {
		if slices.ContainsFunc(members[:i], func(other *pokedex.Pokemon) bool { return other.Species == member.Species }) {
			return fmt.Errorf("%s is there twice, and a team has each species once, whatever its form; swap one for another", member.Species.Name)
		}
	}
	return nil
}

// pokemonNamed finds a Pokémon by the name that the Pokédex gives it.
func pokemonNamed(name string) *pokedex.Pokemon {
	return pokedex.Embedded().Find(name, pokedex.KindPokemon).Pokemon
}

// rentalsOf lists the sets that a Pokémon may get: those good enough to be dealt, if it has any.
func rentalsOf(name string) []live.Rental {
	rentals := live.Rentals(pokemonNamed(name))
	if !slices.ContainsFunc(rentals, func(r live.Rental) bool { return r.Dealt }) {
		return rentals
	}
	return slices.DeleteFunc(rentals, func(r live.Rental) bool { return !r.Dealt })
}

// rentSets draws a set for each Pokémon that is not pinned, so that a foe who has met the team cannot be sure of its moves.
func rentSets(names []string, pins []live.Set, dice *rand.Rand) []live.Set {
	var team []live.Set
	for _, name := range names {
		rentals := possibleRentals(name, pins)
		team = append(team, rentals[dice.IntN(len(rentals))].Set)
	}
	return team
}
