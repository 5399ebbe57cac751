package game

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxResumeButtons fills one row.
const maxResumeButtons = 5

// playing lists the running games in which a user has a seat and no place yet, in any server, the oldest first.
func playing(tx *store.Tx, user string) []store.Room {
	var rooms []store.Room
	for _, room := range tx.OpenRooms(user) {
		if seat, seated := seatIn(room, user); seated && room.Phase == store.PhaseRunning && room.Seats[seat].Place == 0 {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// ownRooms is playing, for this kind of game alone.
func (k *Kind[S]) ownRooms(tx *store.Tx, user string) []store.Room {
	var rooms []store.Room
	for _, room := range playing(tx, user) {
		if room.Kind == k.Name {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// Playing lists the games of this kind that the acting user is playing in this server, the oldest first.
func (k *Kind[S]) Playing(req *route.Request) ([]*Game[S], error) {
	return route.Read(req, func(tx *store.Tx) ([]*Game[S], error) {
		var games []*Game[S]
		for _, room := range k.ownRooms(tx, req.User.ID) {
			g, err := k.decode(room)
			if err != nil {
				return nil, err
			}
			if g.Server == req.Server && !g.outdated() {
				games = append(games, g)
			}
		}
		return games, nil
	})
}

// checkMayPlay refuses a player who is banned, or at their limit. Policy has turned away most who are banned,
// but only the transaction that gives the seat can be sure.
func (k *Kind[S]) checkMayPlay(tx *store.Tx, req *route.Request) error {
	if tx.Banned(req.User.ID, req.Server) {
		return route.ErrBanned
	}
	return k.checkGameLimit(tx, req, req.User)
}

// checkGameLimit refuses if a player is in as many of these games as anyone may be.
func (k *Kind[S]) checkGameLimit(tx *store.Tx, req *route.Request, player store.Person) error {
	if k.MaxRunning == 0 {
		return nil
	}
	rooms := k.ownRooms(tx, player.ID)
	switch {
	case len(rooms) < k.MaxRunning:
		return nil
	case player.ID != req.User.ID:
		return route.Refuse("%s is playing %d %ss, which is the limit. Try again when one is over.", ui.BoldName(player), len(rooms), k.Noun)
	}
	buttons := k.host.resumeButtons(req, rooms)
	where := ""
	if elsewhere := len(rooms) - len(buttons); elsewhere > 0 {
		where = fmt.Sprintf(" Other servers have %d of them, and `/profile` there leads to each.", elsewhere)
	}
	return route.Refuse("You are playing %d %ss, which is the limit. Finish or forfeit one first.%s", len(rooms), k.Noun, where).With(buttons...)
}

// ResumeButtons lead back to the games that the acting user is playing in this server.
func (h *Host) ResumeButtons(tx *store.Tx, req *route.Request) []discordgo.MessageComponent {
	return h.resumeButtons(req, playing(tx, req.User.ID))
}

func (h *Host) resumeButtons(req *route.Request, rooms []store.Room) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	times := map[string]int{}
	for _, room := range rooms {
		if room.Server != req.Server || len(buttons) == maxResumeButtons {
			continue
		}
		kind := h.kindOf(room)
		label := "Resume " + kind.noun()
		if own, _ := seatIn(room, req.User.ID); len(room.Seats) == 2 {
			label += " with " + ui.NewCast(room.Players()...).Label(1-own)
		}
		if times[label]++; times[label] > 1 {
			label += fmt.Sprintf(" (%d)", times[label])
		}
		buttons = append(buttons, ui.Primary(label, kind.resumeID(room.ID)))
	}
	return buttons
}

func (k *Kind[S]) resumeID(id store.ID) ui.ID {
	if k.Views.Panel == nil {
		return k.routes[actionShow].ID(Ref{id})
	}
	return k.routes[actionResume].ID(Ref{id})
}
