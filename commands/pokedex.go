package commands

import (
	"fmt"
	"regexp"
	"strings"

	dexview "github.com/pokebot/pokebot/commands/internal/dex"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func (r *Router) pokedexCommand() command {
	return command{
		name:    "pokedex",
		summary: "Look up a Pokémon, a move, a type or a pair of types",
		help: "Type a name in any of ten languages, or a number. Spelling need not be exact. " +
			"`versus` sets two Pokémon side by side and says who would win.\n" +
			"A Pokémon's **worst enemies** are the species of about its strength that beat it most easily, one against one. " +
			"Its **lovely enemies** are those that it beats most easily.",
		examples: []string{"/pokedex pikachu", "/pokedex alolan vulpix", "/pokedex ground/flying", "/pokedex thunderbolt", "/pokedex charizard versus:blastoise"},
		options: []option{
			required(suggested(textOption("query", "A Pokémon, a number, a move, a type or two types", pokedex.MaxQuery))),
			suggested(textOption("versus", "Another Pokémon to compare it with", pokedex.MaxQuery)),
			flagOption("private", "True: only you see the answer"),
		},
		run:     r.lookUp,
		suggest: r.suggestEntry,
		actions: map[string]handler{"show": r.showEntry},
	}
}

// lookup finds the things that one request names, and remembers the guesses that the reply must own up to.
type lookup struct {
	dex     *pokedex.Dex
	guesses []string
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
		l.guesses = append(l.guesses, tookToMean(typed, result.Name()))
	case result.Found:
	case len(result.Others) == 0:
		return result, refuse("I know no %s called %s. Try one like %s.", hint.noun, quoted, hint.example)
	default:
		others := result.Others[:min(len(result.Others), 5)]
		names := make([]string, len(others))
		for i, other := range others {
			names[i] = "**" + ui.Escape(other.Name()) + "**"
		}
		return result, &refusal{
			text: fmt.Sprintf("I am not sure which %s you mean by %s. Did you mean %s?", hint.noun, quoted, strings.Join(names, " or ")),
			rows: ui.Rows(dexview.Buttons(others)),
		}
	}
	return result, nil
}

// ownUp puts the guesses above a reply.
func (l *lookup) ownUp(reply Reply) Reply {
	reply.Content = ui.Lines(l.guesses...)
	return reply
}

var versusWord = regexp.MustCompile(`(?i)\s(?:vs\.?|versus)\s`)

func (r *Router) lookUp(req *request) (Reply, error) {
	l := lookup{dex: r.dex()}
	if pair := versusWord.Split(req.options["query"], -1); len(pair) == 2 && req.options["versus"] == "" {
		req.options["query"], req.options["versus"] = pair[0], pair[1]
	}
	kind := pokedex.AnyKind
	if req.options["versus"] != "" {
		kind = pokedex.KindPokemon
	}
	first, err := l.find(req.options["query"], kind)
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
	if kind == pokedex.AnyKind {
		reply = show(r.dexView().Entry(first.Entry, first.Others, dexview.Overview, 1))
	} else {
		second, err := l.find(req.options["versus"], kind)
		if err != nil {
			return Reply{}, err
		}
		reply = show(r.dexView().Versus(first.Pokemon, second.Pokemon))
	}
	reply.Private = req.flag("private", false)
	return l.ownUp(reply), nil
}

// showEntry answers a route of a tab, an entry and perhaps a page.
func (r *Router) showEntry(req *request) (Reply, error) {
	l := lookup{dex: r.dex()}
	found, err := l.find(req.argument(1), pokedex.AnyKind)
	if err != nil {
		return Reply{}, err
	}
	page := r.dexView().Entry(found.Entry, found.Others, dexview.Tab(req.argument(0)), req.number(2))
	return req.browse(l.ownUp(show(page))), nil
}

var optionKinds = map[string]pokedex.Kind{"versus": pokedex.KindPokemon, "type": pokedex.KindType, "move": pokedex.KindMove}

func (r *Router) suggestEntry(req *request) (Reply, error) {
	kind := optionKinds[req.focused]
	if req.options["versus"] != "" {
		kind = pokedex.KindPokemon
	}
	var list []choice
	for _, entry := range r.dex().Complete(req.options[req.focused], kind, mostChoices) {
		list = append(list, choice{name: dexview.Caption(entry), value: entry.Query()})
	}
	return choices(list...), nil
}
