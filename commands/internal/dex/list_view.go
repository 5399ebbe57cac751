package dex

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

const listedPerPage = 15

// sortNames are the sorts in words.
var sortNames = map[pokedex.Sort]string{
	pokedex.ByNumber: "number", pokedex.ByName: "name", pokedex.ByHP: "HP", pokedex.ByAttack: "attack", pokedex.ByDefense: "defense",
	pokedex.BySpecialAttack: "special attack", pokedex.BySpecialDefense: "special defense", pokedex.BySpeed: "speed",
	pokedex.ByTotal: "total", pokedex.ByHeight: "height", pokedex.ByWeight: "weight",
	pokedex.ByGoAttack: "GO attack", pokedex.ByGoDefense: "GO defense", pokedex.ByGoStamina: "GO stamina",
}

// List draws one page of a listing.
func (v *View) List(l Listing, number int) ui.Reply {
	found := l.find(v.Dex)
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
		return ui.Dotted(fmt.Sprintf("`%4d` %s %s", p.Number, ui.TypeEmoji(p.Types...), name(p)), l.figure(p), l.caveat(p))
	})...)
	order := "By " + sortNames[l.Sort]
	if l.ByCost {
		order = fmt.Sprint("By cost in the open format, out of ", battle.Budget)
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
	traits := each(l.Moves, func(m *pokedex.Move) string { return ui.Escape(m.Name) })
	if l.Ability != nil {
		traits = append(traits, l.Ability.Name)
	}
	if len(traits) > 0 {
		title += " with " + ui.List(traits)
	}
	if l.MaxCost > 0 {
		title += fmt.Sprintf(" costing at most %d of %d points", l.MaxCost, battle.Budget)
	}
	return title
}

// caveat warns of a Pokémon that fits the listing less simply than it seems to.
func (l Listing) caveat(p *pokedex.Pokemon) string {
	var hidden string
	var games []string
	if l.Ability != nil && !slices.Contains(p.Abilities, l.Ability.Name) {
		hidden = "hidden"
	}
	for _, m := range l.Moves {
		switch others := p.GamesWith(m); {
		case len(p.Moves) == 0, p.LearnsNow(m):
		case len(others) == 0:
			games = append(games, "in GO")
		case others[0] == pokedex.OlderGames:
			games = append(games, string(others[0]))
		default:
			games = append(games, "in "+string(others[0]))
		}
	}
	slices.Sort(games)
	return ui.Dotted(hidden, ui.Dotted(slices.Compact(games)...))
}

// figure is what a Pokémon was sorted by, unless its line shows that already.
func (l Listing) figure(p *pokedex.Pokemon) string {
	switch {
	case l.ByCost && cost(p) == 0:
		return "cannot battle"
	case l.ByCost, l.MaxCost > 0 && (l.Sort == pokedex.ByNumber || l.Sort == pokedex.ByName):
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
