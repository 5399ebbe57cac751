package main

import (
	"cmp"
	"strconv"
	"strings"
)

// conditions are those that neither source holds whole as data.
var conditions = map[string]string{
	"Alcremie":                  "spin around while it holds a Sweet",
	"Annihilape":                "level up after using Rage Fist 20 times",
	"Basculegion":               "level up after losing 294 HP to recoil without fainting, if male",
	"Basculegion-F":             "level up after losing 294 HP to recoil without fainting, if female",
	"Cascoon":                   "level 7, by chance",
	"Dudunsparce-Three-Segment": "level up knowing Hyper Drill, 1 time in 100",
	"Gholdengo":                 "level up with 999 Gimmighoul Coins in the bag",
	"Kingambit":                 "level up after defeating three Bisharp that hold a Leader's Crest",
	"Lycanroc-Dusk":             "level 25 at dusk, with Own Tempo",
	"Maushold":                  "level 25 in a battle, 1 time in 100",
	"Maushold-Four":             "level 25 in a battle, 99 times in 100",
	"Melmetal":                  "give it 400 candy in Pokémon GO",
	"Meowstic":                  "level 25, if male",
	"Oinkologne":                "level 18, if male",
	"Runerigus":                 "lose 49 HP or more without fainting, then pass under the stone arch in the Dusty Bowl",
	"Shedinja":                  "level 20 with a spare party slot and Poké Ball",
	"Silcoon":                   "level 7, by chance",
	"Sirfetch’d":                "land three critical hits in one battle",
	"Toxtricity":                "level 30, with a Hardy, Brave, Adamant, Naughty, Docile, Impish, Lax, Hasty, Jolly, Naive, Rash, Sassy or Quirky nature",
	"Toxtricity-Low-Key":        "level 30, with a Lonely, Bold, Relaxed, Timid, Serious, Modest, Mild, Quiet, Bashful, Calm, Gentle or Careful nature",
	"Wormadam":                  "level 20 in a Plant Cloak, if female",
	"Wormadam-Sandy":            "level 20 in a Sandy Cloak, if female",
	"Wormadam-Trash":            "level 20 in a Trash Cloak, if female",
	"Wyrdeer":                   "use Psyshield Bash 20 times in the agile style",
}

// clauses word the cells of PokeAPI's table that have few values, by column and then value.
var clauses = []struct {
	column string
	words  map[string]string
}{
	{"relative_physical_stats", map[string]string{
		"1": " with Attack above Defense", "0": " with Attack equal to Defense", "-1": " with Attack below Defense",
	}},
	{"time_of_day", map[string]string{"day": " during the day", "night": " at night", "full-moon": " under a full moon"}},
	{"needs_overworld_rain", map[string]string{"1": " in the rain"}},
	{"turn_upside_down", map[string]string{"1": " with the console upside down"}},
	{"needs_multiplayer", map[string]string{"1": " while in multiplayer (Union Circle)"}},
	{"region_id", map[string]string{"7": " in Alola", "8": " in Galar", "9": " in Hisui"}},
	{"gender_id", map[string]string{"1": ", if female", "2": ", if male"}},
}

// addConditions says how each Pokémon evolves in the latest games that have it.
// PokeAPI's table is up to date but lacks some forms, which go by Showdown's.
func (m *merger) addConditions() {
	pokemon := m.api["pictures"].by("pokemon_id")
	names := map[string]map[string]translations{}
	for _, kind := range []string{"item", "move", "type", "pokemon_species"} {
		names[kind] = m.api[kind+"_names"].translationsBy(kind + "_id")
	}
	english := func(kind, id string) string { return tidy.Replace(names[kind][id][englishID]) }
	for _, r := range m.api["pokemon_evolution"] {
		p := m.ownerOf(pokemon[cmp.Or(r["evolved_form_id"], r["evolved_species_id"])][0]["identifier"])
		if r.flag("is_default") && p.Condition == "" {
			p.Condition = describeEvolution(r, english)
		}
	}
	for i, s := range m.showdown.Pokedex {
		if parent := m.species[toID(s.Prevo)]; parent != nil {
			p := &m.file.Pokemon[i]
			p.Condition = cmp.Or(conditions[s.Name], p.Condition, s.condition(parent))
		}
	}
}

// describeEvolution words a row of PokeAPI's table, given the English name of each thing that it refers to.
func describeEvolution(r row, english func(kind, id string) string) string {
	const byTrade = "2"
	how := "level up"
	switch {
	case r["trigger_item_id"] != "":
		how = "use " + withArticle(english("item", r["trigger_item_id"]))
	case r["evolution_trigger_id"] == byTrade:
		how = "trade"
	case r["minimum_level"] != "":
		how = "level " + r["minimum_level"]
	}
	add := func(column, clause string) {
		if r[column] != "" {
			how += clause
		}
	}
	add("held_item_id", " holding "+withArticle(english("item", r["held_item_id"])))
	add("trade_species_id", " for "+withArticle(english("pokemon_species", r["trade_species_id"])))
	add("minimum_happiness", " with high friendship")
	add("known_move_id", " knowing "+english("move", r["known_move_id"]))
	add("known_move_type_id", ", knowing "+withArticle(english("type", r["known_move_type_id"]))+" move")
	add("party_species_id", " with "+withArticle(english("pokemon_species", r["party_species_id"]))+" in the party")
	add("party_type_id", " with "+withArticle(english("type", r["party_type_id"]))+" type in the party")
	add("minimum_steps", " after walking "+r["minimum_steps"]+" steps with it out of its ball")
	for _, clause := range clauses {
		how += clause.words[r[clause.column]]
	}
	return how
}

// condition is how Showdown says that s evolves from parent.
func (s *species) condition(parent *species) string {
	how := map[string]string{
		"":                "level " + strconv.Itoa(s.EvoLevel),
		"levelFriendship": "level up with high friendship",
		"levelHold":       "level up holding " + withArticle(s.EvoItem),
		"levelMove":       "level up knowing " + s.EvoMove,
		"levelExtra":      "level up",
		"useItem":         "use " + withArticle(s.EvoItem),
		"trade":           "trade",
	}[s.EvoType]
	if s.EvoType == "trade" && s.EvoItem != "" {
		how += " holding " + withArticle(s.EvoItem)
	}
	how = strings.TrimSpace(how + " " + s.EvoCondition)
	how = strings.ToLower(how[:1]) + how[1:]
	if s.EvoRegion != "" {
		how += " in " + s.EvoRegion
	}
	if sex := map[string]string{"F": "female", "M": "male"}[s.Gender]; sex != "" && s.Gender != parent.Gender {
		how += ", if " + sex
	}
	return how
}

func withArticle(noun string) string {
	if strings.IndexAny(noun, "AEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}
