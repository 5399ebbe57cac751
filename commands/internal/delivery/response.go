package delivery

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxHoldWait is how much of Discord's three seconds a press may spend waiting for its message.
const maxHoldWait = time.Second

// Response is one request's answer about one game. It holds the message that the answer will show until
// Discord has it, so that no edit can overtake the answer, nor the answer an edit. It then reads the receipts.
type Response struct {
	courier *Courier
	req     *route.Request
	slot    Slot
	// held is false if an edit of the message is still under way. The next edit must then show the change.
	held bool
	// outdated says that the message is out of date, unless the answer shows it.
	outdated bool
	// onCard says that the request came from a control on the game's card.
	onCard bool
	// room is the game as the request left it.
	room store.Room
}

// Respond prepares to answer a press with the message that was pressed: the card, or a private one.
// A press on any other public message, such as a ping, is answered in private.
func (c *Courier) Respond(req *route.Request, game store.ID) *Response {
	if c.isOnCard(req, game) {
		return c.respond(req, Slot{game, Public}, true)
	}
	return c.respond(req, Slot{game, req.User.ID}, false)
}

// RespondWithPanel prepares to answer with the acting user's panel, whatever they pressed.
func (c *Courier) RespondWithPanel(req *route.Request, game store.ID) *Response {
	return c.respond(req, Slot{game, req.User.ID}, c.isOnCard(req, game))
}

// RespondAside prepares to answer a press on a message that is not the game's own, though it may look like a card.
func (c *Courier) RespondAside(req *route.Request, game store.ID) *Response {
	return c.respond(req, Slot{game, req.User.ID}, false)
}

// RespondWithNewCard prepares to post the first card of a room.
func (c *Courier) RespondWithNewCard(req *route.Request, room store.Room) *Response {
	r := c.respond(req, Slot{room.ID, Public}, false)
	r.room = room
	return r
}

// RespondWithNewPanel prepares to send the first panel of a room that has no card.
func (c *Courier) RespondWithNewPanel(req *route.Request, room store.Room) *Response {
	r := c.respond(req, Slot{room.ID, req.User.ID}, false)
	r.room = room
	return r
}

func (c *Courier) respond(req *route.Request, s Slot, onCard bool) *Response {
	r := &Response{courier: c, req: req, slot: s, onCard: onCard, held: c.outbox.hold(s, maxHoldWait)}
	r.awaitReceipts()
	return r
}

func (r *Response) awaitReceipts() {
	done := r.courier.outbox.expectReceipts()
	r.req.AfterReply(func(reply ui.Reply, receipts []ui.Receipt) {
		defer done()
		r.finish(reply, receipts)
	})
}

// isOnCard goes by the embed, which of a game's public messages only the card has, unless that has been removed.
func (c *Courier) isOnCard(req *route.Request, game store.ID) bool {
	pressed := req.Message
	switch {
	case pressed == nil || req.OnPrivate():
		return false
	case len(pressed.Embeds) > 0 || pressed.Content == "" || pressed.Flags&discordgo.MessageFlagsSuppressEmbeds != 0:
		return true
	}
	id, _ := route.Read(req, func(tx *store.Tx) (string, error) {
		room, _ := tx.Room(game)
		return room.Messages.Card.ID, nil
	})
	return id == pressed.ID
}

// OnCard reports whether the request came from a control on the game's card.
func (r *Response) OnCard() bool { return r.onCard }

// Refresh takes the room as the request has left it, and the messages that are now out of date.
// The one that is held is left to the answer.
func (r *Response) Refresh(room store.Room, stale []Slot) {
	r.room = room
	if r.held && slices.Contains(stale, r.slot) {
		r.outdated = true
		stale = slices.DeleteFunc(slices.Clone(stale), func(s Slot) bool { return s == r.slot })
	}
	r.courier.Refresh(stale)
}

// Card answers with the game's card: in place if it was pressed, and otherwise as a new message.
func (r *Response) Card(subject Subject) ui.Reply {
	switch {
	case !r.onCard:
		return r.as(ui.PartCard, subject.Card())
	case r.held:
		return r.as(ui.PartCard, subject.Card().InPlace())
	default:
		return r.as(ui.PartCard, ui.Reply{Kind: ui.KindAck})
	}
}

// Panel answers with a view of the acting user's panel: in place if they pressed a private message, and
// otherwise as a new private one. That message is from then on the one kept up to date.
func (r *Response) Panel(view ui.Reply) ui.Reply {
	if r.req.OnPrivate() && !r.held {
		return r.as(ui.PartPanel, ui.Reply{Kind: ui.KindAck})
	}
	return r.as(ui.PartPanel, r.req.Browse(view))
}

// NewPanel answers with a view of the acting user's panel in a new private message, whatever they pressed.
func (r *Response) NewPanel(view ui.Reply) ui.Reply { return r.as(ui.PartPanel, view.AsPrivate()) }

// WithRenewedPanel follows a reply with a new panel, if the acting user's can be edited only a little longer.
func (r *Response) WithRenewedPanel(reply ui.Reply, subject Subject) ui.Reply {
	const renewWithin = 6 * time.Minute
	old, opened := r.room.Messages.Panel(r.req.User.ID)
	if !opened || r.req.OnPrivate() || old.Token.LastsUntil(r.req.Now.Add(renewWithin)) {
		return reply
	}
	reply.FollowUps = append(reply.FollowUps, r.NewPanel(subject.Panel(r.req.User.ID)))
	return reply
}

// WithAnnouncement follows a reply with the room's announcement. If that is lost, or the card is not
// this response's to hold, the courier posts it with the card's next edit.
func (r *Response) WithAnnouncement(reply, announcement ui.Reply) ui.Reply {
	if r.held && r.slot.Viewer == Public {
		announcement.Role = ui.Role{Game: r.slot.Game, Announces: true}
		reply.FollowUps = append(reply.FollowUps, announcement)
	}
	return reply
}

func (r *Response) as(part ui.Part, reply ui.Reply) ui.Reply {
	reply.Role = ui.Role{Game: r.slot.Game, Part: part}
	return reply
}

// OfferToken lets a request that only reads a room give a way out to what the room has yet to post.
func (c *Courier) OfferToken(req *route.Request, room store.Room) {
	if hasUnposted(room) {
		r := &Response{courier: c, req: req, slot: Slot{room.ID, req.User.ID}, room: room}
		r.awaitReceipts()
	}
}

// hasUnposted reports whether a room has something to post.
func hasUnposted(room store.Room) bool { return room.Messages.CardOwed || room.Unannounced != 0 }
