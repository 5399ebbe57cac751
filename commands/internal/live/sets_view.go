package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// Each of a player's own Pokémon has a page, numbered from 1. These two numbers stand for other pages.
const (
	pageOfActive = 0
	pageOfFoe    = 99
)

// setsView shows a player one of their own Pokémon and what its moves, ability and item do, or what the foe has shown.
func setsView(g *battle, side live.Side, number int) ui.Reply {
	view := g.State.Battle.View(side)
	pageID := func(number int) ui.ID { return setsRoute.ID(pageRef{g.ID, number}) }
	switch number {
	case pageOfFoe:
		return ui.Card(foeEmbed(g, side), ui.Row(ui.Button("Your team", pageID(pageOfActive))), pageRow(g, teamPage))
	case pageOfActive:
		if !view.Preview {
			number = 1 + view.Sides[side].Active[g.State.stage(side).position].Slot
		}
	}
	team := view.Sides[side].Team
	page := ui.Paginate(len(team), 1, number)
	embed := setEmbed(team[page.Start], g.State.Battle.Rules().Mechanics)
	embed.Description = ui.Lines(embed.Description, ui.Small(describeClock(g, side)))
	embed.Author.Name = ui.Dotted(embed.Author.Name, fmt.Sprintf("%d of %d", page.Number, page.Last))
	paging := append(page.Buttons(pageID), ui.Button("Foe", pageID(pageOfFoe)))
	return ui.Card(embed, ui.Row(paging...), pageRow(g, teamPage))
}

// setEmbed has the sprite as an icon, since a thumbnail would narrow all the text.
func setEmbed(p live.PokemonView, mechanics live.Mechanics) *discordgo.MessageEmbed {
	dex, entry := pokedex.Embedded(), pokemonNamed(p.Species)
	var form string
	if p.Form != p.Species {
		form = "now " + p.Form
	}
	if p.LeftOut {
		form = "not brought"
	}
	types := typing(p)
	if !p.Terastallized {
		types = ui.Dotted(types, teraType(p.Tera))
	}
	lines := []string{ui.Dotted(level(p.Level), form, types, conditionWords[p.Status]), ui.Small(describeStats(p))}
	if p.Ability != "" {
		found := dex.Find(p.Ability, pokedex.KindAbility)
		lines = append(lines, "Ability: **"+p.Ability+"**", ui.Small(found.Ability.Effect), championsNote(found.Entry, mechanics))
	}
	if p.Item != "" {
		lines = append(lines, "Item: **"+p.Item+"**")
		if item := dex.Find(p.Item, pokedex.KindItem).Item; item != nil { // The Pokédex lacks a few that do nothing.
			lines = append(lines, ui.Small(item.Effect))
		}
	}
	for _, known := range p.Moves {
		found := dex.Find(known.Name, pokedex.KindMove)
		pp := fmt.Sprintf("%d/%d PP", known.PP, known.MaxPP)
		heading := ui.Dotted(typeEmoji(known.Type)+" **"+known.Name+"**", live.TypeName(known.Type), pp)
		lines = append(lines, heading, ui.Small(describeMove(found.Move, mechanics)), championsNote(found.Entry, mechanics))
	}
	return &discordgo.MessageEmbed{
		Description: fitSet(lines),
		Color:       ui.TypeColour(entry.Types[0]),
		Author:      &discordgo.MessageEmbedAuthor{Name: p.Species, IconURL: entry.Pictures.Sprite()},
	}
}

func describeStats(p live.PokemonView) string {
	if p.Stats[live.Speed] == 0 {
		return ui.Dotted(hitPoints(p), "its other stats are borrowed, and so secret")
	}
	stats := []string{hitPoints(p)}
	for stat := live.Attack; stat <= live.Speed; stat++ {
		stats = append(stats, fmt.Sprintf("%s\u00a0%d", statWords[stat], p.Stats[stat]))
	}
	return ui.Dotted(stats...)
}

// setLines is how many lines of text a set's page has room for, beside the clock.
const setLines = 28

// fitSet takes the last sentence from the longest description, until a set fits a phone.
func fitSet(lines []string) string {
	for ui.TextLines(ui.Lines(lines...)) > setLines {
		longest := slices.Index(lines, slices.MaxFunc(lines, func(a, b string) int { return len(a) - len(b) }))
		end := strings.LastIndex(strings.TrimSuffix(lines[longest], " …"), ". ")
		if end < 0 {
			break
		}
		lines[longest] = lines[longest][:end] + ". …"
	}
	return ui.Lines(lines...)
}

// championsNote has a line of its own, so that shortening a description cannot lose it.
func championsNote(entry pokedex.Entry, mechanics live.Mechanics) string {
	if change := entry.InChampions(); change != "" && mechanics == live.Champions {
		return ui.Small("In Champions: " + change)
	}
	return ""
}

// describeMove takes the figures from the engine, since Champions has its own.
func describeMove(move *pokedex.Move, mechanics live.Mechanics) string {
	power, accuracy := mechanics.MoveFigures(move.Name)
	figures := []string{move.Main.Category}
	if power > 0 {
		figures = append(figures, fmt.Sprint("power ", power))
	}
	if accuracy > 0 {
		figures = append(figures, percent(accuracy)+" accurate")
	}
	return ui.Dotted(figures...) + ". " + move.Effect
}

func foeEmbed(g *battle, viewer live.Side) *discordgo.MessageEmbed {
	return &discordgo.MessageEmbed{
		Title:       "The other team",
		Description: ui.Lines(newScene(g, viewer).describeShown(viewer.Foe()), ui.Small(describeClock(g, viewer))),
		Color:       sideColours[viewer.Foe()],
	}
}

// describeShown lists the Pokémon that a side has shown, and what each has shown.
func (s scene) describeShown(side live.Side) (text string) {
	unseen := 0
	for _, p := range s.Sides[side].Team {
		switch {
		case p.Species == "":
			unseen++
		case p.LeftOut:
			text = ui.Lines(text, ui.Dotted(p.Species, "not brought"))
		case p.Percent == 0:
			text = ui.Lines(text, ui.Dotted(p.Species, "fainted"))
		default:
			text = ui.Lines(text, s.describeMember(p))
		}
	}
	if unseen > 0 {
		text = ui.Lines(text, fmt.Sprint(unseen, " more, not yet seen"))
	}
	return text
}

func (s scene) describeMember(p live.PokemonView) string {
	var lv, health, tera string
	if s.rules.Dealt || s.rules.Level == 0 && p.Level != live.MaxLevel {
		lv = level(p.Level)
	}
	switch {
	case p.Seen:
		health = percent(p.Percent)
	case !s.Preview:
		health = "not out yet"
	}
	if !p.Terastallized {
		tera = teraType(p.Tera)
	}
	return ui.Lines(
		ui.Dotted("**"+p.Form+"**", lv, health, conditionWords[p.Status], typing(p)),
		ui.Small(ui.Dotted(p.Ability, p.Item, tera, moveNames(p))),
	)
}
