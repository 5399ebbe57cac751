package fakediscord

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/permission"
)

var (
	errUnknownGuild  = refuse(http.StatusNotFound, discordgo.ErrCodeUnknownGuild, "Unknown Guild")
	errUnknownMember = refuse(http.StatusNotFound, discordgo.ErrCodeUnknownMember, "Unknown Member")
	errUnknownRole   = refuse(http.StatusNotFound, discordgo.ErrCodeUnknownRole, "Unknown Role")
)

// Role is a role of the server [GuildID]. No other server has any.
type Role struct {
	ID, Name string
	// Position is higher for a role that is higher in the server's list.
	Position    int
	Permissions int64
	// Managed is for the role of a bot or of another integration, which nobody can give.
	Managed bool
}

// The roles that the server starts with. To change one, pass a copy to [Server.PutRole].
var (
	Everyone = Role{ID: GuildID, Name: "@everyone"}
	// BotRole is the bot's own, with what the invite asks for.
	BotRole = Role{ID: "100000000000000005", Name: "pokebot", Position: 10, Permissions: permission.Needed, Managed: true}
)

func (r Role) wire() object {
	return object{"id": r.ID, "name": r.Name, "position": r.Position, "permissions": strconv.FormatInt(r.Permissions, 10), "managed": r.Managed}
}

// guild is who holds which roles in the server [GuildID].
type guild struct {
	mu    sync.RWMutex
	owner string
	roles map[string]Role     // by id
	held  map[string][]string // role ids, by user
	left  map[string]bool     // by user
}

func newGuild() *guild {
	return &guild{
		owner: "100000000000000006",
		roles: map[string]Role{Everyone.ID: Everyone, BotRole.ID: BotRole},
		held:  map[string][]string{AppID: {BotRole.ID}},
		left:  map[string]bool{},
	}
}

// PutRole adds a role or changes it, and returns it with an id.
func (s *Server) PutRole(role Role) Role {
	if role.ID == "" {
		role.ID = s.newID()
	}
	s.guild.mu.Lock()
	defer s.guild.mu.Unlock()
	s.guild.roles[role.ID] = role
	return role
}

// DeleteRole takes a role out of the server, and so from all who hold it.
func (s *Server) DeleteRole(role Role) {
	s.guild.mu.Lock()
	defer s.guild.mu.Unlock()
	delete(s.guild.roles, role.ID)
	for user := range s.guild.held {
		s.guild.set(user, role.ID, false)
	}
}

// GiveRole gives a member a role, as a moderator would. Their interactions then carry it, and its permissions.
func (s *Server) GiveRole(m Member, role Role) {
	s.guild.mu.Lock()
	defer s.guild.mu.Unlock()
	s.guild.set(m.ID, role.ID, true)
}

// Holders lists the ids of the users who hold a role, in order.
func (s *Server) Holders(role Role) (users []string) {
	s.guild.mu.RLock()
	defer s.guild.mu.RUnlock()
	for _, user := range slices.Sorted(maps.Keys(s.guild.held)) {
		if slices.Contains(s.guild.held[user], role.ID) {
			users = append(users, user)
		}
	}
	return users
}

// SetOwner makes a member the server's owner, who by default is none of them.
func (s *Server) SetOwner(m Member) {
	s.guild.mu.Lock()
	defer s.guild.mu.Unlock()
	s.guild.owner = m.ID
}

// SetLeft has a member leave the server, which takes their roles, or come back.
func (s *Server) SetLeft(m Member, left bool) {
	s.guild.mu.Lock()
	defer s.guild.mu.Unlock()
	s.guild.left[m.ID] = left
	delete(s.guild.held, m.ID)
}

// set is called with the lock held.
func (g *guild) set(user, role string, holds bool) {
	g.held[user] = slices.DeleteFunc(g.held[user], func(other string) bool { return other == role })
	if holds {
		g.held[user] = append(g.held[user], role)
	}
}

// rank gives what a user's roles allow, and the position of the highest. The lock is held.
func (g *guild) rank(user string) (permissions int64, position int) {
	for _, id := range g.held[user] {
		permissions |= g.roles[id].Permissions
		position = max(position, g.roles[id].Position)
	}
	if user == g.owner {
		permissions |= discordgo.PermissionAll
	}
	return permissions, position
}

// roles gives the ids of a member's roles where they are, and all that they may do there.
func (m Member) roles() (ids []string, permissions int64) {
	if m.server == nil || m.GuildID != GuildID {
		return []string{}, m.Permissions
	}
	g := m.server.guild
	g.mu.RLock()
	defer g.mu.RUnlock()
	permissions, _ = g.rank(m.ID)
	return append([]string{}, g.held[m.ID]...), permissions | m.Permissions
}
