// Package damagecalc is the damage calculator of the chat, the command line and the HTTP API.
//
// [Ask] reads a question into a [Query], which holds only what was said. [Query.Answer] assumes the rest, lists what it
// assumed, and has the live engine play the move. A query writes itself as text that [Restore] reads back the same, so
// a message can carry its own state.
package damagecalc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// Query is what a question says. Whatever it leaves out is the zero value.
type Query struct {
	Attacker, Defender Side
	Move               string
	// These are as in a [live.Calc].
	Type                string
	Power               float64
	Hits, Uses          int
	Category            live.Stat
	Critical, OneTarget bool
	Field               []live.Condition

	Rules              *ruleset.Ruleset
	Doubles, MovesLast *bool
	// Weather and Terrain point to NoCondition if there is to be none.
	Weather, Terrain *live.Condition
	// Literal is for a line from Smogon's calculator, which names all that counts. Nothing usual is assumed for it.
	Literal bool
}

// Side is what a question says of one Pokémon.
type Side struct {
	// Item and Ability may be None, and Item may be SomeItem.
	Species, Item, Ability string
	// Inactive keeps an ability such as Blaze from being taken to be in effect because it is named.
	Inactive bool
	Level    int

	// Trained and Staged say that any EVs, or any stages, were given. An EV may be MostEVs.
	Trained, Staged bool
	EVs, Stages     Figures
	// MissingIVs is how far each IV is below 31.
	MissingIVs live.Spread
	// Raises and Lowers are its nature's stats, or HP.
	Raises, Lowers live.Stat

	// TeraType may be given for one that has not Terastallized.
	Tera, StellarSpent bool
	TeraType           string

	Percent    int
	Status     live.Condition
	Conditions []live.Condition
	// Allies are the abilities of others on the field.
	Allies          []string
	Fainted, Streak int
	// Rivalry is "buffed" or "nerfed".
	Rivalry string
}

// Figures has a number for each stat, and one for UsedStat.
type Figures [UsedStat + 1]int

// Values that stand for something which depends on the rest of a query.
const (
	// UsedStat is the one that the move attacks with, or that the defender meets it with.
	UsedStat = live.Speed + 1
	// MostEVs is 252 EVs, or 32 stat points.
	MostEVs = -1
	None    = "none"
	// SomeItem does nothing but be there, as for Knock Off.
	SomeItem = "an item"
)

// Clone returns a query that can be changed freely.
func (q Query) Clone() Query {
	q.Field = slices.Clone(q.Field)
	for _, side := range q.sides() {
		side.Conditions, side.Allies = slices.Clone(side.Conditions), slices.Clone(side.Allies)
	}
	return q
}

// Swapped has the defender attack, with no move chosen. It leaves out what was said only of the old move.
func (q Query) Swapped() Query {
	swapped := Query{
		Attacker: q.Defender, Defender: q.Attacker,
		Field: q.Field, Rules: q.Rules, Doubles: q.Doubles, Weather: q.Weather, Terrain: q.Terrain,
	}
	for _, side := range swapped.sides() {
		side.Conditions, side.Allies, side.Streak = nil, nil, 0
		side.EVs[UsedStat], side.Stages[UsedStat] = 0, 0
		if q.Literal || side.Raises == UsedStat || side.Lowers == UsedStat {
			// The line gave only the EVs of the stats that no longer count.
			side.Trained, side.EVs, side.Raises, side.Lowers = false, Figures{}, live.HP, live.HP
		}
		side.Staged = side.Stages != Figures{}
		if speciesNamed(side.Species).OnlyTera != "" {
			side.TeraType = "" // Only a pasted line may give it another.
		}
	}
	return swapped
}

func (q *Query) sides() [2]*Side { return [...]*Side{&q.Attacker, &q.Defender} }

// phrase is a list of words that leaves out those that do not apply.
type phrase []string

func (p *phrase) add(applies bool, format string, arguments ...any) {
	if applies {
		*p = append(*p, fmt.Sprintf(format, arguments...))
	}
}

// String writes the query much as Smogon's calculator would.
func (q Query) String() string {
	p := q.Attacker.words()
	p.add(q.Category != live.HP, "%s", categoryWords[q.Category])
	p.add(q.Move != "", "%s", q.Move)
	p.add(q.Power != 0, "(%s)", strings.TrimSpace(fmt.Sprintf("%g BP %s", q.Power, q.Type)))
	p.add(q.Power == 0 && q.Type != "", "(%s)", q.Type)
	p.add(q.Hits != 0, "(%s)", counted(q.Hits, "hit", "hits"))
	p.add(q.Uses != 0, "over %s", counted(q.Uses, "turn", "turns"))
	p = append(append(p, "vs"), q.Defender.words()...)

	if q.Weather != nil {
		p.add(true, "in %s", conditionName(*q.Weather, "no weather"))
	}
	if q.Terrain != nil {
		p.add(true, "in %s", conditionName(*q.Terrain, "no terrain"))
	}
	for _, c := range q.Field {
		p.add(true, "in %s", c)
	}
	p.add(q.Critical, "on a critical hit")

	all := phrase{strings.Join(p, " ")}
	all.add(q.MovesLast != nil && *q.MovesLast, "moving last")
	all.add(q.MovesLast != nil && !*q.MovesLast, "moving first")
	if q.Rules != nil {
		// "champions, doubles" would read as other rules.
		all.add(true, "%s rules", q.Rules.Name)
	}
	all.add(q.Doubles != nil && *q.Doubles, "doubles")
	all.add(q.Doubles != nil && !*q.Doubles, "singles")
	all.add(q.OneTarget, "one target")
	all.add(q.Literal, "as pasted")
	return strings.Join(all, ", ")
}

func (s *Side) words() phrase {
	var p phrase
	for stat, stage := range s.Stages {
		p.add(stage != 0, "%s", strings.TrimSpace(fmt.Sprintf("%+d %s", stage, statNames[stat])))
	}
	p.add(s.Staged && s.Stages == Figures{}, "+0")
	p.add(s.Level != 0, "Lvl %d", s.Level)
	p = append(p, s.training()...)
	p.add(s.Item != "", "%s", strings.Replace(s.Item, None, "no item", 1))
	p.add(s.Inactive, "inactive")
	p.add(s.Ability != "", "%s", strings.Replace(s.Ability, None, "no ability", 1))
	p.add(s.Rivalry != "", "%s", s.Rivalry)
	p.add(s.Status != live.NoCondition, "%s", statusWords[s.Status])
	p.add(s.Fainted != 0, "%s fainted", counted(s.Fainted, "ally", "allies"))
	p.add(s.Tera, "%s", strings.TrimSpace("Tera "+s.TeraType))
	p.add(!s.Tera && s.TeraType != "", "(Tera type %s)", s.TeraType)
	p.add(s.StellarSpent, "(boost spent)")
	p.add(true, "%s", showdownName(s.Species))
	p.add(s.Percent != 0, "at %d%%", s.Percent)
	p.add(s.Streak != 0, "after %s", counted(s.Streak, "use", "uses"))
	for _, c := range s.Conditions {
		p.add(true, "with %s", c)
	}
	for _, ability := range s.Allies {
		p.add(true, "with an ally's %s", ability)
	}
	return p
}

func (s *Side) training() (p phrase) {
	var evs phrase
	for stat := live.HP; stat <= UsedStat && s.Trained; stat++ {
		sign := s.signOf(stat)
		amount := strings.Replace(fmt.Sprint(s.EVs[stat]), fmt.Sprint(MostEVs), "max", 1)
		evs.add(s.EVs[stat] != 0 || sign != "", "%s%s %s", amount, sign, cmp.Or(statNames[stat], "EVs"))
	}
	p.add(len(evs) > 0, "%s", strings.Join(evs, " / "))
	p.add(len(evs) == 0 && s.Trained, "0 EVs")
	if !s.Trained && s.Raises != live.HP {
		p = append(p, live.NatureThat(s.Raises, s.Lowers))
	}
	for stat, missing := range s.MissingIVs {
		p.add(missing != 0, "%d %s IVs", live.MaxIVs-missing, statNames[stat])
	}
	return p
}

func (s *Side) signOf(stat live.Stat) string {
	switch stat {
	case live.HP:
		return ""
	case s.Raises:
		return "+"
	case s.Lowers:
		return "-"
	default:
		return ""
	}
}

var statNames = [UsedStat + 1]string{"HP", "Atk", "Def", "SpA", "SpD", "Spe"}

var categoryWords = map[live.Stat]string{live.Attack: "physical", live.SpAttack: "special"}

var statusWords = map[live.Condition]string{
	live.Burn: "burned", live.Freeze: "frozen", live.Paralysis: "paralyzed",
	live.Poison: "poisoned", live.BadPoison: "badly poisoned", live.Sleep: "asleep",
}

func conditionName(c live.Condition, none string) string {
	if c == live.NoCondition {
		return none
	}
	return c.String()
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func speciesNamed(name string) live.Species {
	species, _ := live.SpeciesNamed(name)
	return species
}

func showdownName(species string) string { return speciesNamed(species).ShowdownName }
