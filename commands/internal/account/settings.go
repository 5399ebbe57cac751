package account

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxChannels fit in one field of an embed.
const maxChannels = 25

var (
	allowOption       = route.Channel("allow", "Add a channel to the only ones I play in")
	disallowOption    = route.Channel("disallow", "Take a channel off that list")
	allChannelsOption = route.Bool("all_channels", "True: empty the list, so that I play everywhere")
	newSeasonOption   = route.Bool("new_season", "True: start ratings and points afresh, after you confirm")
)

func switchOption(s route.Switch) route.Option[bool] {
	return route.Bool(s.Name, "False: turn /"+s.Name+" off in this server")
}

func (f feature) settingsCommand() route.Command {
	options := []route.AnyOption{allowOption, disallowOption, allChannelsOption}
	for _, s := range f.games.Switches() {
		options = append(options, switchOption(s))
	}
	return route.Command{
		Name:    "settings",
		Summary: "For managers: channels, games, tournaments and seasons",
		Help: "With no options it shows the settings. Until a channel is allowed, I play in all of them. Threads and forum posts follow their channel. " +
			"`/help`, `/privacy`, `/settings` and `/moderate` work everywhere.\n" +
			"Choosing `champion_role` takes Manage Roles, and I need that too. `time_zone:none`, or `@everyone` as a role, removes that setting.",
		Examples: []string{"/settings", "/settings time_zone:London", "/settings new_season:true", "/settings all_channels:true"},
		Policy:   route.Policy{ServerOnly: true, ManagersOnly: true},
		Options:  append(options, newSeasonOption, timeZoneOption, hostsOption, championRoleOption),
		Run:      f.changeSettings,
		Suggest:  suggestZones,
	}
}

// storeSettings also has what Discord refused of the champion's role tried again.
func (f feature) storeSettings(tx *store.Tx, req *route.Request) (settingsCard, error) {
	settings := tx.Server(req.Server)
	if err := cmp.Or(changeChannels(req, &settings), changeEvents(req, &settings)); err != nil {
		return settingsCard{}, err
	}
	for _, s := range f.games.Switches() {
		if on, given := switchOption(s).Lookup(req); given {
			settings.SetOff(s.Name, !on)
		}
	}
	tx.PutServer(req.Server, settings)
	card := settingsCard{Server: settings, switches: f.games.Switches(), now: req.Now, champion: tx.Champion(req.Server)}
	tx.RetryRoleChanges(req.Server)
	return card, nil
}

func (f feature) changeSettings(req *route.Request) (ui.Reply, error) {
	if err := f.vetChampionRole(req); err != nil {
		return ui.Reply{}, err
	}
	settings, err := route.Write(req, func(tx *store.Tx) (settingsCard, error) { return f.storeSettings(tx, req) })
	if err != nil {
		return ui.Reply{}, err
	}
	if settings.ChampionRole != "" {
		settings.foreseen = f.roles.Foresee(req, settings.ChampionRole)
	}
	reply := settings.view()
	if _, given := disallowOption.Lookup(req); given && len(settings.Channels) == 0 {
		reply.Content = "That was the last channel on the list, so I now play in **all** of them, that one too. Use `allow` to keep me to others."
	}
	if newSeasonOption.Get(req) {
		reply.Content = ui.Lines(reply.Content, seasonQuestion(settings.Season()))
		reply.Rows = ui.Rows(ui.Row(
			ui.Danger("Start the new season", seasonRoute.ID(seasonRef{settings.Season()})),
			ui.Button("Cancel", keepSeasonRoute.ID(route.None{})),
		))
	}
	return reply, nil
}

func changeChannels(req *route.Request, settings *store.Server) error {
	all, given := allChannelsOption.Lookup(req)
	if _, allows := allowOption.Lookup(req); given && !all && !allows && len(settings.Channels) == 0 {
		return route.Refuse("I need to know which channels, so nothing has changed. Name one with `allow`.")
	}
	if all {
		settings.Channels = nil
	}
	if channel, given := allowOption.Lookup(req); given {
		if channel.Type == discordgo.ChannelTypeGuildCategory {
			return route.Refuse("That is a category, in which nobody can type, so nothing has changed. Use `allow` on each of its channels.")
		}
		if !slices.Contains(settings.Channels, channel.ID) {
			settings.Channels = append(settings.Channels, channel.ID)
		}
	}
	if channel, given := disallowOption.Lookup(req); given {
		index := slices.Index(settings.Channels, channel.ID)
		if index < 0 {
			return route.Refuse("That channel is not on the list, so nothing has changed. Use `allow` to name the channels I should keep to.")
		}
		settings.Channels = slices.Delete(settings.Channels, index, index+1)
	}
	if len(settings.Channels) > maxChannels {
		return route.Refuse("The list has room for %d channels. Take one off with `disallow`, or use `all_channels`.", maxChannels)
	}
	return nil
}
