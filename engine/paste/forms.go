package paste

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

type holder struct{ species, item string }

// crownedMoves are what Iron Head becomes once the battle begins, for a species that holds its item.
var crownedMoves = map[holder]string{
	{"Zacian", "Rusted Sword"}:     "Behemoth Blade",
	{"Zamazenta", "Rusted Shield"}: "Behemoth Bash",
}

func (d *draft) readSpecies(text string) {
	name := d.name(d.firstLine, speciesNames, text, nil)
	if name == "" {
		return
	}
	species, playable := live.SpeciesNamed(name)
	if !playable {
		d.refuse(d.firstLine, "%s is a form that live battles do not have. Write %s.",
			name, showdownName(dexEntry(name).Species.Name))
		return
	}
	// Showdown would make a male of "Indeedee (F)".
	female, hasFemaleForm := live.SpeciesNamed(name + " (Female)")
	isCosmetic := speciesNames.english(text) == "" && strings.HasPrefix(strings.ToLower(text), strings.ToLower(name)+"-")
	switch {
	case hasFemaleForm && d.Gender == "F":
		d.reader.note("Read a female %s as %s.", name, female.ShowdownName)
		species = female
	case isCosmetic:
		d.reader.note("Read %s as %s, which battles the same.", quote(text), species.ShowdownName)
	}
	d.written, d.Species = species, species.Name
}

// settleForm makes the set what it is before the battle.
func (d *draft) settleForm() {
	if d.written.ComesFrom != "" {
		d.revert()
	}
	if move, crowned := crownedMoves[holder{d.Species, d.Item}]; crowned && slices.Contains(d.Moves, move) {
		for slot := range d.Moves {
			if d.Moves[slot] == move {
				d.Moves[slot] = "Iron Head"
			}
		}
		d.reader.note("Read %s as Iron Head, which becomes it in battle.", move)
	}
}

func (d *draft) revert() {
	first := d.written
	for first.ComesFrom != "" {
		first, _ = live.SpeciesNamed(first.ComesFrom)
	}
	d.Species = first.Name
	brought := first.ShowdownName

	switch item := live.ItemFor(d.written.Name); {
	case item == "" || item == d.Item:
	case d.Item == "":
		d.Item = item
		brought += " @ " + item
	default:
		d.refuse(d.seen[itemLine].number, "%s needs %s, and holds %s. Give it %[2]s, or write %[4]s.",
			d.written.ShowdownName, item, d.Item, first.ShowdownName)
	}
	if slices.Contains(d.written.Abilities, d.Ability) && !slices.Contains(first.Abilities, d.Ability) {
		d.Ability = first.Abilities[0]
		brought += " with " + d.Ability
	}
	d.reader.note("Read %s as %s, which it is before the battle.", d.written.ShowdownName, brought)
}
