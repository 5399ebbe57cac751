package ruleset

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// GoodTeam gives each species one of its good sets, and returns the team with what [Ruleset.Check] says of it. Only the
// choice of species can be at fault. The first that can Mega Evolve holds its stone.
func (r *Ruleset) GoodTeam(species []string) ([]live.Set, []Problem) {
	team := make([]live.Set, len(species))
	lacking := make([]bool, len(species))
	for slot, name := range species {
		sets := r.GoodSets(name)
		if lacking[slot] = len(sets) == 0; lacking[slot] {
			team[slot] = live.Set{Species: name}
			continue
		}
		team[slot] = sets[0]
		wanted := func(set live.Set) bool { return !isMega(set) && (!r.ItemClause || !itemsOf(team[:slot])[set.Item]) }
		if slices.ContainsFunc(sets, isMega) && !slices.ContainsFunc(team[:slot], isMega) {
			wanted = isMega
		}
		if i := slices.IndexFunc(sets, wanted); i >= 0 {
			team[slot] = sets[i]
		}
	}
	r.shareOutItems(team)

	// One that is not allowed has an empty set, of which only the first complaint is about its species.
	told := make([]bool, len(species))
	return team, slices.DeleteFunc(r.Check(team), func(p Problem) bool {
		if p.Member == WholeTeam || !lacking[p.Member] {
			return false
		}
		repeated := told[p.Member]
		told[p.Member] = true
		return repeated
	})
}

// GoodSetsBeside is [Ruleset.GoodSets] for one that joins some others. Under the Item Clause, no set has an item of theirs.
func (r *Ruleset) GoodSetsBeside(species string, others []live.Set) []live.Set {
	sets, held := r.GoodSets(species), itemsOf(others)
	for i, set := range sets {
		if r.ItemClause && held[set.Item] {
			sets[i] = r.adapt(set, r.spareItem(set, held))
		}
	}
	return sets
}

func isMega(set live.Set) bool { return changeOf(set).mega }

func itemsOf(team []live.Set) nameSet {
	held := nameSet{}
	for _, set := range team {
		held[set.Item] = set.Item != ""
	}
	return held
}

// shareOutItems meets the Item Clause, by giving another item to each member whose own an earlier one holds.
func (r *Ruleset) shareOutItems(team []live.Set) {
	if !r.ItemClause {
		return
	}
	for slot, set := range team {
		if itemsOf(team[:slot])[set.Item] {
			team[slot] = r.adapt(set, r.spareItem(set, itemsOf(team)))
		}
	}
}

// Lend returns a legal team of the usual size, the same for the same seed. It is from the top tiers, with one Mega
// Evolution where the rules have them and as many restricted Pokémon as they allow. No type of attack is super effective
// against more than half of it.
func (r *Ruleset) Lend(seed uint64) []live.Set {
	if r.Dealt {
		return r.Rules.Deal(r.UsualTeam, seed)
	}
	r.lendOnce.Do(r.findLendable)
	random := rand.New(rand.NewPCG(seed, 0))
	// The first members can have so many weaknesses between them that nothing fits. Then the team starts again.
	const patience = 1000
	var team []live.Set
	for misses := 0; len(team) < r.UsualTeam; {
		sets := r.lendable[random.IntN(len(r.lendable))]
		if set := sets[random.IntN(len(sets))]; r.fits(set, team) {
			team = append(team, set.Clone())
		} else if misses++; misses == patience {
			team, misses = nil, 0
		}
	}
	r.shareOutItems(team)
	random.Shuffle(len(team), func(i, j int) { team[i], team[j] = team[j], team[i] })
	return team
}

// findLendable groups the sets that may be lent by species, so that one with many forms is no likelier than the next.
func (r *Ruleset) findLendable() {
	lastNumber := 0
	for _, species := range live.AllSpecies() {
		if !r.isLent(species.Name) && !slices.ContainsFunc(r.limits().battleChanges(species.Name), r.leadsToLent) {
			continue
		}
		sets := slices.DeleteFunc(r.GoodSets(species.Name), func(set live.Set) bool { return !r.isLent(battleForm(set)) })
		if len(sets) == 0 {
			continue
		}
		if species.Number != lastNumber {
			r.lendable = append(r.lendable, nil)
			lastNumber = species.Number
		}
		last := len(r.lendable) - 1
		r.lendable[last] = append(r.lendable[last], sets...)
	}
}

func (r *Ruleset) leadsToLent(change formChange) bool { return r.isLent(change.to) }

func (r *Ruleset) isLent(form string) bool {
	species, _ := live.SpeciesNamed(form)
	return slices.Contains(r.lentTiers, r.Tier(form)) && total(species.Base) >= r.lentTotal
}

// fits reports whether a set may be the next of a lent team, whose Mega Evolution or restricted members come first.
func (r *Ruleset) fits(set live.Set, team []live.Set) bool {
	switch {
	case isMega(set) != (r.Megas && len(team) == 0),
		r.limits().restricted[set.Species] != (len(team) < r.MaxRestricted),
		slices.ContainsFunc(team, func(other live.Set) bool { return familyOf(other) == familyOf(set) }):
		return false
	}
	for _, attack := range pokedex.Types() {
		isWeak := func(member live.Set) bool {
			species, _ := live.SpeciesNamed(battleForm(member))
			return pokedex.Embedded().Effect(attack, species.Types...) > 1
		}
		if isWeak(set) && len(membersThat(team, isWeak)) >= r.UsualTeam/2 {
			return false
		}
	}
	return true
}
