package damagecalc

import (
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// action is what some words do to the query that is being read.
type action func(r *reader)

// phrasebook has the meanings of folded phrases.
type phrasebook map[string][]meaning

// add gives a meaning to each of some phrases, which have "|" between them, unless it has one already.
func (book phrasebook) add(phrases string, m meaning) {
	for phrase := range strings.SplitSeq(phrases, "|") {
		if key := dexdata.Fold(phrase); len(book[key]) == 0 {
			book[key] = []meaning{m}
		}
	}
}

// typedMoves may have their type after them, as in "Hidden Power Fire".
var typedMoves = map[string]string{
	"Hidden Power": "Hidden Power", "HP": "Hidden Power", "Techno Blast": "Techno Blast", "Multi-Attack": "Multi-Attack",
	"Judgment": "Judgment", "Weather Ball": "Weather Ball", "Terrain Pulse": "Terrain Pulse",
}

// vocabulary puts keywords before items, and those before moves: Reflect is the screen, and Metronome the item.
var vocabulary = sync.OnceValue(func() phrasebook {
	book := phrasebook{}
	for _, k := range keywords() {
		book.add(k.words, meaning{apply: k.apply})
	}
	for _, rules := range ruleset.All() {
		book.add(rules.Name+"|"+rules.Format, meaning{apply: func(r *reader) { r.setRules(rules) }})
	}
	for _, species := range live.AllSpecies() {
		m := speciesMeaning(species.Name)
		m.usualWords = len(strings.Fields(species.ShowdownName))
		book.add(species.Name+"|"+species.ShowdownName, m)
	}
	book.add("Aegislash-Shield", speciesMeaning("Aegislash"))
	book.add("Aegislash-Both", meaning{apply: func(r *reader) {
		r.setSpecies(map[bool]string{false: "Aegislash (Blade)", true: "Aegislash"}[r.defending])
	}})
	for _, item := range live.ItemNames() {
		book.add(item, meaning{name: item, apply: holds(item)})
	}
	for _, ability := range live.AbilityNames() {
		book.add(ability, meaning{name: ability, apply: func(r *reader) { r.addAbility(ability) }})
	}
	for _, move := range append(live.MoveNames(), "Struggle") {
		book.add(move, moveMeaning(move, ""))
	}
	book["saltcure"] = append(book["saltcure"], meaning{apply: onDefender(live.SaltCure), surcharge: 1})
	book.addTypes()
	book.addNatures()
	return book
})

func speciesMeaning(name string) meaning {
	return meaning{name: name, apply: func(r *reader) { r.setSpecies(name) }}
}

func moveMeaning(move, typ string) meaning {
	return meaning{name: move, isMove: true, apply: func(r *reader) {
		r.setMove(move)
		once(r, &r.Type, typ, "types for the move")
	}}
}

func (book phrasebook) addTypes() {
	for _, typ := range live.TeraTypes() {
		latent := func(r *reader) { once(r, &r.side().TeraType, typ, "Tera types") }
		book.add("tera type "+typ, meaning{apply: latent})
		book.add("tera "+typ, meaning{apply: both(latent, terastallizes)})
		teraBlast := moveMeaning("Tera Blast", "")
		teraBlast.apply = both(both(latent, terastallizes), teraBlast.apply)
		book.add("tera blast "+typ, teraBlast)
		for words, move := range typedMoves {
			book.add(words+" "+typ, moveMeaning(move, typ))
		}
	}
}

func (book phrasebook) addNatures() {
	for _, nature := range live.NatureNames() {
		raises, lowers := statsOfNature(nature)
		book.add(nature, meaning{name: nature, apply: func(r *reader) { r.setNature(raises, lowers) }})
	}
}

// statsOfNature returns HP twice for a neutral one.
func statsOfNature(nature string) (raises, lowers live.Stat) {
	for raises := live.Attack; raises <= live.Speed; raises++ {
		for lowers := live.Attack; lowers <= live.Speed; lowers++ {
			if raises != lowers && live.NatureThat(raises, lowers) == nature {
				return raises, lowers
			}
		}
	}
	return live.HP, live.HP
}
