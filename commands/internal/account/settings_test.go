package account_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestSettings(t *testing.T) {
	w := commandtest.New(t)
	manager, arena := w.Brock.AsManager(), fakediscord.Channel{ID: "55", Name: "arena"}
	waiting := w.Ash.Run("battle", options{"lineup": "1 0 0"})
	expect.Whispers(t, manager.Run("settings", options{"allow": arena, "poker": false}), "<#55>", "Off")
	w.Restart()

	expect.Whispers(t, w.Ash.LookUp("mew"), "only in <#55>")
	inArena := w.Ash.InChannel(arena.ID)
	expect.Announces(t, inArena.LookUp("mew"), "Mew #151")
	expect.Whispers(t, inArena.Run("poker deal", nil), "Poker is off")
	expect.Announces(t, w.Ash.In("7").Run("poker deal", nil), "is dealt")
	expect.Says(t, w.Ash.Run("help", nil), "Welcome")
	expect.Says(t, w.Misty.Fill(waiting, "Accept", fields{"lineup": "0 1 0"}), "ash wins")

	expect.Says(t, manager.Run("settings", options{"disallow": fakediscord.Channel{ID: "56"}}), "not on the list")
	expect.Says(t, manager.Run("settings", options{"disallow": arena}), "All of them", "Off")
	expect.Announces(t, w.Ash.LookUp("mew"), "Mew #151")
}

// A server can show the command to anyone, so the handler has to check.
func TestSettingsNeedThePermission(t *testing.T) {
	w := commandtest.New(t)
	reply := w.Router.Handle(t.Context(), commands.Interaction{Interaction: &discordgo.Interaction{
		Type: discordgo.InteractionApplicationCommand, GuildID: fakediscord.GuildID, Member: &discordgo.Member{User: &discordgo.User{ID: "1"}},
		Data: discordgo.ApplicationCommandInteractionData{Name: "settings"},
	}})
	expect.Equal(t, "reply", reply.Content, "That takes the **Manage Server** permission. Ask a member who has it.")
}

func TestARedeliveredInteractionCountsOnce(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("1 0 0")
	practice := w.Ash.Must(w.Ash.Command("battle", options{"opponent": w.Discord.Bot()}))
	w.Restart()
	if err := practice.Redeliver(); err != nil {
		t.Fatal(err)
	}
	w.Ash.Run("help", nil) // It comes after the redelivery, which the restart then waits for.
	w.Restart()
	export, _ := w.Ash.Export()
	expect.Equal(t, "battles", len(export.Battles), 1)
	expect.Equal(t, "Discord's answer to the second response", w.Discord.Rejected()[0].Code, 40060)
	w.ExpectedRejections = 1
}

func TestThreadsFollowTheirChannel(t *testing.T) {
	w := commandtest.New(t)
	manager := w.Brock.AsManager()
	expect.Says(t, manager.Run("settings", options{"allow": fakediscord.Channel{ID: "54", Type: discordgo.ChannelTypeGuildCategory}}), "is a category")
	manager.Run("settings", options{"allow": fakediscord.Channel{ID: "55", Type: discordgo.ChannelTypeGuildForum}})
	post := w.Ash.InChannel("77")
	post.ParentChannel = "55"
	expect.Announces(t, post.LookUp("mew"), "Mew #151")
	post.ParentChannel = "56"
	expect.Whispers(t, post.LookUp("mew"), "only in <#55>")
}
