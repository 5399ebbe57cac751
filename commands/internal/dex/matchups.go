package dex

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func (v *View) matchups(embed *discordgo.MessageEmbed, p *pokedex.Pokemon) []discordgo.ActionsRow {
	addDefence(embed, v.Dex.DamageTaken(p))
	add(embed, "🛡️ By ability", v.abilityEffects(p)...)
	v.addOffence(embed, p.Types)
	worst, lovely := v.Scout.Enemies(p, 5)
	line := func(verb string) func(battle.Rival) string {
		return func(r battle.Rival) string {
			return fmt.Sprintf("%s **%s** %s %s", ui.TypeEmoji(r.Pokemon.Types...), name(r.Pokemon), verb, ui.Escape(r.Move))
		}
	}
	add(embed, "😱 Worst enemies", each(worst, line("wins with"))...)
	add(embed, "😋 Lovely enemies", each(lovely, line("falls to"))...)
	embed.Footer = ui.Footer("Enemies are of about its strength, and come from duels that ignore abilities")
	related := append([]pokedex.Entry{{Types: p.Types}}, entriesOf(rivals(slices.Concat(worst, lovely))...)...)
	return ui.Rows(menu("Open its type or an enemy", related))
}

func rivals(list []battle.Rival) []*pokedex.Pokemon {
	return each(list, func(r battle.Rival) *pokedex.Pokemon { return r.Pokemon })
}

// abilityEffects gives a line to each ability that changes the damage that a Pokémon takes.
func (v *View) abilityEffects(p *pokedex.Pokemon) []string {
	changes := v.Dex.DamageTakenWith(p)
	var lines []string
	for _, ability := range abilityNames(p) {
		if changed, ok := changes[ability]; ok {
			lines = append(lines, withAbility(p, ability)+": "+describeChanges(changed))
		}
	}
	return lines
}

func withAbility(p *pokedex.Pokemon, ability string) string {
	if ability == p.OnlyAbility() {
		return "With **" + ability + "**, its only ability"
	}
	return "If it has **" + ability + "**"
}

// describeChanges groups types by their multiplier, as in "immune to Water; ×1.25 from Fire".
func describeChanges(changed map[pokedex.Type]float64) string {
	const maxNamed = 8
	byEffect := map[float64][]pokedex.Type{}
	for _, t := range slices.Sorted(maps.Keys(changed)) {
		byEffect[changed[t]] = append(byEffect[changed[t]], t)
	}
	return strings.Join(each(slices.Sorted(maps.Keys(byEffect)), func(effect float64) string {
		types := byEffect[effect]
		switch {
		case effect > 0:
			return times(effect) + " from " + ui.TypeNames(types)
		case len(types) > maxNamed:
			return "immune to all but its weaknesses"
		default:
			return "immune to " + ui.TypeNames(types)
		}
	}), "; ")
}
