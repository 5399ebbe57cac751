package main

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/dexdata"
)

var (
	// formIdentifiers gives Showdown's name for a form, where PokeAPI's identifier is not just that with filler.
	formIdentifiers = map[string]string{
		"darmanitan-galar-standard":  "Darmanitan-Galar",
		"greninja-battle-bond":       "Greninja-Bond",
		"marowak-totem":              "Marowak-Alola-Totem",
		"maushold-family-of-four":    "Maushold-Four",
		"meowstic-female-mega":       "Meowstic-F-Mega",
		"meowstic-male-mega":         "Meowstic-M-Mega",
		"mimikyu-totem-busted":       "Mimikyu-Busted-Totem",
		"mimikyu-totem-disguised":    "Mimikyu-Totem",
		"necrozma-dawn":              "Necrozma-Dawn-Wings",
		"necrozma-dusk":              "Necrozma-Dusk-Mane",
		"raticate-totem-alola":       "Raticate-Alola-Totem",
		"rockruff-own-tempo":         "Rockruff-Dusk",
		"toxtricity-amped-gmax":      "Toxtricity-Gmax",
		"urshifu-single-strike-gmax": "Urshifu-Gmax",
		"zygarde-10-power-construct": "Zygarde-10%",
	}
	formFiller = regexp.MustCompile(`-(cap|breed|plumage|mask)$|emale$`)
)

// ownerOf finds the record that a form's identifier leads to. That of a cosmetic form is its species'.
// It is nil for an unknown species.
func (m *merger) ownerOf(identifier string) *dexdata.Pokemon {
	if strings.HasPrefix(identifier, "minior") && strings.HasSuffix(identifier, "meteor") {
		return m.records["miniormeteor"]
	}
	name := cmp.Or(formIdentifiers[identifier], formFiller.ReplaceAllString(identifier, ""))
	for m.records[toID(name)] == nil {
		end := strings.LastIndex(name, "-")
		if end < 0 {
			return nil
		}
		name = name[:end]
	}
	return m.records[toID(name)]
}

// addPictures gives each Pokémon the first pictures that show it and have artwork, or else its species'.
// A species' are not always under its number: PokeAPI's Minior is the Meteor form.
func (m *merger) addPictures() error {
	for _, r := range m.api["pictures"] {
		p := m.ownerOf(r["identifier"])
		if p == nil {
			return fmt.Errorf("pictures.csv has %q, which is not among the %d species; remove its row", r["identifier"], speciesCount)
		}
		if p.Pictures.ID == 0 && r.flag("artwork") {
			p.Pictures = dexdata.Pictures{
				ID: r.number("pokemon_id"), Shiny: r.flag("shiny_artwork"), Front: r.flag("front"), Back: r.flag("back"), Animated: r.flag("animated"),
			}
		}
	}
	for i := range m.file.Pokemon {
		if p := &m.file.Pokemon[i]; p.Pictures.ID == 0 {
			p.Pictures = m.speciesOf(p).Pictures
			p.Pictures.OfSpecies = true
			if p.Pictures.ID == 0 {
				return fmt.Errorf("pictures.csv needs a row for %s with its pokemon_id, and 1 for artwork", p.Name)
			}
		}
	}
	return nil
}

// translatePokemon adds the names of species and forms in every language, and folds all their aliases.
func (m *merger) translatePokemon() {
	m.dropOfficialAliases()
	speciesNames := m.api["pokemon_species_names"].translationsBy("pokemon_species_id")
	for _, r := range m.api["pokemon_species"] {
		speciesNames[r["id"]].addTo(&m.ownerOf(r["identifier"]).Naming)
	}
	formNames := m.api["pokemon_form_names"].by("pokemon_form_id")
	for _, form := range m.api["pokemon_forms"] {
		p := m.ownerOf(form["identifier"])
		p.Aliases = append(p.Aliases, form["identifier"])
		names := translations{}
		for _, r := range formNames[form["id"]] {
			language := r["local_language_id"]
			spellings := formSpellings(r, speciesNames[strconv.Itoa(p.Number)][language])
			names[language], p.Aliases = spellings[0], append(p.Aliases, spellings...)
		}
		if p != m.speciesOf(p) {
			names.addTo(&p.Naming)
		}
	}
	for _, r := range m.api["pictures"] {
		p := m.ownerOf(r["identifier"])
		p.Aliases = append(p.Aliases, r["identifier"])
	}
	m.addPackagedNames()
	for i := range m.file.Pokemon {
		p := &m.file.Pokemon[i]
		p.Aliases = dexdata.Keys(p.Name, p.Aliases...)
	}
}

// dropOfficialAliases keeps a word order that the generator made up from taking another form's official name:
// "Partner Pikachu" is the starter, and not the one in the Partner Cap.
func (m *merger) dropOfficialAliases() {
	official := map[string]bool{}
	for _, r := range m.api["pokemon_form_names"] {
		official[dexdata.Fold(r["pokemon_name"])] = true
	}
	for i := range m.file.Pokemon {
		p := &m.file.Pokemon[i]
		p.Aliases = slices.DeleteFunc(p.Aliases, func(alias string) bool { return official[dexdata.Fold(alias)] })
	}
}

// formSpellings lists the ways to write a form in one language, the one to show first.
// Most languages name only the form, such as "Forma de Alola", which then goes before or after the species.
func formSpellings(r row, species string) (spellings []string) {
	whole, form := r["pokemon_name"], r["form_name"]
	if whole != "" {
		spellings = append(spellings, whole)
	}
	switch {
	case strings.Contains(dexdata.Fold(form), dexdata.Fold(species)):
		return append(spellings, form)
	case whole != "" || utf8.RuneCountInString(form) == 1:
		return append(spellings, species+" ("+form+")")
	default:
		return append(spellings, species+" ("+form+")", form+" "+species)
	}
}

// addPackagedNames adds the Russian and Thai names of species, and the older Chinese ones, which are not shown.
// An older name that is now another's official one is left out.
func (m *merger) addPackagedNames() {
	official := map[string]bool{}
	for _, name := range []string{"pokemon_species_names", "move_names", "ability_names", "type_names"} {
		for _, r := range m.api[name] {
			official[dexdata.Fold(r["name"])] = true
		}
	}
	for i := range m.file.Pokemon {
		p := &m.file.Pokemon[i]
		if p != m.speciesOf(p) {
			continue
		}
		for _, language := range slices.Sorted(maps.Keys(m.names)) {
			name := m.names[language][p.Number-1]
			if show(&p.Naming, language, name); !official[dexdata.Fold(name)] {
				p.Aliases = append(p.Aliases, name)
			}
		}
	}
}

// speciesOf finds the default form, which is the first with a number.
func (m *merger) speciesOf(p *dexdata.Pokemon) *dexdata.Pokemon {
	i, _ := slices.BinarySearchFunc(m.file.Pokemon, p.Number, func(other dexdata.Pokemon, number int) int { return other.Number - number })
	return &m.file.Pokemon[i]
}
