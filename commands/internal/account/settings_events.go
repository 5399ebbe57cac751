package account

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/when"
	"github.com/pokebot/pokebot/store"
)

const noZone = "none"

var (
	timeZoneOption     = route.String("time_zone", "The zone of tournaments' times, such as London or UTC+1. none removes it", when.MaxText).Suggested()
	hostsOption        = route.Role("hosts", "The role that may host tournaments, besides managers. @everyone lets anyone")
	championRoleOption = route.Role("champion_role", "A role for the latest tournament's champion to hold. @everyone removes the setting")
)

// changeEvents sets what tournaments go by. The champion's role has been vetted.
func changeEvents(req *route.Request, settings *store.Server) error {
	if typed, given := timeZoneOption.Lookup(req); given {
		zone, err := readZone(typed)
		if err != nil {
			return err
		}
		settings.TimeZone = zone
	}
	if role, given := hostsOption.Lookup(req); given {
		settings.HostRole = storedRole(req, role)
	}
	if role, given := championRoleOption.Lookup(req); given {
		settings.ChampionRole = storedRole(req, role)
	}
	return nil
}

// storedRole is empty for @everyone, which stands for no role, as Discord has no way to leave a role option blank.
func storedRole(req *route.Request, role *discordgo.Role) string {
	if role.ID == req.Server {
		return ""
	}
	return role.ID
}

func (f feature) vetChampionRole(req *route.Request) error {
	if role, given := championRoleOption.Lookup(req); given && storedRole(req, role) != "" {
		return f.roles.Vet(req, role)
	}
	return nil
}

func readZone(typed string) (string, error) {
	if meansNoZone(typed) {
		return "", nil
	}
	zone, err := when.ReadZone(typed)
	if err != nil {
		return "", route.Refuse("%s Nothing has changed.", err) // It quotes nothing that was typed.
	}
	return zone, nil
}

func meansNoZone(typed string) bool {
	switch strings.ToLower(typed) {
	case noZone, "off", "clear", "remove":
		return true
	default:
		return false
	}
}

// suggestZones gives each zone's present time, by which a manager knows their own.
func suggestZones(req *route.Request) (ui.Reply, error) {
	typed := timeZoneOption.Get(req)
	none := ui.Choice{Name: "None: remove the time zone", Value: noZone}
	if meansNoZone(typed) {
		return ui.Choices(none), nil
	}
	var choices []ui.Choice
	for _, zone := range when.SuggestZones(typed, ui.MaxChoices-1) {
		choices = append(choices, ui.Choice{Name: ui.Dotted(zone, localTime(zone, req.Now)), Value: zone})
	}
	if typed == "" {
		choices = append(choices, none)
	}
	return ui.Choices(choices...), nil
}
