package game

import (
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/store"
)

// Manager is what a server's manager can do to games of any kind, within one transaction.
// None of it runs a game's rules, so it works on a game whose rules are broken too.
type Manager struct {
	Tx    *store.Tx
	req   *route.Request
	host  *Host
	stale []delivery.Slot
}

// Manage is a request's one transaction. It has the messages of the games that it changes brought up to date.
// The caller's policy must have checked that the acting user is a manager.
func (h *Host) Manage(req *route.Request, act func(*Manager) error) error {
	m := &Manager{req: req, host: h}
	err := req.Update(func(tx *store.Tx) error {
		m.Tx = tx
		return act(m)
	})
	if err == nil {
		h.courier.Refresh(m.stale)
	}
	return err
}

// Audit logs what a manager has done, once it is committed. The details are slog's pairs, and hold ids alone.
func (h *Host) Audit(req *route.Request, action string, details ...any) {
	h.logger.With("action", action, "manager", req.User.ID, "server", req.Server).Info("a manager acted", details...)
}

// ResultNoun is [Host.Noun] for a result. It names the format of a classic or open battle.
func (h *Host) ResultNoun(r store.Result) string {
	noun := h.Noun(store.Room{Kind: r.Kind})
	if b, ok := r.Battle(); ok {
		return b.Setup.Format().String() + " " + noun
	}
	return noun
}

// End closes a lobby, or stops a running game with no result. The games that are part of it stop too.
func (m *Manager) End(room store.Room) {
	if room.Phase == store.PhaseLobby {
		setByManager(&room, store.PhaseWithdrawn)
	} else {
		setByManager(&room, store.PhaseAborted)
	}
	end(&room, m.req.Now, 0)
	m.put(room)

	for _, seat := range room.Seats {
		if !seat.IsMember() {
			continue
		}
		for _, part := range m.Tx.OpenRooms(seat.ID) {
			if part.Parent == room.ID {
				m.End(part)
			}
		}
	}
}

// Void takes back a result, which must not be voided already.
func (m *Manager) Void(id store.ID) error {
	if !m.Tx.Void(id, m.req.Now) {
		return fmt.Errorf("the store cannot void %s", id)
	}
	if room, found := m.Tx.Room(id); found {
		m.stale = append(m.stale, m.host.everyView(room)...)
	}
	return nil
}

// RemoveFromLobbies takes a user out of this server's lobbies, and ends those that they host or are
// invited to. It counts those, and their running games. Of the running games it stops only one that is part
// of another, such as a tournament's bout. Those whose rules care are woken, and then see the ban.
func (m *Manager) RemoveFromLobbies(user string) (lobbies, running int) {
	for _, room := range m.Tx.OpenRooms(user) {
		seat, seated := seatIn(room, user)
		switch {
		case room.Server != m.req.Server:
		case room.Parent != 0:
			room.Stop(store.StoppedByParent, m.req.Now)
			m.put(room)
		case room.Phase == store.PhaseRunning:
			if seated && room.Seats[seat].Place == 0 && !room.Private {
				running++
			}
			if seated && m.host.kindOf(room).wakes() {
				room.Woken = true
				m.Tx.PutRoom(room, m.req.Now)
			}
		case room.Host.ID == user || room.Invited.ID == user:
			lobbies++
			m.End(room)
		default:
			lobbies++
			room.Abandon(user)
			m.put(room)
		}
	}
	return lobbies, running
}

func (m *Manager) put(room store.Room) {
	m.stale = append(m.stale, m.host.everyView(m.Tx.PutRoom(room, m.req.Now))...)
}

func setByManager(room *store.Room, phase store.Phase) {
	room.Phase = phase
	room.ByManager = phase
}

// closedByManager reports whether a manager ended the room with no result.
func (g *Game[S]) closedByManager() bool {
	return !g.IsOpen() && !g.Started() && g.ByManager == g.Phase
}
