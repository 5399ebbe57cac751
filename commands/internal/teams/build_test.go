package teams_test

import (
	"slices"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// find pages on until a menu has an entry.
func find(m member, choices message, entry string) message {
	for !slices.Contains(entries(choices), entry) {
		choices = m.Press(choices, "Next ▶")
	}
	return choices
}

func change(m member, set message, part, to string) message {
	return m.Choose(find(m, m.Choose(set, part), to), to)
}

// everyEntry gathers the entries of all pages.
func everyEntry(m member, choices message) []string {
	all := entries(choices)
	for {
		next, err := m.Member.Press(choices, "Next ▶")
		if err != nil {
			slices.Sort(all)
			return slices.Compact(all)
		}
		choices = next.Message
		all = append(all, entries(choices)...)
	}
}

func TestOneNameMakesALegalTeamUnderAnyRules(t *testing.T) {
	w := newWorld(t)
	for _, rules := range ruleset.All() {
		if rules.Dealt {
			continue
		}
		expect.Whispers(t, build(w.Ash, rules.Title, "garchmp"), "Legal in **"+rules.Title+"**", "to mean **Garchomp**")
		team := w.teamsOf(w.Ash)[0]
		expect.Equal(t, "problems", rules.Check(team.Sets), nil)
		expect.Equal(t, "size", len(team.Sets), rules.MinTeam)
	}
	expect.Says(t, build(w.Ash, "Anything Goes", "mega charizard y"), "is brought as Charizard")
	expect.Equal(t, "the stone", w.teamsOf(w.Ash)[0].Sets[0].Item, "Charizardite Y")
}

func TestBadNamesAreRefusedAndKept(t *testing.T) {
	w := newWorld(t)
	expect.Whispers(t, build(w.Ash, "OU", "qqqqqqq"), "is not a Pokémon")
	refusal := build(w.Ash, "OU", "koraidon, miraidon, ditto, ditto")
	expect.Whispers(t, refusal, "Koraidon is banned", "Miraidon is banned", "Ditto 2 times")
	expect.Equal(t, "kept", w.Ash.Form(refusal, "Edit the names").Inputs[0].Value, "koraidon, miraidon, ditto, ditto")
	expect.Equal(t, "teams", len(w.teamsOf(w.Ash)), 0)
}

func TestMenusChangeEveryPartOfASet(t *testing.T) {
	w := newWorld(t)
	set := w.Ash.Choose(paste(w.Ash, sand), "1")
	for _, c := range [][2]string{
		{"Move 4", "Stone Edge"},
		{"Move 2", "None"},
		{"Move 4", "Spikes"},
		{"Item", "Yache Berry"},
		{"Nature", "Impish"},
		{"Tera type", "Fairy"},
		{"Spread", "HP and Def"},
	} {
		set = change(w.Ash, set, c[0], c[1])
	}
	expect.Whispers(t, set, "Chompy", "Yache Berry", "Spikes")
	expect.Equal(t, "the set", w.teamsOf(w.Ash)[0].Sets[0], live.Set{
		Species: "Garchomp", Gender: "F", Item: "Yache Berry", Ability: "Rough Skin", Nature: "Impish", Tera: "Fairy",
		EVs: &live.Spread{252, 0, 252, 0, 4, 0}, Moves: []string{"Earthquake", "Swords Dance", "Stone Edge", "Spikes"},
	})
	expect.Equal(t, "abilities, without the banned one", entries(w.Ash.Choose(set, "Ability")), []string{"Rough Skin"})

	whole := w.Ash.Choose(set, "Whole set")
	w.Ash.Choose(whole, entries(whole)[0])
	expect.Equal(t, "the good set", w.teamsOf(w.Ash)[0].Sets[0], ruleset.OU.GoodSets("Garchomp")[0])

	set = w.Ash.Choose(build(w.Ash, "OU", "venusaur"), "1")
	expect.Says(t, change(w.Ash, set, "Ability", "Overgrow"), "Ability: **Overgrow**")
	expect.Says(t, change(w.Ash, set, "Ability", "Chlorophyll"), "Ability: **Chlorophyll**")
}

func TestMenusOfferAllThatIsLegalAndNoMore(t *testing.T) {
	w := newWorld(t)
	set := w.Ash.Choose(build(w.Ash, "Anything Goes", "smeargle"), "1")
	legal, _ := ruleset.Anything.Choices("Smeargle")
	offered := slices.Concat(everyEntry(w.Ash, w.Ash.Choose(set, "Move 1")), w.teamsOf(w.Ash)[0].Sets[0].Moves)
	expect.Equal(t, "moves", slices.Sorted(slices.Values(offered)), slices.Sorted(slices.Values(append(legal.Moves, "None"))))

	set = w.Ash.Choose(build(w.Ash, "Champions Singles", "garchomp"), "1")
	team := w.teamsOf(w.Ash)[0]
	expect.Equal(t, "Tera is offered", slices.Contains(entries(set), "Tera type"), false)
	expect.Equal(t, "another's item is offered", slices.Contains(everyEntry(w.Ash, w.Ash.Choose(set, "Item")), team.Sets[1].Item), false)
	for _, forged := range []string{"1/445/move1/0/Moonblast", "1/445/tera/0/Fire", "7/445/item/0/None", "0/445/item/0/None"} {
		expect.Whispers(t, w.Ash.Posted(w.Ash.PressID(set, "1/teams/choose/"+team.ID.String()+"/"+forged)), "has changed since")
	}
	expect.Equal(t, "the team", w.teamsOf(w.Ash)[0], team)
}

func TestAChangeThatWouldSpoilATeamIsRefused(t *testing.T) {
	w := newWorld(t)
	set := w.Ash.Choose(paste(w.Ash, "Garchomp @ Life Orb\nAbility: Rough Skin\nLevel: 50\nEVs: 1 HP\n- Earthquake"), "1")
	expect.Whispers(t, change(w.Ash, set, "Spread", "Atk and Spe"), "Not changed", "is at level 50")
	expect.Equal(t, "the spread", *w.teamsOf(w.Ash)[0].Sets[0].EVs, live.Spread{1})
}

func TestThoseThatStayKeepTheirSets(t *testing.T) {
	w := newWorld(t)
	team := paste(w.Ash, sand)
	before := w.teamsOf(w.Ash)[0]
	expect.Equal(t, "offered", w.Ash.Form(team, "Change Pokémon").Inputs[0].Value, "Garchomp, Rotom (Wash)")
	team = w.Ash.Fill(team, "Change Pokémon", fields{"names": "corviknight, Rotom (Wash), garchomp"})
	expect.Equal(t, "members", entries(team), []string{"Corviknight", "Rotom (Wash)", "Garchomp “Chompy”"})
	expect.Equal(t, "sets", w.teamsOf(w.Ash)[0].Sets[1:], []live.Set{before.Sets[1], before.Sets[0]})

	team = build(w.Ash, "VGC Regulation I", "amoonguss, incineroar, pelipper, farigiraf")
	for _, item := range []string{"Sitrus Berry", "Leftovers"} {
		if choices := w.Ash.Choose(w.Ash.Choose(team, "1"), "Item"); slices.Contains(entries(choices), item) {
			w.Ash.Choose(choices, item)
		}
	}
	team = w.Ash.Fill(team, "Change Pokémon", fields{"names": "cresselia, clefable, amoonguss, incineroar, pelipper, farigiraf"})
	expect.Says(t, team, "Legal in **VGC Regulation I**")
}

func TestAMegaEvolutionThatTheRulesLackIsNotDroppedInSilence(t *testing.T) {
	w := newWorld(t)
	expect.Says(t, build(w.Ash, "OU", "mega garchomp"), "OU does not have Garchompite")
	expect.Hides(t, build(w.Ash, "Anything Goes", "mega garchomp"), "does not have")
}

func TestNamingAMembersMegaEvolutionChangesOnlyItsItem(t *testing.T) {
	w := newWorld(t)
	team := paste(w.Ash, "=== [anything] Sun ===\n\nVenusaur @ Life Orb\nAbility: Chlorophyll\nEVs: 252 Spe\n- Growth")
	want := w.teamsOf(w.Ash)[0].Sets[0]
	want.Item = "Venusaurite"
	expect.Says(t, w.Ash.Fill(team, "Change Pokémon", fields{"names": "mega venusaur"}), "keeps its set")
	expect.Equal(t, "the set", w.teamsOf(w.Ash)[0].Sets[0], want)
}

func TestAnOldMenuDoesNotChangeWhoeverHasTakenThePlace(t *testing.T) {
	w := newWorld(t)
	types := w.Ash.Choose(w.Ash.Choose(paste(w.Ash, sand), "1"), "Tera type")
	w.Ash.Fill(paste(w.Ash, sand), "Change Pokémon", fields{"names": "Rotom (Wash), garchomp"})
	before := w.teamsOf(w.Ash)
	expect.Whispers(t, w.Ash.Choose(types, "Stellar"), "has changed since")
	expect.Equal(t, "the teams", w.teamsOf(w.Ash), before)
}

func TestARefusedPasteOutlastsTheBuildingOfAnotherTeam(t *testing.T) {
	w := newWorld(t)
	refusal := paste(w.Ash, spoilt)
	build(w.Ash, "OU", "heatran")
	expect.Equal(t, "kept", w.Ash.Form(refusal, "Edit the text").Inputs[0].Value, spoilt)
}

func TestAPasteInABattleSaysThatNobodyIsChallenged(t *testing.T) {
	w := newWorld(t)
	saved := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "Mew @ Life Orb Ability: Synchronize EVs: 252 Atk - Pound"})
	expect.Whispers(t, saved, "Team saved", "Nobody is challenged yet")
}
