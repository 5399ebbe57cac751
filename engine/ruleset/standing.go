package ruleset

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// Standing is where a form stands under a set of rules.
type Standing struct {
	// Allowed says that it can be brought, or that one which can be brought can take the form.
	Allowed bool
	// Restricted marks one that counts towards [Ruleset.MaxRestricted].
	Restricted bool
	// Tier is as [Ruleset.Tier] gives it, and empty if the game lacks the form.
	Tier string
}

// Standing is for any form, even one that exists only in battle.
func (r *Ruleset) Standing(form string) Standing {
	way := wayTo(form)
	if r.Dealt {
		return Standing{Allowed: len(r.SetsAs(form)) > 0}
	}
	choices, allowed := r.Choices(way.from)
	allowed = allowed && !r.limits().bannedSpecies[form] && (way.item == "" || slices.Contains(choices.Items, way.item))
	allowed = allowed && (way.ability == "" || slices.Contains(choices.Abilities, way.ability))
	tier := r.Tier(form)
	if way.item == "" {
		tier = cmp.Or(tier, r.Tier(way.from))
	}
	if tier == "Illegal" {
		tier = ""
	}
	return Standing{Allowed: allowed, Restricted: allowed && choices.Restricted, Tier: tier}
}

// SetsAs returns the [Ruleset.GoodSets] that have a form, or that can take it in battle.
func (r *Ruleset) SetsAs(form string) []live.Set {
	way := wayTo(form)
	return slices.DeleteFunc(r.GoodSets(way.from), func(set live.Set) bool {
		return way.item != "" && set.Item != way.item || way.ability != "" && set.Ability != way.ability
	})
}

// wayTo says what to bring for a form, and with what if it exists only in battle.
func wayTo(form string) formChange {
	facts, _ := live.SpeciesNamed(form)
	if facts.ComesFrom == "" {
		return formChange{from: form}
	}
	if change := changeTo(form); change.to != "" {
		return change
	}
	way := formChange{from: facts.ComesFrom}
	if brought, _ := live.SpeciesNamed(way.from); slices.Contains(brought.Abilities, facts.Abilities[0]) {
		way.ability = facts.Abilities[0]
	}
	return way
}
