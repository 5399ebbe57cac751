package game

import (
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// StartPart begins a game that is part of another, such as a bout of a tournament. It is for the
// parent's move, whose handler then passes its reply to [Kind.WithCard].
func (k *Kind[S]) StartPart(parent store.Room, players []store.Person, terms S, env Env) (*Game[S], error) {
	g := &Game[S]{Room: store.Room{Kind: k.Name, Server: parent.Server, Rules: k.Version, Parent: parent.ID}, State: terms, kind: k}
	for _, player := range players {
		g.Seats = append(g.Seats, store.Seat{Person: player})
	}
	if source, found := freshest(parent, env.Now); found {
		putMessage(&g.Room, borrow(source)) // If its card is lost on the way, this posts another.
	}
	if err := g.start(env); err != nil {
		return nil, err
	}
	return g, k.save(g, env)
}

// WithCard follows a reply with the card of a game that has just begun, which pings the other players.
func (k *Kind[S]) WithCard(req *route.Request, reply ui.Reply, g *Game[S]) (ui.Reply, error) {
	card, err := route.Read(req, func(tx *store.Tx) (ui.Reply, error) { return g.card(tx), nil })
	if err != nil {
		return ui.Reply{}, err
	}
	for _, notice := range g.startNotice(req.User.ID) {
		card.Content, card.Ping = notice.Content, notice.Ping
	}
	reply.FollowUps = append(reply.FollowUps, card)
	k.host.hold(req, slot{game: g.ID, viewer: theCard}).storeAddress(req, g.Room, len(reply.FollowUps))
	return reply, nil
}

// Part finds a game that is part of this one. It also borrows that game's freshest token, since
// this one's card may have gone unpressed for longer than its own token lasts.
func (g *Game[S]) Part(id store.ID, env Env) store.Room {
	part, _ := env.Tx.Room(id)
	own, _ := freshest(g.Room, env.Now)
	if source, found := freshest(part, env.Now); found && source.TokenExpires.After(own.TokenExpires) {
		putMessage(&g.Room, borrow(source))
	}
	return part
}
