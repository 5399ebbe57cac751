package damagecalc

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

// Answer is what a move does, and all that this rests on.
type Answer struct {
	// Query is what was said, and Calc is the whole situation.
	Query    Query
	Calc     live.Calc
	Damage   live.Damage
	Knockout live.Knockout
	// Assumed has a line for the attacker, for the defender and for the battle, with what the query did not say.
	Assumed []string
	// Notes are sentences. They and Corrections may hold users' text.
	Notes       []string
	Corrections []Correction
	// UsesSavedSet says that the answer shows a secret of the asker's.
	UsesSavedSet bool
}

// Answer works a query out. If it names no move, the attacker uses the strongest of its usual ones.
func (q Query) Answer() (Answer, error) { return q.answerWith(nil) }

func (q Query) answerWith(moves []string) (answer Answer, err error) {
	if q.Move == "" {
		if q.Move, err = q.strongestOf(moves); err != nil {
			return answer, err
		}
		among := map[bool]string{true: "usual", false: "own"}[moves == nil]
		answer.Notes = []string{fmt.Sprintf("No move was named, and %s is the strongest here of its %s moves.", q.Move, among)}
	}
	a, err := q.assume()
	if err != nil {
		return answer, err
	}
	answer.Query, answer.Calc = q, a.calc
	if answer.Damage, err = a.calc.Damage(); err != nil {
		return answer, err
	}
	if answer.Damage.Hits != nil {
		answer.Knockout, err = a.calc.Knockout()
	}
	answer.Assumed = a.lines(&answer.Damage)
	return answer, err
}

// poweredByEvents are the moves that may be stronger for something that a query can tell only by their power.
var poweredByEvents = []string{
	"Assurance", "Avalanche", "Echoed Voice", "Fickle Beam", "Fury Cutter", "Lash Out", "Rage Fist", "Retaliate", "Revenge",
	"Rollout", "Round", "Stomping Tantrum", "Temper Flare",
}

func (a *assumer) lines(d *live.Damage) (lines phrase) {
	attacker, defender := a.roles[0], a.roles[1]
	listedPower, _ := a.calc.Mechanics.MoveFigures(a.Move)
	worthSaying := d.Power != float64(listedPower) || slices.Contains(poweredByEvents, a.Move)
	attacker.assumed.add(a.Power == 0 && d.Power != 0 && worthSaying, "%.4g BP", d.Power)
	countsTheFallen := a.calc.Attacker.Ability == "Supreme Overlord" || a.Move == "Last Respects" && a.Power == 0
	attacker.assumed.add(countsTheFallen && a.Attacker.Fainted == 0, "no allies fainted")
	attacker.assumed.add(a.Move == "Tera Blast" && a.calc.Attacker.Tera == "", "no Tera")
	typ := live.TypeName(d.Type)
	attacker.assumed.add(a.Type == "" && d.Damaging && typ != listedType(a.Move), "the move's type %s", typ)
	attacker.assumed.add(a.Hits == 0 && a.Uses < 2 && len(d.Hits) > 1, "%d hits", len(d.Hits))
	defender.assumed.add(a.Defender.Percent == 0 && d.HP == d.MaxHP, "full HP")
	a.battle.add(a.calc.Doubles && !a.calc.OneTarget && d.Spread, "spread over two foes")

	var absent phrase
	absent.add(a.Weather == nil && a.calc.Weather == live.NoCondition, "weather")
	absent.add(a.Terrain == nil && a.calc.Terrain == live.NoCondition, "terrain")
	a.battle.add(len(absent) > 0, "no %s", strings.Join(absent, " or "))
	for _, who := range a.roles {
		lines.add(len(who.assumed) > 0, "%s: %s", showdownName(who.is.Species), strings.Join(who.assumed, ", "))
	}
	lines.add(len(a.battle) > 0, "Battle: %s", strings.Join(a.battle, ", "))
	return lines
}

// Title names the two Pokémon and the move.
func (a Answer) Title() string {
	return fmt.Sprintf("%s's %s vs %s", showdownName(a.Calc.Attacker.Species), a.Calc.Move, showdownName(a.Calc.Defender.Species))
}

// percentOf rounds down to a tenth, as Smogon's calculator does, so that only a knockout reads 100.
func percentOf(damage, hp int) float64 { return float64(damage*1000/hp) / 10 }

// Range is such as "123–145 of 386 HP (31.8–37.5%)".
func (a Answer) Range() string {
	d := &a.Damage
	if d.Hits == nil {
		return "No damage"
	}
	total := d.Total()
	if total.Min == total.Max {
		return fmt.Sprintf("%d of %d HP (%g%%)", total.Max, d.MaxHP, percentOf(total.Max, d.MaxHP))
	}
	return fmt.Sprintf("%d–%d of %d HP (%g–%g%%)", total.Min, total.Max, d.MaxHP, percentOf(total.Min, d.MaxHP), percentOf(total.Max, d.MaxHP))
}

// Verdict is a sentence with the chance to knock out, or with why there is no damage.
func (a Answer) Verdict() string {
	ko := &a.Knockout
	var p phrase
	switch {
	case !a.Damage.Damaging:
		return a.Calc.Move + " is a status move."
	case a.Damage.Hits == nil:
		return a.whyNot()
	case ko.Uses == 0 && ko.Outlasts:
		return "No KO before the attacker faints."
	case ko.Uses == 0:
		p.add(true, "No KO in %d turns", live.MaxUses)
	case ko.Uses == ko.Sure:
		p.add(true, "Guaranteed %s", hitsToKO(ko.Uses))
	default:
		p.add(true, "%s chance to %s", chance(ko.Chance), hitsToKO(ko.Uses))
	}
	p.add(a.Damage.HP != a.Damage.MaxHP && a.Calc.Defender.Percent != 0, "from %d%%", a.Calc.Defender.Percent)
	p.add(len(ko.After) > 0, "after %s", listed(ko.After))
	p.add(ko.Uses == 1 && ko.Outright < ko.Chance, "(%s by the hit alone)", chance(ko.Outright))
	verdict := strings.Join(p, " ")
	if ko.Sure > ko.Uses {
		verdict += "; a sure " + hitsToKO(ko.Sure)
	}
	return verdict + "."
}

func (a Answer) whyNot() string {
	reason := cmp.Or(commentary.Reason(live.MoveHint{Verdict: live.NoEffect, Failure: a.Damage.Failure}), "the move fails")
	return strings.ToUpper(reason[:1]) + reason[1:] + "."
}

func hitsToKO(uses int) string {
	if uses == 1 {
		return "OHKO"
	}
	return fmt.Sprint(uses, "HKO")
}

// chance never rounds to a certainty.
func chance(p float64) string {
	if p == 0 {
		return "0%"
	}
	return fmt.Sprintf("%g%%", min(999, max(1, math.Round(p*1000)))/10)
}

// Rolls are those of the first hit.
func (a Answer) Rolls() (rolls [live.DamageRolls]int) {
	if a.Damage.Hits != nil {
		return a.Damage.Hits[0]
	}
	return rolls
}

// RollsLine lists the rolls, or is empty if they are all the same.
func (a Answer) RollsLine() string {
	rolls := a.Rolls()
	if rolls[0] == rolls[len(rolls)-1] {
		return ""
	}
	label := map[bool]string{false: "Rolls: ", true: "First hit: "}[len(a.Damage.Hits) > 1]
	return label + strings.Trim(fmt.Sprint(rolls), "[]")
}

// Text is the whole answer in plain lines.
func (a Answer) Text() string {
	var lines phrase
	for _, c := range a.Corrections {
		lines.add(true, "(Taking %q to mean %s.)", c.Typed, c.Meant)
	}
	lines = append(lines, a.Query.String(), a.Range(), a.Verdict())
	lines.add(a.RollsLine() != "", "%s", a.RollsLine())
	lines = append(lines, a.Notes...)
	lines.add(len(a.Assumed) > 0, "Assumed:\n    %s", strings.Join(a.Assumed, "\n    "))
	return strings.Join(lines, "\n")
}

// MarshalJSON writes the answer of the command line and the HTTP API.
func (a Answer) MarshalJSON() ([]byte, error) {
	total := a.Damage.Total()
	return json.Marshal(map[string]any{
		"rolls": a.Rolls(), "hits": append([][live.DamageRolls]int{}, a.Damage.Hits...), "min": total.Min, "max": total.Max,
		"hp": a.Damage.MaxHP, "ko_uses": a.Knockout.Uses, "ko_chance": a.Knockout.Chance,
		"query": a.Query.String(), "assumed": append([]string{}, a.Assumed...), "text": a.Text(),
	})
}
