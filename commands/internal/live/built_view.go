package live

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// entry shows a challenger the team that they have entered.
func (v views) entry(g *battle, e entry) ui.Reply {
	team := picture.Team{Trainer: ui.NewCast(g.Host).Plain(0), Caption: g.State.rules().Title}
	for _, set := range e.Sets {
		team.Members = append(team.Members, picture.Member{Species: set.Species, Note: set.Item})
	}
	embed := &discordgo.MessageEmbed{
		Title:       "Your secret pick",
		Description: ui.Lines(e.note, ui.Small("Nobody else sees it until the challenge is accepted. To bring another, **Withdraw** and name it in `lineup`.")),
		Color:       ui.Green,
	}
	reply := ui.Card(embed, ui.Row(links.TeamsButton)).AsPrivate()
	reply.Files = ui.Attach(embed, "team.png", team.Description(), v.artist.Team(team))
	return reply
}

// teamMenu lets a member accept a challenge with any of their teams that is legal in it.
func teamMenu(g *battle, legal store.BuiltTeams) ui.Reply {
	title := g.State.rules().Title
	others := ui.Row(lendButton(g), links.TeamsButton)
	if len(legal) == 0 {
		return ui.Whisper("You have no team that is legal in "+title+". Paste or build one and come back, or borrow one.", others)
	}
	menu := ui.Menu("Your teams", bringRoute.MenuID(teamChoice{Game: g.ID}, "team"), teamEntries(legal))
	return ui.Whisper("Choose your team for "+title+". The battle begins at once.", menu, others)
}

func teamEntries(teams store.BuiltTeams) (entries []discordgo.SelectMenuOption) {
	for _, team := range teams {
		entries = append(entries, discordgo.SelectMenuOption{
			Label:       ui.Clip(ui.Plain(team.Name), ui.MaxChoiceText),
			Description: ui.Clip(speciesOf(team.Sets), ui.MaxChoiceText),
			Value:       team.ID.String(),
		})
	}
	return entries
}

func lendButton(g *battle) discordgo.Button {
	return ui.Button("Lend me a team", dealRoute.ID(game.Ref{Game: g.ID}))
}

func speciesOf(team []live.Set) string {
	names := make([]string, len(team))
	for i, set := range team {
		names[i] = set.Species
	}
	return strings.Join(names, ", ")
}
