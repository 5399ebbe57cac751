package account

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/gyms"
	"github.com/pokebot/pokebot/store"
)

// prize is what a gym's leader gives for a win.
type prize struct {
	leader string
	name   string
}

// shareBadge posts a badge, and nothing of the battle that earned it.
func shareBadge(req *route.Request, badge links.Badge) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	prizes, won := prizesOf(user, badge.Format)
	place := int(badge.Place)
	if place >= len(prizes) {
		return ui.Reply{}, route.ErrUnknown
	}
	if place >= won {
		return ui.Reply{}, route.Refuse("You do not have that badge. Type `/gym format:%s` to earn it.", badge.Format)
	}
	return ui.Card(&discordgo.MessageEmbed{
		Title: "🏅 " + prizes[place].name,
		Description: ui.Lines(
			fmt.Sprintf("%s has beaten **%s**, number %d of %d.", ui.BoldName(req.User), prizes[place].leader, place+1, len(prizes)),
			fmt.Sprintf("Try it with `/gym format:%s`.", badge.Format),
		),
		Color: ui.Gold,
	}), nil
}

// prizesOf lists a format's prizes in order, and says how many of them the user has won. An unknown format has none.
func prizesOf(user store.User, formatName string) (prizes []prize, won int) {
	if formatName == "live" {
		for place := range gyms.Count {
			leader := gyms.At(place)
			prizes = append(prizes, prize{leader: leader.Name, name: leader.Award})
		}
		return prizes, user.Live.Badges
	}
	format, err := battle.ParseFormat(formatName)
	if err != nil {
		return nil, 0
	}
	for _, leader := range league.Leaders(format) {
		prizes = append(prizes, prize{leader: leader.Name, name: leader.Badge + " Badge"})
	}
	return prizes, user.In(format).Badges
}
