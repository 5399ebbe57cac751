package commentary_test

import (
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
