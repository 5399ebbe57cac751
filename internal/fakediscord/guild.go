package fakediscord

import (
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/permission"
)

const memberRoleRoute = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"

// inGuild serves a request of the bot's about the server [GuildID], with its lock held.
func (s *Server) inGuild(serve func(*guild, *request) (any, error)) endpoint {
	return authorised(func(r *request) (any, error) {
		if r.PathValue("guild_id") != GuildID {
			return nil, errUnknownGuild
		}
		s.guild.mu.Lock()
		answer, err := serve(s.guild, r)
		s.guild.mu.Unlock()
		if err == nil {
			s.accept(r)
		}
		return answer, err
	})
}

func (g *guild) describe(*request) (any, error) {
	var roles []object
	for _, role := range g.roles {
		roles = append(roles, role.wire())
	}
	return object{"id": GuildID, "owner_id": g.owner, "roles": roles}, nil
}

func (g *guild) describeMember(r *request) (any, error) {
	user := r.PathValue("user_id")
	if g.left[user] {
		return nil, errUnknownMember
	}
	return object{"roles": append([]string{}, g.held[user]...)}, nil
}

// changeRole gives a role for a PUT, and takes it for a DELETE. Either may be repeated.
func (g *guild) changeRole(r *request) (any, error) {
	user := r.PathValue("user_id")
	role, known := g.roles[r.PathValue("role_id")]
	permissions, position := g.rank(AppID)
	switch {
	case g.left[user]:
		return nil, errUnknownMember
	case !known || role.ID == Everyone.ID:
		return nil, errUnknownRole
	case !permission.Has(permissions, discordgo.PermissionManageRoles), role.Position >= position, role.Managed:
		return nil, errMissingPermissions
	}
	g.set(user, role.ID, r.Method == http.MethodPut)
	return nil, nil
}
