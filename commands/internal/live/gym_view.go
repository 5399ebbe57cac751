package live

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	autobattle "github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/gyms"
)

func (v views) gym(g gym) ui.Reply {
	team := picture.Team{Trainer: g.Name, Caption: g.Award}
	var types []string
	for _, set := range g.Team() {
		team.Members = append(team.Members, picture.Member{Species: set.Species, Note: fmt.Sprint("Lv ", set.Level)})
		types = append(types, ui.TypeEmoji(pokemonNamed(set.Species).Types...)+"\u00a0"+set.Species)
	}
	embed := &discordgo.MessageEmbed{
		Title:       ui.Dotted(g.title(), format),
		Description: ui.Lines("*"+g.Theme+".*", ui.Small(strings.Join(types, ", ")), g.describeChallenge()),
		Color:       ui.Gold,
		Fields: []*discordgo.MessageEmbedField{
			progressField("Badges", 0, gyms.Badges, g.saved.Badges),
			progressField("Titles", gyms.Badges, gyms.Count, g.saved.Badges),
		},
		Footer: ui.Footer(ui.Dotted(fmt.Sprintf("%d against %[1]d", g.Size()), string(difficultyOf(g.Player)), "private and unrated")),
	}
	challenge := ui.Success("Challenge", g.form().ID)
	if g.waiting != nil {
		challenge.Label = "Resume"
	}
	reply := ui.Card(embed,
		ui.Row(challenge, ui.Primary("Pick a team", g.form().Opener)),
		ui.Row(
			ui.Button("Classic format", links.GymRoute.ID(links.Gym{Format: autobattle.Classic})),
			ui.Button("Open format", links.GymRoute.ID(links.Gym{Format: autobattle.Open})),
		),
		ui.Menu("Visit another gym", links.LiveGymRoute.MenuID(links.LiveGym{}, "place"), gymEntries(g.saved.Badges)),
	)
	reply.Files = ui.Attach(embed, "gym.png", team.Description(), v.artist.Team(team))
	return reply
}

func (g gym) title() string {
	switch {
	case g.place < gyms.Badges:
		return g.Name + "'s gym"
	case g.place < gyms.Count-1:
		return g.Name + " of the Elite Four"
	default:
		return g.Name + ", the Champion"
	}
}

// describeChallenge says what the first button will do.
func (g gym) describeChallenge() string {
	switch saved := g.saved.Team; {
	case g.waiting != nil:
		return "Your battle here is waiting. **Resume** goes on with it."
	case len(saved) == 0:
		return fmt.Sprintf("**Challenge** deals you %d Pokémon. To bring your own, press **Pick a team**.", g.Size())
	case len(saved) < g.Size():
		return fmt.Sprintf("**Challenge** brings your %s, and deals you %d more.", ui.List(saved), g.Size()-len(saved))
	default:
		return fmt.Sprintf("**Challenge** brings your %s.", ui.List(saved[:g.Size()]))
	}
}

// progressField has a mark for each leader from one place up to another. The menu names them.
func progressField(name string, from, to, beaten int) *discordgo.MessageEmbedField {
	var marks []string
	for place := from; place < to; place++ {
		marks = append(marks, links.GymMark(place, beaten))
	}
	won := min(max(beaten, from), to) - from
	return ui.Field(fmt.Sprintf("%s: %d of %d", name, won, to-from), strings.Join(marks, " "))
}

func gymEntries(beaten int) (entries []discordgo.SelectMenuOption) {
	for place := range gyms.Count {
		leader := gyms.At(place)
		entry := discordgo.SelectMenuOption{
			Label: leader.Name, Description: leader.Award, Value: strconv.Itoa(place),
			Emoji: &discordgo.ComponentEmoji{Name: links.GymMark(place, beaten)},
		}
		if place <= beaten {
			entry.Description = ui.Dotted(leader.Award, leader.Theme)
		}
		entries = append(entries, entry)
	}
	return entries
}

// gymVerdict says what a battle against a leader has come to.
func gymVerdict(g *battle, place int) string {
	leader := gyms.At(place)
	switch {
	case winnerOf(g) != memberSide:
		return "You can try again as often as you like."
	case !g.State.Result.Awarded:
		return "You had already beaten " + leader.Name + "."
	case place < gyms.Badges:
		return "🏅 You have earned the **" + leader.Award + "**!"
	case place < gyms.Count-1:
		return "🏅 You have earned the title of **" + leader.Award + "**!"
	default:
		return "👑 You have beaten them all. You are the **" + leader.Award + "**!"
	}
}

// gymResultButtons gives the way on from a battle against a leader, and what ends the result's last row.
func gymResultButtons(g *battle, place int) (onward, last discordgo.Button) {
	allGyms := ui.Primary("Gyms", links.LiveGymRoute.ID(links.LiveGym{}))
	switch next := place + 1; {
	case winnerOf(g) != memberSide:
		return ui.Button("Back to the gym", links.LiveGymRoute.ID(gymAt(place))), g.RematchButton()
	case !g.State.Result.Awarded:
		return allGyms, g.RematchButton()
	case next < gyms.Count:
		return ui.Primary("Next: "+gyms.At(next).Name, links.LiveGymRoute.ID(gymAt(next))), links.ShareBadgeButton(format, place)
	default:
		return allGyms, links.ShareBadgeButton(format, place)
	}
}
