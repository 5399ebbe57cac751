package dex

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func ability(a *pokedex.Ability, related []pokedex.Entry, number int) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: a.Name, Description: ui.Lines("**Ability**", a.Effect), Color: ui.Blue}
	add(embed, "In Champions", a.InChampions)
	var ordinary, hidden []*pokedex.Pokemon
	for _, p := range a.Holders {
		if slices.Contains(p.Abilities, a.Name) {
			ordinary = append(ordinary, p)
		} else {
			hidden = append(hidden, p)
		}
	}
	holders := slices.Concat(ordinary, hidden)
	page := ui.Paginate(len(holders), menuSize, number)
	firstHidden := min(max(len(ordinary), page.Start), page.End)
	add(embed, fmt.Sprint("Pokémon with it · ", len(ordinary)), names(holders[page.Start:firstHidden]))
	add(embed, fmt.Sprint("As a hidden ability · ", len(hidden)), names(holders[firstHidden:page.End]))
	if len(holders) == 0 {
		embed.Description += "\nNo Pokémon has it."
	}
	embed.Footer = ui.Footer(page.String())

	paging := ui.Row(page.Buttons(tabPages(pokedex.Entry{Ability: a}, Overview))...)
	return ui.Card(embed, menu("Open a Pokémon", entriesOf(holders[page.Start:page.End]...)), Buttons(related), paging)
}

// abilityNames lists those that a Pokémon can have, the hidden one last.
func abilityNames(p *pokedex.Pokemon) []string {
	if p.GoOnly {
		return nil
	}
	if p.HiddenAbility == "" || slices.Contains(p.Abilities, p.HiddenAbility) {
		return p.Abilities
	}
	return append(slices.Clip(p.Abilities), p.HiddenAbility)
}

func abilityLine(p *pokedex.Pokemon) string {
	if p.AbilityUnknown {
		return "Ability: not known yet"
	}
	list := each(abilityNames(p), ui.Escape)
	if len(list) > len(p.Abilities) {
		list[len(list)-1] += " (hidden)"
	}
	switch len(list) {
	case 0:
		return ""
	case 1:
		return "Ability: " + list[0]
	default:
		return "Abilities: " + strings.Join(list, ", ")
	}
}

// abilityButtons lead to what each of a Pokémon's abilities does.
func (v *View) abilityButtons(p *pokedex.Pokemon) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	for _, name := range abilityNames(p) {
		if found := v.Dex.Find(name, pokedex.KindAbility); found.Found {
			buttons = append(buttons, ui.Button(name, tabID(found.Entry, Overview)))
		}
	}
	return buttons
}
