package permission

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Roles are a server's roles, as they stood when Discord was asked.
type Roles struct {
	// Server is also the id of the role @everyone. Owner is a user, who is above every role.
	Server, Owner string
	ByID          map[string]*discordgo.Role
	// Bot has the ids of the bot's own.
	Bot []string
}

// Allow reports whether a member with some roles has a permission in the server, whatever a channel makes of it.
func (r Roles) Allow(held []string, permission int64) bool {
	return slices.ContainsFunc(append([]string{r.Server}, held...), func(id string) bool {
		return r.ByID[id] != nil && Has(r.ByID[id].Permissions, permission)
	})
}

// Outrank reports whether any of a member's roles is above another role. Only then can they give it, even as an administrator.
func (r Roles) Outrank(held []string, role *discordgo.Role) bool {
	return slices.ContainsFunc(held, func(id string) bool { return r.ByID[id] != nil && isAbove(r.ByID[id], role) })
}

// isAbove breaks a tie as Discord does, in favour of the older role.
func isAbove(a, b *discordgo.Role) bool {
	return cmp.Or(cmp.Compare(a.Position, b.Position), cmp.Compare(len(b.ID), len(a.ID)), cmp.Compare(b.ID, a.ID)) > 0
}

// discordgo v0.28.1 is older than these.
const (
	viewMonetisation = 1 << 41
	pinMessages      = 1 << 51
)

// moderating has the permissions that give power over a server or its members, the gravest first.
var moderating = []struct {
	bit  int64
	name string
}{
	{discordgo.PermissionAdministrator, "Administrator"},
	{discordgo.PermissionManageServer, "Manage Server"},
	{discordgo.PermissionManageRoles, "Manage Roles"},
	{discordgo.PermissionManageChannels, "Manage Channels"},
	{discordgo.PermissionManageWebhooks, "Manage Webhooks"},
	{discordgo.PermissionBanMembers, "Ban Members"},
	{discordgo.PermissionKickMembers, "Kick Members"},
	{discordgo.PermissionModerateMembers, "Timeout Members"},
	{discordgo.PermissionManageMessages, "Manage Messages"},
	{discordgo.PermissionManageThreads, "Manage Threads"},
	{discordgo.PermissionManageNicknames, "Manage Nicknames"},
	{discordgo.PermissionManageEmojis, "Manage Expressions"},
	{discordgo.PermissionManageEvents, "Manage Events"},
	{discordgo.PermissionVoiceMuteMembers, "Mute Members"},
	{discordgo.PermissionVoiceDeafenMembers, "Deafen Members"},
	{discordgo.PermissionVoiceMoveMembers, "Move Members"},
	{discordgo.PermissionMentionEveryone, "Mention Everyone"},
	{pinMessages, "Pin Messages"},
	{discordgo.PermissionViewAuditLogs, "View Audit Log"},
	{discordgo.PermissionViewGuildInsights, "View Server Insights"},
	{viewMonetisation, "View Server Subscription Insights"},
}

// Powers names the permissions of a moderator that a role adds to those of @everyone, which a new role often copies.
func (r Roles) Powers(role *discordgo.Role) []string {
	added := role.Permissions
	if everyone := r.ByID[r.Server]; everyone != nil {
		added &^= everyone.Permissions
	}
	var names []string
	for _, permission := range moderating {
		if added&permission.bit != 0 {
			names = append(names, permission.name)
		}
	}
	return names
}
