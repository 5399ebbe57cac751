package live

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

type busyArtist struct{}

func (busyArtist) Scene(picture.Scene) ([]byte, bool) { return nil, false }

func TestWordsStandInWhenTheArtistDeclines(t *testing.T) {
	own := live.SideView{
		Team: []live.PokemonView{
			{Species: "Ditto", Form: "Ditto", Copying: "Onix", Level: 88, Percent: 50, HP: 101, Stats: [6]int{202}, Status: live.Burn},
			{Species: "Eevee"},
		},
		Size:       2,
		Conditions: []live.Condition{live.Spikes, live.Spikes, live.Reflect},
		Active:     []live.ActiveView{{Volatiles: []live.Condition{live.Substitute, live.Confusion}}},
	}
	own.Active[0].Stages[live.Attack] = 2
	foe := live.SideView{Team: []live.PokemonView{{Species: "Onix", Level: 91, Percent: 74}}, Size: 1, Active: make([]live.ActiveView, 1)}
	s := scene{
		View: live.View{Sides: [2]live.SideView{own, foe}, Weather: live.Rain, Terrain: live.GrassyTerrain},
		cast: ui.NewCast(store.Person{ID: "1", Name: "ash"}, store.Person{ID: "2", Name: "misty"}),
	}

	reply := s.draw(busyArtist{}, frame{lines: panelLines})
	embed := reply.Embeds[0]
	if len(reply.Files) > 0 || embed.Image != nil {
		t.Error("the message has a picture that was not drawn")
	}
	for _, want := range []string{
		"ash", "misty", "Ditto", "copying Onix", level(88), "101/202 HP", "burned", "substitute", "confused", "Atk\u00a0+2", "Spikes ×2", "Reflect", "🔸❌",
		level(91), "74%", "Rain", "Grassy Terrain",
	} {
		if !strings.Contains(embed.Description, want) {
			t.Errorf("%q is missing from:\n%s", want, embed.Description)
		}
	}
}

func TestALongTurnKeepsItsMovesAndSaysWhereTheRestIs(t *testing.T) {
	for room, want := range map[int]string{
		4: "-# Turn 7\none\ntwo\nthree\n**four**",
		3: "-# Turn 7, in part. **Log** has the rest.\none\ntwo\n**four**",
		0: "-# Turn 7, in part. **Log** has the rest.\n**four**",
	} {
		if got := shortTurn("Turn 7", "one\ntwo\nthree\n**four**", room); got != want {
			t.Errorf("in %d lines it is %q, want %q", room, got, want)
		}
	}
}

func TestATurnLosesWordsThenUpkeepAndKeepsWhoCameAndWent(t *testing.T) {
	const turn = `🔴 **Mew**'s **Surf** deals 40% damage (super effective ×2)
🔴 Mew loses 9% to its Life Orb (the price of stronger hits)
🟦 Onix faints and is out
🟦 Rotom (Wash) comes in
🔴 Mew's Moxie raises its Attack (+1)
🔴 Mew's Leftovers heals it by 6%`
	const (
		move, orb = "🔴 **Mew**'s **Surf** deals 40% (×2)", "🔴 Mew loses 9% to Life Orb"
		change    = "🟦 Onix faints\n🟦 Rotom (Wash) comes in"
		boost     = "🔴 Mew's Moxie raises its Attack (+1)"
		cut       = "-# Turn 7, in part. **Log** has the rest."
	)
	for room, want := range map[int]string{
		8: ui.Lines("-# Turn 7", turn),
		6: ui.Lines("-# Turn 7", move, orb, change, boost, "🔴 Mew's Leftovers heals 6%"),
		4: ui.Lines(cut, move, change, boost),
		3: ui.Lines(cut, move, change),
		2: ui.Lines(cut, change),
	} {
		if got := shortTurn("Turn 7", turn, room); got != want {
			t.Errorf("in %d lines it is\n%s\nwant\n%s", room, got, want)
		}
	}
}

func TestABriefTurnKeepsItsAttacksLongest(t *testing.T) {
	const (
		spout = "🔴 Kyogre's **Water Spout**: Sneasler faints"
		knock = "🟦 Weavile's **Knock Off**: Kyogre −61%"
	)
	turn := ui.Lines("🔴 Tornadus's **Tailwind**", spout, knock, "🟦 Lunala comes in")
	want := ui.Lines("-# Last turn, in part. **Log** has the rest.", spout, knock)
	if got := shortTurn("Last turn, in brief", turn, 2); got != want {
		t.Errorf("it is\n%s\nwant\n%s", got, want)
	}
}
