package live

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

const (
	// setsPerPage keeps a page within the 6000 characters that a message's embeds may have.
	setsPerPage = 3
	// pageOfActive stands for the page that has the Pokémon that is out.
	pageOfActive = 0
)

// setsView shows a player their own team, and what each move, ability and item does.
func setsView(g *battle, side live.Side, number int) ui.Reply {
	view := g.State.Battle.View(side)
	team := view.Sides[side].Team
	if number == pageOfActive {
		number = 1 + view.Sides[side].Active/setsPerPage
	}
	page := ui.Paginate(len(team), setsPerPage, number)
	var reply ui.Reply
	for _, member := range team[page.Start:page.End] {
		reply.Embeds = append(reply.Embeds, setEmbed(member))
	}
	seen := &discordgo.MessageEmbed{Title: "The other team", Description: describeShown(view.Sides[side.Foe()].Team), Color: sideColours[side.Foe()]}
	seen.Description += "\n" + ui.Small(describeClock(g, side))
	reply.Embeds = append(reply.Embeds, seen)

	paging := page.Buttons(func(number int) ui.ID { return setsRoute.ID(pageRef{g.ID, number}) })
	reply.Rows = ui.Rows(ui.Row(paging...), pageRow(g, teamPage))
	return reply
}

func setEmbed(p live.PokemonView) *discordgo.MessageEmbed {
	dex, entry := pokedex.Embedded(), pokemonNamed(p.Species)
	stats := []string{hitPoints(p)}
	for stat := live.Attack; stat <= live.Speed; stat++ {
		stats = append(stats, fmt.Sprintf("%s\u00a0%d", statWords[stat], p.Stats[stat]))
	}
	lines := []string{ui.Dotted(level(p.Level), ui.TypeNames(p.Types), conditionWords[p.Status]), ui.Small(ui.Dotted(stats...))}
	if p.Ability != "" {
		lines = append(lines, "Ability: **"+p.Ability+"**", ui.Small(dex.Find(p.Ability, pokedex.KindAbility).Ability.Effect))
	}
	if p.Item != "" {
		lines = append(lines, "Item: **"+p.Item+"**", ui.Small(dex.Find(p.Item, pokedex.KindItem).Item.Effect))
	}
	for _, known := range p.Moves {
		move := dex.Find(known.Name, pokedex.KindMove).Move
		lines = append(lines, ui.Dotted(ui.TypeEmoji(known.Type)+" **"+known.Name+"**", known.Type.String()), ui.Small(describeMove(move, known)))
	}
	return &discordgo.MessageEmbed{
		Title:       p.Species,
		Description: ui.Lines(lines...),
		Color:       ui.TypeColour(entry.Types[0]),
		Thumbnail:   &discordgo.MessageEmbedThumbnail{URL: entry.Pictures.Sprite()},
	}
}

func describeMove(move *pokedex.Move, known live.MoveView) string {
	figures := []string{move.Main.Category}
	if move.Main.Power > 0 {
		figures = append(figures, fmt.Sprint("power ", move.Main.Power))
	}
	if move.Main.Accuracy > 0 {
		figures = append(figures, percent(move.Main.Accuracy)+" accurate")
	}
	figures = append(figures, fmt.Sprintf("%d/%d PP", known.PP, known.MaxPP))
	return ui.Dotted(figures...) + ". " + move.Effect
}

// describeShown lists the Pokémon that a side has shown, and what each has shown.
func describeShown(team []live.PokemonView) (text string) {
	unseen := 0
	for _, p := range team {
		switch {
		case p.Species == "":
			unseen++
		case p.Percent == 0:
			text = ui.Lines(text, ui.Dotted(p.Species, "fainted"))
		default:
			text = ui.Lines(text,
				ui.Dotted("**"+p.Species+"**", level(p.Level), percent(p.Percent), conditionWords[p.Status], typeNames(p.Types)),
				ui.Small(ui.Dotted(p.Ability, p.Item, moveNames(p))),
			)
		}
	}
	if unseen > 0 {
		text = ui.Lines(text, fmt.Sprint(unseen, " more, not yet seen"))
	}
	return text
}
