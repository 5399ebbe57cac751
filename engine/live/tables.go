package live

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// The tables of effects. buildTables fills them, because the hooks of their entries refer back to them.
var (
	abilities  [abilityCount]effect
	items      [itemCount]effect
	conditions [conditionCount]effect
	// byName finds the entries of the tables by the Pokédex's names.
	byName struct {
		species   map[string]speciesID
		moves     map[string]moveID
		abilities map[string]abilityID
		items     map[string]itemID
	}
)

func buildTables() {
	fillChart(pokedex.Embedded())

	for id, entry := range merged(
		entryAbilities(), fieldAbilities(), attackingAbilities(), moveChangingAbilities(), defendingAbilities(),
		absorbingAbilities(), reactingAbilities(), statusAbilities(), stageAbilities(), orderAbilities(),
		itemAbilities(), formAbilities(), copyingAbilities(), otherAbilities(),
	) {
		abilities[id] = entry
	}
	for id, entry := range merged(attackingItems(), defendingItems(), reactingItems(), berries(), otherItems()) {
		items[id] = entry
	}
	for id, entry := range merged(
		statuses(), weathers(), terrains(), fieldConditions(), hazards(), sideConditions(), spotConditions(),
		protections(), restrictions(), afflictions(), commitments(), aids(), partnerConditions(), itemConditions(),
		ruleNames(),
	) {
		conditions[id] = entry
	}
	for id := range abilityCount {
		abilities[id].prepare(causeAbility, uint16(id), abilityFigures[id].name)
	}
	for id := range itemCount {
		items[id].prepare(causeItem, uint16(id), itemFigures[id].name)
	}
	for id := range conditionCount {
		conditions[id].prepare(causeCondition, uint16(id), conditions[id].name)
	}

	buildMoves(merged(
		powerMoves(), typeMoves(), fixedDamageMoves(), timingMoves(), chargingMoves(), protectingMoves(), hazardMoves(),
		healingMoves(), stageMoves(), itemMoves(), abilityMoves(), callingMoves(), afflictingMoves(), teamMoves(),
		chancyMoves(),
	))
	buildIndex()
}

// merged joins the families of one table. An entry that two of them hold is a mistake in the source.
func merged[ID comparable, Entry any](families ...map[ID]Entry) map[ID]Entry {
	all := map[ID]Entry{}
	for _, family := range families {
		size := len(all) + len(family)
		maps.Copy(all, family)
		if len(all) != size {
			panic(fmt.Sprint("live: one of these has two entries: ", slices.Collect(maps.Keys(family))))
		}
	}
	return all
}

func buildMoves(behaviours map[moveID]behaviour) {
	// Most moves share this, which keeps it in the processor's cache.
	plain := &behaviour{}
	for id := range moveCount {
		does := plain
		if own, ok := behaviours[id]; ok {
			does = &own
		}
		gen9Mechanics.moves[id] = move{id, moveFigures[id], does}

		changed, differs := championsFigures[id]
		if !differs {
			changed = moveFigures[id]
			changed.pp = min(changed.pp, championsMostPP)
		}
		championsMechanics.moves[id] = move{id, changed, does}
	}
}

func buildIndex() {
	byName.species = map[string]speciesID{}
	for id := 1; id < len(speciesFigures); id++ {
		byName.species[speciesFigures[id].name] = speciesID(id)
	}
	byName.moves = map[string]moveID{}
	for id := noMove + 1; id < moveCount; id++ {
		if id != moveStruggle && id != moveRecharge {
			byName.moves[id.name()] = id
		}
	}
	byName.abilities = map[string]abilityID{}
	for id := range abilityCount {
		byName.abilities[id.name()] = id
	}
	byName.items = map[string]itemID{}
	for id := range itemCount {
		byName.items[id.name()] = id
	}
}
