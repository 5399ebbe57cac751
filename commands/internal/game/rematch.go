package game

import (
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// rematch challenges the other player, so that they can say no.
func (k *Kind[S]) rematch(req *route.Request, ref Ref) (ui.Reply, error) {
	g, err := k.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	seat, err := g.seatFor(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if g.Phase != store.PhaseFinished {
		return ui.Reply{}, route.Refuse("That %s is not over. Finish it first.", k.Noun).With(g.showButton())
	}
	opponent := g.Seats[1-seat]
	if opponent.ID == "" {
		return ui.Reply{}, k.startAnother("That member has erased their data.")
	}
	if err := req.View(func(tx *store.Tx) error { return g.checkNotAsked(tx, req, opponent.Person) }); err != nil {
		return ui.Reply{}, err
	}
	terms, pick := k.Rules.Rematch(g, seat)
	return k.Challenge(req, Challenge[S]{Opponent: opponent.Person, Terms: terms, Pick: pick, Anyone: k.New})
}

// checkNotAsked keeps two players who both press Rematch from leaving two challenges in the channel.
func (g *Game[S]) checkNotAsked(tx *store.Tx, req *route.Request, opponent store.Person) error {
	for _, room := range tx.OpenRooms(req.User.ID) {
		waiting := room.Phase == store.PhaseLobby && req.Now.Before(room.Due)
		likeThis := room.Kind == g.Kind && room.Server == g.Server && room.ID > g.ID
		if waiting && likeThis && room.Host.ID == opponent.ID && room.Invited.ID == req.User.ID {
			asked := &Game[S]{Room: room, kind: g.kind}
			return route.Refuse("%s has already challenged you again. Press **Accept** to play.", ui.BoldName(opponent)).With(asked.acceptButton())
		}
	}
	return nil
}
