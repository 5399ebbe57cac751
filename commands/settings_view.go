package commands

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

func channelList(ids []string) string { return "<#" + strings.Join(ids, ">, <#") + ">" }

func settingsView(s store.Server) Reply {
	channels, poker := "All of them. `allow` keeps me to some.", "On"
	if len(s.Channels) > 0 {
		channels = channelList(s.Channels)
	}
	if s.NoPoker {
		poker = "Off"
	}
	return private(card(&discordgo.MessageEmbed{
		Title: "Settings for this server", Color: ui.Blue,
		Fields: []*discordgo.MessageEmbedField{ui.Field("Channels", channels), ui.Field("Poker", poker), ui.Field("Season", fmt.Sprint(s.Season()))},
	}))
}
