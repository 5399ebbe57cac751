package game

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/store"
)

// Host runs every game. Register them all before the first request; after that it is safe for concurrent use.
type Host struct {
	services *route.Services
	logger   *slog.Logger

	kinds         map[string]anyKind
	ladders       []Ladder
	switches      []route.Switch
	beforeErasure []func(*store.Tx, *route.Request)

	courier *delivery.Courier
	clock
}

// anyKind is a [Kind], whatever its state.
type anyKind interface {
	// settle acts on a room's deadline, resume takes it up after a start, and leave takes a user out of it. Each stores the room.
	settle(room store.Room, env Env) (followUp, error)
	resume(room store.Room, env Env) (followUp, error)
	leave(room store.Room, user string, env Env) (stale []delivery.Slot, err error)
	thinkAndRefresh(ctx context.Context, room store.Room)
	subject(tx *store.Tx, room store.Room) (delivery.Subject, error)
	export(room store.Room, user string) (any, error)
	noun() string
	hasPanels() bool
	wakes() bool
	resumeID(id store.ID) ui.ID
}

// NewHost makes a host with no games.
func NewHost(services *route.Services, logger *slog.Logger) *Host {
	h := &Host{services: services, logger: logger, kinds: map[string]anyKind{}}
	h.courier = delivery.NewCourier(services, logger, h.Subject)
	return h
}

// Register adds a game. The feature then lists [Kind.Routes] among its own.
func Register[S any](h *Host, definition Definition[S]) *Kind[S] {
	k := &Kind[S]{Definition: definition, host: h, routes: newRoutes(definition.Name)}
	h.kinds[k.Name] = k
	h.ladders = append(h.ladders, k.Ladders...)
	if k.Switch.Name != "" && !slices.Contains(h.switches, k.Switch) {
		h.switches = append(h.switches, k.Switch)
	}
	return k
}

// Registered finds a game that [Register] has added.
func Registered[S any](h *Host, name string) *Kind[S] { return h.kinds[name].(*Kind[S]) }

// Artist draws the pictures of a game's views.
func (h *Host) Artist() *picture.Artist { return h.services.Artist }

// Now is the time by the bot's clock.
func (h *Host) Now() time.Time { return h.services.Now() }

// Workload is the upkeep of games' messages, to which pictures give way.
func (h *Host) Workload() picture.Workload { return h.courier }

// Ladders lists every game's rankings, in the order of registration.
func (h *Host) Ladders() []Ladder { return h.ladders }

// Switches lists the settings that turn games off.
func (h *Host) Switches() []route.Switch { return h.switches }

// Noun says what a room's game is called.
func (h *Host) Noun(room store.Room) string { return h.kindOf(room).noun() }

// Subject reads what a room's views need. Draw them once the transaction is over.
func (h *Host) Subject(tx *store.Tx, room store.Room) (delivery.Subject, error) {
	return h.kindOf(room).subject(tx, room)
}

// Export gives what a user's export may hold of a room's state.
func (h *Host) Export(room store.Room, user string) (any, error) {
	return h.kindOf(room).export(room, user)
}

// BeforeErasure has a feature called in the transaction that erases the acting user, while their data is still there.
func (h *Host) BeforeErasure(hook func(*store.Tx, *route.Request)) {
	h.beforeErasure = append(h.beforeErasure, hook)
}

// LeaveAll takes the acting user out of every lobby and every running game, and then calls erase, in one transaction.
func (h *Host) LeaveAll(req *route.Request, erase func(*store.Tx)) error {
	var stale []delivery.Slot
	err := req.Update(func(tx *store.Tx) error {
		env := Env{Tx: tx, Now: req.Now, Dice: req.Dice()}
		for _, room := range tx.OpenRooms(req.User.ID) {
			slots, err := h.kindOf(room).leave(room, req.User.ID, env)
			if err != nil {
				// A broken game must not keep a member from erasing their data.
				slots = h.everyView(h.abort(room.ID, env, err))
			}
			stale = append(stale, slots...)
		}
		for _, hook := range h.beforeErasure {
			hook(tx, req)
		}
		erase(tx)
		return nil
	})
	if err == nil {
		h.courier.Refresh(stale)
	}
	return err
}

// kindOf gives a stand-in for a game that is not registered, which then counts as one of other rules.
func (h *Host) kindOf(room store.Room) anyKind {
	if kind, found := h.kinds[room.Kind]; found {
		return kind
	}
	unknown := Definition[struct{}]{Name: room.Kind, Noun: "game", Usage: "/help", Version: -1}
	return &Kind[struct{}]{Definition: unknown, host: h, routes: newRoutes(room.Kind)}
}

// everyView lists all who may be looking at a room: the channel, and each member who may have a panel.
func (h *Host) everyView(room store.Room) []delivery.Slot {
	var slots []delivery.Slot
	if !room.Private && !room.Messages.NoCard {
		slots = append(slots, delivery.Slot{Game: room.ID, Viewer: delivery.Public})
	}
	for _, seat := range room.Seats {
		if seat.IsMember() && h.kindOf(room).hasPanels() {
			slots = append(slots, delivery.Slot{Game: room.ID, Viewer: seat.ID})
		}
	}
	return slots
}
