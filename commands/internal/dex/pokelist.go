package dex

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

const (
	lastGeneration = 9
	maxListedMoves = 4
)

var (
	typeOption       = route.String("type", "One type or two", pokedex.MaxQuery).Suggested()
	generationOption = route.Int("generation", "The generation that introduced them", 1, lastGeneration)
	moveOption       = route.String("move", "Up to four moves that they can learn, with commas", pokedex.MaxQuery).Suggested()
	abilityOption    = route.String("ability", "An ability that they can have", pokedex.MaxQuery).Suggested()
	maxCostOption    = route.Int("max_cost", "The most that they cost, of an open team's 100 points", 1, battle.Budget)
	formsOption      = route.Bool("forms", "True: every form. False: none (default: those that fit where their species does not)")
)

// listWords is a listing in words, as the options would give it. What was left out is empty.
type listWords struct {
	Type, Generation, Move, Sort string
	Reverse                      bool
}

func (f feature) pokelistCommand() route.Command {
	sort := route.Choice("sort", "What to sort by (default: number)", func(text string) (string, error) { return text, nil })
	for _, s := range pokedex.Sorts() {
		sort = sort.WithChoice(sortNames[s], s.String())
	}
	sort = sort.WithChoice(costSort, costSort)
	return route.Command{
		Name:    "pokelist",
		Summary: "List Pokémon by type, generation, moves, ability or cost, sorted by any stat",
		Help: "Give as many options as you like, and up to four moves with commas between them. " +
			"A form is listed where it fits and its species does not; `forms` lists all of them, or none.\n" +
			"Stats sort from the highest; **Reverse** turns the list round.",
		Examples: []string{
			"/pokelist type:grass", "/pokelist type:water/ground sort:speed", "/pokelist generation:1 move:surf sort:total",
			"/pokelist move:fake out, u-turn ability:intimidate", "/pokelist max_cost:10 sort:cost",
		},
		Policy:  route.Everywhere,
		Options: []route.AnyOption{typeOption, generationOption, moveOption, sort, abilityOption, maxCostOption, formsOption},
		Run:     func(req *route.Request) (ui.Reply, error) { return f.list(req, sort.Get(req)) },
		Suggest: f.suggestFilters,
	}
}

func (f feature) list(req *route.Request, sort string) (ui.Reply, error) {
	l := lookup{dex: f.view().Dex, locale: req.Locale}
	listing, err := l.listing(listWords{
		Type: typeOption.Get(req), Generation: req.Text(generationOption.Name()), Move: moveOption.Get(req), Sort: sort,
	})
	if err != nil {
		return ui.Reply{}, err
	}
	if typed := abilityOption.Get(req); typed != "" {
		found, err := l.find(typed, pokedex.KindAbility)
		if err != nil {
			return ui.Reply{}, err
		}
		listing.Ability = found.Ability
	}
	listing.MaxCost = maxCostOption.Get(req)
	if all, given := formsOption.Lookup(req); all {
		listing.Forms = allForms
	} else if given {
		listing.Forms = noForms
	}
	page, err := f.drawList(listing, 1)
	return l.withCorrections(page), err
}

func (f feature) pageList(req *route.Request, ref listingRef) (ui.Reply, error) {
	l := lookup{dex: f.view().Dex}
	listing, err := l.decode(ref)
	if err != nil {
		return ui.Reply{}, err
	}
	page, err := f.drawList(listing, ref.Page)
	return req.Browse(page), err
}

func (f feature) drawList(listing Listing, page int) (ui.Reply, error) {
	first := f.view().Dex.Species()[0]
	if listing.Sort.Value(first) == 0 {
		return ui.Reply{}, route.Refuse("This Pokédex has no such figures. Sort by a GO stat instead.")
	}
	if listing.MaxCost > 0 && cost(first) == 0 {
		return ui.Reply{}, route.Refuse("This Pokédex has no costs. Leave out `max_cost`.")
	}
	return f.view().List(listing, page), nil
}

var moveSeparator = regexp.MustCompile(`(?i)\s(?:and|\+)\s|[,;/&，、；]`)

// splitMoves does not split 10,000,000 Volt Thunderbolt.
func splitMoves(typed string) []string {
	return moveSeparator.Split(strings.ReplaceAll(typed, ",000", "000"), -1)
}

func (l *lookup) findMoves(typed string) ([]*pokedex.Move, error) {
	parts := slices.DeleteFunc(each(splitMoves(typed), strings.TrimSpace), func(part string) bool { return part == "" })
	if len(parts) > maxListedMoves {
		return nil, route.Refuse("That is %d moves, and a Pokémon knows four. Leave some out.", len(parts))
	}
	var moves []*pokedex.Move
	for _, part := range parts {
		found, err := l.find(part, pokedex.KindMove)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(moves, found.Move) {
			moves = append(moves, found.Move)
		}
	}
	return moves, nil
}

func (l *lookup) listing(words listWords) (listing Listing, err error) {
	listing.Reverse = words.Reverse
	if words.Type != "" {
		found, err := l.find(words.Type, pokedex.KindType)
		if err != nil {
			return listing, err
		}
		listing.Types = found.Types
	}
	listing.Moves, err = l.findMoves(words.Move)
	if err != nil {
		return listing, err
	}
	if words.Generation != "" {
		listing.Generation, err = parseGeneration(words.Generation)
		if err != nil {
			return listing, route.RefuseInput(err)
		}
	}
	switch {
	case strings.EqualFold(words.Sort, costSort):
		listing.ByCost = true
		listing.Sort = pokedex.ByTotal // It breaks ties, and is missing from the same data.
	case words.Sort != "":
		listing.Sort, err = pokedex.ParseSort(words.Sort)
		if err != nil {
			return listing, route.RefuseInput(fmt.Errorf("%w, %s", err, costSort))
		}
	}
	return listing, nil
}

func parseGeneration(text string) (int, error) {
	generation, _ := strconv.Atoi(text)
	if generation < 1 || generation > lastGeneration {
		return 0, fmt.Errorf("there is no generation %.10q; type 1 to %d", text, lastGeneration)
	}
	return generation, nil
}
