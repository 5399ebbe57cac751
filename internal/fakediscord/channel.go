package fakediscord

import (
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/permission"
)

var (
	errMissingPermissions = refuse(http.StatusForbidden, 50013, "Missing Permissions")
	errThreadLocked       = refuse(http.StatusForbidden, 160005, "Thread is locked")
)

// channel is what the server knows of a channel. The zero value is an ordinary one.
type channel struct {
	// parent is set for a thread, once a member has acted there.
	parent string
	// permissions are the bot's, if they have been set.
	permissions *int64
	locked      bool
}

// SetPermissions says what the bot may do in a channel, and in those of its threads that have no setting of
// their own. By default that is all that the invite asks for. Interactions and their tokens work whatever it is.
func (s *Server) SetPermissions(channelID string, bits int64) {
	s.changeChannel(channelID, func(c *channel) { c.permissions = &bits })
}

// LockThread makes every later post and edit in a thread fail, whether as the bot or by an interaction's token.
func (s *Server) LockThread(channelID string) {
	s.changeChannel(channelID, func(c *channel) { c.locked = true })
}

func (s *Server) changeChannel(id string, change func(*channel)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.channels[id]
	change(&c)
	s.channels[id] = c
}

func (s *Server) channel(id string) channel {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.channels[id]
}

func (s *Server) permissionsIn(channelID string) int64 {
	switch c := s.channel(channelID); {
	case c.permissions != nil:
		return *c.permissions
	case c.parent != "":
		return s.permissionsIn(c.parent)
	default:
		return permission.Needed
	}
}

func (s *Server) botMay(channelID string, bit int64) bool {
	return permission.Has(s.permissionsIn(channelID), bit)
}

// checkWrite says why the bot itself may not send this post or edit. Embeds are for the caller to judge.
func (s *Server) checkWrite(channelID string, r *request) error {
	c := s.channel(channelID)
	send := int64(discordgo.PermissionSendMessages)
	if c.parent != "" {
		send = discordgo.PermissionSendMessagesInThreads
	}
	switch {
	case !s.botMay(channelID, discordgo.PermissionViewChannel):
		return errMissingAccess
	case c.locked:
		return errThreadLocked
	case !s.botMay(channelID, send), len(r.uploads) > 0 && !s.botMay(channelID, discordgo.PermissionAttachFiles):
		return errMissingPermissions
	default:
		return nil
	}
}
