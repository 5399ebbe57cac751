package main

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// mechanics is the part of what a move does that Showdown holds as data.
type mechanics struct {
	outcome
	Name, Type, Category  string
	Target, SlotCondition string
	Priority, CritRatio   int
	Flags                 map[string]int
	Secondary, SelfBoost  *outcome
	Secondaries           []*outcome
	// Drain, Recoil and Heal are a numerator and a denominator.
	Drain, Recoil, Heal []int
	// MultiHit is a number, or the least and the most. The rest of these are true or a string that says more.
	MultiHit, Accuracy, IsZ, IsMax, OHKO, SelfSwitch any

	WillCrit, MultiAccuracy, ForceSwitch, BreaksProtect    bool
	IgnoreDefensive, IgnoreAbility, ThawsTarget, CallsMove bool

	// Scripted says that the data is not all, so that the move needs a written description too.
	Scripted bool
	// These say what its methods do, or may.
	FixedDamage, IgnoresImmunity, TypeVaries, CategoryVaries, MaySpare bool
	// Crystal is the item that a Z-Move needs.
	Crystal struct {
		Name, ZMoveFrom string
		ItemUser        []string
	}
}

// outcome is what happens to a move's target and, in Self, to its user.
type outcome struct {
	// Chance is a percentage, or zero for what is certain.
	Chance                 int
	Status, VolatileStatus string
	Boosts                 map[string]int
	Self                   *outcome
}

// A move is scripted if it has a method at any depth, or a field that no sentence is derived from.
const mechanicsAsJSON = `
const {Moves} = require("./moves.js"), {Items} = require("./items.js");
const underived = [
	"condition", "weather", "damage", "selfdestruct", "stealsBoosts", "tracksTarget", "smartTarget", "mindBlownRecoil",
	"chloroblastRecoil", "struggleRecoil", "overrideOffensiveStat", "overrideOffensivePokemon", "overrideDefensiveStat",
	"ignoreImmunity", "sideCondition", "pseudoWeather",
];
const scripted = value => typeof value === "function" ||
	value instanceof Object && Object.entries(value).some(([key, inner]) => underived.includes(key) || scripted(inner));
JSON.stringify(Object.fromEntries(Object.entries(Moves).map(
	([id, move]) => [id, {
		...move, scripted: scripted(move), crystal: Items[move.isZ],
		fixedDamage: !!(move.damage || move.damageCallback || move.ohko) || id === "bide",
		ignoresImmunity: !!(move.ignoreImmunity ?? move.category === "Status"),
		typeVaries: !!move.onModifyType,
		categoryVaries: /move\.category = /.test(move.onModifyMove),
		maySpare: !!(move.onTryImmunity || move.onTryHit),
	}],
)))`

// readMechanics gives each move's by its id.
func readMechanics(ctx context.Context, folder string) (moves map[string]mechanics, err error) {
	text, err := output(ctx, folder, "node", "--print", mechanicsAsJSON)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(text, &moves)
	return moves, err
}

func (m mechanics) flags() (flags dexdata.MoveFlags) {
	for flag, has := range map[dexdata.MoveFlags]bool{
		dexdata.Aimed:           m.isAimed(),
		dexdata.Contact:         m.has("contact"),
		dexdata.Sound:           m.has("sound"),
		dexdata.Bullet:          m.has("bullet"),
		dexdata.Wind:            m.has("wind"),
		dexdata.Powder:          m.has("powder"),
		dexdata.Reflectable:     m.has("reflectable"),
		dexdata.IgnoresAbility:  m.IgnoreAbility,
		dexdata.IgnoresImmunity: m.IgnoresImmunity,
		dexdata.FixedDamage:     m.FixedDamage,
		dexdata.MaySpare:        m.MaySpare,
		dexdata.TypeVaries:      m.TypeVaries,
		dexdata.CategoryVaries:  m.CategoryVaries,
	} {
		if has {
			flags |= flag
		}
	}
	return flags
}

// addEffects derives what it can of what moves and items do. The engine adds the written descriptions.
func (m *merger) addEffects() {
	for i := range m.file.Moves {
		move := &m.file.Moves[i]
		if move.Main == nil {
			move.Effect = "Is only in Pokémon GO, where in gyms and raids it deals damage and has no other effect."
			continue
		}
		data := m.showdown.mechanics[moveID(move.Name)]
		move.Effect, move.Scripted = data.effect(), data.Scripted
		move.Traits = strings.Join(append(m.origin(data), data.traits()...), " ")
	}
	for i := range m.file.Items {
		item := &m.file.Items[i]
		if megas := m.showdown.Items[toID(item.Name)].MegaStone; megas != nil {
			item.Effect = m.megaStoneEffect(megas)
		}
	}
}

func (m *merger) megaStoneEffect(megas map[string]string) string {
	// Where a stone serves several forms, the plainest stands for all.
	holder := m.species[toID(slices.Min(slices.Collect(maps.Keys(megas))))]
	mega := m.species[toID(megas[holder.Name])].displayName()
	if len(megas) > 1 {
		mega = "Mega " + holder.displayName()
	}
	return "Lets " + holder.displayName() + " become " + mega + " in battle. A trainer can Mega Evolve one Pokémon a battle. " +
		"It cannot be knocked off or taken from " + holder.displayName() + "."
}

// origin says how a Z-Move or a Max Move comes to be used.
func (m *merger) origin(move mechanics) []string {
	switch {
	case move.Crystal.ZMoveFrom != "":
		users := joinWith("or", m.plainestNames(move.Crystal.ItemUser))
		return []string{"Once a battle, " + move.Crystal.Name + " turns " + move.Crystal.ZMoveFrom + " into this for " + users + "."}
	case move.IsZ != nil:
		return []string{"Once a battle, " + move.Crystal.Name + " turns any " + move.Type + " attack into this, with 100 to 200 power according to that attack."}
	case move.IsMax == nil:
		return nil
	case move.Category == "Status":
		return []string{"Replaces a Dynamaxed Pokémon's status moves."}
	}
	user := "a Dynamaxed Pokémon"
	if name, ok := move.IsMax.(string); ok {
		user = "Gigantamax " + m.species[toID(name)].displayName()
	}
	power := ", with 90 to 150 power according to the attack"
	switch {
	case move.IgnoreAbility: // These three have a fixed power.
		power = ""
	case move.Type == "Fighting", move.Type == "Poison":
		power = ", with 70 to 100 power according to the attack"
	}
	return []string{"Replaces the " + move.Type + " attacks of " + user + power + "."}
}

// plainestNames leaves out a form whose species is there.
func (m *merger) plainestNames(all []string) (names []string) {
	for _, name := range all {
		if s := m.species[toID(name)]; !slices.Contains(all, s.BaseSpecies) {
			names = append(names, s.displayName())
		}
	}
	return names
}
