package live

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

const formatHint = "Live: you choose each move"

func teamVariant() route.Variant {
	return route.Variant{
		Command: "team", Format: format, Hint: formatHint,
		Help:     "With `format:live` it saves a third team, of up to six Pokémon or forms, with no budget. I give them their moves.",
		Examples: []string{"/team garchomp, landorus therian format:live"},
		Options:  []route.AnyOption{lineupOption},
		Run:      saveTeam,
		Suggest:  suggestForTeam,
	}
}

var (
	editTeamRoute = route.New[route.None]("live/edit")
	saveTeamRoute = route.New[route.None]("live/save")
)

func teamRoutes() []route.Binding {
	return []route.Binding{
		editTeamRoute.Handle(route.Open, route.WithoutArguments(teamForm().Open)),
		saveTeamRoute.Handle(route.Open, route.WithoutArguments(saveTeam)),
	}
}

func teamForm() lineup.Form {
	form := newForm(0, editTeamRoute.ID(route.None{}), saveTeamRoute.ID(route.None{}))
	form.Unchanged = "Your saved team has not changed."
	return form
}

func saveTeam(req *route.Request) (ui.Reply, error) {
	if lineupOption.Get(req) == "" {
		return ui.Reply{}, teamForm().Refuse(req, route.Refuse("That team is blank. Type names, like %s.", exampleTeam))
	}
	p, err := readPick(req, 0)
	if err != nil {
		return ui.Reply{}, teamForm().Refuse(req, err)
	}
	if len(p.names) == 0 {
		for _, set := range live.Deal(live.MaxTeam, req.Dice().Uint64()) {
			p.names = append(p.names, set.Species)
		}
	}
	if err := req.UpdateSaved(func(user *store.User) { user.Live.Team = p.names }); err != nil {
		return ui.Reply{}, err
	}
	reply := teamView("Live team saved", p.names)
	reply.Embeds[0].Description += "\n\nPlay it with `/battle format:live lineup:mine`. A smaller battle takes the first so many."
	return req.Browse(reply).WithNote(p.corrections), nil
}

func pickView(names []string) ui.Reply { return teamView("Your secret pick", names) }

// teamView lists every set that each Pokémon may get.
func teamView(title string, names []string) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: title, Description: "**" + strings.Join(names, ", ") + "**", Color: ui.Green}
	embed.Thumbnail = &discordgo.MessageEmbedThumbnail{URL: pokemonNamed(names[0]).Pictures.Artwork()}
	for _, name := range names {
		var sets []string
		for _, rental := range rentalsOf(name) {
			sets = append(sets, ui.Lines(ui.Dotted(level(rental.Level), rental.Ability, rental.Item), ui.Small(strings.Join(rental.Moves, ", "))))
		}
		if len(sets) > 1 {
			embed.Footer = ui.Footer("Where a Pokémon has several sets, each battle draws one.")
		}
		heading := ui.TypeEmoji(pokemonNamed(name).Types...) + " " + name
		embed.Fields = append(embed.Fields, ui.Field(heading, ui.Lines(append(sets, warning(name))...)))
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
