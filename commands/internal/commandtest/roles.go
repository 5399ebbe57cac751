package commandtest

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// Role makes an ordinary role at the bottom of the server's list, and gives it to some members.
// It can be the value of an option.
func (w *World) Role(name string, holders ...Member) fakediscord.Role {
	role := w.Discord.PutRole(fakediscord.Role{Name: name, Position: 1})
	for _, holder := range holders {
		w.Discord.GiveRole(holder.Member, role)
	}
	return role
}

// Owner returns the server's owner, who may change any setting.
func (w *World) Owner() Member {
	owner := w.Member("oak")
	w.Discord.SetOwner(owner.Member)
	return owner
}

// LetBotManageRoles adds Manage Roles, for which the invite does not ask, to the bot's role.
func (w *World) LetBotManageRoles() {
	role := fakediscord.BotRole
	role.Permissions |= discordgo.PermissionManageRoles
	w.Discord.PutRole(role)
}
