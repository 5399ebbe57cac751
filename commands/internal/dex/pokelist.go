package dex

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

const lastGeneration = 9

var (
	typeOption       = route.String("type", "One type or two", pokedex.MaxQuery).Suggested()
	generationOption = route.Int("generation", "The generation that introduced them", 1, lastGeneration)
	moveOption       = route.String("move", "A move that they can learn", pokedex.MaxQuery).Suggested()
)

// listRef is a listing in words, as the options would give it. What was left out is empty.
type listRef struct {
	Type, Generation, Move, Sort string
	Reverse                      bool
	Page                         int
}

var listRoute = route.New[listRef]("pokelist/page/{type}/{generation}/{move}/{sort}/{reverse}/{page}")

func (f feature) pokelistCommand() route.Command {
	sort := route.Choice("sort", "What to sort by (default: number)", func(text string) (string, error) { return text, nil })
	for _, s := range pokedex.Sorts() {
		sort = sort.WithChoice(SortNames[s], s.String())
	}
	sort = sort.WithChoice(CostSort, CostSort)
	return route.Command{
		Name:     "pokelist",
		Summary:  "List Pokémon by type, generation or move, sorted by any stat",
		Help:     "Give as many options as you like. Stats sort from the highest; **Reverse** turns the list round.",
		Examples: []string{"/pokelist type:grass", "/pokelist type:water/ground sort:speed", "/pokelist generation:1 move:surf sort:total"},
		Policy:   route.Everywhere,
		Options:  []route.AnyOption{typeOption, generationOption, moveOption, sort},
		Run: func(req *route.Request) (ui.Reply, error) {
			return f.list(listRef{
				Type: typeOption.Get(req), Generation: req.Text(generationOption.Name()), Move: moveOption.Get(req), Sort: sort.Get(req), Page: 1,
			})
		},
		Suggest: f.suggestFilters,
	}
}

func (f feature) pageList(req *route.Request, ref listRef) (ui.Reply, error) {
	page, err := f.list(ref)
	return req.Browse(page), err
}

func (f feature) list(ref listRef) (ui.Reply, error) {
	l := lookup{dex: f.view().Dex}
	listing, err := l.listing(ref)
	if err != nil {
		return ui.Reply{}, err
	}
	if listing.Sort.Value(l.dex.Species()[0]) == 0 {
		return ui.Reply{}, route.Refuse("This Pokédex has no such figures. Sort by a GO stat instead.")
	}
	return l.withCorrections(f.view().List(listing, ref.Page)), nil
}

func (l *lookup) listing(ref listRef) (listing Listing, err error) {
	listing.Reverse = ref.Reverse
	if ref.Type != "" {
		found, err := l.find(ref.Type, pokedex.KindType)
		if err != nil {
			return listing, err
		}
		listing.Types = found.Types
	}
	if ref.Move != "" {
		found, err := l.find(ref.Move, pokedex.KindMove)
		if err != nil {
			return listing, err
		}
		listing.Move = found.Move
	}
	if ref.Generation != "" {
		listing.Generation, err = parseGeneration(ref.Generation)
		if err != nil {
			return listing, route.RefuseInput(err)
		}
	}
	switch {
	case strings.EqualFold(ref.Sort, CostSort):
		listing.ByCost = true
		listing.Sort = pokedex.ByTotal // It breaks ties, and is missing from the same data.
	case ref.Sort != "":
		listing.Sort, err = pokedex.ParseSort(ref.Sort)
		if err != nil {
			return listing, route.RefuseInput(fmt.Errorf("%w, %s", err, CostSort))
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
