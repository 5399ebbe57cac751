package account

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/match"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

// shareBadge posts a badge, and nothing of the battle that earned it.
func shareBadge(req *route.Request, badge match.Badge) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	format, err := battle.ParseFormat(badge.Format)
	if err != nil {
		return ui.Reply{}, route.ErrUnknown
	}
	if int(badge.Place) >= user.In(format).Badges {
		return ui.Reply{}, route.Refuse("You do not have that badge. Type `/gym format:%s` to earn it.", format)
	}
	leaders := league.Leaders(format)
	leader := leaders[badge.Place]
	return ui.Card(&discordgo.MessageEmbed{
		Title:       "🏅 " + leader.Badge + " Badge",
		Description: fmt.Sprintf("%s has beaten **%s**, number %d of %d.\nTry it with `/gym format:%s`.", ui.BoldName(req.User), leader.Name, badge.Place+1, len(leaders), format),
		Color:       ui.Gold,
	}), nil
}
