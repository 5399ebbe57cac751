package live_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestRechargingIsOneTap(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Tauros", "Giga Impact", "Harden"), set("Snorlax", "Tackle")),
		team(equipped(set("Steelix", "Harden"), "No Guard", ""), set("Onix", "Harden")))
	d.turn("Giga Impact", "Harden")

	expect.Says(t, d.panel(ash), "Tauros must recharge")
	expect.Says(t, d.panel(misty), "recharging")
	expectChoices(t, d.panel(ash), "Recharge")
	expect.Says(t, d.tap(ash, "Recharge"), "chose **Recharge**")
	d.tap(misty, "Harden")
	expectChoices(t, d.panel(ash), "Giga Impact", "Harden", "Snorlax")
}

func TestATrapThatHasBeenShownClosesTheMenu(t *testing.T) {
	d := staged(commandtest.New(t), team(set("Tauros", "Harden"), set("Snorlax", "Tackle")), team(set("Steelix", "Block"), set("Onix", "Harden")))
	d.turn("Harden", "Block")

	expect.Says(t, d.panel(ash), "It is trapped, and cannot switch")
	expectChoices(t, d.panel(ash), "Harden")
}

func TestASecretTrapIsToldOnlyToWhoeverRunsIntoIt(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Tauros", "Harden"), set("Snorlax", "Tackle")),
		team(equipped(set("Dugtrio", "Harden"), "Arena Trap", ""), set("Onix", "Harden")))
	card := everythingIn(d.Current(d.card))
	expectChoices(t, d.panel(ash), "Harden", "Snorlax")

	expect.Whispers(t, d.tap(ash, "Snorlax"), "Dugtrio's Arena Trap keeps it from switching")
	expect.Equal(t, "the card", everythingIn(d.Current(d.card)), card)
	d.turn("Harden", "Harden")
	expect.Says(t, d.Current(d.card), "Turn 2")
}

func TestAMoveThatIsSealedInSecretIsRefused(t *testing.T) {
	d := staged(commandtest.New(t), team(set("Tauros", "Harden", "Tackle")), team(set("Steelix", "Imprison", "Tackle")))
	d.turn("Harden", "Imprison")

	expect.Whispers(t, d.tap(ash, "Tackle"), "Imprison has sealed that move")
	expect.Hides(t, d.Current(d.card), "has chosen", "Tackle")
}

func TestRevivalBlessingAsksWhoIsRevived(t *testing.T) {
	d := staged(commandtest.New(t),
		team(weakling("Metapod"), set("Pawmot", "Revival Blessing"), set("Eevee", "Tackle")),
		team(set("Steelix", "Tackle", "Harden"), set("Onix", "Harden"), set("Geodude", "Harden")))
	d.turn("Harden", "Tackle")
	d.tap(ash, "Pawmot")
	d.turn("Revival Blessing", "Harden")

	expect.Says(t, d.panel(ash), "Choose who is revived")
	expectChoices(t, d.panel(ash), "Metapod")
	expect.Says(t, d.tap(ash, "Metapod"), "brings Metapod back")
}

func TestOnlyItsOwnSideSeesThroughAnIllusion(t *testing.T) {
	w := commandtest.New(t)
	d := staged(w,
		team(equipped(set("Zoroark", "Harden"), "Illusion", ""), set("Snorlax", "Tackle")),
		team(set("Steelix", "Harden", "Tackle"), set("Onix", "Harden")))
	d.turn("Harden", "Harden")

	expect.Says(t, d.panel(ash), "Your **Zoroark**", "looks like Snorlax")
	for _, m := range []*message{
		d.Current(d.card), w.Brock.Press(d.card, "Info"), w.Brock.Press(d.card, "Log"),
		d.panel(misty), d.tap(misty, "Info"), d.tap(misty, "Team"), d.tap(misty, "Foe"), d.tap(misty, "Back"),
	} {
		expect.Hides(t, pictured(m), "Zoroark", "Illusion", "Dark")
	}
	d.turn("Harden", "Tackle")
	expect.Says(t, pictured(d.Current(d.card)), "Snorlax was an Illusion", "🔴 **Zoroark**")
}

func TestAChangeOfFormIsShown(t *testing.T) {
	d := staged(commandtest.New(t), team(equipped(set("Mimikyu", "Harden"), "Disguise", "")), team(set("Steelix", "Bite")))
	d.turn("Harden", "Bite")

	expect.Says(t, d.panel(misty), "**Mimikyu (Busted)**")
	expect.Says(t, d.tap(ash, "Team"), "now Mimikyu (Busted)")
}
