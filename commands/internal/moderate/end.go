package moderate

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// endRef has the phase that the manager was shown, so that a yes to closing a lobby stops no game that has begun since.
type endRef struct {
	Game  store.ID
	Phase store.Phase
}

var (
	askToEndRoute = route.New[game.Ref]("moderate/open/{game}")
	endRoute      = route.New[endRef]("moderate/end/{game}/{phase}")
)

func (f feature) openGames() picker {
	return picker{
		feature: f, name: "end", noun: "open games", menuRoute: askToEndRoute,
		option: route.String("game", "Choose one, or type a player's name. Leave it out for a list", ui.MaxChoiceText).Suggested(),
		index:  (*store.Tx).ServerRooms, listed: entry.isOpen, ask: askToEnd,
	}
}

func checkOpen(e entry) error {
	switch {
	case e.isResult():
		return route.Refuse("That %s is over. You can void its result instead.", e.noun).With(ui.Button("Void it…", askToVoidRoute.ID(game.Ref{Game: e.id})))
	case !e.isOpen():
		return route.Refuse("That %s has ended already. `/moderate end` lists those that are open.", e.noun)
	}
	return nil
}

func askToEnd(_ *store.Tx, _ *route.Request, e entry) (ui.Reply, error) {
	if err := checkOpen(e); err != nil {
		return ui.Reply{}, err
	}
	consequences := "It stops at once, and counts for nobody."
	switch {
	case e.phase == store.PhaseLobby:
		consequences = "It has not begun, and nobody will be able to join it."
	case e.bout:
		consequences = "It is a bout of a tournament, so the pair will play again."
	}
	consequences += " Its card will say that a manager did this."
	return question(e, "End this "+e.noun+"?", consequences, ui.Danger("End it", endRoute.ID(endRef{e.id, e.phase}))), nil
}

func (f feature) end(req *route.Request, ref endRef) (ui.Reply, error) {
	var e entry
	err := f.games.Manage(req, func(m *game.Manager) (err error) {
		e, err = f.find(m.Tx, req, ref.Game)
		if err != nil {
			return err
		}
		if err := checkOpen(e); err != nil {
			return err
		}
		if e.phase != ref.Phase {
			again := ui.Button("End it anyway…", askToEndRoute.ID(game.Ref{Game: e.id}))
			return route.Refuse("That %s has begun since I asked, so I have left it.", e.noun).With(again)
		}
		room, _ := m.Tx.Room(e.id)
		m.End(room)
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	f.games.Audit(req, "end", "game", e.id.String())
	return req.Browse(ui.Whisper("I have ended that " + e.noun + ". It counts for nobody.")), nil
}
