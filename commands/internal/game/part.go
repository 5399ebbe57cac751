package game

import (
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Part describes a game that is to be part of another, such as a battle in a tournament.
type Part struct {
	Parent store.Room
	// Seats have the players and their picks.
	Seats []store.Seat
	// NoCard keeps it out of the channel. Anyone can still look at it by [Kind.Show].
	NoCard bool
}

// StartPart is for the parent's move, whose handler then follows its reply with [Kind.Introduce].
func (k *Kind[S]) StartPart(part Part, terms S, env Env) (store.ID, error) {
	parent := part.Parent
	room := store.Room{Kind: k.Name, Server: parent.Server, Rules: k.Version, Parent: parent.ID, Seats: part.Seats, Messages: parent.Messages.Beside()}
	room.Messages.NoCard = part.NoCard
	g := &Game[S]{Room: room, State: terms, kind: k}
	if err := g.start(env); err != nil {
		return 0, err
	}
	if !part.NoCard {
		g.Announce()
	}
	err := k.save(g, env)
	return g.ID, err
}

// Introduce gives the first message of a part that the request has just begun: its card, which pings the other players,
// or else the acting user's panel. A request from another channel leaves the card to the courier, since they might not see it there.
func (k *Kind[S]) Introduce(req *route.Request, ref Ref) (ui.Reply, error) {
	g, err := k.loadToShow(req, ref.Game, k.find)
	switch {
	case err != nil:
		return ui.Reply{}, err
	case g.Messages.NoCard || req.Channel != g.Messages.Channel:
		return k.NewPanel(req, ref)
	}
	card := k.firstCard(req, g)
	notice := g.startNotice(req.User.ID)
	card.Content, card.Ping = notice.Content, notice.Ping
	card.Role.Announces = true
	return card, nil
}

// Part finds a game that is part of this one. It also borrows that game's way to post, since this
// one's card may have gone unpressed for too long.
func (g *Game[S]) Part(id store.ID, env Env) store.Room {
	part, _ := env.Tx.Room(id)
	g.Messages.Borrow(part.Messages)
	return part
}

// StopPart ends a part with no result, unless it has ended.
func (g *Game[S]) StopPart(id store.ID, env Env) {
	if part := g.Part(id, env); part.IsOpen() {
		part.Stop(store.StoppedByParent, env.Now)
		g.elsewhere = append(g.elsewhere, g.kind.host.everyView(env.Tx.PutRoom(part, env.Now))...)
	}
}
