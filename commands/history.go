package commands

import (
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const matchesPerPage = 8

var historyButton = ui.Button("My history", ui.NewRoute("history", "show"))

func (r *Router) historyCommand() command {
	return command{
		name:       "history",
		summary:    "List past battles in this server, and open their logs",
		help:       "Lists battles, newest first. Choose one to read its full log. Only you see your practice, gym and puzzle battles.",
		examples:   []string{"/history"},
		serverOnly: true,
		options:    []option{memberOption("member", "Whose battles (default: yours)")},
		run:        r.showHistory,
		actions:    map[string]handler{"show": r.showHistory, "page": r.pageHistory, "open": r.openFromHistory},
	}
}

func (r *Router) showHistory(req *request) (Reply, error) {
	member, err := req.subject()
	if err != nil {
		return Reply{}, err
	}
	page, err := r.historyPage(req, member.ID, 0)
	return private(historyView(member, page)), err
}

func (r *Router) pageHistory(req *request) (Reply, error) {
	member := store.Person{ID: req.argument(0)}
	page, err := r.historyPage(req, member.ID, store.ParseID(req.argument(1)))
	if err != nil {
		return Reply{}, err
	}
	if len(page.Matches) == 0 {
		return Reply{}, offer("Those battles are gone. Type `/history` for the list as it is now.", historyButton)
	}
	side, _ := page.Matches[0].Side(member.ID)
	return req.browse(historyView(page.Matches[0].Players[side], page)), nil
}

func (r *Router) historyPage(req *request, member string, from store.ID) (store.HistoryPage, error) {
	return view(r, func(tx *store.Tx) (store.HistoryPage, error) {
		return tx.History(store.HistoryQuery{User: member, Server: req.server, WithPrivate: member == req.user.ID, From: from, Size: matchesPerPage}), nil
	})
}

// openFromHistory sends a new message, so that the list stays for the next choice.
func (r *Router) openFromHistory(req *request) (Reply, error) {
	m, err := r.match(req)
	if err != nil {
		return Reply{}, err
	}
	return private(resultView(m, 1)), nil
}
