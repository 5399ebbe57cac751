package pokedex

import (
	"slices"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Ability is a Pokémon's passive power in the main series.
type Ability struct {
	Name string
	// Effect says what it does.
	Effect string
	// InChampions says what differs in that game, if anything does.
	InChampions string
	// Holders can have it, as an ordinary or a hidden ability. They are in the order of [Dex.All],
	// and leave out a form whose species is there.
	Holders []*Pokemon

	names []LocalName
	otherNames
	namesake bool
}

func (d *Dex) addAbilities(records []dexdata.Naming) {
	byName := make(map[string]*Ability, len(records))
	for _, r := range records {
		byName[r.Name] = &Ability{Name: r.Name, names: localNamesOf(r), otherNames: otherNamesOf(r)}
		d.abilities = append(d.abilities, byName[r.Name])
	}
	for _, p := range d.all {
		for _, name := range p.allAbilities() {
			if p == p.Species || !slices.Contains(p.Species.allAbilities(), name) {
				byName[name].Holders = append(byName[name].Holders, p)
			}
		}
	}
}

func (p *Pokemon) allAbilities() []string {
	if p.HiddenAbility == "" || slices.Contains(p.Abilities, p.HiddenAbility) {
		return p.Abilities
	}
	return append(slices.Clip(p.Abilities), p.HiddenAbility)
}

// typeGuards are the abilities that multiply the damage taken from attacks of certain types. The battle engine imports
// this package and so cannot be asked, but a test holds the two together.
var typeGuards = map[string]map[Type]float64{
	"Desolate Land":   {Water: 0},
	"Dry Skin":        {Water: 0, Fire: 1.25},
	"Earth Eater":     {Ground: 0},
	"Eelevate":        {Ground: 0},
	"Flash Fire":      {Fire: 0},
	"Fluffy":          {Fire: 2},
	"Heatproof":       {Fire: 0.5},
	"Levitate":        {Ground: 0},
	"Lightning Rod":   {Electric: 0},
	"Motor Drive":     {Electric: 0},
	"Primordial Sea":  {Fire: 0},
	"Purifying Salt":  {Ghost: 0.5},
	"Sap Sipper":      {Grass: 0},
	"Storm Drain":     {Water: 0},
	"Thick Fat":       {Fire: 0.5, Ice: 0.5},
	"Volt Absorb":     {Electric: 0},
	"Water Absorb":    {Water: 0},
	"Water Bubble":    {Fire: 0.5},
	"Well-Baked Body": {Fire: 0},
}

// effectWith is the multiplier of an attack on a Pokémon that has an ability.
func (d *Dex) effectWith(attack Type, p *Pokemon, ability string) float64 {
	effect := d.Effect(attack, p.Types...)
	if times, ok := typeGuards[ability][attack]; ok {
		return effect * times
	}
	switch ability {
	case "Wonder Guard":
		if effect <= 1 {
			return 0
		}
	case "Filter", "Solid Rock", "Prism Armor":
		if effect > 1 {
			return effect * 0.75
		}
	case "Delta Stream":
		if slices.Contains(p.Types, Flying) && d.Effect(attack, Flying) > 1 {
			return effect / 2
		}
	}
	return effect
}

// DamageTakenWith gives, for each of a Pokémon's abilities that changes the damage of some types,
// the multipliers that it then takes from those types, its own types counted in.
func (d *Dex) DamageTakenWith(p *Pokemon) map[string]map[Type]float64 {
	changes := map[string]map[Type]float64{}
	for _, ability := range p.allAbilities() {
		changed := map[Type]float64{}
		for attack := range Type(typeCount) {
			if effect := d.effectWith(attack, p, ability); effect != d.Effect(attack, p.Types...) {
				changed[attack] = effect
			}
		}
		if len(changed) > 0 {
			changes[ability] = changed
		}
	}
	return changes
}

// OnlyAbility is the ability that a Pokémon always has, or "" if it may have another.
func (p *Pokemon) OnlyAbility() string {
	if len(p.Abilities) == 1 && (p.HiddenAbility == "" || p.HiddenAbility == p.Abilities[0]) {
		return p.Abilities[0]
	}
	return ""
}

// EffectOn is the multiplier of an attack on a Pokémon, by its types and its only ability.
func (d *Dex) EffectOn(attack Type, p *Pokemon) float64 {
	return d.effectWith(attack, p, p.OnlyAbility())
}

// DamageTaken is [Dex.Defending] for a Pokémon, with its only ability counted in.
func (d *Dex) DamageTaken(p *Pokemon) []Matchup {
	return matchups(func(attack Type) float64 { return d.EffectOn(attack, p) })
}
