package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// armedChoices has the hints asked for plainly, with Tera and with Mega Evolution.
var armedChoices = []Choice{Wait, Wait.WithTera(), Both(Wait.WithMega(), Wait.WithTera())}

func TestHintsIgnoreWhatIsHidden(t *testing.T) {
	t.Parallel()
	eachWildBattle(t, 120, func(b *Battle, random *rand.Rand) {
		for b.sim.rules.Preview = random.IntN(2) == 0; !isOver(b) && b.Turn() < 25; mustStep(t, b, anyChoices(random, b)) {
			who, armed := Side(random.IntN(2)), anyOf(random, armedChoices)
			before, deduced := b.sim.state, b.sim.log.deductions
			one, other := b.HintsWith(who, armed), withFoesRedrawn(b, who, random).HintsWith(who, armed)
			if !reflect.DeepEqual(one, other) {
				t.Fatalf("turn %d: side %d has other hints with other secrets:\n%s", b.Turn(), who, cmp.Diff(one, other))
			}
			if b.sim.state != before || b.sim.log.deductions != deduced {
				t.Fatal("the hints changed the battle")
			}
		}
	})
}

// withFoesRedrawn returns a copy of a battle in which a side's foes have other unshown items, abilities and moves,
// other stats and exact HP, and other counts of sleep.
func withFoesRedrawn(b *Battle, who Side, random *rand.Rand) *Battle {
	s := new(*b.sim)
	for slot := range s.sides[who.Foe()].roster {
		p := s.member(who.Foe(), slot)
		if !s.shownOf(p).itemKnown {
			p.item = byName.items[anyOf(random, wildNames().items)]
		}
		if p.transformed {
			continue
		}
		if _, known := s.shownAbility(p); !known {
			p.ability = byName.abilities[anyOf(random, wildNames().abilities)]
		}
		for i, m := range p.moves {
			if !s.shownOf(p).moves.has(m.id) {
				p.moves[i].id = byName.moves[anyOf(random, wildNames().moves)]
			}
		}
		for stat := Attack; stat <= Speed; stat++ {
			p.stats[stat] = int16(1 + random.IntN(400))
		}
		if p.hp > 0 {
			p.supposeHP(200+random.IntN(200), random.IntN(2) == 0)
		}
		if p.status == Sleep {
			p.statusTurns = int8(1 + random.IntN(3))
		}
	}
	return &Battle{sim: s}
}

// The log learns from what does not happen, so this plays both battles from the start.
func TestHintsAreEqualWhileTwoFoesLookAlike(t *testing.T) {
	t.Parallel()
	compared := 0
	eachWildBattle(t, 1500, func(wild *Battle, random *rand.Rand) {
		rules, own := wild.Rules(), wild.Team(0)
		rules.Preview = random.IntN(2) == 0
		var twins [2]*Battle
		for i := range twins {
			foes := wild.Team(1)
			for slot, set := range foes {
				// Other stats soon show in the damage, so most differ only in ability and item.
				if foes[slot] = set.withSecrets(random, rules); random.IntN(4) > 0 {
					foes[slot] = set.withAbility(foes[slot].Ability).withItem(foes[slot].Item)
				}
			}
			twins[i] = mustBeginUnder(t, rules, [2][]Set{own, foes}, wild.replay.Seed)
		}
		a, b := twins[0], twins[1]
		for !isOver(a) && slices.Equal(a.Events(), b.Events()) && reflect.DeepEqual(a.View(0), b.View(0)) {
			compared++
			if one, other := a.Hints(0), b.Hints(0); !reflect.DeepEqual(one, other) {
				t.Fatalf("turn %d: the hints differ:\n%s\n%q", a.Turn(), cmp.Diff(one, other), briefs(a.Events()))
			}
			choices := anyChoices(random, a)
			mustStep(t, a, choices)
			if _, err := b.Step(choices); err != nil {
				break // A secret of the foe's forbids that choice.
			}
		}
	})
	t.Logf("%d pairs of positions", compared)
	if compared == 0 {
		t.Error("no two battles looked alike")
	}
}
