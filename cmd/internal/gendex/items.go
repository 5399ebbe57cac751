package main

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

type ability struct {
	Num  int
	Name string
}

type item struct {
	Name, IsNonstandard string
	IsBerry, IsPokeball bool
	MegaStone           map[string]string
	ItemUser            []string
}

var (
	// treasures are in Showdown's table, but are neither for holding nor for evolving.
	treasures = []string{"Bottle Cap", "Gold Bottle Cap", "Pretty Feather", "Rare Bone"}
	// olderItems are not in the ninth generation, but are still how some Pokémon evolve, change or battle.
	olderItems = []string{
		"Blue Orb", "Deep Sea Scale", "Deep Sea Tooth", "Red Orb", "Sachet", "Whipped Dream", "Leek", "Thick Club",
		"Burn Drive", "Chill Drive", "Douse Drive", "Shock Drive",
		"Bug Memory", "Dark Memory", "Dragon Memory", "Electric Memory", "Fairy Memory", "Fighting Memory",
		"Fire Memory", "Flying Memory", "Ghost Memory", "Grass Memory", "Ground Memory", "Ice Memory",
		"Poison Memory", "Psychic Memory", "Rock Memory", "Steel Memory", "Water Memory",
	}
	// fieldItems do nothing in battle, so that Showdown lacks them.
	fieldItems = []string{
		"Amulet Coin", "Black Augurite", "Cleanse Tag", "Everstone", "Gimmighoul Coin", "Leader's Crest", "Linking Cord",
		"Lucky Egg", "Peat Block", "Scroll of Darkness", "Scroll of Waters", "Smoke Ball", "Soothe Bell",
	}
	// miscategorised are only for evolving, although PokeAPI's table has them elsewhere.
	miscategorised = []string{
		"Auspicious Armor", "Galarica Cuff", "Galarica Wreath", "Gimmighoul Coin", "Leader's Crest", "Scroll of Darkness", "Scroll of Waters",
	}
	// unnamedUsers evolve with an item that their conditions do not name in so many words.
	unnamedUsers = map[string][]string{
		"Gimmighoul Coin": {"Gimmighoul"},
		"Linking Cord":    {"Kadabra", "Machoke", "Graveler", "Haunter"},
	}
	// statNames are by id in PokeAPI's tables.
	statNames = map[string]string{"2": "Attack", "3": "Defense", "4": "Special Attack", "5": "Special Defense", "6": "Speed"}
)

// evolutionCategory is the id of PokeAPI's category of items that are only for evolving.
const evolutionCategory = "10"

func (s *showdown) abilities() (abilities []dexdata.Naming) {
	for _, a := range s.Abilities {
		if a.Num > 0 {
			abilities = append(abilities, dexdata.Naming{Name: a.Name})
		}
	}
	slices.SortFunc(abilities, func(a, b dexdata.Naming) int { return cmp.Compare(a.Name, b.Name) })
	return abilities
}

func (api pokeAPI) natures() (natures []dexdata.Nature) {
	for _, r := range api["natures"] {
		nature := dexdata.Nature{Naming: dexdata.Naming{Name: title(r["identifier"])}}
		if raises, lowers := r["increased_stat_id"], r["decreased_stat_id"]; raises != lowers {
			nature.Raises, nature.Lowers = statNames[raises], statNames[lowers]
		}
		natures = append(natures, nature)
	}
	slices.SortFunc(natures, func(a, b dexdata.Nature) int { return cmp.Compare(a.Name, b.Name) })
	return natures
}

func (i item) isWanted() bool {
	if i.MegaStone != nil {
		return i.IsNonstandard != "CAP"
	}
	return i.IsNonstandard == "" && !i.IsPokeball && !slices.Contains(treasures, i.Name) || slices.Contains(olderItems, i.Name)
}

// items needs the Pokémon's conditions of evolution.
func (m *merger) items() (items []dexdata.Item) {
	all := slices.Collect(maps.Values(m.showdown.Items))
	for _, name := range fieldItems {
		all = append(all, item{Name: name})
	}
	for _, i := range all {
		if i.isWanted() {
			// Showdown keeps the spelling of older games.
			i.Name = strings.Replace(i.Name, "Up-Grade", "Upgrade", 1)
			items = append(items, dexdata.Item{Naming: dexdata.Naming{Name: i.Name}, Category: m.category(i), For: m.users(i)})
		}
	}
	slices.SortFunc(items, func(a, b dexdata.Item) int { return cmp.Compare(a.Name, b.Name) })
	return items
}

func (m *merger) category(i item) string {
	evolves := func(r row) bool {
		return r["category_id"] == evolutionCategory && toID(r["identifier"]) == toID(i.Name)
	}
	switch {
	case i.MegaStone != nil:
		return "Mega Stone"
	case i.IsBerry:
		return "Berry"
	case slices.Contains(miscategorised, i.Name), slices.ContainsFunc(m.api["items"], evolves):
		return "Evolution item"
	default:
		return "Held item"
	}
}

// users names those that evolve with an item or alone can use it. It leaves out a form whose species is there.
func (m *merger) users(i item) (names []string) {
	users := map[string]bool{}
	for _, name := range slices.Concat(i.ItemUser, unnamedUsers[i.Name]) {
		users[m.species[toID(name)].displayName()] = true
	}
	// Any of the Sweets evolves Milcery.
	phrase := regexp.MustCompile(`\ban? ` + regexp.QuoteMeta(i.Name) + `\b`)
	for _, p := range m.file.Pokemon {
		if phrase.MatchString(p.Condition) || strings.HasSuffix(i.Name, " Sweet") && p.Name == "Alcremie" {
			users[p.EvolvesFrom] = true
		}
	}
	for _, p := range m.file.Pokemon {
		if users[p.Name] && !slices.Contains(names, m.speciesOf(&p).Name) {
			names = append(names, p.Name)
		}
	}
	return names
}
