package teams

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// menusPerPage leaves a message one row for its buttons.
const menusPerPage = 4

var statLabels = [...]string{"HP", "Atk", "Def", "SpA", "SpD", "Spe"}

func memberView(m member) ui.Reply {
	embed := memberEmbed(m)
	embed.Description = ui.Paragraphs(describeSet(m), describeProblems(m))
	var entries []discordgo.SelectMenuOption
	for _, p := range m.parts() {
		entries = append(entries, discordgo.SelectMenuOption{Label: p.title, Value: p.key, Description: cmp.Or(p.current, "Take a good one")})
	}
	page := ui.Paginate(len(m.team.Sets), 1, m.slot+1)
	embed.Footer = ui.Footer(ui.Dotted(m.rules.Title, fmt.Sprintf("%d of %d", page.Number, page.Last)))
	paging := page.Buttons(func(place int) ui.ID { return memberRoute.ID(memberRef{Team: m.team.ID, Place: place}) })
	return ui.Card(embed,
		ui.Menu("Change something", partRoute.MenuID(m.ref(), "part"), entries),
		ui.Row(append(paging, backTo(m.team))...),
	)
}

func memberEmbed(m member) *discordgo.MessageEmbed {
	embed := &discordgo.MessageEmbed{Title: memberName(m.team, m.slot, ui.Escape), Color: ui.Grey}
	if entry := pokedex.Embedded().FindExact(m.set().Species, pokedex.KindPokemon).Pokemon; entry != nil {
		embed.Color = ui.TypeColour(entry.Types[0])
		embed.Thumbnail = &discordgo.MessageEmbedThumbnail{URL: entry.Pictures.Sprite()}
	}
	return embed
}

func describeSet(m member) string {
	set := m.set()
	unit := "EVs"
	if set.StatPoints {
		unit = "Stat points"
	}
	var level string
	if m.rules.Level == 0 && set.Level != 0 && set.Level != live.MaxLevel {
		level = fmt.Sprint(set.Level)
	}
	lines := []string{
		labelled("Level", level),
		labelled("Item", cmp.Or(set.Item, none)),
		labelled("Ability", set.Ability),
		labelled("Nature", set.Nature),
		labelled("Tera type", m.tera()),
		labelled(unit, describeSpread(set.EVs, 0)),
		labelled("IVs", describeSpread(set.IVs, live.MaxIVs)),
	}
	var moves []string
	for _, name := range set.Moves {
		if move := pokedex.Embedded().FindExact(name, pokedex.KindMove).Move; move != nil {
			name = ui.TypeEmoji(move.Type) + " " + name
		}
		moves = append(moves, name)
	}
	return ui.Paragraphs(ui.Lines(lines...), ui.Lines(moves...))
}

func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + ": **" + value + "**"
}

// describeSpread leaves out the stats that have the usual figure.
func describeSpread(spread *live.Spread, usual int) string {
	if spread == nil {
		return ""
	}
	var parts []string
	for stat, figure := range spread {
		if figure != usual {
			parts = append(parts, fmt.Sprint(figure, "\u00a0", statLabels[stat]))
		}
	}
	return strings.Join(parts, " / ")
}

// describeProblems gives a member's first two under the team's rules. The next show as those are mended.
func describeProblems(m member) string {
	const most = 2
	var lines []string
	for _, problem := range m.rules.Check(m.team.Sets) {
		if problem.Member == m.slot && len(lines) < most {
			lines = append(lines, ui.Small("⚠️ "+ui.Escape(problem.Text)))
		}
	}
	return ui.Lines(lines...)
}

// shelf is as many choices as one menu holds.
type shelf struct {
	title   string
	choices []choice
}

// shelve splits a long list by the alphabet, after a shelf of what is suggested.
func shelve(choices []choice) (shelves []shelf) {
	if len(choices) <= ui.MaxChoices {
		return []shelf{{"Choose", choices}}
	}
	if suggested := slices.DeleteFunc(slices.Clone(choices), func(c choice) bool { return !c.suggested }); len(suggested) > 0 {
		shelves = append(shelves, shelf{"Suggested", suggested[:min(len(suggested), ui.MaxChoices)]})
	}
	for run := range slices.Chunk(choices, ui.MaxChoices) {
		last := run[len(run)-1]
		if last.name == none && len(run) > 1 {
			last = choice{name: run[len(run)-2].name + ", or none"}
		}
		title := run[0].name
		if len(run) > 1 {
			title += " to " + last.name
		}
		shelves = append(shelves, shelf{title, run})
	}
	return shelves
}

func choicesView(m member, p part, number int) ui.Reply {
	choices := p.choices()
	shelves := shelve(choices)
	page := ui.Paginate(len(shelves), menusPerPage, number)
	embed := memberEmbed(m)
	embed.Description = cmp.Or(labelled(p.title, p.current), "A good set replaces all that it has now.")
	embed.Footer = ui.Footer(ui.Dotted("Legal in "+m.rules.Title, page.String()))
	if len(choices) == 0 {
		embed.Description = "It has nothing else to learn."
	}

	ref := m.ref()
	ref.Part = p.key
	var rows []discordgo.ActionsRow
	for i, s := range shelves[page.Start:page.End] {
		var entries []discordgo.SelectMenuOption
		for _, c := range s.choices {
			entries = append(entries, discordgo.SelectMenuOption{Label: c.name, Value: c.name, Description: c.describe(m.rules.Rules.Mechanics)})
		}
		ref.Page = i
		rows = append(rows, ui.Menu(s.title, chooseRoute.MenuID(ref, "choice"), entries))
	}
	paging := page.Buttons(func(number int) ui.ID {
		ref.Page = number
		return partRoute.ID(ref)
	})
	return ui.Card(embed, append(rows, ui.Row(append(paging, ui.Button("Back", memberRoute.ID(ref)))...))...)
}

// describe fits a menu's entry. What Champions changes is never the part that is cut.
func (c choice) describe(mechanics live.Mechanics) string {
	if c.kind == pokedex.AnyKind {
		return ui.Clip(c.about, ui.MaxChoiceText)
	}
	found := pokedex.Embedded().FindExact(c.name, c.kind)
	change := ""
	if text := found.InChampions(); text != "" && mechanics == live.Champions {
		change = " In Champions: " + text
	}
	const fewestLetters = 24
	room := max(ui.MaxChoiceText-utf8.RuneCountInString(change), fewestLetters)
	return ui.Clip(ui.Clip(describeEntry(found.Entry, mechanics), room)+change, ui.MaxChoiceText)
}

func describeEntry(found pokedex.Entry, mechanics live.Mechanics) string {
	switch {
	case found.Move != nil && found.Move.Main != nil:
		typ := found.Move.Type
		if mechanics == live.Champions && found.Move.Champions != nil {
			typ = found.Move.Champions.Type
		}
		figures := typ.String() + ", " + strings.ToLower(found.Move.Main.Category)
		if power, _ := mechanics.MoveFigures(found.Move.Name); power > 0 {
			figures += fmt.Sprint(", ", power)
		}
		return figures + ". " + found.Move.Effect
	case found.Item != nil:
		return found.Item.Effect
	case found.Ability != nil:
		return found.Ability.Effect
	case found.Nature != nil:
		return found.Nature.Effect
	default:
		return ""
	}
}
