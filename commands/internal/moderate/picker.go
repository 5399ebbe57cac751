package moderate

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxSearched is how many of the latest games a search reads.
const maxSearched = 500

var playerOption = route.User("member", "List only this member's games, which reaches further back")

// picker is a subcommand that finds a game by autocomplete, by words, by a menu or by its id, and then asks what to do with it.
type picker struct {
	feature
	// name is the subcommand's, and noun is what it lists.
	name, noun string
	option     route.Option[string]
	menuRoute  route.Route[game.Ref]
	// index gives the server's games, and listed says which games belong in the list.
	index  func(tx *store.Tx, server string) iter.Seq[store.ID]
	listed func(entry) bool
	// ask may refuse instead.
	ask func(tx *store.Tx, req *route.Request, e entry) (ui.Reply, error)
}

func (p picker) command(summary string) route.Command {
	return route.Command{Name: p.name, Summary: summary, Options: []route.AnyOption{p.option, playerOption}, Run: p.run, Suggest: p.suggest}
}

func (p picker) run(req *route.Request) (ui.Reply, error) {
	typed := p.option.Get(req)
	return route.Read(req, func(tx *store.Tx) (ui.Reply, error) {
		if e, found := p.load(tx, req, idAtEnd(typed)); found {
			return p.ask(tx, req, e)
		}
		switch entries := p.search(tx, req, typed); {
		case len(entries) == 0:
			return ui.Reply{}, p.refuseSearch(req, typed)
		case len(entries) == 1 && typed != "":
			return p.ask(tx, req, entries[0])
		default:
			return p.menu(req, entries), nil
		}
	})
}

// idAtEnd reads an id alone, or the one that ends a suggestion's name, which is what a pasted command sends.
func idAtEnd(typed string) store.ID {
	words := wordsOf(typed)
	if len(words) == 0 {
		return 0
	}
	return store.ParseID(words[len(words)-1])
}

// choose answers the menu.
func (p picker) choose(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return route.Read(req, func(tx *store.Tx) (ui.Reply, error) {
		e, err := p.find(tx, req, ref.Game)
		if err != nil {
			return ui.Reply{}, err
		}
		question, err := p.ask(tx, req, e)
		return req.Browse(question), err
	})
}

// find is for a game that a menu or a button names.
func (f feature) find(tx *store.Tx, req *route.Request, id store.ID) (entry, error) {
	e, found := f.load(tx, req, id)
	if !found {
		return entry{}, route.Refuse("I no longer have that game. `/moderate end` and `/moderate void` list those I do.")
	}
	return e, nil
}

func (p picker) suggest(req *route.Request) (ui.Reply, error) {
	return route.Read(req, func(tx *store.Tx) (ui.Reply, error) {
		var choices []ui.Choice
		for _, e := range p.search(tx, req, p.option.Get(req)) {
			end := ui.Dotted(e.detail(req.Now), e.id.String())
			headline := ui.Clip(e.headline(e.cast().Label), ui.MaxChoiceText-len(" · "+end))
			choices = append(choices, ui.Choice{Name: ui.Dotted(headline, end), Value: e.id.String()})
		}
		return ui.Choices(choices...), nil
	})
}

// search lists the latest games that have every word in a player's name, their kind or their id, as many as fit in a menu.
func (p picker) search(tx *store.Tx, req *route.Request, typed string) []entry {
	ids := p.index(tx, req.Server)
	member, ofMember := playerOption.Lookup(req)
	if ofMember {
		ids = slices.Values(tx.GamesOf(member.ID, req.Server, maxSearched))
	}
	words := wordsOf(typed)
	if len(words) == 0 && typed != "" {
		words = []string{fold(typed)} // A name may be all punctuation.
	}
	var entries []entry
	read := 0
	for id := range ids {
		if read == maxSearched || len(entries) == ui.MaxChoices {
			break
		}
		read++
		// A challenge leads to its battle, which is listed under its own id.
		e, found := p.load(tx, req, id)
		if found && e.id == id && p.listed(e) && (!ofMember || e.has(member.ID)) && e.matches(words) {
			entries = append(entries, e)
		}
	}
	return entries
}

func (e entry) matches(words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := e.noun + " " + e.headline(func(int) string { return "" })
	for _, seat := range e.seats {
		text += " " + seat.Name
	}
	text = fold(text)
	return !slices.ContainsFunc(words, func(word string) bool {
		return !strings.Contains(text, word) && word != "vs" && word != e.id.String() && !e.has(word)
	})
}

func fold(text string) string { return strings.ToLower(norm.NFKC.String(text)) }

// wordsOf splits at spaces and punctuation, so that a mention becomes its user's id.
func wordsOf(typed string) []string {
	return strings.FieldsFunc(fold(typed), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || strings.ContainsRune("<>`", r)
	})
}

func (p picker) refuseSearch(req *route.Request, typed string) error {
	whose := "this server's"
	member, ofMember := playerOption.Lookup(req)
	if ofMember {
		whose = ui.BoldName(member.Person) + "'s"
	}
	switch {
	case typed != "":
		return route.Refuse("None of %s latest %s matches “%s”. Leave `%s` out to choose from a list, or name a `member` to list theirs.",
			whose, p.noun, ui.Escape(ui.Clip(typed, 40)), p.option.Name())
	case ofMember:
		return route.Refuse("%s has no %s here to %s. Leave `member` out to list everyone's.", ui.BoldName(member.Person), p.noun, p.name)
	default:
		return route.Refuse("This server has no %s to %s. If you expected one, name a `member` who is in it.", p.noun, p.name)
	}
}

func (p picker) menu(req *route.Request, entries []entry) ui.Reply {
	options := make([]discordgo.SelectMenuOption, len(entries))
	for i, e := range entries {
		options[i] = discordgo.SelectMenuOption{
			Label: ui.Clip(e.headline(e.cast().Label), ui.MaxChoiceText), Description: ui.Capital(e.detail(req.Now)), Value: e.id.String(),
		}
	}
	text := "Choose what to " + p.name + ". I will ask before I do."
	if len(entries) == ui.MaxChoices {
		text += "\n" + ui.Small("These are the latest. For others, type a name in `"+p.option.Name()+"`, or name a `member`.")
	}
	return ui.Whisper(text, ui.Menu(ui.Capital(p.noun), p.menuRoute.MenuID(game.Ref{}, "game"), options))
}

// question shows which game is meant, and what will happen to it.
func question(e entry, title, consequences string, yes discordgo.Button) ui.Reply {
	cast := e.cast()
	summary := e.headline(cast.Bold)
	if !e.isOpen() {
		summary += " " + ui.Relative(e.ended)
	}
	embed := &discordgo.MessageEmbed{
		Title: title, Description: ui.Paragraphs(summary+".", consequences), Color: ui.Red, Footer: ui.Footer("Game " + e.id.String()),
	}
	return ui.Card(embed, ui.Row(yes, ui.Button("Leave it", keepRoute.ID(route.None{})))).AsPrivate()
}
