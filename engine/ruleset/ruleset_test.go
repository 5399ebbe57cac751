package ruleset

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

func mustBattle(t *testing.T, r *Ruleset, team []live.Set) {
	t.Helper()
	if _, err := r.Rules.New([2][]live.Set{team, team}, 1); err != nil {
		t.Errorf("%s: the engine refuses a legal team: %v", r.Name, err)
	}
}

func built() []*Ruleset { return slices.DeleteFunc(All(), func(r *Ruleset) bool { return r.Dealt }) }

func texts(problems []Problem) (all []string) {
	for _, p := range problems {
		all = append(all, p.Text)
	}
	return all
}

func garchomp() live.Set {
	return live.Set{Species: "Garchomp", Ability: "Rough Skin", Moves: []string{"Earthquake"}, EVs: &live.Spread{live.Speed: 32}}
}

func TestNamed(t *testing.T) {
	for _, r := range All() {
		for _, name := range []string{r.Name, r.Format} {
			if found, _ := Named(name); found != r {
				t.Errorf("%q does not find %s", name, r.Title)
			}
		}
	}
	if _, found := Named("ubers"); found {
		t.Error("found rules that are not in the table")
	}
}

func TestARefusalListsEveryProblem(t *testing.T) {
	team := []live.Set{
		{
			Species: "Garchomp", Ability: "Sand Veil", Item: "King's Rock", Moves: []string{"Earthquake", "Moonblast"},
			EVs: &live.Spread{252, 252, 252},
		},
		{Species: "Zamazenta", Ability: "Dauntless Shield", Item: "Rusted Shield", Moves: []string{"Crunch"}},
		{Species: "Mega Garchomp"},
		{Species: "rocky"},
	}
	want := []Problem{
		{Member: WholeTeam, Text: "The team has Garchomp 2 times, and OU allows each species once, in any form. Keep one."},
		{Member: 0, Text: "Garchomp holds King's Rock, which is banned in OU. Give it another item, such as Life Orb."},
		{Member: 0, Text: "Garchomp has Sand Veil, which is banned in OU. Write Rough Skin."},
		{Member: 0, Text: "Garchomp cannot learn Moonblast in OU. Give it another move, such as Dragon Claw."},
		{Member: 0, Text: "Garchomp has 756 EVs, and may have 510. Take off 246."},
		{Member: 1, Text: "Zamazenta becomes Zamazenta (Crowned) with Rusted Shield, which OU does not allow. Replace Rusted Shield."},
		{Member: 1, Text: "Zamazenta has no EVs. Add a line such as EVs: 252 HP / 252 Spe or, if you mean it, EVs: 1 HP."},
		{Member: 2, Text: "Mega Garchomp is a form taken in battle. Write Garchomp @ Garchompite."},
		{Member: 3, Text: `Slot 4 has "rocky", which is not a Pokémon that can battle. Check its spelling.`},
	}
	if diff := cmp.Diff(want, OU.Check(team)); diff != "" {
		t.Error(diff)
	}
}

func TestASpreadIsNeverPlayedInTheOtherUnit(t *testing.T) {
	for _, r := range built() {
		for _, points := range []bool{false, true} {
			set := garchomp()
			set.StatPoints = points
			if faults := r.faults(set); (len(faults) == 0) != (points == r.StatPoints()) {
				t.Errorf("%s, with stat points %t: %v", r.Name, points, faults)
			}
		}
	}
	set := garchomp()
	set.StatPoints = true
	team := OU.Prepare([]live.Set{set})
	if _, err := OU.Rules.New([2][]live.Set{team, team}, 1); err == nil {
		t.Error("the engine played stat points as EVs")
	}
}

func TestPrepareLeavesTheTeamAsItWas(t *testing.T) {
	team := []live.Set{garchomp()}
	prepared := VGC.Prepare(team)[0]
	if prepared.Level != 50 || prepared.Tera != "Dragon" {
		t.Errorf("got level %d and Tera type %q", prepared.Level, prepared.Tera)
	}
	prepared.Moves[0], prepared.EVs[live.HP] = "Surf", 4
	if diff := cmp.Diff(garchomp(), team[0]); diff != "" {
		t.Error(diff)
	}
}

func TestDealtRulesTakeOnlyRentals(t *testing.T) {
	if problems := Random.Check(Random.GoodSets("Garchomp")[:1]); len(problems) > 0 {
		t.Errorf("a rental is refused: %v", problems)
	}
	if problems := Random.Check([]live.Set{garchomp()}); len(problems) != 1 {
		t.Errorf("a built set has the problems %v, and should have one", problems)
	}
}

func TestAllowsAndTier(t *testing.T) {
	for _, c := range []struct {
		rules         *Ruleset
		species, tier string
		allowed       bool
	}{
		{OU, "Great Tusk", "OU", true},
		{OU, "Koraidon", "Uber", false},
		{OU, "Pidgeot", "", false},
		{Anything, "Pidgeot", "RU", true},
		{VGC, "Incineroar", "DOU", true},
		{VGC, "Arceus", "DUber", false},
		{Champions, "Mega Gengar", "Uber", false},
		{Champions, "Great Tusk", "", false},
		{Random, "Pidgeot", "", true},
		{OU, "rocky", "", false},
	} {
		if allowed, tier := c.rules.Allows(c.species), c.rules.Tier(c.species); allowed != c.allowed || tier != c.tier {
			t.Errorf("%s in %s: allowed %t, in tier %q", c.species, c.rules.Name, allowed, tier)
		}
	}
}

func TestEveryAllowedSpeciesHasGoodSets(t *testing.T) {
	for _, r := range built() {
		sets := 0
		for _, species := range r.Species() {
			good := r.GoodSets(species)
			if len(good) == 0 {
				t.Errorf("%s: %s has no set", r.Name, species)
			}
			for _, set := range good {
				sets++
				if faults := r.faults(set); len(faults) > 0 {
					t.Errorf("%s: %s %v", r.Name, species, faults)
				}
			}
		}
		t.Logf("%s: %d sets for %d species and forms", r.Name, sets, len(r.Species()))
	}
}

func TestGoodSetsAreTrainedForTheirRole(t *testing.T) {
	for _, c := range []struct {
		rules                 *Ruleset
		species, item, nature string
		evs                   live.Spread
	}{
		{OU, "Garchomp", "Loaded Dice", "Jolly", live.Spread{4, 252, 0, 0, 0, 252}},
		{OU, "Corviknight", "Leftovers", "Impish", live.Spread{252, 0, 252, 0, 4, 0}},
		{Champions, "Charizard", "Charizardite X", "Jolly", live.Spread{2, 32, 0, 0, 0, 32}},
		{ChampionsDoubles, "Charizard", "Charizardite Y", "Timid", live.Spread{2, 0, 0, 32, 0, 32}},
	} {
		sets := c.rules.GoodSets(c.species)
		i := slices.IndexFunc(sets, func(set live.Set) bool { return set.Item == c.item })
		if i < 0 {
			t.Errorf("%s has no set with %s", c.species, c.item)
		} else if set := sets[i]; set.Nature != c.nature || *set.EVs != c.evs {
			t.Errorf("%s with %v is %s with %v", c.species, set.Moves, set.Nature, *set.EVs)
		}
	}
}

func TestEveryChoiceIsLegal(t *testing.T) {
	species := []string{"Garchomp", "Zamazenta", "Greninja", "Giratina", "Ogerpon", "Ogerpon (Wellspring)", "Smeargle", "Rockruff"}
	for _, r := range built() {
		for _, name := range species {
			choices, allowed := r.Choices(name)
			if !allowed {
				continue
			}
			try := func(options []string, change func(*live.Set, string)) {
				set := r.GoodSets(name)[0]
				for _, option := range options {
					change(&set, option)
					if faults := r.faults(set); len(faults) > 0 {
						t.Errorf("%s: %s %v", r.Name, name, faults)
					}
				}
			}
			try(choices.Abilities, func(set *live.Set, ability string) { set.Ability = ability })
			try(choices.Moves, func(set *live.Set, move string) { set.Moves = []string{move} })
			try(choices.Items, func(set *live.Set, item string) { set.Item = item })
			try(choices.Natures, func(set *live.Set, nature string) { set.Nature = nature })
			try(choices.TeraTypes, func(set *live.Set, tera string) { set.Tera = tera })
		}
	}
	choices, _ := Champions.Choices("Garchomp")
	if !slices.Contains(choices.Items, "Garchompite") || slices.Contains(choices.Items, "Gengarite") || choices.TeraTypes != nil {
		t.Errorf("in Champions, Garchomp is offered %v and %v", choices.Items, choices.TeraTypes)
	}
}

func TestGoodTeamsMeetTheItemClause(t *testing.T) {
	for _, r := range []*Ruleset{VGC, Champions, ChampionsDoubles} {
		species := slices.DeleteFunc(r.Species(), func(name string) bool {
			return r.limits().restricted[name] || familyOf(live.Set{Species: name}) != name
		})
		for six := range slices.Chunk(species[:len(species)/6*6], 6) {
			if _, problems := r.GoodTeam(six); len(problems) > 0 {
				t.Errorf("%s: %v", r.Name, problems)
			}
		}
	}
}

func TestGoodTeamBlamesOnlyTheSpecies(t *testing.T) {
	_, problems := OU.GoodTeam([]string{"Garchomp", "Koraidon", "Pidgeot", "Gothitelle"})
	want := []string{
		"Koraidon is banned in OU. Bring another Pokémon.",
		"Pidgeot is not in the game that OU is played in. Bring another Pokémon.",
	}
	if diff := cmp.Diff(want, texts(problems)); diff != "" {
		t.Error(diff)
	}
}

func TestLentTeams(t *testing.T) {
	for _, r := range All() {
		for seed := range uint64(100) {
			team := r.Lend(seed)
			if problems := r.Check(team); len(problems) > 0 || len(team) != r.UsualTeam {
				t.Fatalf("%s, seed %d: %d members, and %v", r.Name, seed, len(team), problems)
			}
			mustBattle(t, r, r.Prepare(team))
			if !r.Dealt {
				checkDecent(t, r, team)
			}
		}
		if !cmp.Equal(r.Lend(1), r.Lend(1)) || cmp.Equal(r.Lend(1), r.Lend(2)) {
			t.Errorf("%s: the seed does not decide the team", r.Name)
		}
	}
}

func checkDecent(t *testing.T, r *Ruleset, team []live.Set) {
	t.Helper()
	if megas := membersThat(team, isMega); (len(megas) == 1) != r.Megas {
		t.Errorf("%s: these can Mega Evolve: %v", r.Name, megas)
	}
	weak := map[pokedex.Type]int{}
	for _, set := range team {
		form, _ := live.SpeciesNamed(battleForm(set))
		if tier := r.Tier(form.Name); !slices.Contains(r.lentTiers, tier) {
			t.Errorf("%s: %s is in %s", r.Name, form.Name, tier)
		}
		for _, attack := range pokedex.Types() {
			if pokedex.Embedded().Effect(attack, form.Types...) > 1 {
				weak[attack]++
			}
		}
	}
	for attack, members := range weak {
		if members > len(team)/2 {
			t.Errorf("%s: %d members are weak to %s", r.Name, members, attack)
		}
	}
}
