package ruleset

import (
	"cmp"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// GoodSets returns legal sets for a species, made from its rentals, with one for each Mega Evolution that it has under
// the rules. There is at least one unless the species is not allowed. Where teams are dealt they are the rentals.
func (r *Ruleset) GoodSets(species string) []live.Set {
	if r.Dealt {
		return r.rentalsOf(species)
	}
	if !r.Allows(species) {
		return nil
	}
	models := r.modelsFor(species)
	var sets []live.Set
	add := func(set live.Set) {
		if !slices.ContainsFunc(sets, func(other live.Set) bool { return alike(set, other) }) {
			sets = append(sets, set)
		}
	}
	for _, model := range models {
		add(r.adapt(model, model.Item))
	}
	for _, change := range r.limits().battleChanges(species) {
		if change.mega {
			add(r.megaSet(models, change))
		}
	}
	return sets
}

func alike(a, b live.Set) bool {
	return a.Item == b.Item && a.Ability == b.Ability && slices.Equal(a.Moves, b.Moves)
}

var dexEntries = sync.OnceValue(func() map[string]*pokedex.Pokemon {
	named := map[string]*pokedex.Pokemon{}
	for _, p := range pokedex.Embedded().All() {
		named[p.Name] = p
	}
	return named
})

func (r *Ruleset) rentalsOf(species string) (sets []live.Set) {
	for _, rental := range r.Rules.Rentals(dexEntries()[species]) {
		sets = append(sets, rental.Set)
	}
	return sets
}

// modelsFor returns a species' rentals or, for a form that has none, those of its default form.
func (r *Ruleset) modelsFor(species string) []live.Set {
	models := r.rentalsOf(species)
	if len(models) == 0 {
		models = r.rentalsOf(familyOf(live.Set{Species: species}))
	}
	for i := range models {
		models[i].Species = species
	}
	return models
}

// megaSet starts from the model that makes the most of the Mega Evolution's stats and types.
func (r *Ruleset) megaSet(models []live.Set, change formChange) live.Set {
	mega, _ := live.SpeciesNamed(change.to)
	force := func(set live.Set) (sum int) {
		for _, move := range set.Moves {
			sum += attacks()[move].force(mega)
		}
		return sum
	}
	model := slices.MaxFunc(models, func(a, b live.Set) int { return cmp.Compare(force(a), force(b)) }).Clone()

	// Huge Power and Pure Power make Attack the better stat, whatever the figures say.
	strong, weak := mega.Base[live.Attack], mega.Base[live.SpAttack]
	unsuited := live.SpAttack
	if weak > strong && !doublesAttack(mega) {
		strong, weak, unsuited = weak, strong, live.Attack
	}
	if leadingStat(model) == unsuited && (strong > weak*5/4 || doublesAttack(mega)) {
		for slot, move := range model.Moves {
			if attacks()[move].stat == unsuited || boosters[move] {
				model.Moves[slot] = ""
			}
		}
	}
	return r.adapt(model, change.item)
}

// adapt makes a legal, trained set that is as like the model as it can be, and holds the item if it may.
func (r *Ruleset) adapt(model live.Set, item string) live.Set {
	l := r.limits()
	species, _ := live.SpeciesNamed(model.Species)
	needs := changeTo(species.Name)
	set := live.Set{Species: species.Name, Level: cmp.Or(r.Level, live.MaxLevel), Ability: model.Ability, Moves: model.Moves}

	if legal := l.abilitiesOf(species); !slices.Contains(legal, set.Ability) {
		set.Ability = legal[0]
	}
	set.Item = cmp.Or(needs.item, item)
	useless := set.Item == "Eviolite" && !species.Evolves
	if useless || !l.allowsItem(set.Item) || l.bannedSpecies[battleForm(set)] {
		set.Item = r.spareItem(set, nil)
	}
	if r.Tera {
		form, _ := live.SpeciesNamed(broughtForm(set))
		set.Tera = cmp.Or(form.OnlyTera, model.Tera)
	}

	legal := l.movesOf(broughtForm(set))
	set.Moves = slices.DeleteFunc(slices.Clone(model.Moves), func(move string) bool {
		forItem := itemMoves[move] || move == "Rest" && model.Item == "Chesto Berry"
		return !slices.Contains(legal, move) || forItem && set.Item != model.Item
	})
	if needs.move != "" && !slices.Contains(set.Moves, needs.move) {
		set.Moves = append(set.Moves[:min(len(set.Moves), live.MaxMoves-1)], needs.move)
	}
	for range len(model.Moves) - len(set.Moves) {
		if move := r.spareMove(set); move != "" {
			set.Moves = append(set.Moves, move)
		}
	}
	if len(set.Moves) == 0 {
		set.Moves = legal[:1]
	}
	slices.Sort(set.Moves)
	r.train(&set)
	return set
}

// itemMoves are chosen for the sake of a set's item, or of its having none.
var itemMoves = setOf(
	"Acrobatics", "Facade", "Fling", "Geomancy", "Meteor Beam", "Recycle", "Stuff Cheeks", "Switcheroo", "Trick",
)

// typeItems strengthen one type of move.
var typeItems = [...]string{
	pokedex.Normal: "Silk Scarf", pokedex.Fire: "Charcoal", pokedex.Water: "Mystic Water", pokedex.Electric: "Magnet",
	pokedex.Grass: "Miracle Seed", pokedex.Ice: "Never-Melt Ice", pokedex.Fighting: "Black Belt",
	pokedex.Poison: "Poison Barb", pokedex.Ground: "Soft Sand", pokedex.Flying: "Sharp Beak",
	pokedex.Psychic: "Twisted Spoon", pokedex.Bug: "Silver Powder", pokedex.Rock: "Hard Stone", pokedex.Ghost: "Spell Tag",
	pokedex.Dragon: "Dragon Fang", pokedex.Dark: "Black Glasses", pokedex.Steel: "Metal Coat", pokedex.Fairy: "Fairy Feather",
}

// spareItem returns a legal item that suits a set, and is not taken. The lists outlast a whole team under any rules.
func (r *Ruleset) spareItem(set live.Set, taken nameSet) string {
	wanted := []string{"Leftovers", "Sitrus Berry", "Rocky Helmet", "Mental Herb", "Lum Berry", "Focus Sash", "Shell Bell"}
	species, _ := live.SpeciesNamed(set.Species)
	if !isSupport(set, species) {
		best := slices.MaxFunc(set.Moves, func(a, b string) int {
			return cmp.Compare(attacks()[a].force(species), attacks()[b].force(species))
		})
		wanted = append([]string{"Life Orb", typeItems[attacks()[best].typ], "Focus Sash", "Expert Belt"}, wanted...)
	}
	for _, item := range wanted {
		if !taken[item] && r.limits().allowsItem(item) {
			return item
		}
	}
	return ""
}

// spareMove returns the best legal attack that a set could add, or "" if it has none left to learn.
func (r *Ruleset) spareMove(set live.Set) (best string) {
	species, _ := live.SpeciesNamed(battleForm(set))
	covered := map[pokedex.Type]bool{}
	for _, move := range set.Moves {
		if a := attacks()[move]; a.power >= solidPower {
			covered[a.typ] = true
		}
	}
	leading, most := leadingStat(set), 0
	for _, move := range r.limits().movesOf(broughtForm(set)) {
		a := attacks()[move]
		if !a.dependable || slices.Contains(set.Moves, move) {
			continue
		}
		worth := a.force(species)
		if covered[a.typ] {
			worth /= 3
		}
		// Normal hits nothing hard, and the other attacking stat will not be trained.
		if a.typ == pokedex.Normal && !slices.Contains(species.Types, a.typ) || len(covered) > 0 && a.stat != leading {
			worth /= 2
		}
		if worth > most {
			best, most = move, worth
		}
	}
	return best
}
