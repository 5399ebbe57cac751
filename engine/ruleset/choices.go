package ruleset

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// Choices is what a species may have under a set of rules, at the rules' usual level.
type Choices struct {
	// Tier is Showdown's for the game and the kind of battle, such as "OU" or "DUU".
	Tier string
	// Restricted marks one that counts towards [Ruleset.MaxRestricted].
	Restricted bool
	Abilities  []string
	Moves      []string
	// Items leaves out Mega Stones and their like that are for other species, which are legal but do nothing.
	Items   []string
	Natures []string
	// TeraTypes is empty under rules that have no Terastallization.
	TeraTypes []string
}

// Allows reports whether a species or form can be brought.
func (r *Ruleset) Allows(species string) bool {
	if r.Dealt {
		return len(r.rentalsOf(species)) > 0
	}
	facts, _ := live.SpeciesNamed(species)
	return r.limits().allows(species) && len(r.limits().abilitiesOf(facts)) > 0
}

// Species returns all that can be brought, by Pokédex number.
func (r *Ruleset) Species() (names []string) {
	for _, species := range live.AllSpecies() {
		if r.Allows(species.Name) {
			names = append(names, species.Name)
		}
	}
	return names
}

// Tier returns that of a species or form, even a banned one or a Mega Evolution. It is empty if the game lacks it, and
// where teams are dealt.
func (r *Ruleset) Tier(species string) string {
	if r.Dealt {
		return ""
	}
	return r.limits().species[species].tier
}

// Choices returns what a species may have. It reports false if the species is not allowed, and where teams are dealt,
// since there the only choice is among [Ruleset.GoodSets].
func (r *Ruleset) Choices(species string) (Choices, bool) {
	if r.Dealt || !r.Allows(species) {
		return Choices{}, false
	}
	l := r.limits()
	facts, _ := live.SpeciesNamed(species)
	choices := Choices{
		Tier:       r.Tier(species),
		Restricted: l.restricted[species],
		Abilities:  l.abilitiesOf(facts),
		Moves:      l.movesOf(species),
		Items:      l.itemsOf(facts),
		Natures:    live.NatureNames(),
	}
	if r.Tera && facts.OnlyTera != "" {
		choices.TeraTypes = []string{facts.OnlyTera}
	} else if r.Tera {
		choices.TeraTypes = live.TeraTypes()
	}
	return choices, true
}

func (l *limits) itemsOf(species live.Species) []string {
	if needed := changeTo(species.Name).item; needed != "" {
		return []string{needed}
	}
	// An item that makes a set another form from the start is that form's choice.
	unfit := nameSet{}
	for _, change := range formChanges() {
		if change.inBattle || change.from == species.Name {
			unfit[change.item] = true
		}
	}
	for _, change := range l.battleChanges(species.Name) {
		delete(unfit, change.item)
	}
	return slices.DeleteFunc(live.ItemNames(), func(item string) bool { return unfit[item] || !l.allowsItem(item) })
}

// battleChanges returns the legal forms that a species can take by an item.
func (l *limits) battleChanges(species string) (changes []formChange) {
	for _, change := range formChanges() {
		if change.from == species && change.inBattle && l.allowsItem(change.item) && !l.bannedSpecies[change.to] {
			changes = append(changes, change)
		}
	}
	return changes
}
