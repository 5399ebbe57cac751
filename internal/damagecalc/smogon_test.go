package damagecalc

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/ruleset"
)

var linesFile = flag.String("lines", "testdata/smogon.tsv", "what `npm run calc` wrote in cmd/internal/recorder")

// difference is a kind of line on which the rolls may differ. docs/calc.md explains each.
type difference struct {
	name    string
	pattern *regexp.Regexp
}

const notWorkedOut = "Smogon's does not work the move out"

var differences = []difference{
	{notWorkedOut, regexp.MustCompile(`(Fissure|Guillotine|Horn Drill|Sheer Cold|Super Fang|Ruination|Endeavor|Beat Up|Present) .*: 0-0`)},
	{"the move fails in a battle", regexp.MustCompile(`Burn Up|Double Shock`)},
	{"the line leaves out HP", regexp.MustCompile(`Final Gambit|Nature's Madness`)},
	{"the line leaves out Forecast", regexp.MustCompile(`Castform`)},
	{"the line leaves out Metronome's count", regexp.MustCompile(`Metronome`)},
	{"there is no room for an ally", regexp.MustCompile(`(Plus|Minus) .*(boosted|ally's|through)`)},
	{"the simulator has another rule", regexp.MustCompile(`Hidden Power|Fling|Hold Back|False Swipe|Assurance.* after|ally's Steely Spirit|` +
		`(Frost Breath|Storm Throw|Wicked Blow|Flower Trick) over|(Protean|Libero).*(Future Sight|Doom Desire)|Terapagos-Stellar.* vs|Adaptability .*Tera Stellar|` +
		`Tera Stellar.*Struggle|(Mold Breaker|Teravolt|Turboblaze|Neutralizing Gas|Photon Geyser|Sunsteel Strike|Moongeist Beam).*Friend Guard`)},
}

func kindOf(line smogonLine) string {
	for _, d := range differences {
		if d.pattern.MatchString(line.text) {
			return d.name
		}
	}
	return ""
}

// smogonLine is a line of Smogon's calculator, with the rules that it is for and the rolls of its first hit.
type smogonLine struct {
	rules       *ruleset.Ruleset
	text, rolls string
}

func smogonLines(t testing.TB) (lines []smogonLine) {
	data, err := os.ReadFile(*linesFile)
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		rules, _ := ruleset.Named(cells[0])
		lines = append(lines, smogonLine{rules, cells[1], "[" + cells[2] + "]"})
	}
	return lines
}

// rollsOf is Ask without the chance to knock out, which takes most of the time.
func rollsOf(text string, rules *ruleset.Ruleset) string {
	r := reader{Query: Query{Rules: rules}}
	if err := r.ask(text); err != nil {
		return err.Error()
	}
	d, err := r.damage()
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(Answer{Damage: d}.Rolls())
}

func TestRollsAreThoseOfSmogonsCalculator(t *testing.T) {
	lines := smogonLines(t)
	t.Run("whole", func(t *testing.T) {
		compare(t, lines, true, func(l smogonLine) string { return rollsOf(l.text, l.rules) })
	})
	// With less to go by, more of what a line leaves out stays unknown.
	t.Run("without rules", func(t *testing.T) {
		compare(t, lines, false, func(l smogonLine) string { return rollsOf(l.text, nil) })
	})
	t.Run("without result", func(t *testing.T) {
		compare(t, lines, false, func(l smogonLine) string { return rollsOf(l.text[:strings.LastIndex(l.text, ":")], l.rules) })
	})
}

func compare(t *testing.T, lines []smogonLine, allExplained bool, rolls func(smogonLine) string) {
	agreeing, kinds := 0, map[string]int{}
	for _, line := range lines {
		got := rolls(line)
		if got == line.rolls {
			agreeing++
			continue
		}
		kind, report := kindOf(line), t.Logf
		if kinds[kind]++; kind == "" && allExplained {
			report = t.Errorf
		}
		if kind != notWorkedOut {
			report("%s: %s\n  want %s\n   got %s", line.rules.Name, line.text, line.rolls, got)
		}
	}
	t.Logf("%d of %d lines agree. The rest: %v", agreeing, len(lines), kinds)
	// A small sample cannot be held to the share that a large one has.
	least := 97
	if allExplained && len(lines) >= 2000 {
		least = 99
	}
	if 100*agreeing < least*(len(lines)-kinds[notWorkedOut]) {
		t.Errorf("that is under %d%% of those that Smogon's works out", least)
	}
}
