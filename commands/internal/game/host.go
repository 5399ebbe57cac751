package game

import (
	"context"
	"log/slog"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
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

	// outbox is nil until Start, and after its stop.
	outbox atomic.Pointer[outbox]
	// resumed says that the clocks have started afresh since the bot last came online.
	resumed atomic.Bool
	// ticking lets one Tick run at a time.
	ticking  sync.Mutex
	thinkers thinkers
	// drawing has a token for each edit that is being drawn. Many edits wait on the network at once, but to draw
	// more than there are processors would only hold memory, and keep the store's writer from its turn.
	drawing chan struct{}
}

// anyKind is a [Kind], whatever its state.
type anyKind interface {
	// settle acts on a room's deadline, and leave takes a user out of an open room. Both store the room.
	settle(room store.Room, env Env) (followUp, error)
	leave(room store.Room, user string, env Env) (stale []slot, err error)
	thinkAndRefresh(ctx context.Context, room store.Room)
	draw(room store.Room, viewer string, tx *store.Tx) (ui.Reply, error)
	announcement(room store.Room) (ui.Reply, error)
	export(room store.Room, user string) (any, error)
	noun() string
	resumeID(id store.ID) ui.ID
	maxNewCards() int
}

// NewHost makes a host with no games.
func NewHost(services *route.Services, logger *slog.Logger) *Host {
	return &Host{services: services, logger: logger, kinds: map[string]anyKind{}, drawing: make(chan struct{}, runtime.GOMAXPROCS(0))}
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

// Ladders lists every game's rankings, in the order of registration.
func (h *Host) Ladders() []Ladder { return h.ladders }

// Switches lists the settings that turn games off.
func (h *Host) Switches() []route.Switch { return h.switches }

// Noun says what a room's game is called.
func (h *Host) Noun(room store.Room) string { return h.kindOf(room).noun() }

// Card draws a room's public message as it stands.
func (h *Host) Card(room store.Room, tx *store.Tx) (ui.Reply, error) {
	return h.kindOf(room).draw(room, theCard, tx)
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
	var stale []slot
	err := req.Update(func(tx *store.Tx) error {
		env := Env{Tx: tx, Now: req.Now, Dice: req.Dice()}
		for _, room := range tx.OpenRooms(req.User.ID) {
			slots, err := h.kindOf(room).leave(room, req.User.ID, env)
			if err != nil {
				// A broken game must not keep a member from erasing their data.
				slots = h.abort(room, env, err)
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
		h.refresh(stale)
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

// refresh has messages drawn again, once the change that made them stale has been committed.
func (h *Host) refresh(slots []slot) {
	if box := h.outbox.Load(); box != nil {
		box.refresh(slots)
	}
}
