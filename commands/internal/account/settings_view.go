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
	fields := []*discordgo.MessageEmbedField{ui.Field("Channels", channels)}
	for _, s := range switches {
		state := "On"
		if settings.IsOff(s.Name) {
			state = "Off"
		}
		fields = append(fields, ui.Field(s.Title, state))
	}
	fields = append(fields, ui.Field("Season", strconv.Itoa(settings.Season())))
	return ui.Card(&discordgo.MessageEmbed{Title: "Settings for this server", Color: ui.Blue, Fields: fields}).AsPrivate()
}
