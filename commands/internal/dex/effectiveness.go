package dex

import (
	"cmp"
	"math"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// effectiveness says how a move fares against a Pokémon: by its types, with each ability that matters, and in GO.
// The battle engine decides, and this file only words it.
func (v *View) effectiveness(m *pokedex.Move, p *pokedex.Pokemon) []string {
	var lines []string
	switch {
	case len(v.Dex.Abilities()) == 0: // A user's file has a chart of its own, and nothing more.
		lines = []string{multiplierWords(v.Dex.Effect(m.Type, p.Types...))}
	case live.HazardImpacts(m, p, "") != nil:
		lines = byAbility(p, func(ability string) string { return hazardVerdict(m, p, ability) })
	case m.IsStatus():
		lines = byAbility(p, func(ability string) string { return statusVerdict(m, p, ability) })
	case m.Varying != nil:
		lines = byType(m, p)
	default:
		lines = attackLines(m, p)
	}
	if p.AbilityUnknown {
		lines = append(lines, "Its ability is not known yet, and may change that.")
	}
	if m.Go != nil && m.Varying == nil && !m.IsStatus() {
		lines = append(lines, "In Pokémon GO: "+times(v.Dex.GoEffect(m.Type, p.Types...)))
	}
	return lines
}

// byAbility gives the verdict without an ability, and then with each that changes it.
func byAbility(p *pokedex.Pokemon, verdict func(ability string) string) []string {
	plain := verdict("")
	lines := []string{plain}
	for _, ability := range abilityNames(p) {
		changed := verdict(ability)
		if changed == plain {
			continue
		}
		if ability == p.OnlyAbility() {
			lines = nil
		}
		lines = append(lines, withAbility(p, ability)+": "+changed)
	}
	return lines
}

func attackLines(m *pokedex.Move, p *pokedex.Pokemon) []string {
	lines := byAbility(p, func(ability string) string { return attackVerdict(m, p, ability, multiplierWords) })
	if live.ImpactOf(m, p, p.OnlyAbility()).Unsure {
		lines = append(lines, "That leaves out the move's own rule, above.")
	}
	if c := m.Champions; c != nil && c.Type != m.Type {
		lines = append(lines, "In Champions it is "+c.Type.String()+": "+attackVerdict(ofType(m, c.Type), p, p.OnlyAbility(), multiplierWords))
	}
	return lines
}

// attackVerdict tries both categories of a move that can have either.
func attackVerdict(m *pokedex.Move, p *pokedex.Pokemon, ability string, word func(float64) string) string {
	if m.Main != nil && (m.Main.Category == "Physical" || m.Main.Category == "Special") && !m.Flags.Has(dexdata.CategoryVaries) {
		return impactWords(live.ImpactOf(m, p, ability), word)
	}
	physical := live.ImpactOf(ofCategory(m, "Physical"), p, ability)
	special := live.ImpactOf(ofCategory(m, "Special"), p, ability)
	if physical == special {
		return impactWords(physical, word)
	}
	return "as a physical move, " + impactWords(physical, boldTimes) + "; as a special one, " + impactWords(special, boldTimes)
}

func ofCategory(m *pokedex.Move, category string) *pokedex.Move {
	changed := *m
	changed.Main = &pokedex.MainMove{Category: category}
	if m.Main != nil {
		changed.Main.Priority = m.Main.Priority
	}
	return &changed
}

func impactWords(impact live.Impact, word func(float64) string) string {
	words := word(impact.Multiplier)
	switch {
	case impact.Shielded:
		return "the first hit does no damage"
	case impact.Fixed:
		words = "It works, and types do not change its damage"
	case impact.AtFullHP != impact.Multiplier:
		words = boldTimes(impact.AtFullHP) + " at full HP, and otherwise " + boldTimes(impact.Multiplier)
	}
	if impact.Ignored {
		words += ", since the move ignores that ability"
	}
	return words
}

func boldTimes(effect float64) string { return "**" + times(effect) + "**" }

// multiplierWords names only the multipliers that the type chart has names for.
func multiplierWords(effect float64) string {
	switch fraction, _ := math.Frexp(effect); fraction {
	case 0:
		return "**×0**, no effect"
	case 0.5: // A power of two.
		words := [...]string{"not very effective", "neutral", "super effective"}
		return boldTimes(effect) + ", " + words[1+cmp.Compare(effect, 1)]
	default:
		return boldTimes(effect)
	}
}

func statusVerdict(m *pokedex.Move, p *pokedex.Pokemon, ability string) string {
	const harmless = "It is a status move, so it deals no damage."
	switch impact := live.ImpactOf(m, p, ability); {
	case impact.Stopped:
		return noEffect(p, ability, func(other *pokedex.Pokemon) bool { return live.ImpactOf(m, other, "").Stopped })
	case impact.Bounced:
		return "it bounces back"
	case impact.Unaimed:
		return "It is a status move, and is not aimed at a foe."
	case impact.Unsure:
		return "It is a status move that live battles lack, so I cannot tell all that would stop it."
	case impact.Altered && impact != live.ImpactOf(m, p, ""):
		return "that changes what the move does"
	case impact.Altered:
		return harmless + " A part of it fails on these types."
	default:
		return harmless
	}
}

// noEffect blames the type that stops a move, if one does.
func noEffect(p *pokedex.Pokemon, ability string, isSafe func(*pokedex.Pokemon) bool) string {
	if ability != "" && !isSafe(p) {
		return "no effect"
	}
	for _, t := range p.Types {
		if isSafe(&pokedex.Pokemon{Types: []pokedex.Type{t}}) {
			return "**No effect** on " + t.String() + " types"
		}
	}
	return "**No effect** on it"
}
