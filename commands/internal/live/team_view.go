package live

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

func (v views) savedTeam(owner store.Person, names []string) ui.Reply {
	reply := v.team("Live team saved", owner, names, "`/battle format:live lineup:mine` brings it. A smaller battle takes the first so many.")
	reply.Rows = ui.Rows(
		ui.Row(ui.Primary("Battle", mineRoute.ID(savedTeamBattle{})), ui.Button("Play the bot", mineRoute.ID(savedTeamBattle{AgainstBot: true}))),
		ui.Row(ui.Button("Sets", rentalsRoute.ID(route.None{})), ui.Button("Gyms", links.LiveGymRoute.ID(links.LiveGym{}))),
	)
	return reply
}

func (v views) secretPick(g *battle, names []string) ui.Reply {
	reply := v.team("Your secret pick", g.Host, names, "Your foe sees each only when it comes out.")
	reply.Rows = ui.Rows(ui.Row(ui.Button("Sets", pickedRoute.ID(game.Ref{Game: g.ID}))))
	return reply
}

// team has the names in words too, so that they can be copied.
func (v views) team(title string, owner store.Person, names []string, note string) ui.Reply {
	team := picture.Team{Trainer: ui.NewCast(owner).Plain(0), Caption: "Live team"}
	for _, name := range names {
		team.Members = append(team.Members, picture.Member{Species: name})
	}
	embed := &discordgo.MessageEmbed{
		Title:       title,
		Description: ui.Lines("**"+strings.Join(names, ", ")+"**", warnings(names), ui.Small(note)),
		Color:       ui.Green,
	}
	reply := ui.Card(embed).AsPrivate()
	reply.Files = ui.Attach(embed, "team.png", team.Description(), v.artist.Team(team))
	return reply
}

// rentalsView lists every set that each Pokémon may get.
func rentalsView(names []string, pins []live.Set) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: "Your team's sets", Color: ui.Green}
	for _, name := range names {
		var sets []string
		for _, rental := range possibleRentals(name, pins) {
			summary := ui.Dotted(level(rental.Level), rental.Ability, rental.Item)
			moves := ui.Dotted(strings.Join(rental.Moves, ", "), teraType(rental.Tera))
			sets = append(sets, ui.Lines(summary, ui.Small(moves)))
		}
		if len(sets) > 1 {
			embed.Footer = ui.Footer("Where a Pokémon has several sets, each battle draws one.")
		}
		heading := ui.TypeEmoji(pokemonNamed(name).Types...) + " " + name
		if _, isPinned := pinned(name, pins); isPinned {
			heading = ui.Dotted(heading, "📌 pinned")
		}
		embed.Fields = append(embed.Fields, ui.Field(heading, ui.Lines(sets...)))
	}
	return ui.Card(embed).AsPrivate()
}

// weakness is why a Pokémon is never dealt, as it is said of one and of several.
type weakness struct{ one, several string }

var (
	unevolved = weakness{"is not fully evolved, and may be outmatched", "are not fully evolved, and may be outmatched"}
	feeble    = weakness{"loses more than it wins, even at level 100", "lose more than they win, even at level 100"}
)

// warnings has one line for each weakness in a team.
func warnings(names []string) (text string) {
	weak := map[weakness][]string{}
	for _, name := range names {
		switch rental := rentalsOf(name)[0]; {
		case rental.Dealt:
		case rental.Unevolved:
			weak[unevolved] = append(weak[unevolved], name)
		default:
			weak[feeble] = append(weak[feeble], name)
		}
	}
	for _, reason := range []weakness{unevolved, feeble} {
		switch names := weak[reason]; {
		case len(names) == 1:
			text = ui.Lines(text, fmt.Sprintf("⚠️ %s %s.", names[0], reason.one))
		case len(names) > 1:
			text = ui.Lines(text, fmt.Sprintf("⚠️ %s %s.", ui.List(names), reason.several))
		}
	}
	return text
}

// pickNote is about a team that has just been typed. Any other had its warnings when it was saved or picked.
func pickNote(req *route.Request, p pick) string {
	if typed := plain(lineupOption.Get(req)); typed == "" || typed == mineWord {
		return ""
	}
	return ui.Lines(p.corrections, warnings(p.names))
}
