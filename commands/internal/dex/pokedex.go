package dex

import (
	"regexp"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var (
	queryOption   = route.String("query", "A Pokémon, a number, a move, a type or two types", pokedex.MaxQuery).Suggested().Required()
	versusOption  = route.String("versus", "Another Pokémon to compare it with", pokedex.MaxQuery).Suggested()
	privateOption = route.Bool("private", "True: only you see the answer")
)

// entryRef names one page of one tab of an entry.
type entryRef struct {
	Tab   Tab
	Entry string
	Page  *int
}

var showRoute = route.New[entryRef]("pokedex/show/{tab}/{entry}/{page?}")

// menuID is that of a menu of entries, each of which opens at its overview.
var menuID = showRoute.MenuID(entryRef{Tab: Overview}, "entry")

func (f feature) pokedexCommand() route.Command {
	return route.Command{
		Name:    "pokedex",
		Summary: "Look up a Pokémon, a move, a type or a pair of types",
		Help: "Type a name in any of ten languages, or a number. Spelling need not be exact. " +
			"`versus` sets two Pokémon side by side and says who would win.\n" +
			"A Pokémon's **worst enemies** are the species of about its strength that beat it most easily, one against one. " +
			"Its **lovely enemies** are those that it beats most easily.",
		Examples: []string{"/pokedex pikachu", "/pokedex alolan vulpix", "/pokedex ground/flying", "/pokedex thunderbolt", "/pokedex charizard versus:blastoise"},
		Policy:   route.Everywhere,
		Options:  []route.AnyOption{queryOption, versusOption, privateOption},
		Run:      f.lookUp,
		Suggest:  f.suggest,
	}
}

// lookup finds the things that one request names, and remembers the corrections that the reply must mention.
type lookup struct {
	dex         *pokedex.Dex
	corrections []string
}

var kindHints = map[pokedex.Kind]struct{ noun, example string }{
	pokedex.AnyKind:     {"Pokémon, move or type", "pikachu, 25, thunderbolt or fire"},
	pokedex.KindPokemon: {"Pokémon", "pikachu or 25"},
	pokedex.KindMove:    {"move", "thunderbolt"},
	pokedex.KindType:    {"type", "fire or ground/flying"},
}

func (l *lookup) find(typed string, kind pokedex.Kind) (pokedex.Result, error) {
	result := l.dex.Find(typed, kind)
	quoted, hint := "“"+ui.Escape(ui.Clip(typed, 40))+"”", kindHints[kind]
	switch {
	case result.Corrected && result.Found:
		l.corrections = append(l.corrections, ui.TookToMean(typed, result.Name()))
	case result.Found:
	case len(result.Others) == 0:
		return result, route.Refuse("I know no %s called %s. Try one like %s.", hint.noun, quoted, hint.example)
	default:
		others := result.Others[:min(len(result.Others), 5)]
		names := make([]string, len(others))
		for i, other := range others {
			names[i] = "**" + ui.Escape(other.Name()) + "**"
		}
		refusal := route.Refuse("I am not sure which %s you mean by %s. Did you mean %s?", hint.noun, quoted, strings.Join(names, " or "))
		return result, refusal.With(Buttons(others).Components...)
	}
	return result, nil
}

// withCorrections puts the corrections above a reply.
func (l *lookup) withCorrections(reply ui.Reply) ui.Reply {
	reply.Content = ui.Lines(l.corrections...)
	return reply
}

var versusWord = regexp.MustCompile(`(?i)\s(?:vs\.?|versus)\s`)

func (f feature) lookUp(req *route.Request) (ui.Reply, error) {
	query, versus := queryOption.Get(req), versusOption.Get(req)
	if pair := versusWord.Split(query, -1); len(pair) == 2 && versus == "" {
		query, versus = pair[0], pair[1]
	}
	l := lookup{dex: f.view().Dex}
	reply, err := f.answer(&l, query, versus)
	reply.Private = privateOption.Get(req)
	return l.withCorrections(reply), err
}

func (f feature) answer(l *lookup, query, versus string) (ui.Reply, error) {
	if versus == "" {
		found, err := l.find(query, pokedex.AnyKind)
		if err != nil {
			return ui.Reply{}, err
		}
		return f.view().Entry(found.Entry, found.Others, Overview, 1), nil
	}
	first, err := l.find(query, pokedex.KindPokemon)
	if err != nil {
		return ui.Reply{}, err
	}
	second, err := l.find(versus, pokedex.KindPokemon)
	if err != nil {
		return ui.Reply{}, err
	}
	return f.view().Versus(first.Pokemon, second.Pokemon), nil
}

func (f feature) showEntry(req *route.Request, ref entryRef) (ui.Reply, error) {
	l := lookup{dex: f.view().Dex}
	found, err := l.find(ref.Entry, pokedex.AnyKind)
	if err != nil {
		return ui.Reply{}, err
	}
	page := 1
	if ref.Page != nil {
		page = *ref.Page
	}
	return req.Browse(l.withCorrections(f.view().Entry(found.Entry, found.Others, ref.Tab, page))), nil
}

var optionKinds = map[string]pokedex.Kind{"versus": pokedex.KindPokemon, "type": pokedex.KindType, "move": pokedex.KindMove}

func (f feature) suggest(req *route.Request) (ui.Reply, error) {
	kind := optionKinds[req.Focused]
	if versusOption.Get(req) != "" {
		kind = pokedex.KindPokemon
	}
	var list []ui.Choice
	for _, entry := range f.view().Dex.Complete(req.Text(req.Focused), kind, ui.MaxChoices) {
		list = append(list, ui.Choice{Name: Caption(entry), Value: entry.Query()})
	}
	return ui.Choices(list...), nil
}
