package dex

import (
	"regexp"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var (
	queryOption   = route.String("query", "A Pokémon, number, move, ability, item, nature, type, two types, status or term", pokedex.MaxQuery).Suggested().Required()
	versusOption  = route.String("versus", "A Pokémon to compare it with or to hit, or a move that it might learn", pokedex.MaxQuery).Suggested()
	privateOption = route.Bool("private", "True: only you see the answer")
)

// entryRef names one page of one tab of an entry.
type entryRef struct {
	Tab   Tab
	Entry string
	Page  *int
}

var showRoute = route.New[entryRef]("pokedex/show/{tab}/{entry}/{page?}")

// sectionRef names a part of a Pokémon's moves, such as its egg moves.
type sectionRef struct{ Entry, Section string }

var sectionRoute = route.New[sectionRef]("pokedex/moves/{entry}/{section}")

// menuID is that of a menu of entries, each of which opens at its overview.
var menuID = showRoute.MenuID(entryRef{Tab: Overview}, "entry")

func (f feature) pokedexCommand() route.Command {
	return route.Command{
		Name:    "pokedex",
		Summary: "Look up a Pokémon, move, ability, item, nature, type or pair of types",
		Help: "Type a name in any language of the games, or a number. Spelling need not be exact. " +
			"After a Pokémon, add `speed`, `tier` or `sets`. Statuses, weather and terms such as `stab` are there too.\n" +
			"`versus` sets two Pokémon side by side and says who would win. " +
			"With a Pokémon and a move, it says whether the Pokémon learns the move, and how hard the move hits it.\n" +
			"A Pokémon's **worst enemies** are the species of about its strength that beat it most easily, one against one. " +
			"Its **lovely enemies** are those that it beats most easily. These duels ignore abilities.",
		Examples: []string{
			"/pokedex pikachu", "/pokedex alolan vulpix", "/pokedex ground/flying", "/pokedex thunderbolt", "/pokedex levitate",
			"/pokedex garchomp speed", "/pokedex paralysis",
			"/pokedex charizard versus:blastoise", "/pokedex garchomp versus:swords dance", "/pokedex earthquake versus:heatran",
		},
		Policy:  route.Everywhere,
		Options: []route.AnyOption{queryOption, versusOption, privateOption},
		Run:     f.lookUp,
		Suggest: f.suggestEntries,
	}
}

var versusWord = regexp.MustCompile(`(?i)\s(?:vs\.?|versus)\s`)

func (f feature) lookUp(req *route.Request) (ui.Reply, error) {
	query, versus := queryOption.Get(req), versusOption.Get(req)
	if pair := versusWord.Split(query, -1); len(pair) == 2 && versus == "" {
		query, versus = pair[0], pair[1]
	}
	l := lookup{dex: f.view().Dex, locale: req.Locale}
	reply, err := f.answer(req, &l, query, versus)
	reply.Private = privateOption.Get(req)
	return l.withCorrections(reply), err
}

func (f feature) answer(req *route.Request, l *lookup, query, versus string) (ui.Reply, error) {
	if versus != "" {
		return f.compare(l, query, versus)
	}
	if isMissingNo(query) {
		return missingNo(), nil
	}
	found, err := l.find(query, pokedex.AnyKind)
	if err != nil {
		return ui.Reply{}, err
	}
	tab := Overview
	switch {
	case found.Topic != "":
		tab = Tab(found.Topic)
	case found.Shiny:
		tab = Shiny
	}
	return f.card(req, found, tab, 1), nil
}

// compare answers the question that the kinds of the two entries ask.
func (f feature) compare(l *lookup, query, versus string) (ui.Reply, error) {
	if isMissingNo(query) || isMissingNo(versus) {
		return ui.Reply{}, route.Refuse("MissingNo fights only in the classic format, so I cannot compare it. Try `/pokedex missingno`.")
	}
	first, err := l.findSide(query)
	if err != nil {
		return ui.Reply{}, err
	}
	second, err := l.findSide(versus)
	if err != nil {
		return ui.Reply{}, err
	}
	view := f.view()
	switch {
	case first.Pokemon != nil && second.Pokemon != nil:
		return view.versus(first.Pokemon, second.Pokemon, false), nil
	case first.Pokemon != nil && second.Move != nil:
		return view.pokemonAndMove(first.Pokemon, second.Move, second.As), nil
	case first.Pokemon != nil && second.Types != nil:
		return view.attackOn(second.Entry, nil, first.Entry), nil
	case isAttack(first.Entry) && (second.Pokemon != nil || second.Types != nil):
		return view.attackOn(first.Entry, first.As, second.Entry), nil
	default:
		return ui.Reply{}, route.Refuse("I cannot set %s against %s. Try two Pokémon, or a Pokémon and a move: `/pokedex garchomp versus:swords dance`.",
			ui.Escape(caption(first.Entry)), ui.Escape(caption(second.Entry)))
	}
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
	return req.Browse(l.withCorrections(f.card(req, found, ref.Tab, page))), nil
}

func (f feature) showSection(req *route.Request, ref sectionRef) (ui.Reply, error) {
	l := lookup{dex: f.view().Dex}
	found, err := l.find(ref.Entry, pokedex.KindPokemon)
	if err != nil {
		return ui.Reply{}, err
	}
	card := f.card(req, found, Moves, sectionPage(found.Pokemon, ref.Section))
	return req.Browse(l.withCorrections(card)), nil
}

// card draws an entry, and puts its name in the member's language before the English one.
func (f feature) card(req *route.Request, found pokedex.Result, tab Tab, page int) ui.Reply {
	card := f.view().Entry(found.Entry, found.Others, tab, page)
	if req.Locale == discordgo.EnglishUS || req.Locale == discordgo.EnglishGB {
		return card // Matching languages would take longer than all the rest.
	}
	local := f.view().Dex.NameIn(found.Entry, string(req.Locale))
	if local == found.Name() {
		return card
	}
	embed := *card.Embeds[0] // The original may be shared.
	embed.Title = ui.Dotted(ui.Escape(local), embed.Title)
	return ui.Card(&embed, card.Rows...)
}
