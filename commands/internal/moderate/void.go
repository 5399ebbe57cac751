package moderate

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

var (
	askToVoidRoute = route.New[game.Ref]("moderate/result/{game}")
	voidRoute      = route.New[game.Ref]("moderate/void/{game}")
)

func (f feature) results() picker {
	return picker{
		feature: f, name: "void", noun: "results", menuRoute: askToVoidRoute,
		option: route.String("battle", "A result of any game: choose one, or type a player's name. Leave it out for a list", ui.MaxChoiceText).Suggested(),
		index:  (*store.Tx).ServerResults, listed: entry.isResult, ask: askToVoid,
	}
}

func checkResult(e entry) error {
	switch {
	case e.isOpen():
		return route.Refuse("That %s has no result yet. You can end it instead.", e.noun).With(ui.Button("End it…", askToEndRoute.ID(game.Ref{Game: e.id})))
	case e.voided:
		return route.Refuse("That %s is voided already. `/moderate void` lists the results that stand.", e.noun)
	case !e.isResult():
		return route.Refuse("That %s ended with no result, so there is nothing to void. `/moderate void` lists those that stand.", e.noun)
	}
	return nil
}

func askToVoid(tx *store.Tx, req *route.Request, e entry) (ui.Reply, error) {
	if err := checkResult(e); err != nil {
		return ui.Reply{}, err
	}
	warning := "This cannot be undone."
	if e.inHistory {
		warning = "`/history` will show it as voided. " + warning
	}
	consequences := ui.Paragraphs(takenBack(tx, req, e), warning)
	if slices.ContainsFunc(e.seats, store.Seat.IsRated) {
		consequences = ui.Lines(consequences, ui.Small("Later games keep their points. A streak is not recounted, only cut down to the wins or losses that are left."))
	}
	return question(e, "Void this "+e.noun+"?", consequences, ui.Danger("Void it", voidRoute.ID(game.Ref{Game: e.id}))), nil
}

// takenBack says what voiding a result changes. Call it before the change.
func takenBack(tx *store.Tx, req *route.Request, e entry) string {
	cast := e.cast()
	var lines []string
	for i, seat := range e.seats {
		if seat.ID == "" {
			continue
		}
		if seat.IsRated() {
			lines = append(lines, ui.Dotted(cast.Bold(i), cast.Who(i), fmt.Sprintf("rating %+d", seat.Rating.Before-seat.Rating.After), "one game fewer in their record"))
		}
		if slices.ContainsFunc(tx.Trophies(seat.ID, req.Server), func(t store.Trophy) bool { return t.ID == e.id }) {
			lines = append(lines, cast.Bold(i)+" loses the trophy.")
		}
	}
	lines = append(lines, pointsTakenBack(tx, req.Server, e)...)
	switch {
	case e.bout:
		lines = append(lines, "It is an unrated bout, and its tournament's bracket stands.")
	case len(lines) == 0:
		lines = append(lines, "It counts in nobody's record or rating.")
	case e.season != 0 && e.season != tx.Server(req.Server).Season():
		lines = append(lines, fmt.Sprintf("Those are the ratings of season %d, whose trophies stand.", e.season))
	}
	return ui.Lines(lines...)
}

// pointsTakenBack sums up a tournament's, since it may have had over a hundred entrants.
func pointsTakenBack(tx *store.Tx, server string, e entry) []string {
	var lines []string
	if e.pointsSeason != 0 {
		lines = append(lines, fmt.Sprintf("Its entrants lose the points that it gave them in season %d.", e.pointsSeason))
	}
	if latest := tx.Champion(server); latest.Event == e.id && latest.User != "" && tx.Server(server).ChampionRole != "" {
		lines = append(lines, "Nobody holds the champion's role until the next tournament ends.")
	}
	return lines
}

func (f feature) void(req *route.Request, ref game.Ref) (ui.Reply, error) {
	var e entry
	var changes string
	err := f.games.Manage(req, func(m *game.Manager) (err error) {
		e, err = f.find(m.Tx, req, ref.Game)
		if err != nil {
			return err
		}
		if err := checkResult(e); err != nil {
			return err
		}
		changes = takenBack(m.Tx, req, e)
		return m.Void(e.id)
	})
	if err != nil {
		return ui.Reply{}, err
	}
	f.games.Audit(req, "void", "game", e.id.String())
	return req.Browse(ui.Whisper(ui.Lines("I have voided that "+e.noun+".", changes))), nil
}
