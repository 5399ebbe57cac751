package live_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

func equipped(s live.Set, ability, item string) live.Set {
	s.Ability, s.Item = ability, item
	return s
}

func TestAHintCountsWhatTheSpeciesMustOrMayHave(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		foe                 live.Set
		move, label, reason string
	}{
		{equipped(set("Rotom (Wash)", "Harden"), "Levitate", ""), "Earthquake", "Earthquake · no effect", "Levitate"},
		{equipped(set("Garchomp", "Harden"), "Rough Skin", ""), "Thunder Wave", "Thunder Wave · no effect", "immune"},
		{equipped(set("Lanturn", "Harden"), "Water Absorb", ""), "Thunderbolt", "Thunderbolt · ?", "may have Volt Absorb"},
		{equipped(set("Jolteon", "Tackle"), "Volt Absorb", ""), "Recover", "Recover · ?", "unless the foe moves first"},
		{equipped(set("Eevee", "Harden"), "Adaptability", ""), "Tackle", "Tackle", "power 40 · 100% accurate · 56/56 PP"},
		{equipped(set("Rapidash", "Harden"), "Flash Fire", ""), "Surf", "Surf · ×2", "Strong against Fire"},
	} {
		t.Run(c.foe.Species, func(t *testing.T) {
			d := staged(commandtest.New(t), team(set("Mew", c.move)), team(c.foe))
			expect.Equal(t, "the label", d.panel(ash).Buttons()[0], c.label)
			expect.Says(t, d.tap(ash, "Info"), c.reason)
		})
	}
}

func TestOneLineSaysWhoIsFasterAndWhy(t *testing.T) {
	d := staged(commandtest.New(t), team(set("Mew", "Thunder Wave", "Agility")), team(equipped(set("Tauros", "Harden"), "Sheer Force", "")))
	expect.Says(t, d.panel(ash), "The foe is faster.")
	expect.Says(t, d.panel(misty), "You are faster, unless it has Choice Scarf.")
	d.turn("Agility", "Harden")
	expect.Says(t, d.panel(ash), "You are faster (your +2 Speed).")
	expect.Says(t, d.panel(misty), "The foe is faster (its +2 Speed).")
}

func TestTheLineOnSpeedAgreesWithTheTurnAboveIt(t *testing.T) {
	d := staged(commandtest.New(t),
		team(equipped(set("Garchomp", "Tackle"), "Rough Skin", "")),
		team(equipped(set("Heracross", "Tackle"), "Guts", "Choice Scarf")))
	expect.Says(t, d.panel(ash), "You are faster, unless it has Choice Scarf.")
	d.turn("Tackle", "Tackle")
	expect.Says(t, d.panel(ash), "The foe is faster (its Choice Scarf).")
}

func TestInfoHasWhatTheFoeHasShownAndWhatWillRunOut(t *testing.T) {
	w := commandtest.New(t)
	d := staged(w,
		team(set("Mew", "Rain Dance", "Surf"), set("Eevee", "Tackle")),
		team(equipped(set("Lanturn", "Reflect", "Iron Head"), "Water Absorb", "Light Clay"), set("Onix", "Harden")))
	d.turn("Rain Dance", "Reflect")
	expect.Whispers(t, d.tap(ash, "Info"), "Mew against Lanturn", "deals ", "Ability: Volt Absorb", "Has shown: Reflect", "Speed ",
		"rain\u00a04", "the foe's Reflect\u00a04–7")
	expect.Says(t, d.tap(misty, "Info"), "your Reflect\u00a07", "Light Clay")

	watched := w.Brock.Press(d.Current(d.card), "Info")
	expect.Whispers(t, watched, "Lanturn", "Water/Electric", "Reflect", "Rain Dance", "🌐 Rain", "1 more, not yet seen")
	expect.Hides(t, watched, "Water Absorb", "Light Clay", "Surf", "Onix")
}

// Info names abilities and items that the foe may have, so a search for names cannot tell whether it gives away the true ones.
func TestNoPageDependsOnWhatTheFoeHides(t *testing.T) {
	w := commandtest.Config{Pictures: true}.New(t)
	var seen [][]string
	for _, foe := range [][]live.Set{
		team(equipped(set("Lanturn", "Harden", "Iron Head"), "Volt Absorb", "Choice Scarf"), set("Onix", "Harden")),
		team(equipped(set("Lanturn", "Surf", "Harden", "Reflect"), "Water Absorb", "Light Clay"), set("Blissey", "Tackle")),
	} {
		d := staged(w, team(set("Slowbro", "Harden", "Surf", "Thunderbolt"), set("Eevee", "Tackle")), foe)
		d.turn("Harden", "Harden")
		var pages []string
		for _, m := range []*message{d.panel(ash), d.tap(ash, "Info"), d.tap(ash, "Team"), d.tap(ash, "Foe"), d.tap(ash, "Log"), d.Current(d.card), w.Brock.Press(d.card, "Info")} {
			pages = append(pages, commandtest.Timestamp.ReplaceAllString(gameInID.ReplaceAllString(everythingIn(m), ""), ""))
			for _, file := range m.Files {
				pages = append(pages, string(file.Data))
			}
		}
		seen = append(seen, pages)
	}
	expect.Equal(t, "the pages", seen[0], seen[1])
}
