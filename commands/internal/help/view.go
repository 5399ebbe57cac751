package help

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

const firstSteps = "**1.** Pick a team with `/team`: `/team 2 3 1` is 2 Charmander, 3 Bulbasaur and 1 Squirtle. " +
	"You may have up to six. Fire beats Grass, Grass beats Water, and Water beats Fire.\n" +
	"**2.** Challenge: `/battle` lets anyone accept. Name a member as `opponent`, or name me to practise at once.\n" +
	"**3.** When they press **Accept**, the result appears, round by round.\n\n" +
	"**Which format is for you?**\n" +
	"⚔️ **Classic** takes ten seconds: outguess a friend with three starters.\n" +
	"🌍 **Open** is as quick, for team builders: any Pokémon within a budget, like `/team pikachu, gengar`.\n" +
	"🎮 **Live** takes a few minutes, and you choose every move, as in the games. `/battle format:live` needs no team.\n\n" +
	"**Commands**"

func commandHelp(c route.Command) string {
	text := c.Help
	if c.Shortcut.Label != "" {
		text += "\nOr open a member's menu, and choose **Apps**, then **" + c.Shortcut.Label + "**."
	}
	return c.Summary + ".\n\n" + text + "\n\n**Try**\n`" + strings.Join(c.Examples, "`\n`") + "`"
}

func (m manual) view(index int) ui.Reply {
	entries := make([]discordgo.SelectMenuOption, len(m))
	for i, page := range m {
		entries[i] = discordgo.SelectMenuOption{Label: page.Name, Value: page.Name, Description: page.Summary}
	}
	embed := &discordgo.MessageEmbed{Title: m[index].Title, Description: m[index].Text, Color: ui.Blue}
	return ui.Card(embed, ui.Row(m[index].Buttons...), ui.Menu("More help", topicRoute.MenuID(topicRef{}, "topic"), entries)).AsPrivate()
}
