package commands

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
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
		Title: "Settings for this server", Color: layout.Blue,
		Fields: []*discordgo.MessageEmbedField{layout.Field("Channels", channels), layout.Field("Poker", poker), layout.Field("Season", fmt.Sprint(s.Season()))},
	}))
}
