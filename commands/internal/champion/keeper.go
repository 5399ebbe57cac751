// Package champion keeps each server's champion's role on the winner of its latest tournament.
//
// The store decides who should hold it, in the transaction of the result, the setting, the ban or the erasure. A
// [Keeper] then asks Discord, and stores the answer. Each request is safe to repeat, so a kill loses nothing.
// An outage is waited out. A refusal is stored for a manager to read, and is not tried again by itself.
package champion

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/pokebot/pokebot/internal/permission"
	"github.com/pokebot/pokebot/store"
)

// RoleClient reads and changes the roles of a server. It must be safe for concurrent use.
type RoleClient interface {
	// ReadRoles describes a server's roles as they are now.
	ReadRoles(ctx context.Context, server string) (permission.Roles, error)
	// SetRole gives a member a role, or takes it.
	SetRole(ctx context.Context, server, user, role string, held bool) error
}

// What a [RoleClient] wraps when trying again is no use. The first covers the others.
var (
	ErrRefused      = errors.New("the request was refused")
	ErrNoSuchMember = fmt.Errorf("%w: the member is not in the server", ErrRefused)
	ErrNoSuchRole   = fmt.Errorf("%w: the role is deleted", ErrRefused)
)

const (
	// lookEvery is how late a change may be begun. A look with nothing due reads one entry of an index.
	lookEvery = time.Second
	// A server rests after each failure, twice as long as after the one before.
	firstRest, longestRest = 2 * time.Second, 10 * time.Minute
)

// Keeper carries out the changes of role that the store has due. It is safe for concurrent use.
type Keeper struct {
	store  *store.Store
	logger *slog.Logger
	client RoleClient

	// working lets one change be on its way at a time, so that they arrive in order. It guards rests.
	working sync.Mutex
	rests   map[string]rest // by server
}

type rest struct {
	length time.Duration
	until  time.Time
}

// NewKeeper makes a keeper that does nothing until it is started.
func NewKeeper(db *store.Store, logger *slog.Logger) *Keeper {
	return &Keeper{store: db, logger: logger, rests: map[string]rest{}}
}

// Start works in the background until stop is called. Call it once, before the first request.
func (k *Keeper) Start(client RoleClient) (stop func()) {
	k.client = client
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { k.run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (k *Keeper) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookEvery):
		}
		k.working.Lock()
		err := k.work(ctx)
		k.working.Unlock()
		if err != nil {
			k.logger.Error("could not read which champions' roles are due", "error", err)
		}
	}
}

// Flush tries every change that is due, without waiting out any rest, and returns when it has.
func (k *Keeper) Flush(ctx context.Context) error {
	k.working.Lock()
	defer k.working.Unlock()
	clear(k.rests)
	return k.work(ctx)
}

// work goes on until each server has nothing due, or has failed.
func (k *Keeper) work(ctx context.Context) error {
	for progressed := true; progressed && ctx.Err() == nil; {
		var due map[string]store.Grant
		err := k.store.View(func(tx *store.Tx) error {
			due = tx.DueRoleChanges()
			return nil
		})
		if err != nil {
			return err
		}
		maps.DeleteFunc(k.rests, func(server string, _ rest) bool { return due[server] == store.Grant{} })
		progressed = false
		for server, grant := range due {
			if time.Now().After(k.rests[server].until) && k.attempt(ctx, server, grant) {
				progressed = true
			}
		}
	}
	return nil
}

// attempt reports whether Discord's answer is stored, be it a refusal.
func (k *Keeper) attempt(ctx context.Context, server string, grant store.Grant) bool {
	fault, err := k.change(ctx, server, grant)
	if err == nil {
		err = k.store.Update(func(tx *store.Tx) error {
			tx.SettleRoleChange(server, grant, fault)
			return nil
		})
	}
	if err != nil {
		length := min(max(2*k.rests[server].length, firstRest), longestRest)
		k.rests[server] = rest{length: length, until: time.Now().Add(length)}
		if ctx.Err() == nil {
			k.logger.Warn("could not move a champion's role, and will try again", "server", server, "error", err)
		}
		return false
	}
	delete(k.rests, server)
	if fault != "" {
		k.logger.Info("a change of a champion's role was refused", "server", server, "change", grant.Change, "cause", fault)
	}
	return true
}

// change looks at the role first. That gives a cause where Discord would only refuse, and catches
// a role that has been given a moderator's powers since it was chosen.
func (k *Keeper) change(ctx context.Context, server string, grant store.Grant) (store.RoleFault, error) {
	roles, err := k.client.ReadRoles(ctx, server)
	if err == nil {
		if fault := foresee(roles, grant.Role, grant.Change); fault != "" {
			return fault, nil
		}
	} else if !errors.Is(err, ErrRefused) {
		return "", err
	}

	switch err := k.client.SetRole(ctx, server, grant.User, grant.Role, grant.Change == store.GiveRole); {
	case errors.Is(err, ErrNoSuchMember):
		return store.RoleMemberLeft, nil
	case errors.Is(err, ErrNoSuchRole):
		return store.RoleDeleted, nil
	case errors.Is(err, ErrRefused):
		return store.RoleForbidden, nil
	default:
		return "", err
	}
}
