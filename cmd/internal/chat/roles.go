package chat

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/permission"
)

// Everyone starts with the role managers. Any other name is a role that allows nothing.
const (
	managersRole = "managers"
	everyoneRole = "everyone"

	memberPermissions  = permission.Needed | discordgo.PermissionUseSlashCommands
	managerPermissions = discordgo.PermissionManageServer | discordgo.PermissionManageRoles
)

// roleNamed gives @everyone the server's id, as Discord does.
func roleNamed(name string) *discordgo.Role {
	switch name {
	case everyoneRole:
		return &discordgo.Role{ID: serverID, Name: "@" + name}
	case managersRole:
		return &discordgo.Role{ID: idOf(name), Name: name, Permissions: managerPermissions}
	default:
		return &discordgo.Role{ID: idOf(name), Name: name}
	}
}

// roster says who holds which roles, for one run of the chat. It is safe for concurrent use.
type roster struct {
	mu sync.Mutex
	// changed has the ids of a user's roles, once those have changed.
	changed map[string][]string
}

// of is called with the lock held.
func (r *roster) of(user string) []string {
	if roles, found := r.changed[user]; found {
		return slices.Clone(roles)
	}
	return []string{idOf(managersRole)}
}

// member describes a user as Discord would, but for their name.
func (r *roster) member(user string) *discordgo.Member {
	r.mu.Lock()
	defer r.mu.Unlock()
	member := &discordgo.Member{Roles: r.of(user), Permissions: memberPermissions}
	if slices.Contains(member.Roles, idOf(managersRole)) {
		member.Permissions |= managerPermissions
	}
	return member
}

func (r *roster) set(user, role string, holds bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	roles := slices.DeleteFunc(r.of(user), func(other string) bool { return other == role })
	if holds {
		roles = append(roles, role)
	}
	r.changed[user] = roles
}

func (s *session) switchRole(_ context.Context, typed string) error {
	if typed == "" {
		return errors.New("type a name after :role, such as :role hosts")
	}
	name, err := register(s.names.roles, "@", typed)
	if err != nil {
		return err
	}
	if name == everyoneRole {
		return errors.New("everyone has that role: pick another, such as :role hosts")
	}
	user, role := idOf(s.member), idOf(name)
	holds := !slices.Contains(s.roster.member(user).Roles, role)
	s.roster.set(user, role, holds)
	s.noteRole(user, role, holds)
	return nil
}

func (s *session) noteRole(user, role string, holds bool) {
	verb := "no longer has"
	if holds {
		verb = "now has"
	}
	s.print(s.painter().text(fmt.Sprintf("%s %s the role @%s.", s.names.nameOf(user), verb, s.names.nameOf(role)), dim))
}
