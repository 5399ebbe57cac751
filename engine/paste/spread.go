package paste

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// notPoints follows EVs that are so few that they would be taken for stat points. Showdown passes over it.
const notPoints = "not points"

// statLabels are Showdown's.
var statLabels = [...]string{"HP", "Atk", "Def", "SpA", "SpD", "Spe"}

var statsByKey = map[string]live.Stat{
	"hp":  live.HP,
	"atk": live.Attack, "att": live.Attack, "attack": live.Attack,
	"def": live.Defense, "defense": live.Defense, "defence": live.Defense,
	"spa": live.SpAttack, "satk": live.SpAttack, "spatk": live.SpAttack, "specialattack": live.SpAttack,
	"spd": live.SpDefense, "sdef": live.SpDefense, "spdef": live.SpDefense, "specialdefense": live.SpDefense,
	"spe": live.Speed, "speed": live.Speed,
}

// figurePattern is one part of a spread: "252 Atk", "252+ Spe" or "- SpA".
var figurePattern = pattern(`^(\d{0,3}) *([-+–−]?) *(\pL[\pL. ]*)$`)

// spread is a line of EVs, stat points or IVs.
type spread struct {
	figures live.Spread
	// raised and lowered are the stats marked + and -. They are HP if none is.
	raised, lowered live.Stat
	// remark is what follows in brackets.
	remark string
}

// parseSpread gives the usual figure to each stat that is left out.
func parseSpread(text string, usual int) (s spread, fault string) {
	if before, inside, found := cutBrackets(text); found {
		text, s.remark = before, inside
	}
	s.figures = evenSpread(usual)
	parts := strings.Split(strings.ReplaceAll(text, ",", "/"), "/")
	var given []live.Stat
	for _, part := range parts {
		match := figurePattern().FindStringSubmatch(strings.TrimSpace(part))
		if match == nil || match[1]+match[2] == "" {
			return s, fmt.Sprintf("%s is not a number and a stat. Write the line like 4 HP / 30 Atk / 31 Spe.", quote(part))
		}
		stat, fault := statNamed(match[3], parts)
		if fault != "" {
			return s, fault
		}
		if slices.Contains(given, stat) {
			return s, fmt.Sprintf("%s is there twice. Write each stat once.", statLabels[stat])
		}
		given = append(given, stat)
		if figure, err := strconv.Atoi(match[1]); err == nil {
			s.figures[stat] = figure
		}
		if !s.mark(stat, match[2]) {
			return s, fmt.Sprintf("%s fits no nature. Mark one stat with + and one with -, and never HP.", quote(part))
		}
	}
	return s, ""
}

func evenSpread(n int) live.Spread { return live.Spread{n, n, n, n, n, n} }

func (s *spread) mark(stat live.Stat, sign string) (ok bool) {
	marked := &s.lowered
	switch sign {
	case "":
		return true
	case "+":
		marked = &s.raised
	}
	ok = stat != live.HP && *marked == live.HP
	*marked = stat
	return ok
}

// statNamed needs the whole line, because older pastes have "Spd" for Speed, beside "SAtk" and "SDef".
func statNamed(name string, parts []string) (stat live.Stat, fault string) {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool {
			return slices.Contains(keys, strings.TrimLeft(dexdata.Fold(part), "0123456789"))
		})
	}
	key := dexdata.Fold(name)
	stat, known := statsByKey[key]
	switch {
	case !known:
		return 0, fmt.Sprintf("%s is not a stat. Write %s.", quote(name), either(statLabels[:]))
	case key != "spd" || name == "SpD" || has("spe", "speed"):
		return stat, ""
	case has("sdef", "spdef") || name == "Spd" && has("satk"):
		return live.Speed, ""
	case name == "Spd":
		return 0, `"Spd" may be either of two stats. Write SpD for Special Defense, or Spe for Speed.`
	}
	return stat, ""
}

func (d *draft) readEffort(l line) {
	s, fault := parseSpread(l.value, 0)
	if fault != "" {
		d.refuse(l.number, "%s", fault)
		return
	}
	d.StatPoints = l.kind == pointsLine
	d.unitStated = d.StatPoints
	if strings.EqualFold(s.remark, notPoints) && !d.StatPoints {
		d.unitStated, s.remark = true, ""
	}
	d.effort, d.EVs = s, &s.figures
}

func (d *draft) readIVs(l line) {
	s, fault := parseSpread(l.value, live.MaxIVs)
	switch {
	case fault != "":
		d.refuse(l.number, "%s", fault)
	case s != spread{figures: s.figures}:
		d.refuse(l.number, "%s has more than IVs. Write only numbers and stats, like 0 Atk / 0 Spe.", quote(l.value))
	default:
		d.IVs = &s.figures
	}
}

// settleNature takes the nature from the line of EVs, which may name it or mark its stats.
func (d *draft) settleNature() {
	s, number := d.effort, d.seen[evsLine].number
	natures := []string{d.Nature}
	if s.remark != "" {
		natures = append(natures, d.name(number, natureNames, s.remark, nil))
	}
	if s.raised != live.HP && s.lowered != live.HP {
		natures = append(natures, live.NatureThat(s.raised, s.lowered))
	}
	natures = slices.Compact(slices.DeleteFunc(natures, func(name string) bool { return name == "" }))
	switch {
	case len(natures) > 1:
		d.refuse(number, "The set's nature is given as both %s and %s. Keep one.", natures[0], natures[1])
	case len(natures) == 1:
		d.Nature = natures[0]
	case s.raised != s.lowered:
		d.refuse(number, "One sign does not give a nature. Mark one stat with + and one with -, or add a line such as Jolly Nature.")
	}
}

// readAsPoints says of each member whether its figures, after "EVs:", are stat points. Showdown writes both so.
//
// Figures that could be points are, if they add up to a full stat's worth, or the rest of the team or its rules have points.
func (t Team) readAsPoints() []bool {
	couldBe := func(m Member) bool { return m.EVs != nil && slices.Max(m.EVs[:]) <= live.MaxStatPoints }
	mustBe := func(m Member) bool { return couldBe(m) && total(*m.EVs) >= live.MaxStatPoints }
	cannotBe := func(m Member) bool { return m.EVs != nil && !couldBe(m) }

	rules, known := ruleset.Named(t.Rules)
	usual := known && rules.StatPoints() || slices.ContainsFunc(t.Members, mustBe) && !slices.ContainsFunc(t.Members, cannotBe)
	points := make([]bool, len(t.Members))
	for slot, m := range t.Members {
		points[slot] = mustBe(m) || usual && couldBe(m)
	}
	return points
}

func total(figures live.Spread) (sum int) {
	for _, figure := range figures {
		sum += figure
	}
	return sum
}

// formatSpread leaves out the stats that have the usual figure, unless all do.
func formatSpread(figures live.Spread, usual int) string {
	var parts []string
	for stat, figure := range figures {
		if figure != usual || stat == int(live.HP) && figures == evenSpread(usual) {
			parts = append(parts, fmt.Sprint(figure, " ", statLabels[stat]))
		}
	}
	return strings.Join(parts, " / ")
}
