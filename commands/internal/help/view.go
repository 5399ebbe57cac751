package help

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const commandsPage = "commands"

var (
	welcome = route.Topic{
		Name: "start", Title: "Welcome, trainer!", Summary: "Start a game",
		Text: "⚔️ A **quick battle** plays itself.\n" +
			"-# `/team 2 3 1`, then `/battle`\n" +
			"🎯 In a **live battle** you choose each move.\n" +
			"-# You need no team\n" +
			"📖 `/pokedex` looks anything up, and `/calc` works out damage.",
	}
	basics = route.Topic{
		Name: "basics", Title: "How to play", Summary: "Your first battle in three steps", Text: firstSteps,
		Buttons: []discordgo.MessageComponent{links.LiveButton},
	}
	readingRow = ui.Row(ui.Button(basics.Title, topicRoute.ID(topicRef{basics.Name})), ui.Button("Commands", topicRoute.ID(topicRef{commandsPage})))
)

const firstSteps = "**1.** Pick a team with `/team`: `/team 2 3 1` is 2 Charmander, 3 Bulbasaur and 1 Squirtle. " +
	"You may have up to six. Fire beats Grass, Grass beats Water, and Water beats Fire.\n" +
	"**2.** Challenge: `/battle` lets anyone accept. Name a member as `opponent`, or name me to practise at once.\n" +
	"**3.** When they press **Accept**, the result appears, round by round.\n\n" +
	"**Which format is for you?**\n" +
	"⚔️ **Classic** takes ten seconds: outguess a friend with three starters.\n" +
	"🌍 **Open** is as quick, for team builders: any Pokémon within a budget, like `/team pikachu, gengar`.\n" +
	"🎯 **Live** takes a few minutes, and you choose every move, as in the games. `/battle format:live` needs no team."

func commandHelp(c route.Command) string {
	text := c.Help
	if c.Shortcut.Label != "" {
		text += "\nOr open a member's menu, and choose **Apps**, then **" + c.Shortcut.Label + "**."
	}
	return c.Summary + ".\n\n" + text + "\n\n**Try**\n`" + strings.Join(c.Examples, "`\n`") + "`"
}

func gameRows(user store.User) []discordgo.ActionsRow {
	live := links.LiveButton
	live.Style = discordgo.PrimaryButton
	return ui.Rows(
		ui.Row(ui.Success("Quick battle", links.BattleRoute.ID(route.None{})), live),
		ui.Row(
			ui.Button("Gyms", links.Gyms(user.UsualGyms())),
			ui.Button("Daily puzzle", links.PuzzleRoute.ID(route.None{})),
			ui.Button("Hold'em", links.HoldemRoute.ID(route.None{})),
		),
	)
}

func whyNoGames(req *route.Request, refusal error) string {
	if req.Server == "" {
		return "Games are played in a server that has added me. Type `/help` there to start one."
	}
	return refusal.Error()
}

func (m manual) view(shown route.Topic, rows ...discordgo.ActionsRow) ui.Reply {
	entries := make([]discordgo.SelectMenuOption, len(m))
	for i, page := range m {
		entries[i] = discordgo.SelectMenuOption{Label: page.Name, Value: page.Name, Description: page.Summary}
	}
	embed := &discordgo.MessageEmbed{Title: shown.Title, Description: shown.Text, Color: ui.Blue}
	menu := ui.Menu("More help", topicRoute.MenuID(topicRef{}, "topic"), entries)
	return ui.Card(embed, append(rows, menu)...).AsPrivate()
}
