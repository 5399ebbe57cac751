package game

import (
	"sync"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/internal/envelope"
	"github.com/pokebot/pokebot/store"
)

// maxHoldWait is how much of Discord's three seconds a press may spend waiting for its message.
const maxHoldWait = time.Second

// hold is a request's claim on the message that its response will show.
type hold struct {
	host *Host
	slot slot
	// held says that the response may draw the message. Otherwise an edit is under way, and the next one must.
	held bool
	// release may be called more than once. It is called anyway once the transport has sent all that it will.
	release func()
	// onSent is told what became of the reply, just before that.
	onSent func([]envelope.Receipt)
}

// hold waits briefly for a message to be free. With no messenger there are no edits to wait for.
func (h *Host) hold(req *route.Request, s slot) *hold {
	claim := &hold{host: h, slot: s, held: true, release: func() {}, onSent: func([]envelope.Receipt) {}}
	box := h.outbox.Load()
	watch := envelope.FromContext(req.Context).Watch
	if box == nil || watch == nil {
		return claim
	}
	claim.held = box.acquire(s, maxHoldWait)
	if claim.held {
		claim.release = sync.OnceFunc(func() { box.release(s) })
	}
	watch(func(receipts []envelope.Receipt) {
		defer claim.release()
		claim.onSent(receipts)
	})
	return claim
}

// storeAddress has the message's address stored once it has been sent. Its position is 0 if it is the
// reply itself, and 1 if it is the first follow-up.
func (c *hold) storeAddress(req *route.Request, room store.Room, position int) {
	c.onSent = func(receipts []envelope.Receipt) {
		expected, tracked := findMessage(room, c.slot.viewer)
		if position >= len(receipts) || !receipts[position].Sent {
			if tracked {
				c.host.refresh([]slot{c.slot})
			}
			return
		}
		receipt := receipts[position]
		isNewCard := !tracked && c.slot.viewer == theCard && room.IsOpen()
		if !isNewCard && (!tracked || receipt.Original) {
			return
		}
		actual := responseTo(req, c.slot.viewer)
		actual.ID, actual.Original = receipt.Message, receipt.Original
		if err := c.host.replaceMessage(room.ID, expected, &actual); err != nil {
			c.host.logger.Error("could not store a message's address", "game", room.ID.String(), "error", err)
		}
	}
}

// storeNewPanel has the address of a reply that is a new private message stored, once Discord has taken it.
func (c *hold) storeNewPanel(req *route.Request, room store.Room) {
	c.onSent = func(receipts []envelope.Receipt) {
		if len(receipts) == 0 || !receipts[0].Sent {
			return
		}
		panel := responseTo(req, c.slot.viewer)
		panel.ID, panel.Original, panel.Private = receipts[0].Message, receipts[0].Original, true
		err := c.host.services.Store.Update(func(tx *store.Tx) error {
			current, found := tx.Room(room.ID)
			if _, seated := seatIn(current, panel.Viewer); !found || !seated {
				return nil
			}
			putMessage(&current, panel)
			tx.PutRoom(current, req.Now)
			if current.Step != room.Step { // The game moved on while the panel had no address.
				c.host.refresh([]slot{c.slot})
			}
			return nil
		})
		if err != nil {
			c.host.logger.Error("could not store a message's address", "game", room.ID.String(), "error", err)
		}
	}
}

// renewWhenSent is for a press that did not get its message. Its token is of no use until Discord has
// the response, so an edit that is under way must not find it before then.
func (c *hold) renewWhenSent(req *route.Request, room store.Room) {
	c.onSent = func(receipts []envelope.Receipt) {
		if len(receipts) == 0 || !receipts[0].Sent || !receipts[0].Original {
			return
		}
		old, _ := findMessage(room, c.slot.viewer)
		renew(&room, c.slot.viewer, req)
		renewed, _ := findMessage(room, c.slot.viewer)
		if err := c.host.replaceMessage(room.ID, old, &renewed); err != nil {
			c.host.logger.Error("could not store a message's address", "game", room.ID.String(), "error", err)
		}
		c.host.refresh([]slot{c.slot})
	}
}

// borrowWhenSent keeps the token of a press on a ping. It can edit none of the game's messages, but it can post the next.
func (c *hold) borrowWhenSent(req *route.Request, room store.Room) {
	c.onSent = func(receipts []envelope.Receipt) {
		if len(receipts) == 0 || !receipts[0].Sent {
			return
		}
		old, _ := findMessage(room, borrowed)
		lent := borrow(responseTo(req, req.User.ID))
		if err := c.host.replaceMessage(room.ID, old, &lent); err != nil {
			c.host.logger.Error("could not store a message's address", "game", room.ID.String(), "error", err)
		}
		if room.Unannounced != 0 {
			c.host.refresh([]slot{{game: room.ID, viewer: theCard}})
		}
	}
}

// replaceMessage is swapMessage in a transaction of its own.
func (h *Host) replaceMessage(game store.ID, old store.Message, replacement *store.Message) error {
	return h.services.Store.Update(func(tx *store.Tx) error {
		if room, found := tx.Room(game); found && swapMessage(&room, old, replacement) {
			tx.PutRoom(room, h.services.Now())
		}
		return nil
	})
}
