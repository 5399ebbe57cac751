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
	g.Messages = parent.Messages.ForPart()
	if err := g.start(env); err != nil {
		return nil, err
	}
	g.Announce()
	return g, k.save(g, env)
}

// WithCard follows a reply with the card of a part that has just begun, which pings the other players.
func (k *Kind[S]) WithCard(req *route.Request, reply ui.Reply, g *Game[S]) ui.Reply {
	card := k.firstCard(req, g)
	notice := g.startNotice(req.User.ID)
	card.Content, card.Ping = notice.Content, notice.Ping
	card.Role.Announces = true
	reply.FollowUps = append(reply.FollowUps, card)
	return reply
}

// Part finds a game that is part of this one. It also borrows that game's way to post, since this
// one's card may have gone unpressed for too long.
func (g *Game[S]) Part(id store.ID, env Env) store.Room {
	part, _ := env.Tx.Room(id)
	g.Messages.Borrow(part.Messages)
	return part
}
