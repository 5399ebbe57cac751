package champion_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestAManagerCanChooseOnlyARoleThatTheyCouldGive(t *testing.T) {
	w := commandtest.New(t)
	w.LetBotManageRoles()
	role := func(position int, permissions int64) fakediscord.Role {
		return w.Discord.PutRole(fakediscord.Role{Position: position, Permissions: permissions})
	}
	older := role(5, 0)
	mods := role(5, discordgo.PermissionManageServer|discordgo.PermissionManageRoles)
	w.Discord.GiveRole(w.Brock.Member, mods)
	w.Discord.GiveRole(w.Misty.Member, role(5, discordgo.PermissionAdministrator))
	w.Discord.GiveRole(w.Ash.Member, role(9, discordgo.PermissionManageServer))
	inOneChannel := w.Ash
	inOneChannel.Permissions |= discordgo.PermissionManageRoles

	for _, test := range []struct {
		manager commandtest.Member
		role    fakediscord.Role
		cause   string
	}{
		{w.Ash, role(1, 0), "takes the **Manage Roles** permission"},
		{inOneChannel, role(1, 0), "takes the **Manage Roles** permission"},
		{w.Brock, role(6, 0), "not below your own highest role"},
		{w.Brock, older, "not below your own highest role"},
		{w.Misty, role(6, 0), "not below your own highest role"},
		{w.Owner(), role(1, discordgo.PermissionAdministrator), "allows Administrator, which"},
		{w.Owner(), role(1, discordgo.PermissionModerateMembers|discordgo.PermissionSendMessages), "allows Timeout Members, which"},
		{w.Owner(), role(1, discordgo.PermissionAll), "allows Administrator, Manage Server, Manage Roles and more"},
		{w.Owner(), fakediscord.BotRole, "nobody can give it"},
	} {
		expect.Whispers(t, test.manager.Run("settings", options{"champion_role": test.role, "poker": false}), test.cause, "nothing has changed")
	}
	expect.Says(t, w.Brock.Run("settings", nil), "Champion's role: none", "**On**")
	expect.Says(t, w.Brock.Run("settings", options{"champion_role": role(5, 0)}), "for the next champion")

	w.Discord.PutRole(fakediscord.Role{ID: fakediscord.Everyone.ID, Permissions: discordgo.PermissionMentionEveryone})
	expect.Says(t, w.Brock.Run("settings", options{"champion_role": role(1, discordgo.PermissionMentionEveryone)}), "for the next champion")
}

func TestARoleIsNotChosenUncheckedInAnOutage(t *testing.T) {
	w := commandtest.New(t)
	w.Discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
		if call.IsMessage() {
			return fakediscord.Mishap{}
		}
		return outage
	})
	expect.Whispers(t, w.Owner().Run("settings", options{"champion_role": w.Role("Champion")}), "could not check that role")
	expect.Says(t, w.Owner().Run("settings", nil), "Champion's role: none")
}

func TestTheAnswerSaysThatTheInviteDidNotAskForManageRoles(t *testing.T) {
	w := commandtest.New(t)
	role := w.Role("Champion")
	expect.Whispers(t, w.Owner().Run("settings", options{"champion_role": role}), "for the next champion", "I need **Manage Roles** for "+mention(role))
}
