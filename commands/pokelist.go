package commands

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	dexview "github.com/pokebot/pokebot/commands/internal/dex"
	"github.com/pokebot/pokebot/engine/pokedex"
)

const lastGeneration = 9

func (r *Router) pokelistCommand() command {
	sort := choiceOption("sort", "What to sort by (default: number)")
	for _, s := range pokedex.Sorts() {
		sort.Choices = append(sort.Choices, &discordgo.ApplicationCommandOptionChoice{Name: dexview.SortNames[s], Value: s.String()})
	}
	sort.Choices = append(sort.Choices, &discordgo.ApplicationCommandOptionChoice{Name: dexview.CostSort, Value: dexview.CostSort})
	return command{
		name:     "pokelist",
		summary:  "List Pokémon by type, generation or move, sorted by any stat",
		help:     "Give as many options as you like. Stats sort from the highest; **Reverse** turns the list round.",
		examples: []string{"/pokelist type:grass", "/pokelist type:water/ground sort:speed", "/pokelist generation:1 move:surf sort:total"},
		options: []option{
			suggested(textOption("type", "One type or two", pokedex.MaxQuery)),
			numberOption("generation", "The generation that introduced them", 1, lastGeneration),
			suggested(textOption("move", "A move that they can learn", pokedex.MaxQuery)),
			sort,
		},
		run:     func(req *request) (Reply, error) { return r.list(req, 1) },
		suggest: r.suggestEntry,
		actions: map[string]handler{"page": r.pageList},
	}
}

// pageList reads the options back from the route.
func (r *Router) pageList(req *request) (Reply, error) {
	names := []string{"type", "generation", "move", "sort", "reverse"}
	for i, name := range names {
		req.options[name] = req.argument(i)
	}
	page, err := r.list(req, req.number(len(names)))
	return req.browse(page), err
}

func (r *Router) list(req *request, page int) (_ Reply, err error) {
	l, listing := lookup{dex: r.dex()}, dexview.Listing{ByCost: strings.EqualFold(req.options["sort"], dexview.CostSort)}
	listing.Reverse = req.flag("reverse", false)
	var found pokedex.Result
	if typed := req.options["type"]; typed != "" {
		if found, err = l.find(typed, pokedex.KindType); err != nil {
			return Reply{}, err
		}
		listing.Types = found.Types
	}
	if typed := req.options["move"]; typed != "" {
		if found, err = l.find(typed, pokedex.KindMove); err != nil {
			return Reply{}, err
		}
		listing.Move = found.Move
	}
	if listing.Generation, err = parsed(req, "generation", 0, parseGeneration); err != nil {
		return Reply{}, err
	}
	if listing.ByCost {
		req.options["sort"] = pokedex.ByTotal.String() // It breaks ties, and is missing from the same data.
	}
	if listing.Sort, err = parsed(req, "sort", pokedex.ByNumber, pokedex.ParseSort); err != nil {
		return Reply{}, refuse("%s, %s.", strings.TrimSuffix(err.Error(), "."), dexview.CostSort)
	}
	if listing.Sort.Value(l.dex.Species()[0]) == 0 {
		return Reply{}, refuse("This Pokédex has no such figures. Sort by a GO stat instead.")
	}
	return l.ownUp(show(r.dexView().List(listing, page))), nil
}

func parseGeneration(text string) (int, error) {
	generation, _ := strconv.Atoi(text)
	if generation < 1 || generation > lastGeneration {
		return 0, fmt.Errorf("there is no generation %.10q; type 1 to %d", text, lastGeneration)
	}
	return generation, nil
}
