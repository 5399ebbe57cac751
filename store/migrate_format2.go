package store

import "time"

// format2Room has what format 2 kept of a room's messages.
type format2Room struct {
	Messages []struct {
		Viewer       string    `json:"viewer"`
		Channel      string    `json:"channel"`
		ID           string    `json:"id"`
		Token        string    `json:"token"`
		TokenExpires time.Time `json:"token_expires"`
		Original     bool      `json:"original"`
	} `json:"messages"`
	NewCards int `json:"new_cards"`
}

// migrateMessages keeps the address of each card. Format 2 assumed the addresses of panels, and one may lead
// to the card, so those are dropped. A player's next press gives theirs again.
func migrateMessages(tx *Tx) {
	// Every room with a message has a deadline, so the finished games need not be read.
	for _, entry := range tx.keys(deadlines, nil) {
		k := entry.id().key()
		old, _ := table[format2Room](rooms).get(tx, k)
		if len(old.Messages) == 0 {
			continue
		}
		room, _ := rooms.get(tx, k)
		// Format 2 did not note the bot's permissions. The next press does.
		room.Messages = Messages{BotCanPost: true, NewCards: old.NewCards}
		for _, m := range old.Messages {
			if m.Viewer == "" {
				room.Messages.Channel = m.Channel
				room.Messages.Card = CardAddress{ID: m.ID, Token: Token{Secret: m.Token, Expires: m.TokenExpires, Original: m.Original}}
			}
		}
		if !room.IsOpen() {
			room.Messages.RedrawUntil = room.Ended.Add(redrawWindow)
		}
		tx.remove(deadlines, entry)
		rooms.put(tx, k, room)
		tx.reindex(nil, room.indexEntries())
	}
}

// keepOnlyCardIDs is for a restored file that stays in format 2, whose pokebot would not know when tokens fall due.
func keepOnlyCardIDs(tx *Tx, now time.Time) {
	for _, id := range tx.activeRooms() {
		room, _ := tx.Room(id)
		room.Messages.DropTokens(func(Token) bool { return true })
		room.Messages.RedrawUntil = time.Time{}
		tx.PutRoom(room, now)
	}
}

// redrawRestoredCards has the games that such a restore stopped say so.
func redrawRestoredCards(tx *Tx) {
	for _, entry := range tx.keys(expiries, nil) {
		if room, _ := tx.Room(entry.id()); room.Cause == StoppedByRestore {
			room.Messages.RedrawAtNextStart(room.Ended)
			tx.PutRoom(room, room.Ended)
		}
	}
}
