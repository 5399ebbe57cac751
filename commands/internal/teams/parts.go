package teams

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
)

const none = "None"

// part is something of a set that a menu can change.
type part struct {
	key, title, current string
	// choices are in the order in which they are offered.
	choices func() []choice
}

// choice is one entry of such a menu.
type choice struct {
	name string
	// kind finds what it does in the Pokédex, unless about says so.
	kind  pokedex.Kind
	about string
	// suggested marks one that a good set has.
	suggested bool
	apply     func(*live.Set)
}

// parts lists what can be changed: nothing, if the rules do not allow the species.
func (m member) parts() (parts []part) {
	if len(m.legal.Abilities) == 0 {
		return nil
	}
	set := m.set()
	for slot := range min(len(set.Moves)+1, live.MaxMoves) {
		parts = append(parts, m.movePart(slot))
	}
	parts = append(parts,
		part{"item", "Item", cmp.Or(set.Item, none), m.items},
		plainPart("ability", "Ability", set.Ability, m.legal.Abilities, pokedex.KindAbility, func(s *live.Set, name string) { s.Ability = name }),
		plainPart("nature", "Nature", set.Nature, m.legal.Natures, pokedex.KindNature, func(s *live.Set, name string) { s.Nature = name }),
	)
	if m.rules.Tera {
		parts = append(parts,
			plainPart("tera", "Tera type", m.tera(), m.legal.TeraTypes, pokedex.AnyKind, func(s *live.Set, name string) { s.Tera = name }))
	}
	return append(parts,
		part{"spread", "Spread", cmp.Or(describeSpread(set.EVs, 0), none), m.spreads},
		part{"set", "Whole set", "", m.goodSets},
	)
}

// tera is the type that it would battle with, which a set may leave out.
func (m member) tera() string { return m.rules.Prepare([]live.Set{m.set()})[0].Tera }

func plainPart(key, title, current string, names []string, kind pokedex.Kind, put func(*live.Set, string)) part {
	return part{key, title, cmp.Or(current, none), func() (choices []choice) {
		for _, name := range names {
			choices = append(choices, choice{name: name, kind: kind, apply: func(set *live.Set) { put(set, name) }})
		}
		return choices
	}}
}

// movePart is for a move that the set has, or for the next that it could.
func (m member) movePart(slot int) part {
	known := m.set().Moves
	p := part{key: fmt.Sprint("move", slot+1), title: fmt.Sprint("Move ", slot+1), current: none}
	end := min(slot+1, len(known))
	if slot < len(known) {
		p.current = known[slot]
	}
	replace := func(moves ...string) func(*live.Set) {
		return func(set *live.Set) { set.Moves = slices.Replace(set.Moves, slot, end, moves...) }
	}
	p.choices = func() (choices []choice) {
		good := m.rules.GoodSets(m.set().Species)
		for _, move := range m.legal.Moves {
			if !slices.Contains(known, move) {
				suggested := slices.ContainsFunc(good, func(set live.Set) bool { return slices.Contains(set.Moves, move) })
				choices = append(choices, choice{name: move, kind: pokedex.KindMove, suggested: suggested, apply: replace(move)})
			}
		}
		if slot < len(known) && len(known) > 1 {
			choices = append(choices, choice{name: none, about: "Forget this move", apply: replace()})
		}
		return choices
	}
	return p
}

// usualItems are suggested for any Pokémon that may hold them.
var usualItems = []string{
	"Assault Vest", "Choice Band", "Choice Scarf", "Choice Specs", "Focus Sash", "Heavy-Duty Boots", "Leftovers", "Life Orb",
	"Lum Berry", "Rocky Helmet", "Sitrus Berry",
}

func (m member) items() (choices []choice) {
	good, teammates := m.rules.GoodSets(m.set().Species), m.teammates()
	for _, item := range m.legal.Items {
		holds := func(set live.Set) bool { return set.Item == item }
		if m.rules.ItemClause && slices.ContainsFunc(teammates, holds) {
			continue
		}
		choices = append(choices, choice{
			name: item, kind: pokedex.KindItem,
			suggested: slices.Contains(usualItems, item) || slices.ContainsFunc(good, holds),
			apply:     func(set *live.Set) { set.Item = item },
		})
	}
	return append(choices, choice{name: none, about: "Hold nothing", apply: func(set *live.Set) { set.Item = "" }})
}

// spreads offers the most in each pair of stats. Anything finer is written as text.
func (m member) spreads() (choices []choice) {
	most, rest := 252, 4
	if m.rules.StatPoints() {
		most, rest = live.MaxStatPoints, ruleset.MaxTotalStatPoints-2*live.MaxStatPoints
	}
	for first := range live.Speed {
		for second := first + 1; second <= live.Speed; second++ {
			var spread live.Spread
			spread[first], spread[second] = most, most
			spares := []live.Stat{live.HP, live.SpDefense, live.Defense}
			spread[spares[slices.IndexFunc(spares, func(stat live.Stat) bool { return spread[stat] == 0 })]] = rest
			choices = append(choices, choice{
				name: statLabels[first] + " and " + statLabels[second], about: describeSpread(&spread, 0),
				apply: func(set *live.Set) { set.EVs, set.StatPoints = &spread, m.rules.StatPoints() },
			})
		}
	}
	return choices
}

func (m member) goodSets() (choices []choice) {
	for i, good := range m.rules.GoodSetsBeside(m.set().Species, m.teammates()) {
		choices = append(choices, choice{
			name: fmt.Sprintf("%d. %s", i+1, ui.Dotted(good.Item, good.Ability)), about: strings.Join(good.Moves, ", "),
			apply: func(set *live.Set) { *set = good },
		})
	}
	return choices
}
