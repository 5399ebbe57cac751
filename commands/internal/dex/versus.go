package dex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

// versus sets two Pokémon side by side. Their details add how their types meet, and their stats in GO.
func (v *View) versus(first, second *pokedex.Pokemon, details bool) ui.Reply {
	pair := [2]*pokedex.Pokemon{first, second}
	embed := &discordgo.MessageEmbed{Title: name(first) + " vs " + name(second), Color: ui.TypeColour(first.Types[0])}
	sides := fmt.Sprintf("◀ **%s**  %s\n▶ **%s**  %s", name(first), badges(first.Types...), name(second), badges(second.Types...))
	estimated := first
	if second.Go.Estimated {
		estimated = second
	}
	if details || first.Stats.Total() == 0 || first.GoOnly || second.GoOnly {
		add(embed, goHeading(estimated), sides, sideBySide(goStats(first), goStats(second)))
	} else {
		withTotal := func(p *pokedex.Pokemon) []stat { return append(mainStats(p), stat{"Total", p.Stats.Total()}) }
		add(embed, "Base stats", sides, sideBySide(withTotal(first), withTotal(second)))
	}

	duel := v.Scout.Duel(first, second)
	var typing, attacks []string
	for side, p := range pair {
		foe := pair[1-side]
		for _, t := range p.Types {
			typing = append(typing, v.typeLine(t, foe))
		}
		attack := duel.Attacks[side]
		line := fmt.Sprintf("%s's %s would hit for %d", name(p), ui.Escape(attack.Move), attack.Damage)
		if attack.Effect > 0 && v.Scout.AbilityStops(attack, foe) {
			line += ", though in the games " + foe.OnlyAbility() + " stops it"
		}
		attacks = append(attacks, line)
	}
	if details {
		add(embed, "Types", typing...)
	} else {
		add(embed, "One against one", attacks...)
	}

	verdict := "**A draw:** both faint in round " + fmt.Sprint(duel.Rounds) + "."
	if side, decided := duel.Verdict.Winner(); decided {
		embed.Thumbnail = thumbnail(pair[side])
		verdict = fmt.Sprintf("**%s wins** in %s, with %d%% of its HP.", name(pair[side]), narrate.Count(duel.Rounds, "round"), duel.PercentLeft)
	}
	embed.Description = verdict
	embed.Footer = ui.Footer("A duel goes by the open format's rules, which ignore abilities")
	tab := func(label string, tab Tab, current bool) discordgo.Button {
		return asTab(ui.Button(label, versusRoute.ID(versusRef{tab, reference(pokedex.Entry{Pokemon: first}), reference(pokedex.Entry{Pokemon: second})})), current)
	}
	tabs := ui.Row(tab("Overview", Overview, !details), tab("Types and GO", Matchups, details))
	return ui.Card(embed, Buttons(entriesOf(slices.Compact(pair[:])...)), tabs)
}

// versusRef names one tab of a comparison.
type versusRef struct {
	Tab           Tab
	First, Second string
}

var versusRoute = route.New[versusRef]("pokedex/vs/{tab}/{first}/{second}")

func (f feature) showVersus(req *route.Request, ref versusRef) (ui.Reply, error) {
	l := lookup{dex: f.view().Dex}
	first, err := l.find(ref.First, pokedex.KindPokemon)
	if err != nil {
		return ui.Reply{}, err
	}
	second, err := l.find(ref.Second, pokedex.KindPokemon)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(l.withCorrections(f.view().versus(first.Pokemon, second.Pokemon, ref.Tab == Matchups))), nil
}

// typeLine gives the multiplier of a type on a Pokémon, and then those that its abilities would make of it.
func (v *View) typeLine(attack pokedex.Type, p *pokedex.Pokemon) string {
	parts := []string{fmt.Sprintf("%s on %s: **%s**", attack, name(p), times(v.Dex.EffectOn(attack, p)))}
	changes := v.Dex.DamageTakenWith(p)
	for _, ability := range abilityNames(p) {
		switch effect, changed := changes[ability][attack]; {
		case changed && ability == p.OnlyAbility():
			parts = append(parts, "by "+ability)
		case changed:
			parts = append(parts, "or "+times(effect)+" with "+ability)
		}
	}
	return strings.Join(parts, ", ")
}

// sideBySide points each row at its higher figure.
func sideBySide(first, second []stat) string {
	lines := make([]string, len(first))
	for i, s := range first {
		arrows := [3][2]string{{" ", "▸"}, {" ", " "}, {"◂", " "}}[1+cmp.Compare(s.value, second[i].value)]
		lines[i] = fmt.Sprintf("%4d %s %-7s %s %d", s.value, arrows[0], s.name, arrows[1], second[i].value)
	}
	return codeBlock(lines)
}
