package game

import (
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// rematch challenges the other player, or opens sign-ups, so that they can say no.
func (k *Kind[S]) rematch(req *route.Request, ref Ref) (ui.Reply, error) {
	g, err := k.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	seat, err := g.seatFor(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if !g.IsOpen() && !g.Started() {
		return ui.Reply{}, k.startAnother("That %s ended with no result.", k.Noun)
	}
	if g.IsOpen() {
		return ui.Reply{}, route.Refuse("That %s is not over. Finish it first.", k.Noun).With(g.showButton())
	}
	if k.Lobby.isSignUps() {
		return k.reopen(req, g, seat)
	}
	opponent := g.Seats[1-seat]
	if opponent.ID == "" {
		return ui.Reply{}, k.startAnother("That member has erased their data.")
	}
	terms, pick := k.Rules.Rematch(g, seat)
	check := func(tx *store.Tx) error { return g.checkNotAsked(tx, req, opponent.Person) }
	c := Challenge[S]{Opponent: opponent.Person, Terms: terms, Pick: pick, Anyone: k.New, check: check}
	if k.Lobby.Again != nil {
		return k.Lobby.Again(req, g, seat, c)
	}
	return k.Challenge(req, c)
}

// checkNotAsked leaves one challenge in the channel, however often the two players press Rematch.
func (g *Game[S]) checkNotAsked(tx *store.Tx, req *route.Request, opponent store.Person) error {
	for _, room := range tx.OpenRooms(req.User.ID) {
		asked := &Game[S]{Room: room, kind: g.kind}
		switch {
		case !g.isFollowedBy(room, req):
		case room.Host.ID == opponent.ID && room.Invited.ID == req.User.ID:
			return route.Refuse("%s has already challenged you again. Press **Accept** to play.", ui.BoldName(opponent)).With(asked.acceptButton())
		case room.Host.ID == req.User.ID && room.Invited.ID == opponent.ID:
			return route.Refuse("You have already challenged %s again. Wait for their answer, or press **Withdraw**.", ui.BoldName(opponent)).With(asked.withdrawButton())
		}
	}
	return nil
}

// reopen leads to the sign-ups that one of the players has opened since, if there are any, so that the group stays together.
func (k *Kind[S]) reopen(req *route.Request, g *Game[S], seat int) (ui.Reply, error) {
	err := req.View(func(tx *store.Tx) error {
		for _, other := range g.MemberSeats() {
			for _, room := range tx.OpenRooms(g.Seats[other].ID) {
				if _, hostPlayed := g.SeatOf(room.Host.ID); hostPlayed && g.isFollowedBy(room, req) {
					next := &Game[S]{Room: room, kind: k}
					return route.Refuse("%s has already opened another %s. Press **Join** to take part.", ui.BoldName(room.Host), k.Noun).With(next.joinButton())
				}
			}
		}
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	terms, _ := k.Rules.Rematch(g, seat)
	return k.OpenSignUps(req, terms)
}

// isFollowedBy reports whether a room is a later lobby of the same kind and server, and still waits.
func (g *Game[S]) isFollowedBy(room store.Room, req *route.Request) bool {
	waiting := room.Phase == store.PhaseLobby && req.Now.Before(room.Due)
	return waiting && room.Kind == g.Kind && room.Server == g.Server && room.ID > g.ID
}
