package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// ReadRoles asks for a server's roles, and for which of them the bot has. Neither takes an intent or a permission.
func (b *Bot) ReadRoles(ctx context.Context, server string) (commands.Roles, error) {
	self, err := b.applicationID(ctx)
	if err != nil {
		return commands.Roles{}, b.messengerError(ctx, err, "")
	}
	var guild struct {
		Owner string     `json:"owner_id"`
		Roles []wireRole `json:"roles"`
	}
	if err := b.readAbout(ctx, server, discordgo.EndpointGuild(server), &guild); err != nil {
		return commands.Roles{}, err
	}
	var member struct {
		Roles []string `json:"roles"`
	}
	if err := b.readAbout(ctx, server, discordgo.EndpointGuildMember(server, self), &member); err != nil {
		return commands.Roles{}, err
	}
	roles := commands.Roles{Server: server, Owner: guild.Owner, ByID: map[string]*discordgo.Role{}, Bot: member.Roles}
	for _, role := range guild.Roles {
		roles.ByID[role.ID] = role.decode()
	}
	return roles, nil
}

// SetRole gives a member a role, or takes it. It makes one attempt, which is safe to repeat.
func (b *Bot) SetRole(ctx context.Context, server, user, role string, held bool) error {
	method := http.MethodDelete
	if held {
		method = http.MethodPut
	}
	_, err := b.askAbout(ctx, server, method, discordgo.EndpointGuildMemberRole(server, user, role))
	return err
}

func (b *Bot) readAbout(ctx context.Context, server, endpoint string, into any) error {
	answer, err := b.askAbout(ctx, server, http.MethodGet, endpoint)
	if err != nil {
		return err
	}
	return json.Unmarshal(answer, into)
}

// askAbout makes one request as the bot. A server has rate limits of its own, as a channel does.
func (b *Bot) askAbout(ctx context.Context, server, method, endpoint string) ([]byte, error) {
	limited := commands.Address{Channel: "server " + server}
	if err := b.throttle.wait(ctx, limited); err != nil {
		return nil, err
	}
	answer, rest, err := b.api.request(ctx, b.api.botSession(), method, endpoint, "", nil)
	_, wait := transient(err)
	b.throttle.pauseAfter(err, limited, max(rest, wait))
	return answer, b.roleError(ctx, err)
}

// roleError tells a refusal from what may pass. A bad token passes, once the bot's owner has mended it.
func (b *Bot) roleError(ctx context.Context, err error) error {
	again, _ := transient(err)
	switch status, code := statusAndCode(err); {
	case err == nil, again, status == http.StatusUnauthorized:
		return b.messengerError(ctx, err, "")
	case code == discordgo.ErrCodeUnknownMember, code == discordgo.ErrCodeUnknownUser:
		return commands.ErrNoSuchMember
	case code == discordgo.ErrCodeUnknownRole:
		return commands.ErrNoSuchRole
	default:
		return fmt.Errorf("%w: HTTP %d, code %d", commands.ErrRolesRefused, status, code)
	}
}
