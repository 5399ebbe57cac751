package dex

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// View draws the cards of one Pokédex. It is safe for concurrent use.
type View struct {
	Dex   *pokedex.Dex
	Scout *battle.Scout
	// overviews keeps the card that most look-ups ask for, by Pokémon. Nothing may change one.
	overviews sync.Map
}

// Tab is one face of an entry. Tabs are in routes, so their values never change.
type Tab string

// The tabs. Every entry has an Overview. A move and a type also have Go, and a Pokémon has them all.
// Each [pokedex.Topic] is the tab of the same value.
const (
	Overview   Tab = "overview"
	Matchups   Tab = "matchups"
	Moves      Tab = "moves"
	Evolutions Tab = "evolutions"
	Forms      Tab = "forms"
	Go         Tab = "go"
	Shiny      Tab = "shiny"
	Speed      Tab = "speed"
	Tier       Tab = "tier"
	Sets       Tab = "sets"
)

// menuSize is the most entries that Discord allows in a menu.
const menuSize = 25

// Entry draws one page of one tab. Related entries are offered on any card but a Pokémon's.
func (v *View) Entry(entry pokedex.Entry, related []pokedex.Entry, tab Tab, page int) ui.Reply {
	switch {
	case entry.Pokemon != nil && tab == Overview:
		card, ok := v.overviews.Load(entry.Pokemon)
		if !ok {
			card, _ = v.overviews.LoadOrStore(entry.Pokemon, v.pokemon(entry.Pokemon, tab, page))
		}
		return card.(ui.Reply)
	case entry.Pokemon != nil:
		return v.pokemon(entry.Pokemon, tab, page)
	case entry.Move != nil:
		return move(entry.Move, related, tab, page)
	case entry.Ability != nil:
		return ability(entry.Ability, related, page)
	case entry.Item != nil:
		return item(entry.Item, related)
	case entry.Nature != nil:
		return v.nature(entry.Nature, related)
	case entry.Term != nil:
		return v.term(entry.Term, related)
	default:
		return v.types(entry.Types, related, tab)
	}
}

// caption names an entry with its kind, in a form that the search reads back.
func caption(entry pokedex.Entry) string { return entry.Name() + captionEnd(entry) }

func captionEnd(entry pokedex.Entry) string {
	if entry.Pokemon != nil {
		return " #" + strconv.Itoa(entry.Pokemon.Number)
	}
	return " (" + entry.Kind().String() + ")"
}

// Buttons leads to each of the first five entries.
func Buttons(entries []pokedex.Entry) discordgo.ActionsRow {
	var row discordgo.ActionsRow
	for _, entry := range entries[:min(len(entries), maxButtons)] {
		label := entry.Name()
		if entry.Pokemon == nil {
			label = caption(entry)
		}
		row.Components = append(row.Components, ui.Button(label, tabID(entry, Overview)))
	}
	return row
}

// reference is how a route names an entry. The search reads a comma between types as it does a slash.
func reference(entry pokedex.Entry) string { return strings.ReplaceAll(entry.Query(), "/", ",") }

func tabID(entry pokedex.Entry, tab Tab) ui.ID {
	return showRoute.ID(entryRef{Tab: tab, Entry: reference(entry)})
}

func tabPages(entry pokedex.Entry, tab Tab) func(page int) ui.ID {
	return func(page int) ui.ID { return showRoute.ID(entryRef{Tab: tab, Entry: reference(entry), Page: &page}) }
}

func tabButton(label string, entry pokedex.Entry, tab, current Tab) discordgo.Button {
	return asTab(ui.Button(label, tabID(entry, tab)), tab == current)
}

func asTab(button discordgo.Button, current bool) discordgo.Button {
	if current {
		button.Style, button.Disabled = discordgo.PrimaryButton, true
	}
	return button
}

// menu leads to each entry once. Choosing one adds its reference to the route.
func menu(placeholder string, entries []pokedex.Entry) discordgo.ActionsRow {
	return ui.Menu(placeholder, menuID, menuOptions(entries))
}

func menuOptions(entries []pokedex.Entry) []discordgo.SelectMenuOption {
	options := make([]discordgo.SelectMenuOption, 0, min(len(entries), menuSize))
	for _, entry := range entries {
		option := discordgo.SelectMenuOption{Label: caption(entry), Value: reference(entry)}
		if len(options) < menuSize && !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	return options
}

func entriesOf(list ...*pokedex.Pokemon) []pokedex.Entry {
	return each(list, func(p *pokedex.Pokemon) pokedex.Entry { return pokedex.Entry{Pokemon: p} })
}

func moveEntries(list []*pokedex.Move) []pokedex.Entry {
	return each(list, func(m *pokedex.Move) pokedex.Entry { return pokedex.Entry{Move: m} })
}

func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// name is escaped, as it may come from a user's data file.
func name(p *pokedex.Pokemon) string { return ui.Escape(p.Name) }

func names(list []*pokedex.Pokemon) string { return strings.Join(each(list, name), ", ") }

// add gives an embed a field, unless there is nothing to put in it.
func add(embed *discordgo.MessageEmbed, heading string, lines ...string) {
	if text := ui.Lines(lines...); text != "" {
		embed.Fields = append(embed.Fields, ui.Field(heading, text))
	}
}

// addFootnote adds to an embed's footer.
func addFootnote(embed *discordgo.MessageEmbed, note string) {
	if embed.Footer != nil {
		note = ui.Dotted(embed.Footer.Text, note)
	}
	embed.Footer = ui.Footer(note)
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
