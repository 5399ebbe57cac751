package ruleset

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
)

// Problem is one reason why a team is refused.
type Problem struct {
	// Member is a place in the team, counted from 0, or WholeTeam.
	Member int
	// Text names the member, and says what is wrong and what to write instead. It quotes a name that it does not know.
	Text string
	// Missing marks a member's problem that is only the lack of a name, such as that of its ability.
	Missing bool
}

// WholeTeam is the Member of a problem with the team's size or with a clause.
const WholeTeam = -1

func (p Problem) String() string { return p.Text }

// Check lists all that is wrong with a team, those problems of the whole team first. A legal team has none.
//
// A set with no level is at the highest, and one with no EVs has none. Where teams are dealt, each set must be a rental.
func (r *Ruleset) Check(team []live.Set) []Problem {
	var problems []Problem
	for _, text := range slices.Concat(r.checkSize(team), r.checkSpeciesClause(team), r.checkLimits(team)) {
		problems = append(problems, Problem{Member: WholeTeam, Text: text})
	}
	for slot, set := range team {
		for _, fault := range r.faults(set) {
			problems = append(problems, Problem{Member: slot, Text: memberName(team, slot) + " " + fault.text, Missing: fault.missing})
		}
	}
	return problems
}

// Prepare returns a legal team as it is battled: in the forms that its items give, at the rules' level, and with Tera
// types only if the rules have them. One that names no Tera type gets its first type.
func (r *Ruleset) Prepare(team []live.Set) []live.Set {
	prepared := make([]live.Set, len(team))
	for slot, set := range team {
		prepared[slot] = set.Clone()
		if !r.Dealt {
			r.prepare(&prepared[slot])
		}
	}
	return prepared
}

func (r *Ruleset) prepare(set *live.Set) {
	set.Ability = firstAbility(*set)
	set.Species = broughtForm(*set)
	set.Level = cmp.Or(r.Level, set.Level, live.MaxLevel)
	set.EVs = cmp.Or(set.EVs, &live.Spread{})
	// A spread of nothing is the same in either unit. Any other keeps its mark, so the engine refuses a wrong one.
	if *set.EVs == (live.Spread{}) {
		set.StatPoints = r.StatPoints()
	}
	species, known := live.SpeciesNamed(set.Species)
	if species.Gender != "" {
		set.Gender = strings.TrimSuffix(species.Gender, "N")
	}
	if r.Tera && known {
		set.Tera = cmp.Or(set.Tera, species.OnlyTera, live.TypeName(species.Types[0]))
	} else {
		set.Tera = ""
	}
}

// memberName gives the slot too, if the species is not enough.
func memberName(team []live.Set, slot int) string {
	name := team[slot].Species
	if _, known := live.SpeciesNamed(name); !known {
		return fmt.Sprintf("Slot %d", slot+1)
	}
	if len(membersThat(team, func(set live.Set) bool { return set.Species == name })) > 1 {
		return fmt.Sprintf("%s in slot %d", name, slot+1)
	}
	return name
}

func (r *Ruleset) checkSize(team []live.Set) []string {
	switch size := len(team); {
	case size < r.MinTeam:
		return []string{fmt.Sprintf("The team has %d Pokémon, and %s needs %d. Add %d.", size, r.Title, r.MinTeam, r.MinTeam-size)}
	case size > live.MaxTeam:
		return []string{fmt.Sprintf("The team has %d Pokémon, and may have %d. Take out %d.", size, live.MaxTeam, size-live.MaxTeam)}
	}
	return nil
}

func (r *Ruleset) checkSpeciesClause(team []live.Set) (texts []string) {
	if !r.Rules.SpeciesClause {
		return nil
	}
	for _, group := range sharing(team, familyOf) {
		texts = append(texts, fmt.Sprintf("The team has %s %d times, and %s allows each species once, in any form. Keep one.",
			group.what, len(group.members), r.Title))
	}
	return texts
}

// fusions names the item that each fused form needs, of which a player has only one.
var fusions = map[string]string{
	"Kyurem (Black)": "DNA Splicers", "Kyurem (White)": "DNA Splicers",
	"Necrozma (Dusk Mane)": "N-Solarizer", "Necrozma (Dawn Wings)": "N-Lunarizer",
	"Calyrex (Ice)": "Reins of Unity", "Calyrex (Shadow)": "Reins of Unity",
}

func (r *Ruleset) checkLimits(team []live.Set) (texts []string) {
	if r.Dealt {
		return nil
	}
	if !r.Rules.SpeciesClause {
		for _, group := range sharing(team, func(set live.Set) string { return fusions[set.Species] }) {
			texts = append(texts, fmt.Sprintf("%s each need the %s, which can fuse only one. Keep one of them.",
				list(group.members, "and"), group.what))
		}
	}
	if r.ItemClause {
		for _, group := range sharing(team, func(set live.Set) string { return set.Item }) {
			texts = append(texts, fmt.Sprintf("%s each hold %s, and %s allows each item once. Give all but one another item.",
				list(group.members, "and"), group.what, r.Title))
		}
	}
	restricted := membersThat(team, func(set live.Set) bool { return r.limits().restricted[set.Species] })
	if over := len(restricted) - r.MaxRestricted; over > 0 {
		texts = append(texts, fmt.Sprintf("%s are restricted, and %s allows %d of those. Replace %d.",
			list(restricted, "and"), r.Title, r.MaxRestricted, over))
	}
	return texts
}

// checkRental is all the checking of a member where teams are dealt.
func (r *Ruleset) checkRental(set live.Set) []fault {
	if slices.ContainsFunc(r.rentalsOf(set.Species), func(rental live.Set) bool { return reflect.DeepEqual(rental, set) }) {
		return nil
	}
	return []fault{{text: fmt.Sprintf("is not a rental, and %s is played with those. Give only its name, or choose other rules.", r.Title)}}
}

func familyOf(set live.Set) string {
	species, _ := live.SpeciesNamed(set.Species)
	return species.Family
}

func membersThat(team []live.Set, wanted func(live.Set) bool) (names []string) {
	for _, set := range team {
		if wanted(set) {
			names = append(names, set.Species)
		}
	}
	return names
}

// shared is something that several members have.
type shared struct {
	what    string
	members []string
}

// sharing finds the things, other than "", that more than one member has.
func sharing(team []live.Set, thingOf func(live.Set) string) (groups []shared) {
	seen := setOf("")
	for _, set := range team {
		what := thingOf(set)
		if seen[what] {
			continue
		}
		seen[what] = true
		if members := membersThat(team, func(other live.Set) bool { return thingOf(other) == what }); len(members) > 1 {
			groups = append(groups, shared{what, members})
		}
	}
	return groups
}

// list joins names as a sentence does: "A, B or C".
func list(names []string, conjunction string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
