package dex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

const (
	// fullBar is the stat that fills a bar. Few exceed it, and a scale of 255 would flatten the rest.
	fullBar      = 180
	movesPerPage = 15
)

// pokemon draws what all of a Pokémon's tabs share. Each tab fills in the embed and returns its own rows.
func (v *View) pokemon(p *pokedex.Pokemon, tab Tab, page int) ui.Reply {
	entry := pokedex.Entry{Pokemon: p}
	embed := &discordgo.MessageEmbed{
		Title: ui.Escape(Caption(entry)), Description: badges(p.Types...),
		Color: ui.TypeColour(p.Types[0]), Thumbnail: ui.Artwork(p.Number),
	}
	var rows []discordgo.ActionsRow
	var paging string
	switch tab {
	case Matchups:
		rows = v.matchups(embed, p)
	case Moves:
		rows, paging = moves(embed, p, page)
	case Evolutions:
		rows = evolutions(embed, p)
	case Forms:
		rows = forms(embed, p)
	default:
		tab, rows = Overview, v.overview(embed, p)
	}
	if p != p.Species {
		paging = ui.Dotted(paging, "The artwork shows "+ui.Plain(p.Species.Name)+", not this form")
	}
	embed.Footer = ui.Footer(paging)

	var tabs discordgo.ActionsRow
	for _, t := range []Tab{Overview, Matchups, Moves, Evolutions, Forms} {
		tabs.Components = append(tabs.Components, tabButton(ui.Capital(string(t)), entry, t, tab))
	}
	return ui.Card(embed, append([]discordgo.ActionsRow{tabs}, rows...)...)
}

func (v *View) overview(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) []discordgo.ActionsRow {
	embed.Description = ui.Lines(embed.Description,
		ui.Dotted(measure(p.HeightM, "m"), measure(p.WeightKg, "kg"), fmt.Sprint("Generation ", p.Generation)),
		abilities(p))
	if cost(p) > 0 {
		embed.Description += "\nCosts **" + narrate.Count(cost(p), "point") + "** on an open team"
	}
	if total := p.Stats.Total(); total > 0 {
		add(embed, fmt.Sprint("Base stats · total ", total), statBars(mainStats(p), fullBar))
		add(embed, goHeading(p), fmt.Sprintf("Attack %d · Defence %d · Stamina %d", p.Go.Attack, p.Go.Defense, p.Go.Stamina))
	} else {
		add(embed, goHeading(p), statBars(goStats(p), 300))
	}
	add(embed, "Weak to", matchupLines(v.Dex.Defending(p.Types...), strong)...)
	if root := firstStage(p); len(root.EvolvesTo) > 0 {
		add(embed, "Evolution", evolutionLines(root, p)...)
	}
	worst, lovely := v.Scout.Enemies(p, 3)
	add(embed, "😱 Worst enemies", names(rivals(worst)))
	add(embed, "😋 Lovely enemies", names(rivals(lovely)))
	add(embed, "Other forms", briefly(otherForms(p), 4))

	related := slices.DeleteFunc(slices.Concat(lineage(firstStage(p)), otherForms(p)), func(other *pokedex.Pokemon) bool { return other == p })
	return ui.Rows(menu("Open a relative", entriesOf(related...)))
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

func abilities(p *pokedex.Pokemon) string {
	list := each(p.Abilities, ui.Escape)
	if p.HiddenAbility != "" {
		list = append(list, ui.Escape(p.HiddenAbility)+" (hidden)")
	}
	if len(list) == 0 {
		return ""
	}
	return "Abilities: " + strings.Join(list, ", ")
}

type stat struct {
	name  string
	value int
}

func mainStats(p *pokedex.Pokemon) []stat {
	s := p.Stats
	return []stat{{"HP", s.HP}, {"Attack", s.Attack}, {"Defence", s.Defense}, {"Sp. Atk", s.SpecialAttack}, {"Sp. Def", s.SpecialDefense}, {"Speed", s.Speed}}
}

func goStats(p *pokedex.Pokemon) []stat {
	return []stat{{"Attack", p.Go.Attack}, {"Defence", p.Go.Defense}, {"Stamina", p.Go.Stamina}}
}

func goHeading(p *pokedex.Pokemon) string {
	if p.Go.Estimated {
		return "Pokémon GO (estimated)"
	}
	return "Pokémon GO"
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

func rivals(list []battle.Rival) []*pokedex.Pokemon {
	return each(list, func(r battle.Rival) *pokedex.Pokemon { return r.Pokemon })
}

func (v *View) matchups(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) []discordgo.ActionsRow {
	v.addDefence(embed, p.Types)
	v.addOffence(embed, p.Types)
	worst, lovely := v.Scout.Enemies(p, 5)
	line := func(verb string) func(battle.Rival) string {
		return func(r battle.Rival) string {
			return fmt.Sprintf("%s **%s** %s %s", ui.TypeEmoji(r.Pokemon.Types...), name(r.Pokemon), verb, ui.Escape(r.Move))
		}
	}
	add(embed, "😱 Worst enemies", each(worst, line("wins with"))...)
	add(embed, "😋 Lovely enemies", each(lovely, line("falls to"))...)
	embed.Description += "\nEnemies come from duels with species of about its strength."
	related := append([]pokedex.Entry{{Types: p.Types}}, entriesOf(rivals(slices.Concat(worst, lovely))...)...)
	return ui.Rows(menu("Open its type or an enemy", related))
}

// moves pages through GO's moves and then the main series', as one list.
func moves(embed *discordgo.MessageEmbed, p *pokedex.Pokemon, number int) (rows []discordgo.ActionsRow, paging string) {
	all := slices.Concat(p.Go.Fast, p.Go.Special, p.Moves)
	page, start := ui.Paginate(len(all), movesPerPage, number), 0
	for _, section := range []struct {
		heading string
		size    int
		line    func(*pokedex.Move) string
	}{
		{"Pokémon GO: fast moves", len(p.Go.Fast), goMoveLine},
		{"Pokémon GO: special moves", len(p.Go.Special), goMoveLine},
		{"Main series: " + narrate.Count(len(p.Moves), "move"), len(p.Moves), mainMoveLine},
	} {
		if from, to := max(start, page.Start), min(start+section.size, page.End); from < to {
			add(embed, section.heading, each(all[from:to], section.line)...)
		}
		start += section.size
	}
	if len(p.Go.Fast)+len(p.Go.Special) == 0 {
		embed.Description += "\nIt has no moves in Pokémon GO."
	}
	entries := each(all[page.Start:page.End], func(m *pokedex.Move) pokedex.Entry { return pokedex.Entry{Move: m} })
	return ui.Rows(ui.Row(page.Buttons(tabPages(pokedex.Entry{Pokemon: p}, Moves))...), menu("Open a move", entries)), page.String()
}

func goMoveLine(m *pokedex.Move) string {
	return fmt.Sprintf("%s %s · %d damage · %.1f dps", ui.TypeEmoji(m.Type), ui.Escape(m.Name), m.Go.Damage, m.Go.DPS)
}

func mainMoveLine(m *pokedex.Move) string {
	detail := strings.ToLower(m.Main.Category)
	if m.Main.Power > 0 {
		detail = fmt.Sprint(m.Main.Power, " ", detail)
	}
	return fmt.Sprintf("%s %s · %s", ui.TypeEmoji(m.Type), ui.Escape(m.Name), detail)
}
