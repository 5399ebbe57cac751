package pokedex

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/dexdata"
)

const (
	noValue = "DataNotInGameMaster"
	// A name must fit in a button's id, and a figure on a card.
	longestName, highestFigure = 40, 9999
)

var (
	mangledNames = map[string]string{
		"Nidoran F": "Nidoran♀", "Nidoran M": "Nidoran♂", "Farfetchd": "Farfetch'd", "MrMime": "Mr. Mime", "HoOh": "Ho-Oh",
	}
	// immunities are the matchups that do nothing, which the format can only call weak.
	immunities = map[Type]Type{Normal: Ghost, Fighting: Ghost, Ghost: Normal, Electric: Ground, Ground: Flying, Poison: Steel, Psychic: Dark, Dragon: Fairy}
	measure    = regexp.MustCompile(`^\s*(\d{1,6})(?:[.,](\d+))?\s*(kg|m)?\s*$`)
)

// converter checks a user's file and turns it into the embedded file's shape. It keeps the first fault.
type converter struct {
	dexdata.File
	// place names the record being read.
	place string
	err   error
	moves map[string]dexdata.Move
}

func (c *converter) require(ok bool, format string, arguments ...any) {
	if !ok && c.err == nil {
		c.err = fmt.Errorf(c.place+": "+format, arguments...)
	}
}

func (c *converter) at(list string, index int, name string) {
	c.place = strings.ReplaceAll(fmt.Sprintf("entry %d of %q (%.40q)", index+1, list, name), "%", "%%")
}

func (f *userFile) convert() (*dexdata.File, error) {
	if len(f.Types) == 0 || len(f.Pokemons) == 0 {
		return nil, errors.New(`it must be an object with the lists "types", "pokemons" and "moves", and the first two may not be empty`)
	}
	c := converter{moves: map[string]dexdata.Move{}}
	for i, t := range f.Types {
		c.at("types", i, t.Name)
		c.addType(c.typeName(t.Name), t.EffectiveAgainst, t.WeakAgainst)
	}
	taken := map[string]bool{}
	for i, m := range f.Moves {
		c.at("moves", i, m.Name)
		c.require(min(m.Damage, m.Duration) >= 0 && m.DPS >= 0 && m.Damage <= highestFigure, "damage must be 0 to %d, and dps and duration not negative", highestFigure)
		move := dexdata.Move{Naming: c.naming(m.Name, taken), Type: c.typeName(m.Type), Go: &dexdata.GoMove{
			ID: m.ID, Damage: m.Damage, Energy: max(m.Energy, -m.Energy), DurationMS: m.Duration, DPS: m.DPS,
		}}
		c.Moves, c.moves[dexdata.Fold(m.Name)] = append(c.Moves, move), move
	}
	clear(taken)
	indexes := map[looseNumber]int{}
	for i, p := range f.Pokemons {
		c.at("pokemons", i, p.Name)
		_, repeated := indexes[p.Number]
		c.require(p.Number > 0 && p.Number <= highestFigure && !repeated, `"Number" must be 1 to %d, and no other entry's`, highestFigure)
		c.Pokemon, indexes[p.Number] = append(c.Pokemon, c.pokemon(&p, taken)), i
	}
	c.linkEvolutions(f.Pokemons, indexes)
	slices.SortFunc(c.Moves, func(a, b dexdata.Move) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(c.Pokemon, func(a, b dexdata.Pokemon) int { return cmp.Compare(a.Number, b.Number) })
	return &c.File, c.err
}

func (c *converter) typeName(text string) string {
	i := slices.IndexFunc(typeNames[:], func(name string) bool { return dexdata.Fold(name) == dexdata.Fold(text) })
	c.require(i >= 0, "%.40q is not a type; use one of %s", text, strings.Join(typeNames[:], ", "))
	return typeNames[max(i, 0)]
}

func (c *converter) addType(attacker string, effective, weak []string) {
	c.require(!slices.ContainsFunc(c.Chart, func(e dexdata.Effect) bool { return e.Attacker == attacker }), "an earlier entry has that name; remove one")
	row := map[string]float64{}
	for _, text := range effective {
		row[c.typeName(text)] = 2
	}
	for _, text := range weak {
		defender := c.typeName(text)
		c.require(row[defender] != 2, "%s is in both of its lists; keep it in one", defender)
		row[defender] = 0.5
		if immune, ok := immunities[typeNamed(attacker)]; ok && immune.String() == defender {
			row[defender] = 0
		}
	}
	for defender, times := range row {
		c.Chart = append(c.Chart, dexdata.Effect{Attacker: attacker, Defender: defender, Times: times})
	}
}

func (c *converter) naming(text string, taken map[string]bool) dexdata.Naming {
	name := strings.Join(strings.Fields(norm.NFC.String(cmp.Or(mangledNames[text], text))), " ")
	c.require(!strings.ContainsRune(name, utf8.RuneError), "the name is not in UTF-8; save the file as UTF-8")
	c.require(dexdata.Fold(name) != "" && utf8.RuneCountInString(name) <= longestName && !strings.Contains(name, "/"),
		"it needs a name of 1 to %d characters, without a slash", longestName)
	c.require(!taken[dexdata.Fold(name)], "an earlier entry has that name; rename or remove one")
	taken[dexdata.Fold(name)] = true
	return dexdata.Naming{Name: name, Aliases: dexdata.Keys(name)}
}

func (c *converter) pokemon(p *userPokemon, taken map[string]bool) dexdata.Pokemon {
	converted := dexdata.Pokemon{
		Number: int(p.Number), Naming: c.naming(p.Name, taken), Generation: dexdata.Generation(int(p.Number)),
		HeightM: c.size("Height", p.Height, "m"), WeightKg: c.size("Weight", p.Weight, "kg"),
		Pictures: dexdata.Pictures{ID: int(p.Number)},
		Go:       [3]int{p.BaseAttack, p.BaseDefense, p.BaseStamina},
		Fast:     c.moveNames(p.Fast, true), Special: c.moveNames(p.Special, false),
	}
	c.require(slices.Min(converted.Go[:]) > 0 && slices.Max(converted.Go[:]) <= highestFigure,
		"BaseAttack, BaseDefense and BaseStamina must each be 1 to %d", highestFigure)
	for _, text := range slices.Concat(p.TypeI, p.TypeII) {
		if text != noValue {
			converted.Types = slices.Compact(append(converted.Types, c.typeName(text)))
		}
	}
	c.require(len(converted.Types) == 1 || len(converted.Types) == 2, `"Type I" must list one type, and "Type II" one or none`)
	return converted
}

func (c *converter) size(field, text, unit string) float64 {
	if text == "" || text == noValue {
		return 0
	}
	match := measure.FindStringSubmatch(strings.ToLower(norm.NFKC.String(text)))
	if match == nil || match[3] != "" && match[3] != unit {
		c.require(false, `%s is %.40q; write it like "6,9 %s"`, field, text, unit)
		return 0
	}
	value, _ := strconv.ParseFloat(match[1]+"."+match[2], 64)
	return value
}

// moveNames also marks the fast moves, which the format tells only by where they are listed.
func (c *converter) moveNames(texts []string, fast bool) (names []string) {
	for _, text := range texts {
		move, known := c.moves[dexdata.Fold(text)]
		c.require(known || text == noValue, `%.40q is not in "moves"; add it there or correct it`, text)
		if known && !slices.Contains(names, move.Name) {
			names, move.Go.Fast = append(names, move.Name), move.Go.Fast || fast
		}
	}
	return names
}

// linkEvolutions rebuilds the trees. The format lists all earlier and later stages flat, so a
// Pokémon's parent is that one of its ancestors which has the most ancestors itself.
func (c *converter) linkEvolutions(list []userPokemon, indexes map[looseNumber]int) {
	ancestors := make([][]int, len(list))
	find := func(number looseNumber) int {
		i, known := indexes[number]
		c.require(known, `it evolves from or into number %d, which is not in "pokemons"; add it or correct it`, number)
		return i
	}
	for i, p := range list {
		c.at("pokemons", i, p.Name)
		for _, earlier := range p.Previous {
			ancestors[i] = append(ancestors[i], find(earlier.Number))
		}
		for _, later := range p.Next {
			j := find(later.Number)
			ancestors[j] = append(ancestors[j], i)
		}
	}
	for i := range ancestors {
		slices.Sort(ancestors[i])
		ancestors[i] = slices.Compact(ancestors[i])
	}
	for i, own := range ancestors {
		if len(own) > 0 {
			parent := slices.MaxFunc(own, func(a, b int) int { return len(ancestors[a]) - len(ancestors[b]) })
			c.at("pokemons", i, list[i].Name)
			c.require(len(ancestors[parent]) < len(own), "its evolutions go in a circle, or skip an earlier stage; list every stage once")
			c.Pokemon[i].EvolvesFrom, c.Pokemon[i].Candy = c.Pokemon[parent].Name, list[parent].Requirements.Amount
		}
	}
}
