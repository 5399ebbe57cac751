package champion

import (
	"context"
	"errors"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/permission"
	"github.com/pokebot/pokebot/store"
)

const (
	// patience is how long a manager is kept waiting for Discord to describe the roles.
	patience = 3 * time.Second
	// maxPowersNamed keeps a refusal short.
	maxPowersNamed = 3
)

// foresee gives the fault that a change would meet, as far as a server's roles show it.
func foresee(roles permission.Roles, id string, change store.RoleChange) store.RoleFault {
	switch role := roles.ByID[id]; {
	case role == nil:
		return store.RoleDeleted
	case change == store.GiveRole && len(roles.Powers(role)) > 0:
		return store.RoleUnsafe
	case !roles.Allow(roles.Bot, discordgo.PermissionManageRoles):
		return store.RoleNeedsPermission
	case !roles.Outrank(roles.Bot, role):
		return store.RoleTooHigh
	default:
		return ""
	}
}

func (k *Keeper) readRoles(req *route.Request) (permission.Roles, error) {
	ctx, cancel := context.WithTimeout(req.Context, patience)
	defer cancel()
	return k.client.ReadRoles(ctx, req.Server)
}

// Foresee gives what would now keep the bot from giving a role, as far as that can be known. Call it outside any transaction.
func (k *Keeper) Foresee(req *route.Request, role string) store.RoleFault {
	roles, err := k.readRoles(req)
	switch {
	case err == nil:
		return foresee(roles, role, store.GiveRole)
	case !req.BotManagesRoles():
		return store.RoleNeedsPermission
	default:
		return ""
	}
}

// Vet refuses a role that the acting user could not give by hand, or that nobody should get by winning a game.
// Call it outside any transaction.
func (k *Keeper) Vet(req *route.Request, role *discordgo.Role) error {
	name := ui.MentionRole(role.ID)
	errNotTheirs := route.Refuse("Choosing the champion's role takes the **Manage Roles** permission too, so nothing has changed. Ask a member who has it.")
	if !req.ManagesRoles {
		return errNotTheirs
	}
	if role.Managed {
		return route.Refuse("%s belongs to a bot or another integration, and nobody can give it, so nothing has changed. Make a new role for the champion.", name)
	}

	// Where Discord will not show the roles, the bot is not in the server, and the interaction is all that can be known.
	roles, err := k.readRoles(req)
	if err != nil && !errors.Is(err, ErrRefused) {
		return route.Refuse("I could not check that role with Discord just now, so nothing has changed. Please try again in a moment.")
	}
	if powers := roles.Powers(role); len(powers) > 0 {
		if len(powers) > maxPowersNamed {
			powers = append(powers[:maxPowersNamed], "more")
		}
		return route.Refuse("%s allows %s, which nobody should get by winning a game, so nothing has changed. Make a new role with no permissions.", name, ui.List(powers))
	}
	switch ranked := err == nil && req.User.ID != roles.Owner; {
	case ranked && !roles.Allow(req.Roles, discordgo.PermissionManageRoles): // They have it only in this channel.
		return errNotTheirs
	case ranked && !roles.Outrank(req.Roles, role):
		return route.Refuse("%s is not below your own highest role, so you could not give it yourself, and nothing has changed. Choose a lower one.", name)
	default:
		return nil
	}
}
