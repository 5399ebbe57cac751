package live

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func combatant(species, ability, item string) Combatant {
	return Combatant{Set: Set{Species: species, Ability: ability, Item: item, Level: MaxLevel, EVs: &Spread{}}}
}

func calcOf(attacker, move, defender string) Calc {
	return Calc{Attacker: combatant(attacker, "", ""), Move: move, Defender: combatant(defender, "", "")}
}

// A real battle is the oracle: what its first move takes must be one of the rolls, and in time each of them.
func TestACalcHasTheRollsOfABattle(t *testing.T) {
	c := calcOf("Garchomp", "Dragon Claw", "Blissey")
	c.Attacker.Item, c.Attacker.Moves, c.Defender.Moves = "Life Orb", []string{c.Move}, []string{"Splash"}
	c.Defender.Ability, c.Defender.EVs = "Shell Armor", &Spread{HP: 252, Defense: 252}
	d, err := c.Damage()
	if err != nil {
		t.Fatal(err)
	}
	var taken []int
	for seed := range uint64(200) {
		b, err := New([2][]Set{{c.Attacker.Set}, {c.Defender.Set}}, seed)
		if err == nil {
			err = b.play([2]Choice{b.Choices(0)[0], b.Choices(1)[0]})
		}
		if err != nil {
			t.Fatal(err)
		}
		taken = append(taken, d.MaxHP-b.sim.at(1, 0).hp)
	}
	slices.Sort(taken)
	if taken = slices.Compact(taken); !slices.Equal(taken, slices.Compact(d.Hits[0][:])) {
		t.Errorf("battles took %v, and the rolls are %v", taken, d.Hits)
	}
}

func TestACalcCountsEveryHitPastTheLastHP(t *testing.T) {
	c := calcOf("Cloyster", "Icicle Spear", "Gible")
	for ability, want := range map[string]int{"": 3, "Skill Link": 5} {
		c.Attacker.Ability = ability
		if d, _ := c.Damage(); len(d.Hits) != want || d.Total().Min <= d.MaxHP || d.Multiplier != 4 {
			t.Errorf("with %q: %+v", ability, d)
		}
	}
}

func TestACalcSaysWhatStopsAMove(t *testing.T) {
	c := calcOf("Garchomp", "Earthquake", "Bronzong")
	c.Defender.Ability = "Levitate"
	if d, _ := c.Damage(); d.Hits != nil || d.Failure.Cause.Ability != "Levitate" {
		t.Errorf("got %+v", d)
	}
}

func TestACalcsChanceIsThatOfItsRolls(t *testing.T) {
	c := calcOf("Garchomp", "Dragon Claw", "Snorlax")
	c.Defender.Item, c.Defender.Percent = "Leftovers", 68
	d, _ := c.Damage()
	knockouts := 0
	for _, first := range d.Hits[0] {
		for _, second := range d.Hits[0] {
			knockouts += count(first+second-d.MaxHP/16 >= d.HP)
		}
	}
	ko, _ := c.Knockout()
	if knockouts%256 == 0 || ko.Uses != 2 || ko.Sure != 3 || math.Abs(ko.Chance-float64(knockouts)/256) > 1e-9 {
		t.Errorf("%d of 256 pairs of %v knock out from %d, and got %+v", knockouts, d.Hits, d.HP, ko)
	}
}

func TestAKnockoutPlaysWhatComesBetweenHits(t *testing.T) {
	sash := calcOf("Garchomp", "Earthquake", "Heatran")
	sash.Defender.Item = "Focus Sash"
	rocks, burnt := sash, sash
	rocks.Defender.Conditions = []Condition{StealthRock}
	burnt.Defender.Status = Burn
	disguise := calcOf("Gholdengo", "Steel Beam", "Mimikyu")
	disguise.Defender.Ability = "Disguise"
	for name, test := range map[string]struct {
		calc     Calc
		uses     int
		outright float64
		after    string
	}{
		"sash":       {sash, 2, 1, "Focus Sash"},
		"rocks":      {rocks, 1, 1, "Stealth Rock"},
		"burnt":      {burnt, 1, 0, "Focus Sash, burn"},
		"disguise":   {disguise, 2, 1, "Disguise"},
		"explosion":  {calcOf("Pikachu", "Explosion", "Steelix"), 0, 0, ""},
		"stat falls": {calcOf("Latios", "Draco Meteor", "Blissey"), 0, 0, "the fall in Sp. Atk"},
	} {
		ko, err := test.calc.Knockout()
		if err != nil || ko.Uses != test.uses || ko.Sure != test.uses || ko.Outright != test.outright || strings.Join(ko.After, ", ") != test.after {
			t.Errorf("%s: got %+v, %v", name, ko, err)
		}
	}
}

func TestACalcAfterEntry(t *testing.T) {
	c := Calc{Attacker: combatant("Charizard", "Blaze", "Charizardite Y"), Move: "Flare Blitz", Defender: combatant("Gyarados", "Intimidate", "")}
	got, err := c.AfterEntry()
	if a := got.Attacker; err != nil || a.Species != "Mega Charizard Y" || a.Ability != "Drought" || a.Stages[Attack] != -1 || got.Weather != Sun {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEveryMoveCanBeCalculated(t *testing.T) {
	for i, move := range MoveNames() {
		c := calcOf("Mew", move, "Pikachu")
		c.Doubles, c.Mechanics, c.Uses = i%2 == 0, Mechanics(i/2%2), 2
		d, err := c.Damage()
		if power, _ := c.Mechanics.MoveFigures(move); err != nil || power > 0 && d.Hits == nil && d.Failure.Why == "it would change nothing" {
			t.Errorf("%s: %+v, %v", move, d, err)
		}
	}
}

func BenchmarkCalc(b *testing.B) {
	slowest := calcOf("Maushold", "Population Bomb", "Blissey")
	slowest.Defender.EVs, slowest.Defender.Stages[Defense], slowest.Defender.Item = &Spread{HP: 252, Defense: 252}, 6, "Leftovers"
	for name, c := range map[string]Calc{"2HKO": calcOf("Garchomp", "Earthquake", "Mew"), "ten weak hits": slowest} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = c.Damage()
				_, _ = c.Knockout()
			}
		})
	}
}
