package live_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

func withTera(s live.Set, tera string) live.Set {
	s.Tera = tera
	return s
}

func teraDuel(w *commandtest.World) *duel {
	w.T.Helper()
	return staged(w,
		team(withTera(set("Snorlax", "Tera Blast", "Harden"), "Fire"), withTera(set("Eevee", "Tackle"), "Ghost")),
		team(withTera(set("Steelix", "Harden"), "Fairy"), set("Onix", "Harden")))
}

func (d *duel) usedTera(side live.Side) bool {
	return d.battle().View(live.Nobody).Sides[side].UsedTera
}

func TestTeraIsArmedInSecretAndGoesWithTheNextMove(t *testing.T) {
	w := commandtest.New(t)
	d := teraDuel(w)
	card, other := everythingIn(d.Current(d.card)), everythingIn(d.panel(misty))
	expect.Equal(t, "rows", layout(d.panel(ash))[:2], [][]string{{"Tera"}, {"Tera Blast", "Harden"}})
	expect.Equal(t, "the label", labelOf(t, d.panel(ash), "Tera Blast"), "Tera Blast · ×½")

	expect.Whispers(t, d.tap(ash, "Tera"), "It turns **Fire** first")
	expect.Equal(t, "the card", everythingIn(d.Current(d.card)), card)
	expect.Equal(t, "the other panel", everythingIn(d.panel(misty)), other)
	w.Restart()
	expect.Equal(t, "the label when armed", labelOf(t, d.panel(ash), "Tera Blast"), "Tera Blast · ×2")
	expect.Says(t, d.tap(ash, "Info"), "Fire · power 80", "Tera not used")
	d.tap(ash, "Back")

	expect.Says(t, d.tap(ash, "Tera Blast"), "Tera Blast with Tera\u00a0Fire")
	d.tap(misty, "Harden")
	for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
		expect.Says(t, pictured(m), "Terastallizes into **Fire**", "Tera\u00a0Fire", "Tera Fire")
	}
	expect.Equal(t, "Ash has the button", slices.Contains(d.panel(ash).Buttons(), "Tera"), false)
	expect.Hides(t, pictured(d.panel(ash)), "Fairy")
	expect.Says(t, d.tap(misty, "Team"), "Tera\u00a0Fairy")
}

func TestTeraCanBeArmedAndDisarmedAfterTheMoveIsChosen(t *testing.T) {
	d := teraDuel(commandtest.New(t))
	d.tap(ash, "Harden")
	expect.Says(t, d.tap(ash, "Tera"), "Harden with Tera")
	expect.Says(t, d.tap(ash, "Tera"), "chose **Harden**,")
	d.tap(misty, "Harden")
	expect.Equal(t, "Tera used", d.usedTera(ash), false)
}

func TestASwitchDoesNotSpendTeraNorLeaveItArmed(t *testing.T) {
	d := teraDuel(commandtest.New(t))
	d.tap(ash, "Tera")
	d.turn("Eevee", "Harden")
	d.turn("Tackle", "Harden")
	expect.Equal(t, "Tera used", d.usedTera(ash), false)
}

func TestTheClockUsesTeraOnlyIfItIsArmed(t *testing.T) {
	w := commandtest.New(t)
	d := staged(w, team(withTera(set("Snorlax", "Tera Blast"), "Fire")), team(withTera(set("Steelix", "Tera Blast"), "Fighting")))
	d.tap(ash, "Tera")
	for d.battle().Turn() == 1 {
		w.Wait(30 * time.Second)
	}
	expect.Equal(t, "Tera used", [2]bool{d.usedTera(ash), d.usedTera(misty)}, [2]bool{true, false})
}

func TestTheTypesThatOnlyABattleHasCanBeShown(t *testing.T) {
	d := staged(commandtest.New(t),
		team(withTera(set("Snorlax", "Tera Blast"), "Stellar"), set("Eevee", "Tackle")),
		team(set("Raichu", "Double Shock"), set("Onix", "Harden")))
	d.tap(ash, "Tera")
	d.turn("Tera Blast", "Double Shock")

	expect.Says(t, d.tap(ash, "Info"), "Stellar · power 100", "typeless")
	expect.Says(t, d.tap(ash, "Team"), "Tera\u00a0Stellar")
	expect.Says(t, d.tap(misty, "Team"), "typeless")
}
