package account

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

func settingsView(settings store.Server, switches []route.Switch) ui.Reply {
	channels := "All of them. `allow` keeps me to some."
	if len(settings.Channels) > 0 {
		channels = ui.Channels(settings.Channels)
	}
	var games []string
	for _, s := range switches {
		state := "✅ " + s.Title + ": **On**"
		if settings.IsOff(s.Name) {
			state = "🚫 " + s.Title + ": **Off**"
		}
		games = append(games, state)
	}
	fields := []*discordgo.MessageEmbedField{
		ui.Field("Channels", channels), ui.Field("Games", ui.Lines(games...)), ui.Field("Season", strconv.Itoa(settings.Season())),
	}
	return ui.Card(&discordgo.MessageEmbed{Title: "Settings for this server", Color: ui.Blue, Fields: fields}).AsPrivate()
}
