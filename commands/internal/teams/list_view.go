package teams

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const (
	teamsPerPage = 5
	// nameWidth keeps a name in the list on one line of a phone.
	nameWidth = 30
)

const noTeams = "You have built no teams yet. Paste one from Showdown, or name some Pokémon and I will give them good sets."

// listView pages through the built teams, and then the one that /team keeps for each format. Its menu has every built one.
func listView(teams store.BuiltTeams, user store.User, number int) ui.Reply {
	others := otherTeams(user)
	page := ui.Paginate(len(teams)+len(others), teamsPerPage, number)
	var lines []string
	if len(teams) == 0 {
		lines = append(lines, noTeams)
	}
	for i := page.Start; i < page.End; i++ {
		if i < len(teams) {
			lines = append(lines, listEntry(teams[i]))
		} else {
			lines = append(lines, others[i-len(teams)])
		}
	}

	var entries []discordgo.SelectMenuOption
	for _, team := range teams {
		entries = append(entries, discordgo.SelectMenuOption{
			Label: ui.Plain(team.Name), Value: team.ID.String(), Description: ui.Clip(families(team), ui.MaxChoiceText),
		})
	}
	embed := &discordgo.MessageEmbed{
		Title: "Your teams", Description: ui.Lines(lines...), Color: ui.Blue,
		Footer: ui.Footer(ui.Dotted(fmt.Sprintf("%d of %d built", len(teams), store.MaxBuiltTeams), page.String())),
	}
	return ui.Card(embed,
		ui.Menu("Open a team", showRoute.MenuID(teamRef{}, "team"), entries),
		ui.Row(ui.Primary("Paste a team", pasteRoute.ID(teamRef{})), ui.Button("Build a team", buildRoute.ID(route.None{}))),
		ui.Row(page.Buttons(func(page int) ui.ID { return links.TeamsRoute.ID(links.Teams{Page: page}) })...),
	)
}

// listEntry names the rules as a command takes them.
func listEntry(team store.BuiltTeam) string {
	var legal []string
	for _, rules := range legalUnder(team) {
		legal = append(legal, rules.Name)
	}
	return ui.Lines(
		"**"+ui.Escape(ui.Narrow(team.Name, nameWidth))+"**",
		ui.Small(families(team)),
		ui.Small("Legal in: "+cmp.Or(strings.Join(legal, ", "), "none")),
	)
}

func families(team store.BuiltTeam) string {
	names := make([]string, len(team.Sets))
	for slot, set := range team.Sets {
		names[slot] = family(set.Species)
	}
	return strings.Join(names, ", ")
}

func otherTeams(user store.User) (entries []string) {
	add := func(kind, members string) {
		entries = append(entries, ui.Lines("**"+kind+"**, from `/team`", ui.Small(members)))
	}
	if len(user.Live.Team) > 0 {
		add("Rentals", strings.Join(user.Live.Team, ", "))
	}
	if !lineup.IsEmpty(user.Open.Team) {
		add("Open", user.Open.Team.Describe())
	}
	if !lineup.IsEmpty(user.Classic.Team) {
		add("Classic", user.Classic.Team.Describe())
	}
	return entries
}
