package chat

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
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

// roleChange gives a user a role, or takes it, by their ids.
type roleChange struct {
	user, role string
	held       bool
}

// ReadRoles is refused, since any name is a role here and no list has them all.
func (*messenger) ReadRoles(context.Context, string) (commands.Roles, error) {
	return commands.Roles{}, commands.ErrRolesRefused
}

// SetRole queues a change of role.
func (m *messenger) SetRole(_ context.Context, _, user, role string, held bool) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.queue(change{role: &roleChange{user: user, role: role, held: held}})
	return nil
}

func (s *session) rolesOf(user string) []string {
	if roles, changed := s.roles[user]; changed {
		return slices.Clone(roles)
	}
	return []string{idOf(managersRole)}
}

// actingMember describes whoever is typing, as Discord would.
func (s *session) actingMember() *discordgo.Member {
	member := &discordgo.Member{User: userNamed(s.member), Roles: s.rolesOf(idOf(s.member)), Permissions: memberPermissions}
	if slices.Contains(member.Roles, idOf(managersRole)) {
		member.Permissions |= managerPermissions
	}
	return member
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
	s.changeRole(roleChange{user: user, role: role, held: !slices.Contains(s.rolesOf(user), role)})
	return nil
}

func (s *session) changeRole(c roleChange) {
	roles := slices.DeleteFunc(s.rolesOf(c.user), func(other string) bool { return other == c.role })
	if c.held {
		roles = append(roles, c.role)
	}
	s.roles[c.user] = roles
	s.roleChanges = append(s.roleChanges, c)
}

func (s *session) drawRoleChanges() {
	for _, c := range s.roleChanges {
		verb := "no longer has"
		if c.held {
			verb = "now has"
		}
		s.print(s.painter().text(fmt.Sprintf("%s %s the role @%s.", s.names.nameOf(c.user), verb, s.names.nameOf(c.role)), dim))
	}
	s.roleChanges = nil
}
