package live

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// Species describes a species or form, for those who read, check and build teams.
type Species struct {
	// Name is what a [Set] calls it, such as "Rotom (Wash)". ShowdownName is what a paste does, such as "Rotom-Wash".
	Name, ShowdownName string
	Number             int
	// Family is the name of its default form.
	Family string
	// ComesFrom is set for a form that exists only in battle, and names the form to bring.
	ComesFrom string
	Types     []pokedex.Type
	Base      Spread
	Abilities []string
	// Gender is "M" or "F" if it is always that, "N" if it has none, and empty if it may be either.
	Gender  string
	Evolves bool
	// OnlyTera is set if it can have no other Tera type.
	OnlyTera string
}

// AllSpecies returns every species and form by Pokédex number, with those that exist only in battle.
func AllSpecies() []Species {
	all := make([]Species, 0, len(speciesFigures)-1)
	for id := 1; id < len(speciesFigures); id++ {
		all = append(all, speciesID(id).catalogEntry())
	}
	return all
}

// SpeciesNamed finds a species or form by its exact Name.
func SpeciesNamed(name string) (Species, bool) {
	tablesOnce.Do(buildTables)
	id, known := byName.species[name]
	if !known {
		return Species{}, false
	}
	return id.catalogEntry(), true
}

func (id speciesID) catalogEntry() Species {
	facts := id.facts()
	entry := Species{
		Name:         facts.name,
		ShowdownName: cmp.Or(facts.showdownName, facts.name),
		Number:       facts.number,
		Family:       facts.family.name(),
		ComesFrom:    facts.comesFrom.name(),
		Gender:       [...]string{male: "M", female: "F", genderless: "N"}[facts.gender],
		Evolves:      facts.evolves,
		OnlyTera:     facts.onlyTera,
	}
	for _, t := range facts.types {
		if t != noType {
			entry.Types = append(entry.Types, t)
		}
	}
	for stat, base := range facts.base {
		entry.Base[stat] = int(base)
	}
	for _, ability := range facts.abilities {
		entry.Abilities = append(entry.Abilities, ability.name())
	}
	return entry
}

// Mega is a Mega Evolution: the form that is brought, the item that it holds, and the form that it becomes.
type Mega struct{ From, Stone, To string }

// Megas returns every Mega Evolution.
func Megas() []Mega {
	var all []Mega
	for id := range itemCount {
		for _, mega := range id.facts().megas {
			all = append(all, Mega{From: mega.from.name(), Stone: id.name(), To: mega.to.name()})
		}
	}
	return all
}

// crowningItems bring about the forms that the table of items does not name.
var crowningItems = map[speciesID]itemID{
	speciesKyogrePrimal:     itemBlueOrb,
	speciesGroudonPrimal:    itemRedOrb,
	speciesZacianCrowned:    itemRustedSword,
	speciesZamazentaCrowned: itemRustedShield,
}

// ItemFor returns the item that brings a form about, such as a Mega Stone or a plate, or "" if none does.
func ItemFor(form string) string {
	tablesOnce.Do(buildTables)
	wanted, known := byName.species[form]
	if !known {
		return ""
	}
	for id := range itemCount {
		facts := id.facts()
		if facts.form == wanted || slices.ContainsFunc(facts.megas, func(mega megaEvolution) bool { return mega.to == wanted }) {
			return id.name()
		}
	}
	return crowningItems[wanted].name()
}

// MoveNames returns the moves that a set may have, in alphabetical order.
func MoveNames() []string {
	tablesOnce.Do(buildTables)
	return sortedNames(byName.moves)
}

// AbilityNames returns the abilities that a set may have, in alphabetical order.
func AbilityNames() []string {
	tablesOnce.Do(buildTables)
	return sortedNames(byName.abilities)
}

// ItemNames returns the items that a set may hold, in alphabetical order.
func ItemNames() []string {
	tablesOnce.Do(buildTables)
	return sortedNames(byName.items)
}

// MoveFigures returns a move's listed power and accuracy in this game. Each is 0 if the move has no fixed one.
func (m Mechanics) MoveFigures(name string) (power, accuracy int) {
	mech := m.load()
	listed := &mech.moves[byName.moves[name]]
	return listed.power, listed.accuracy
}

func sortedNames[ID any](index map[string]ID) []string {
	names := make([]string, 0, len(index))
	for name := range index {
		if name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// NatureNames returns the 25 natures, in alphabetical order.
func NatureNames() []string { return slices.Sorted(slices.Values(natureNames)) }

// NatureThat names the nature that raises one stat and lowers another. Each must be from Attack to Speed.
func NatureThat(raises, lowers Stat) string { return natureNames[5*(raises-Attack)+lowers-Attack] }

// TeraTypes returns the 18 types and "Stellar".
func TeraTypes() []string {
	var names []string
	for _, t := range pokedex.Types() {
		names = append(names, TypeName(t))
	}
	return append(names, TypeName(Stellar))
}

// HiddenPowerType returns the type that Hidden Power has with these IVs.
func HiddenPowerType(ivs Spread) pokedex.Type { return hiddenPowerOf(ivs) }
