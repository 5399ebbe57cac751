package dex

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// fullGoBar is the GO stat that fills a bar.
const fullGoBar = 300

const (
	elite     = " (elite)"
	eliteNote = "Elite marks a legacy move, which takes an Elite TM or an event"
)

// cpLevels are those of a raid catch, of one boosted by the weather, and the highest without and with XL Candy.
var cpLevels = []int{20, 25, 40, 50}

func goButton(entry pokedex.Entry, current Tab) discordgo.Button {
	return tabButton("Pokémon GO", entry, Go, current)
}

func goStats(p *pokedex.Pokemon) []stat {
	return []stat{{"Attack", p.Go.Attack}, {"Defense", p.Go.Defense}, {"Stamina", p.Go.Stamina}}
}

func goHeading(p *pokedex.Pokemon) string {
	if p.Go.Estimated {
		return "Pokémon GO (estimated)"
	}
	return "Pokémon GO"
}

func cpLine(p *pokedex.Pokemon) string {
	return "Top CP: " + strings.Join(each(cpLevels, func(level int) string {
		return fmt.Sprintf("**%d** at L%d", p.Go.CP(level), level)
	}), " · ")
}

// inGo is a Pokémon's tab for players of GO.
func (v *View) inGo(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) []discordgo.ActionsRow {
	add(embed, goHeading(p), statBars(goStats(p), fullGoBar))
	uses := map[int]string{20: "raid or egg", 25: "raid, in its weather"}
	add(embed, "CP with perfect IVs", each(cpLevels, func(level int) string {
		return ui.Dotted(fmt.Sprintf("Level %d: **%d**", level, p.Go.CP(level)), uses[level])
	})...)
	v.addGoDefence(embed, p.Types)
	moveName := func(m *pokedex.Move) string { return ui.Escape(m.Name) + eliteMark(p, m) }
	add(embed, "Fast moves", strings.Join(each(p.Go.Fast, moveName), ", "))
	add(embed, "Charged moves", strings.Join(each(p.Go.Special, moveName), ", "))
	if len(p.Go.Fast)+len(p.Go.Special) == 0 {
		embed.Description += "\nIt has no moves in Pokémon GO."
	}
	if len(p.Go.Elite) > 0 {
		embed.Footer = ui.Footer(eliteNote)
	}
	return ui.Rows(menu("Open a move", moveEntries(slices.Concat(p.Go.Fast, p.Go.Special))))
}

func (v *View) addGoDefence(embed *discordgo.MessageEmbed, types []pokedex.Type) {
	defending := v.Dex.GoDefending(types...)
	add(embed, "🛡️ Weak to, in GO", matchupLines(defending, strong)...)
	add(embed, "🛡️ Resists, in GO", matchupLines(defending, feeble)...)
}

// goTypes is a typing's card with GO's multipliers.
func (v *View) goTypes(embed *discordgo.MessageEmbed, types []pokedex.Type) {
	for _, attack := range types {
		attacking := v.Dex.Attacking(attack)
		for i, m := range attacking {
			attacking[i].Effect = v.Dex.GoEffect(attack, m.Types[0])
		}
		add(embed, "⚔️ "+attack.String()+" moves, in GO", matchupLines(attacking, anyEffect)...)
	}
	v.addGoDefence(embed, types)
}

func eliteMark(p *pokedex.Pokemon, m *pokedex.Move) string {
	if slices.Contains(p.Go.Elite, m) {
		return elite
	}
	return ""
}

func goSpeed(m *pokedex.GoMove) string {
	if m.Fast {
		return "fast"
	}
	return "charged"
}

// thousandths rounds a multiplier as GO's players write it: 0.390625 is 0.391.
func thousandths(value float64) float64 { return math.Round(value*1000) / 1000 }
