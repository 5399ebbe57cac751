package dex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

const listedPerPage = 15

// Listing is what /pokelist was asked for.
type Listing struct {
	pokedex.Filter
	// ByCost sorts by the open format's cost, in place of Sort.
	ByCost bool
}

// CostSort is what asks for ByCost.
const CostSort = "cost"

// id carries the listing as the options that would ask for it.
func (l Listing) id(page int) ui.ID {
	var move, generation string
	if l.Move != nil {
		move = l.Move.Name
	}
	if l.Generation > 0 {
		generation = fmt.Sprint(l.Generation)
	}
	types := strings.Join(each(l.Types, pokedex.Type.String), ",")
	sort := l.Sort.String()
	if l.ByCost {
		sort = CostSort
	}
	return listRoute.ID(listRef{Type: types, Generation: generation, Move: move, Sort: sort, Reverse: l.Reverse, Page: page})
}

// SortNames are the sorts in words.
var SortNames = map[pokedex.Sort]string{
	pokedex.ByNumber: "number", pokedex.ByName: "name", pokedex.ByHP: "HP", pokedex.ByAttack: "attack", pokedex.ByDefense: "defence",
	pokedex.BySpecialAttack: "special attack", pokedex.BySpecialDefense: "special defence", pokedex.BySpeed: "speed",
	pokedex.ByTotal: "total", pokedex.ByHeight: "height", pokedex.ByWeight: "weight",
	pokedex.ByGoAttack: "GO attack", pokedex.ByGoDefense: "GO defence", pokedex.ByGoStamina: "GO stamina",
}

// List draws one page of a listing.
func (v *View) List(l Listing, number int) ui.Reply {
	found := v.Dex.List(l.Filter)
	if l.ByCost {
		direction := map[bool]int{false: 1, true: -1}[l.Reverse]
		slices.SortStableFunc(found, func(a, b *pokedex.Pokemon) int { return direction * (cost(b) - cost(a)) })
	}
	page := ui.Paginate(len(found), listedPerPage, number)
	shown := found[page.Start:page.End]

	embed := &discordgo.MessageEmbed{Title: l.title(len(found)), Color: ui.Red}
	if len(l.Types) > 0 {
		embed.Color = ui.TypeColour(l.Types[0])
	}
	if len(found) == 0 {
		embed.Description = "Nothing fits all of that. Try `/pokelist` again with fewer options."
		return ui.Card(embed)
	}
	embed.Description = ui.Lines(each(shown, func(p *pokedex.Pokemon) string {
		return ui.Dotted(fmt.Sprintf("`%4d` %s %s", p.Number, ui.TypeEmoji(p.Types...), name(p)), l.figure(p))
	})...)
	order := "By " + SortNames[l.Sort]
	if l.ByCost {
		order = "By cost in the open format"
	}
	if l.Reverse {
		order += ", reversed"
	}
	embed.Footer = ui.Footer(ui.Dotted(order, page.String()))

	reversed := l
	reversed.Reverse = !l.Reverse
	controls := append(page.Buttons(l.id), ui.Button("Reverse", reversed.id(1)))
	return ui.Card(embed, ui.Row(controls...), menu("Open a Pokémon", entriesOf(shown...)))
}

func (l Listing) title(count int) string {
	title := fmt.Sprint(count, " Pokémon")
	if len(l.Types) > 0 {
		title = fmt.Sprint(count, " ", pokedex.Entry{Types: l.Types}.Name(), " Pokémon")
	}
	if l.Generation > 0 {
		title += fmt.Sprint(" of generation ", l.Generation)
	}
	if l.Move != nil {
		title += " with " + ui.Escape(l.Move.Name)
	}
	return title
}

// figure is what a Pokémon was sorted by, unless its line shows that already.
func (l Listing) figure(p *pokedex.Pokemon) string {
	if l.ByCost {
		return "**" + narrate.Count(cost(p), "point") + "**"
	}
	figure := "**" + decimal(l.Sort.Value(p)) + "**"
	switch l.Sort {
	case pokedex.ByNumber, pokedex.ByName:
		return ""
	case pokedex.ByHeight:
		return figure + " m"
	case pokedex.ByWeight:
		return figure + " kg"
	case pokedex.ByGoAttack, pokedex.ByGoDefense, pokedex.ByGoStamina:
		if p.Go.Estimated {
			return figure + " (estimated)"
		}
		return figure
	default:
		return figure
	}
}
