package account

import (
	"time"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const gamesPerPage = 8

// historyPage names the page of a member's history that starts at a game.
type historyPage struct {
	Member string
	From   store.ID
}

var (
	historyMemberOption = route.User("member", "Whose battles (default: yours)")
	historyPageRoute    = route.New[historyPage]("history/page/{member}/{from}")
	historyOpenRoute    = route.New[game.Ref]("history/open/{game}")
)

func (f feature) historyCommand() route.Command {
	return route.Command{
		Name:     "history",
		Summary:  "List and open past battles",
		Help:     "Lists battles, newest first. Choose one to read its full log. Only you see your practice, gym and puzzle battles.",
		Examples: []string{"/history"},
		Policy:   route.InServer,
		Options:  []route.AnyOption{historyMemberOption},
		Run:      f.showHistory,
	}
}

// pastGame is one line of a history.
type pastGame struct {
	id      store.ID
	played  time.Time
	outcome store.Outcome
	voided  bool
	// member is whose history it is, under the name they had then.
	member    store.Person
	opponents []store.Person
	detail    string
}

func (f feature) showHistory(req *route.Request) (ui.Reply, error) {
	member, err := subject(req, historyMemberOption, links.HistoryButton)
	if err != nil {
		return ui.Reply{}, err
	}
	page, games, err := f.readHistory(req, historyPage{Member: member.ID})
	return historyView(member, page, games).AsPrivate(), err
}

func (f feature) pageHistory(req *route.Request, ref historyPage) (ui.Reply, error) {
	page, games, err := f.readHistory(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	if len(games) == 0 {
		return ui.Reply{}, route.Refuse("Those battles are gone. Type `/history` for the list as it is now.").With(links.HistoryButton)
	}
	return req.Browse(historyView(games[0].member, page, games)), nil
}

// readHistory gives a page, and its lines.
func (f feature) readHistory(req *route.Request, ref historyPage) (store.HistoryPage, []pastGame, error) {
	query := store.HistoryQuery{User: ref.Member, Server: req.Server, WithPrivate: ref.Member == req.User.ID, From: ref.From, Size: gamesPerPage}
	page, err := route.Read(req, func(tx *store.Tx) (store.HistoryPage, error) { return tx.History(query), nil })

	var games []pastGame
	for _, r := range page.Results {
		games = append(games, f.pastGameOf(r, ref.Member))
	}
	return page, games, err
}

func (f feature) pastGameOf(r store.Result, member string) pastGame {
	past := pastGame{id: r.ID, played: r.Ended, voided: r.Voided, detail: ui.Capital(f.games.ResultNoun(r))}
	if b, ok := r.Battle(); ok {
		past.detail = autobattle.Detail(b)
	}
	for i, seat := range r.Seats {
		if seat.ID == member {
			past.member = seat.Person
			past.outcome = r.Outcome(i)
		} else {
			past.opponents = append(past.opponents, seat.Person)
		}
	}
	return past
}

// openFromHistory sends a new message, so that the list stays for the next choice.
func (f feature) openFromHistory(req *route.Request, ref game.Ref) (ui.Reply, error) {
	past, err := route.Read(req, func(tx *store.Tx) (delivery.Subject, error) {
		room, found := tx.Room(ref.Game)
		if !found || !room.VisibleTo(req.User.ID, req.Server) {
			return nil, nil
		}
		return f.games.Subject(tx, room)
	})
	switch {
	case err != nil:
		return ui.Reply{}, err
	case past == nil:
		return autobattle.Open(req, ref.Game)
	default:
		return past.Card().AsPrivate(), nil
	}
}
