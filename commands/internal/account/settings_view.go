package account

import (
	"fmt"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/when"
	"github.com/pokebot/pokebot/store"
)

// settingsCard is what /settings shows.
type settingsCard struct {
	store.Server
	switches []route.Switch
	now      time.Time
	// champion is as it stood before its refusals were made due again.
	champion store.Champion
	// foreseen is what would now keep the bot from giving the champion's role.
	foreseen store.RoleFault
}

func (c settingsCard) view() ui.Reply {
	channels := "All of them. `allow` keeps me to some."
	if len(c.Channels) > 0 {
		channels = ui.Channels(c.Channels)
	}
	var games []string
	for _, s := range c.switches {
		state := "✅ " + s.Title + ": **On**"
		if c.IsOff(s.Name) {
			state = "🚫 " + s.Title + ": **Off**"
		}
		games = append(games, state)
	}
	fields := []*discordgo.MessageEmbedField{
		ui.Field("Channels", channels),
		ui.Field("Games", ui.Lines(games...)),
		ui.Field("Season", strconv.Itoa(c.Season())),
		ui.Field("Tournaments", ui.Lines(c.zoneLine(), c.hostsLine(), c.championLine(), c.removalHint())),
	}
	if trouble := c.roleTrouble(); trouble != "" {
		fields = append(fields, ui.Field("⚠️ The champion's role", trouble))
	}
	return ui.Card(&discordgo.MessageEmbed{Title: "Settings for this server", Color: ui.Blue, Fields: fields}).AsPrivate()
}

// localTime is written out, since a timestamp would be shown in the reader's own zone.
func localTime(zone string, now time.Time) string {
	location, err := when.LoadZone(zone)
	if err != nil {
		return "an unknown time"
	}
	return now.In(location).Format("Mon 15:04")
}

func (c settingsCard) zoneLine() string {
	if c.TimeZone == "" {
		return "Time zone: none"
	}
	return fmt.Sprintf("Time zone: **%s**, where it is now %s", ui.Escape(c.TimeZone), localTime(c.TimeZone, c.now))
}

func (c settingsCard) hostsLine() string {
	if c.HostRole == "" {
		return "Hosts: anyone"
	}
	return "Hosts: " + ui.MentionRole(c.HostRole) + " and managers"
}

func (c settingsCard) championLine() string {
	if c.ChampionRole == "" {
		return "Champion's role: none"
	}
	holder := "for the next champion"
	for _, grant := range c.champion.Grants {
		switch grant.Change {
		case "":
			holder = "held by " + ui.Mention(grant.User)
		case store.GiveRole:
			holder = "owed to " + ui.Mention(grant.User)
		case store.TakeRole:
		}
	}
	return "Champion's role: " + ui.MentionRole(c.ChampionRole) + ", " + holder
}

func (c settingsCard) removalHint() string {
	if c.TimeZone == "" && c.HostRole == "" && c.ChampionRole == "" {
		return ""
	}
	return ui.Small("To remove one, give `none` as the zone, or `@everyone` as the role.")
}
