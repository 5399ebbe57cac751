package commentary_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

func TestABriefTurnHasALineForEachMove(t *testing.T) {
	weak := live.Set{Species: "Raichu", Level: 1, Moves: []string{"Growl"}}
	b, err := live.Rules{Doubles: true}.New([2][]live.Set{
		{set("Garchomp", "", "Life Orb", "Earthquake"), set("Shedinja", "Wonder Guard", "", "Protect")},
		{set("Chansey", "", "", "Seismic Toss"), weak, set("Onix", "", "", "Harden")},
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	move := live.UseMove(0)
	for _, choices := range [][2]live.Choice{
		{live.Both(move, move), live.Both(move.Aimed(live.AtFoe(0)), move)},
		{live.Wait, live.Both(live.Wait, live.SwitchTo(2))},
	} {
		if _, err := b.Step(choices); err != nil {
			t.Fatal(err)
		}
	}
	want := `🔴 Shedinja's **Protect**
🔴 Garchomp's **Earthquake**: Chansey −80%, Raichu faints
🟦 Chansey's **Seismic Toss**: Garchomp −27%
🟦 Onix comes in`
	if diff := cmp.Diff(want, commentary.Brief(b.Events())); diff != "" {
		t.Error(diff)
	}
}

func TestABriefTurnExplainsWhatWouldPuzzle(t *testing.T) {
	for want, test := range map[string]struct {
		attacker, target live.Set
		turns            int
	}{
		"Gastrodon unharmed (thanks to Storm Drain)": {set("Mew", "", "", "Surf"), set("Gastrodon", "Storm Drain", "", "Splash"), 1},
		"Shedinja hangs on (thanks to Focus Sash)":   {set("Mew", "", "", "Ember"), set("Shedinja", "", "Focus Sash", "Splash"), 1},
		"**Ember**: Mimikyu's Disguise":              {set("Mew", "", "", "Ember"), set("Mimikyu", "Disguise", "", "Splash"), 1},
		"% (loses Choice Specs)":                     {set("Mew", "", "", "Knock Off"), set("Kyogre", "", "Choice Specs", "Splash"), 1},
		"% (eats Sitrus Berry)":                      {set("Mew", "", "", "Super Fang"), set("Kyogre", "", "Sitrus Berry", "Splash"), 2},
		"% (paralyzed)":                              {set("Mew", "", "", "Nuzzle"), set("Kyogre", "", "", "Splash"), 1},
		"**Glare**: Kyogre already paralyzed":        {set("Mew", "", "", "Glare"), set("Kyogre", "", "", "Splash"), 2},
		"Shedinja faints (from Life Orb)":            {set("Shedinja", "", "Life Orb", "Scratch"), set("Kyogre", "", "", "Splash"), 1},
	} {
		b, err := live.Rules{}.New([2][]live.Set{{test.attacker}, {test.target}}, 1)
		if err != nil {
			t.Fatal(err)
		}
		var told string
		for range test.turns {
			if _, err := b.Step([2]live.Choice{live.UseMove(0), live.UseMove(0)}); err != nil {
				t.Fatal(err)
			}
			told += commentary.Brief(b.Events()) + "\n"
		}
		if !strings.Contains(told, want) {
			t.Errorf("no %q in:\n%s", want, told)
		}
	}
}

func TestAnIllusionOfOnesPartnerIsToldApartFromIt(t *testing.T) {
	b, err := live.Rules{Doubles: true}.New([2][]live.Set{
		{set("Zoroark", "Illusion", "", "Seismic Toss"), set("Chansey", "", "", "Harden")},
		{set("Onix", "", "", "Harden"), set("Geodude", "", "", "Harden")},
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	move := live.UseMove(0)
	if _, err := b.Step([2]live.Choice{live.Both(move.Aimed(live.AtOwn(1)), move), live.Both(move, move)}); err != nil {
		t.Fatal(err)
	}
	if brief := commentary.Brief(b.Events()); !strings.Contains(brief, "**Seismic Toss**: Chansey −") {
		t.Errorf("the brief turn misses the hit:\n%s", brief)
	}
	if full := commentary.LastTurn(b.Rules(), b.Events()).Text; !strings.Contains(full, "% to its ally Chansey") {
		t.Errorf("the turn misses the hit:\n%s", full)
	}
}
