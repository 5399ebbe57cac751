package game

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/store"
)

// tokenLife is a little under Discord's 15 minutes, which start before the bot hears of an interaction.
const tokenLife = 15*time.Minute - 10*time.Second

// theCard is the viewer of a game's public message.
const theCard = ""

// borrowed is the viewer of a token that has no message in this game, and can only post new ones.
const borrowed = "borrowed"

// slot is the place of one message in a game: the card, or one player's panel.
type slot struct {
	game   store.ID
	viewer string
}

// slotsOf lists a room's messages. The card is among them even if its address is unknown, since one can be posted.
func slotsOf(room store.Room) []slot {
	var slots []slot
	if !room.Private {
		slots = append(slots, slot{game: room.ID, viewer: theCard})
	}
	for _, message := range room.Messages {
		if message.Viewer != theCard && message.Viewer != borrowed {
			slots = append(slots, slot{game: room.ID, viewer: message.Viewer})
		}
	}
	return slots
}

func findMessage(room store.Room, viewer string) (store.Message, bool) {
	index := slices.IndexFunc(room.Messages, func(m store.Message) bool { return m.Viewer == viewer })
	if index < 0 {
		return store.Message{Viewer: viewer}, false
	}
	return room.Messages[index], true
}

func forgetMessage(room *store.Room, viewer string) {
	room.Messages = slices.DeleteFunc(room.Messages, func(m store.Message) bool { return m.Viewer == viewer })
}

func putMessage(room *store.Room, message store.Message) {
	forgetMessage(room, message.Viewer)
	room.Messages = append(room.Messages, message)
}

// swapMessage gives a message a new address, or with nil forgets it. It does nothing if a press has brought a newer one.
func swapMessage(room *store.Room, old store.Message, replacement *store.Message) (swapped bool) {
	if current, _ := findMessage(*room, old.Viewer); current.Token != old.Token {
		return false
	}
	forgetMessage(room, old.Viewer)
	if replacement != nil {
		putMessage(room, *replacement)
	}
	return true
}

// responseTo describes the message that answers a request.
func responseTo(req *route.Request, viewer string) store.Message {
	return store.Message{Viewer: viewer, Channel: req.Channel, Token: req.Token, TokenExpires: req.Now.Add(tokenLife), Original: true}
}

// borrow takes the token of a message that is not one of the game's.
func borrow(source store.Message) store.Message {
	return store.Message{Viewer: borrowed, Channel: source.Channel, Token: source.Token, TokenExpires: source.TokenExpires}
}

// renew notes that the response to a request is now a viewer's message, so that its token can edit it.
func renew(room *store.Room, viewer string, req *route.Request) {
	message := responseTo(req, viewer)
	message.Private = req.OnPrivate()
	if viewer == theCard && req.Message != nil {
		message.ID = req.Message.ID
	}
	putMessage(room, message)
}

// noticeCard learns the card's id from a press on it, where that is not known.
func noticeCard(room *store.Room, req *route.Request) {
	card, _ := findMessage(*room, theCard)
	if card.ID != "" || req.Message == nil || req.OnPrivate() || onNotice(req) {
		return
	}
	card.Channel, card.ID = req.Channel, req.Message.ID
	putMessage(room, card)
}

// onNotice reports whether a press came from a ping or an announcement. Of a game's public messages only the card has an embed.
func onNotice(req *route.Request) bool {
	return req.Message != nil && !req.OnPrivate() && len(req.Message.Embeds) == 0 && req.Message.Content != ""
}

// forgetOldMessages drops the tokens that have expired. Only the card of a game that may still change is kept without one.
func forgetOldMessages(room *store.Room, now time.Time) {
	var kept []store.Message
	for _, message := range room.Messages {
		if !hasToken(message, now) {
			message.Token, message.TokenExpires = "", time.Time{}
		}
		mayChange := room.Ended.IsZero() || now.Before(room.Ended.Add(tokenLife))
		if message.Token != "" || message.Viewer == theCard && mayChange {
			kept = append(kept, message)
		}
	}
	room.Messages = kept
}

func hasToken(message store.Message, now time.Time) bool {
	return message.Token != "" && now.Before(message.TokenExpires)
}

// freshest finds the message whose token has longest to live.
func freshest(room store.Room, now time.Time) (store.Message, bool) {
	var best store.Message
	for _, message := range room.Messages {
		if message.TokenExpires.After(best.TokenExpires) {
			best = message
		}
	}
	return best, hasToken(best, now)
}
