package ruleset

import (
	"cmp"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
)

// formChange says that an item, an ability or a move makes one form another.
type formChange struct {
	from, to            string
	item, ability, move string
	// inBattle is set if it comes about only once the battle has begun, and mega if it does by Mega Evolution.
	inBattle, mega bool
}

var formChanges = sync.OnceValue(func() (all []formChange) {
	for row := range rows("forms") {
		form, _ := live.SpeciesNamed(row[0])
		all = append(all, formChange{
			to: row[0], from: row[1], item: row[2], ability: row[3], move: row[4], inBattle: form.ComesFrom != "",
		})
	}
	for _, m := range live.Megas() {
		all = append(all, formChange{from: m.From, to: m.To, item: m.Stone, inBattle: true, mega: true})
	}
	return all
})

// changeOf returns the change that a set brings about, or the zero value if there is none.
func changeOf(set live.Set) formChange {
	return findChange(func(c formChange) bool {
		return c.from == set.Species && slices.Contains([]string{"", set.Item}, c.item) &&
			slices.Contains([]string{"", set.Ability}, c.ability) && (c.move == "" || slices.Contains(set.Moves, c.move))
	})
}

// changeTo returns the change that leads to a form, and so says what the form needs.
func changeTo(form string) formChange {
	return findChange(func(c formChange) bool { return c.to == form })
}

func findChange(wanted func(formChange) bool) formChange {
	if i := slices.IndexFunc(formChanges(), wanted); i >= 0 {
		return formChanges()[i]
	}
	return formChange{}
}

// broughtForm is the form in which a set starts: a Giratina that holds the Griseous Core is in its Origin form.
func broughtForm(set live.Set) string {
	if change := changeOf(set); change.to != "" && !change.inBattle {
		return change.to
	}
	return set.Species
}

// battleForm is the form by which a set is banned and given a tier, such as its Mega Evolution.
func battleForm(set live.Set) string { return cmp.Or(changeOf(set).to, set.Species) }

// firstAbility is the ability with which a set starts. People often write that of a later form instead.
func firstAbility(set live.Set) string {
	if set.Species == "Terapagos" {
		return "Tera Shift"
	}
	change := changeOf(set)
	if !change.inBattle {
		return set.Ability
	}
	first, _ := live.SpeciesNamed(change.from)
	later, _ := live.SpeciesNamed(change.to)
	if set.Ability == later.Abilities[0] && !slices.Contains(first.Abilities, set.Ability) {
		return first.Abilities[0]
	}
	return set.Ability
}
