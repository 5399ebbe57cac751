package dex

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/competitive"
	"github.com/pokebot/pokebot/internal/narrate"
)

// fullBar is the stat that fills a bar. Few exceed it, and a scale of 255 would flatten the rest.
const fullBar = 180

// maxButtons is the most that Discord allows in a row.
const maxButtons = 5

// pokemon draws what all of a Pokémon's tabs share. Each tab fills in the embed and returns its own rows.
func (v *View) pokemon(p *pokedex.Pokemon, tab Tab, page int) ui.Reply {
	entry := pokedex.Entry{Pokemon: p}
	embed := &discordgo.MessageEmbed{
		Title: ui.Escape(caption(entry)), Description: badges(p.Types...),
		Color: ui.TypeColour(p.Types[0]), Thumbnail: thumbnail(p),
	}
	var rows []discordgo.ActionsRow
	switch tab {
	case Matchups:
		rows = v.matchups(embed, p)
	case Moves:
		rows = moves(embed, p, page)
	case Evolutions:
		rows = evolutions(embed, p)
		add(embed, "Breeding and catching", breeding(p))
	case Forms:
		rows = forms(embed, p)
	case Go:
		rows = v.inGo(embed, p)
	case Speed, Tier, Sets:
		rows = competitivePage(embed, p, tab, page)
	case Shiny:
		rows = v.overview(embed, p, tab)
		showShiny(embed, p)
	default:
		tab = Overview
		rows = v.overview(embed, p, tab)
	}
	if p.Pictures.OfSpecies {
		addFootnote(embed, "The artwork shows "+ui.Plain(p.Species.Name)+", not this form")
	}

	// The tabs come last, as a phone holds the end of a message still when its length changes.
	named := func(t Tab) discordgo.Button { return tabButton(ui.Capital(string(t)), entry, t, tab) }
	return ui.Card(embed, append(rows,
		ui.Row(named(Overview), named(Matchups), named(Moves)),
		ui.Row(named(Evolutions), named(Forms), goButton(entry, tab)),
	)...)
}

func thumbnail(p *pokedex.Pokemon) *discordgo.MessageEmbedThumbnail {
	return &discordgo.MessageEmbedThumbnail{URL: p.Pictures.Artwork()}
}

func showShiny(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) {
	if !p.Pictures.Shiny {
		embed.Description += "\nI have no shiny artwork of it."
		return
	}
	embed.Title = "✨ " + embed.Title
	embed.Thumbnail.URL = p.Pictures.ShinyArtwork()
	addFootnote(embed, "Shiny artwork")
}

func (v *View) overview(embed *discordgo.MessageEmbed, p *pokedex.Pokemon, tab Tab) []discordgo.ActionsRow {
	embed.Description = ui.Lines(embed.Description,
		ui.Dotted(measure(p.HeightM, "m"), measure(p.WeightKg, "kg"), fmt.Sprint("Generation ", p.Generation)),
		abilityLine(p))
	if cost(p) > 0 {
		addFootnote(embed, fmt.Sprintf("Costs %s out of %d on an open team", narrate.Count(cost(p), "point"), battle.Budget))
	}
	if p.GoOnly {
		embed.Description += "\nThis form is only in Pokémon GO."
	}
	if total := p.Stats.Total(); total > 0 && !p.GoOnly {
		add(embed, fmt.Sprint("Base stats · total ", total), statBars(mainStats(p), fullBar))
	} else {
		add(embed, goHeading(p), statBars(goStats(p), fullGoBar), cpLine(p))
	}
	defence := ui.Lines(weaknesses(v.Dex.DamageTaken(p)), ui.Lines(v.abilityEffects(p)...))
	add(embed, "Weak to", defence)
	// A family that is too large for this card is on its own tab.
	family := ui.Lines(evolutionLines(firstStage(p), p)...)
	if ui.TextLines(defence)+ui.TextLines(family) <= overviewLines(p) {
		add(embed, "Evolution", family)
	}

	var controls []discordgo.MessageComponent
	if competitive.Applies(p) {
		controls = competitiveTabs(p, tab)
	}
	if p.Pictures.Shiny {
		controls = append(controls, tabButton("Shiny", pokedex.Entry{Pokemon: p}, Shiny, tab))
	}
	return ui.Rows(ui.Row(v.abilityButtons(p)...), ui.Row(controls...))
}

// overviewLines is how many lines a phone has left for weaknesses and evolution. Long names of abilities
// take a second row of buttons, and the longest a third line of text.
func overviewLines(p *pokedex.Pokemon) int {
	switch letters := len(strings.Join(abilityNames(p), "")); {
	case letters > 32:
		return 2
	case letters > 26:
		return 3
	default:
		return 5
	}
}

func breeding(p *pokedex.Pokemon) string {
	if len(p.EggGroups) == 0 || p.GoOnly {
		return ""
	}
	gender := fmt.Sprintf("%s%% male, %s%% female", decimal(100-100*p.FemaleShare), decimal(100*p.FemaleShare))
	switch {
	case p.Genderless:
		gender = "Genderless"
	case p.FemaleShare == 0:
		gender = "100% male"
	case p.FemaleShare == 1:
		gender = "100% female"
	}
	return ui.Lines("Egg groups: "+strings.Join(p.EggGroups, ", "), ui.Dotted(gender, fmt.Sprint("Catch rate ", p.CatchRate)))
}

// cost is zero for a form, and for an entry of a user's data file, which has no main-series stats. Neither can battle.
func cost(p *pokedex.Pokemon) int {
	if p != p.Species || p.Stats.Total() == 0 {
		return 0
	}
	return battle.Species(p.Number).Cost()
}

func measure(value float64, unit string) string {
	if value == 0 {
		return ""
	}
	return decimal(value) + " " + unit
}

type stat struct {
	name  string
	value int
}

func mainStats(p *pokedex.Pokemon) []stat {
	s := p.Stats
	return []stat{{"HP", s.HP}, {"Attack", s.Attack}, {"Defense", s.Defense}, {"Sp. Atk", s.SpecialAttack}, {"Sp. Def", s.SpecialDefense}, {"Speed", s.Speed}}
}

func statBars(stats []stat, full int) string {
	return codeBlock(each(stats, func(s stat) string {
		return fmt.Sprintf("%-7s %3d %s", s.name, s.value, narrate.Bar(s.value, full, 12))
	}))
}

func codeBlock(lines []string) string { return "```\n" + strings.Join(lines, "\n") + "\n```" }

func briefly(list []*pokedex.Pokemon, most int) string {
	if len(list) <= most {
		return names(list)
	}
	return fmt.Sprintf("%s and %d more", names(list[:most-1]), len(list)-most+1)
}
