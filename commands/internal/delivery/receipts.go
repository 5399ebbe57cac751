package delivery

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const (
	// tokenLife is a little under Discord's 15 minutes, which start before the bot hears of an interaction.
	tokenLife = 15*time.Minute - 10*time.Second
	// renewAfter is how old a message's token must be before the next is worth a write.
	renewAfter = 2 * time.Minute
)

// Origin gives a new room the channel in which a request began it. It has no address yet.
func Origin(req *route.Request) store.Messages {
	return store.Messages{Channel: req.Channel, BotCanPost: req.BotCanPost}
}

// sent is a message of a reply, with what became of it.
type sent struct {
	ui.Reply
	ui.Receipt
}

// finish learns what it can from the receipts, and has whatever the reply did not show edited.
func (r *Response) finish(reply ui.Reply, receipts []ui.Receipt) {
	c := r.courier
	if r.held {
		defer c.outbox.release(r.slot)
	}
	if r.room.ID == 0 {
		return // The request was refused before it could see the game.
	}
	var messages []sent
	for i, message := range append([]ui.Reply{reply}, reply.FollowUps...) {
		messages = append(messages, sent{message, r.checked(message, receipts[i])})
	}

	room := r.room
	if r.learn(&room, messages) {
		var err error
		room, err = c.change(room.ID, func(current *store.Room) { r.learn(current, messages) })
		if err != nil {
			c.logger.Error("could not store a message's address", "game", r.room.ID.String(), "error", err)
		}
	}
	c.Refresh(r.stillStale(room, messages))
}

// checked takes a game's message for lost unless its receipt names it. A new message cannot be the one that was pressed.
func (r *Response) checked(message ui.Reply, receipt ui.Receipt) ui.Receipt {
	mistaken := message.Kind == ui.KindMessage && r.req.Message != nil && receipt.Message == r.req.Message.ID
	if message.Role.Part != 0 && (receipt.Message == "" || mistaken) {
		return ui.Receipt{}
	}
	return receipt
}

// stillStale lists the messages that the reply has left out of date.
func (r *Response) stillStale(room store.Room, messages []sent) (stale []Slot) {
	card := Slot{r.slot.Game, Public}
	shown, lost := false, !messages[0].Sent
	for _, m := range messages {
		if m.Role.Game != r.slot.Game || m.Role.Part == 0 {
			continue
		}
		s := card
		if m.Role.Part == ui.PartPanel {
			s.Viewer = r.req.User.ID
		}
		lost = lost || !m.Sent
		if m.Sent && r.held && s == r.slot {
			shown = true
		} else {
			stale = append(stale, s) // It was lost, or the game may have moved on while it was sent.
		}
	}
	if r.outdated && !shown {
		stale = append(stale, r.slot)
	}
	now := r.courier.services.Now()
	r.courier.troubles.noteResponse(r.slot.Game, !lost, now)
	if room.Unannounced != 0 || isUnseen(r.room) { // This response gives it a way out, and the players' time starts then.
		r.courier.troubles.note(r.slot.Game, now)
	}
	// After a loss the card's edit shows whether edits are failing too.
	if (lost || hasUnposted(room)) && !r.room.Private {
		stale = append(stale, card)
	}
	return slices.Compact(stale)
}

// learn notes what Discord has confirmed, and reports whether that is worth storing.
func (r *Response) learn(room *store.Room, messages []sent) (news bool) {
	req, known := r.req, &room.Messages
	if r.onCard || known.Channel == "" {
		known.Channel = req.Channel
	}
	if req.Channel == known.Channel && known.BotCanPost != req.BotCanPost {
		known.BotCanPost = req.BotCanPost
		news = true
	}
	if r.onCard && known.Card == (store.CardAddress{}) {
		known.Card.ID = req.Message.ID
		news = true
	}
	for _, m := range messages {
		if m.Sent && m.Role.Game == room.ID {
			news = r.learnAddress(room, m) || news
		}
	}
	// The token of any other answer can still post, which a room may soon need.
	answer := messages[0]
	canPost := answer.Sent && answer.Kind != ui.KindForm && answer.Kind != ui.KindChoices && req.Channel == known.Channel
	if canPost && (room.IsOpen() || hasUnposted(*room)) && !room.Private && r.isAging(known.Freshest()) {
		known.Spare = r.token(false)
		news = true
	}
	return news
}

func (r *Response) learnAddress(room *store.Room, m sent) (news bool) {
	known := &room.Messages
	if m.Role.Announces && room.Unannounced != 0 {
		markAnnounced(room, r.room.Unannounced)
		news = true
	}
	token := r.token(m.Original)
	switch {
	case m.Role.Part == ui.PartCard && !m.Receipt.Private:
		if m.Message != known.Card.ID || known.CardOwed || room.IsOpen() && r.isAging(known.Card.Token) {
			known.Card = store.CardAddress{ID: m.Message, Token: token}
			known.CardOwed = false
			return true
		}
	case m.Role.Part == ui.PartPanel && m.Receipt.Private && slices.Contains(room.Members(), r.req.User.ID):
		old, _ := known.Panel(r.req.User.ID)
		if m.Message != old.ID || room.IsOpen() && r.isAging(old.Token) {
			known.SetPanel(store.PanelAddress{Viewer: r.req.User.ID, Channel: r.req.Channel, ID: m.Message, Token: token})
			return true
		}
	}
	return news
}

func (r *Response) token(original bool) store.Token {
	return store.Token{Secret: r.req.Token, Expires: r.req.Now.Add(tokenLife), Original: original}
}

func (r *Response) isAging(token store.Token) bool {
	return !token.LastsUntil(r.req.Now.Add(tokenLife - renewAfter))
}
