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
func rentalsView(names []string) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: "Your team's sets", Color: ui.Green}
	for _, name := range names {
		var sets []string
		for _, rental := range rentalsOf(name) {
			sets = append(sets, ui.Lines(ui.Dotted(level(rental.Level), rental.Ability, rental.Item), ui.Small(strings.Join(rental.Moves, ", "))))
		}
		if len(sets) > 1 {
			embed.Footer = ui.Footer("Where a Pokémon has several sets, each battle draws one.")
		}
		heading := ui.TypeEmoji(pokemonNamed(name).Types...) + " " + name
		embed.Fields = append(embed.Fields, ui.Field(heading, ui.Lines(sets...)))
	}
	return ui.Card(embed).AsPrivate()
}

// warning says why a Pokémon is never dealt, or nothing if it can be.
func warning(name string) string {
	switch rental := rentalsOf(name)[0]; {
	case rental.Dealt:
		return ""
	case rental.Unevolved:
		return fmt.Sprintf("⚠️ %s is not fully evolved, so I never deal it, and it may be outmatched.", name)
	case rental.AbilityLeftOut:
		return fmt.Sprintf("⚠️ %s battles with no ability, as live battles lack its own.", name)
	default:
		return fmt.Sprintf("⚠️ %s loses more than it wins even at level 100, so I never deal it.", name)
	}
}

func warnings(names []string) (text string) {
	for _, name := range names {
		text = ui.Lines(text, warning(name))
	}
	return text
}
