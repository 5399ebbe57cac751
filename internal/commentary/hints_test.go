package commentary_test

import (
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

func TestReason(t *testing.T) {
	tests := []struct {
		ability, move    string
		foe, foesAbility string
		foesMove         string
		turns            int
		want             string
	}{
		{"", "Surf", "Garchomp", "Rough Skin", "Splash", 0, ""},
		{"", "Earthquake", "Rotom (Wash)", "Levitate", "Splash", 0, "Rotom (Wash)'s Levitate keeps it above Ground moves"},
		{"", "Thunder Wave", "Garchomp", "Rough Skin", "Splash", 0, "Garchomp's type is immune"},
		{"", "Thunderbolt", "Rhydon", "Rock Head", "Splash", 0, "Rhydon's type is immune"},
		{"", "Surf", "Lapras", "Shell Armor", "Splash", 0, "the foe may have Water Absorb"},
		{"", "Surf", "Lapras", "Water Absorb", "Splash", 1, "Lapras's Water Absorb soaks up Water moves"},
		{"", "Spore", "Tangela", "Regenerator", "Splash", 0, "Tangela's type is immune"},
		{"", "Glare", "Mew", "Synchronize", "Splash", 1, "Mew is already paralyzed"},
		{"", "Glare", "Mew", "Synchronize", "Substitute", 1, "Mew's substitute blocks it"},
		{"", "Glare", "Tapu Fini", "Misty Surge", "Splash", 0, "Misty Terrain prevents paralysis, unless the foe moves first and changes that"},
		{"", "Quick Attack", "Tapu Lele", "Psychic Surge", "Splash", 0, "Psychic Terrain blocks moves that strike first"},
		{"Prankster", "Taunt", "Umbreon", "Synchronize", "Splash", 0, "Snorlax's Prankster keeps its status moves from working on Dark types"},
		{"", "Spikes", "Mew", "Synchronize", "Splash", 2, ""},
		{"", "Spikes", "Mew", "Synchronize", "Splash", 3, "no more can be laid"},
		{"", "Reflect", "Mew", "Synchronize", "Splash", 1, "it is in effect already, unless the foe moves first and changes that"},
		{"", "Recover", "Mew", "Synchronize", "Splash", 0, "there is no HP to restore, unless the foe moves first and changes that"},
		{"", "Swords Dance", "Mew", "Synchronize", "Splash", 3, "Snorlax's Attack can go no higher"},
		{"", "Fake Out", "Mew", "Synchronize", "Splash", 1, "it works only as the first move after coming in"},
		{"", "Sucker Punch", "Mew", "Synchronize", "Splash", 1, ""},
		{"", "Counter", "Mew", "Synchronize", "Splash", 1, ""},
		{"", "String Shot", "Solgaleo", "Full Metal Body", "Splash", 0, "Solgaleo's Full Metal Body keeps its stats from falling"},
		{"", "Toxic", "Xatu", "Magic Bounce", "Splash", 1, "Xatu's Magic Bounce sends the move back"},
		{"", "Leech Seed", "Tangela", "Regenerator", "Splash", 0, "it does not work on Grass types"},
		{"", "Synthesis", "Mew", "Synchronize", "Splash", 0, "there is no HP to restore, unless the foe moves first and changes that"},
		{"Mold Breaker", "Earthquake", "Rotom (Wash)", "Levitate", "Splash", 0, ""},
	}
	for _, test := range tests {
		b, err := live.New([2][]live.Set{
			{set("Snorlax", test.ability, "", test.move)},
			{set(test.foe, test.foesAbility, "", test.foesMove)},
		}, 1)
		if err != nil {
			t.Fatal(err)
		}
		for range test.turns {
			if _, err := b.Step([2]live.Choice{live.UseMove(0), live.UseMove(0)}); err != nil {
				t.Fatal(err)
			}
		}
		if got := commentary.Reason(b.Hints(0).Own[0].Moves[0][0]); got != test.want {
			t.Errorf("%s on %s after %d turns: %q, want %q", test.move, test.foe, test.turns, got, test.want)
		}
	}
}
