package live

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	autobattle "github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/gyms"
)

func gymView(g gym) ui.Reply {
	team := g.Team()
	var members []string
	for _, set := range team {
		members = append(members, ui.Dotted(ui.TypeEmoji(pokemonNamed(set.Species).Types...)+" **"+set.Species+"**", level(set.Level)))
	}
	embed := &discordgo.MessageEmbed{
		Title:       ui.Dotted(g.title(), format),
		Description: ui.Paragraphs(ui.Lines("*"+g.Theme+".*", ui.Lines(members...)), g.describeChallenge()),
		Color:       ui.Gold,
		Thumbnail:   &discordgo.MessageEmbedThumbnail{URL: pokemonNamed(team[len(team)-1].Species).Pictures.Artwork()},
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
	return ui.Card(embed, ui.Row(
		challenge,
		ui.Primary("Pick a team", g.form().Opener),
		ui.Button("Classic format", links.GymRoute.ID(links.Gym{Format: autobattle.Classic})),
		ui.Button("Open format", links.GymRoute.ID(links.Gym{Format: autobattle.Open})),
	), ui.Menu("Visit another gym", links.LiveGymRoute.MenuID(links.LiveGym{}, "place"), reachedGyms(g.saved.Badges)))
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

// progressField lists the leaders from one place up to another.
func progressField(name string, from, to, beaten int) *discordgo.MessageEmbedField {
	var lines []string
	won := 0
	for place := from; place < to; place++ {
		if place < beaten {
			won++
		}
		leader := gyms.At(place)
		lines = append(lines, ui.Dotted(links.GymMark(place, beaten)+" "+leader.Name, leader.Award))
	}
	return ui.Field(fmt.Sprintf("%s: %d of %d", name, won, to-from), ui.Lines(lines...))
}

// reachedGyms is empty while there is only the first to visit.
func reachedGyms(beaten int) (options []discordgo.SelectMenuOption) {
	if beaten == 0 {
		return nil
	}
	for place := range min(beaten+1, gyms.Count) {
		leader := gyms.At(place)
		options = append(options, discordgo.SelectMenuOption{Label: leader.Name, Description: leader.Theme, Value: strconv.Itoa(place)})
	}
	return options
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

// gymResultRow leads on to the next leader, or to another try.
func gymResultRow(g *battle, place int) discordgo.ActionsRow {
	if winnerOf(g) != memberSide {
		return ui.Row(g.RematchButton(), ui.Button("Back to the gym", links.LiveGymRoute.ID(gymAt(place))), logButton(g))
	}
	onward := ui.Primary("Gyms", links.LiveGymRoute.ID(links.LiveGym{}))
	if !g.State.Result.Awarded {
		return ui.Row(onward, logButton(g))
	}
	if next := place + 1; next < gyms.Count {
		onward = ui.Primary("Next: "+gyms.At(next).Name, links.LiveGymRoute.ID(gymAt(next)))
	}
	return ui.Row(onward, links.ShareBadgeButton(format, place), logButton(g))
}
