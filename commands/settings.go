package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// mostChannels fit in one field of an embed.
const mostChannels = 25

var errNotManager = refuse("That takes the **Manage Server** permission. Ask a member who has it.")

func (r *Router) settingsCommand() command {
	return command{
		name:    "settings",
		summary: "For managers: where I play, whether poker is on, and new seasons",
		help: "With no options it shows the settings. Until a channel is allowed, I play in all of them. Threads and forum posts follow their channel. " +
			"`/help`, `/privacy` and `/settings` work everywhere.",
		examples:   []string{"/settings", "/settings poker:true", "/settings all_channels:true"},
		serverOnly: true, anyChannel: true, forManagers: true,
		options: []option{
			channelOption("allow", "Add a channel to the only ones I play in"),
			channelOption("disallow", "Take a channel off that list"),
			flagOption("all_channels", "True: empty the list, so that I play everywhere"),
			flagOption("poker", "False: turn /poker off in this server"),
			flagOption("new_season", "True: start the ratings afresh, after you confirm"),
		},
		run:     r.changeSettings,
		actions: map[string]handler{"season": r.startSeason},
	}
}

func (r *Router) changeSettings(req *request) (Reply, error) {
	if !req.manages {
		return Reply{}, errNotManager
	}
	if allowed := req.resolved.Channels[req.options["allow"]]; allowed != nil && allowed.Type == discordgo.ChannelTypeGuildCategory {
		return Reply{}, refuse("That is a category, in which nobody can type, so nothing has changed. Use `allow` on each of its channels.")
	}
	settings, err := update(r, req, func(tx *store.Tx) (store.Server, error) {
		s := tx.Server(req.server)
		if req.flag("all_channels", false) {
			s.Channels = nil
		}
		if channel := req.options["allow"]; channel != "" && !slices.Contains(s.Channels, channel) {
			s.Channels = append(s.Channels, channel)
		}
		if channel := req.options["disallow"]; channel != "" {
			if !slices.Contains(s.Channels, channel) {
				return s, refuse("That channel is not on the list, so nothing has changed. Use `allow` to name the channels I should keep to.")
			}
			s.Channels = slices.DeleteFunc(s.Channels, func(listed string) bool { return listed == channel })
		}
		if len(s.Channels) > mostChannels {
			return s, refuse("The list has room for %d channels. Take one off with `disallow`, or use `all_channels`.", mostChannels)
		}
		s.NoPoker = !req.flag("poker", !s.NoPoker)
		tx.PutServer(req.server, s)
		return s, nil
	})
	reply := settingsView(settings)
	if req.flag("new_season", false) {
		reply.Content = fmt.Sprintf("Start season %d? Every rating goes back to %d. Records stay, and so do this season's standings.", settings.Season()+1, league.FirstRating)
		reply.Rows = ui.Rows(ui.Row(ui.Styled(discordgo.DangerButton, "Start the new season", ui.NewRoute("settings", "season", settings.Season()))))
	}
	return reply, err
}

// startSeason ends the season that its route names, so a second press ends no other.
func (r *Router) startSeason(req *request) (Reply, error) {
	ended := req.number(0)
	return Reply{Content: fmt.Sprintf("🏁 Season %d has begun! `/leaderboard season:%d` has the last one's standings.", ended+1, ended)}, r.change(req, func(tx *store.Tx) error {
		s := tx.Server(req.server)
		switch {
		case !req.manages:
			return errNotManager
		case s.Season() != ended:
			return refuse("Season %d has begun already. For another, type `/settings new_season:true`.", s.Season())
		}
		s.PastSeasons++
		tx.PutServer(req.server, s)
		return nil
	})
}

// checkAllowed applies a server's settings. Buttons go on working, so that what has begun can end.
func (r *Router) checkAllowed(req *request, c *command) error {
	begins := req.kind == discordgo.InteractionApplicationCommand || strings.HasPrefix(req.action, "rematch") ||
		req.action == "new" || c.name == "battle" && slices.Contains([]string{"start", "ready", "ask"}, req.action)
	if req.server == "" || c.anyChannel || !begins {
		return nil
	}
	s, err := view(r, func(tx *store.Tx) (store.Server, error) { return tx.Server(req.server), nil })
	switch {
	case err != nil:
		return err
	case s.NoPoker && c.name == "poker":
		return refuse("Poker is off in this server. A manager can turn it on with `/settings poker:true`.")
	case len(s.Channels) > 0 && !slices.Contains(s.Channels, req.channel) && !slices.Contains(s.Channels, req.parentChannel):
		return refuse("In this server I play only in %s. Type that there, or ask a manager for `/settings all_channels:true`.", channelList(s.Channels))
	}
	return nil
}
