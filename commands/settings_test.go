package commands_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func (m member) asManager() member {
	m.Permissions |= discordgo.PermissionManageServer
	return m
}

func TestSettings(t *testing.T) {
	w := newWorld(t)
	manager, arena := w.brock.asManager(), fakediscord.Channel{ID: "55", Name: "arena"}
	waiting := w.ash.run("battle", options{"lineup": "1 0 0"})
	whispers(t, manager.run("settings", options{"allow": arena, "poker": false}), "<#55>", "Off")
	w.restart()

	whispers(t, w.ash.lookUp("mew"), "only in <#55>")
	inArena := member{w.ash.In(fakediscord.GuildID, arena.ID), t}
	announces(t, inArena.lookUp("mew"), "Mew #151")
	whispers(t, inArena.run("poker deal", nil), "Poker is off")
	announces(t, w.ash.in("7").run("poker deal", nil), "is dealt")
	says(t, w.ash.run("help", nil), "Welcome")
	says(t, w.misty.fill(waiting, "Accept", fields{"lineup": "0 1 0"}), "ash wins")

	says(t, manager.run("settings", options{"disallow": fakediscord.Channel{ID: "56"}}), "not on the list")
	says(t, manager.run("settings", options{"disallow": arena}), "All of them", "Off")
	announces(t, w.ash.lookUp("mew"), "Mew #151")
}

// A server can show the command to anyone, so the handler has to check.
func TestSettingsNeedThePermission(t *testing.T) {
	w := newWorld(t)
	reply := w.router.Handle(t.Context(), &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, GuildID: fakediscord.GuildID, Member: &discordgo.Member{User: &discordgo.User{ID: "1"}},
		Data: discordgo.ApplicationCommandInteractionData{Name: "settings"},
	})
	equal(t, "reply", reply.Content, "That takes the **Manage Server** permission. Ask a member who has it.")
}

func TestARedeliveredInteractionCountsOnce(t *testing.T) {
	w := newWorld(t)
	w.ash.team("1 0 0")
	practice := w.ash.must(w.ash.Command("battle", options{"opponent": w.discord.Bot()}))
	w.restart()
	if err := practice.Redeliver(); err != nil {
		t.Fatal(err)
	}
	w.ash.run("help", nil) // It comes after the redelivery, which the restart then waits for.
	w.restart()
	export, _ := w.ash.export()
	equal(t, "battles", len(export.Battles), 1)
	equal(t, "Discord's answer to the second response", w.discord.Rejected()[0].Code, 40060)
	w.expectedRejections = 1
}
