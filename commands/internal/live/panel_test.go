package live_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func TestAPanelHasMovesTwoByTwoThenTheMenuThenTheRest(t *testing.T) {
	w := commandtest.New(t)
	d := staged(w,
		team(set("Pikachu", "Thunderbolt", "Earthquake", "Surf", "Nasty Plot"), set("Snorlax", "Tackle"), set("Gengar", "Shadow Ball")),
		team(set("Gyarados", "Waterfall"), set("Blissey", "Tackle"), set("Eevee", "Tackle")))

	panel := d.panel(ash)
	expect.Whispers(t, panel, "Pikachu", "Gyarados")
	expect.Equal(t, "rows", layout(panel), [][]string{{"Thunderbolt", "Earthquake"}, {"Surf", "Nasty Plot"}, {"Switch"}, {"Info", "Team", "Log", "Forfeit"}})
	expect.Equal(t, "choices", choices(panel),
		[]string{"Thunderbolt · ×4", "Earthquake · no effect", "Surf · ×½", "Nasty Plot", "Snorlax · 100%", "Gengar · 100%"})
	expect.Equal(t, "embeds", len(panel.Embeds), 1)
	expect.Equal(t, "the card's buttons", d.Current(d.card).Buttons(), []string{"Fight", "Info", "Log"})

	d.turn("Surf", "Blissey")
	expect.Equal(t, "the move afterwards", labelOf(t, d.panel(ash), "Surf"), "Surf")
}

// layout names a message's controls, row by row.
func layout(m *message) (rows [][]string) {
	for _, row := range m.Rows {
		var names []string
		for _, control := range row.Components {
			names = append(names, nameIn(control.Label)+control.Placeholder)
		}
		rows = append(rows, names)
	}
	return rows
}

func TestAButtonKeepsItsPlace(t *testing.T) {
	d := staged(commandtest.New(t), team(set("Tauros", "Tackle"), set("Eevee", "Tackle")), team(weakling("Metapod"), weakling("Kakuna")))
	for _, c := range []struct {
		tap  string
		want [][]string
	}{
		{"Info", [][]string{{"Back", "Team", "Log", "Forfeit"}}},
		{"Team", [][]string{{"◀ Previous", "Next ▶", "Foe"}, {"Info", "Back", "Log", "Forfeit"}}},
		{"Log", [][]string{{"Info", "Team", "Back", "Forfeit"}}},
		{"Forfeit", [][]string{{"Forfeit"}, {"Info", "Team", "Log", "Back"}}},
		{"Back", [][]string{{"Harden"}, {"Switch"}, {"Info", "Team", "Log", "Forfeit"}}},
	} {
		expect.Equal(t, "the controls after "+c.tap, layout(d.tap(misty, c.tap)), c.want)
	}

	own, foes := layout(d.panel(ash)), layout(d.panel(misty))
	d.turn("Tackle", "Harden")
	expect.Equal(t, "the controls of one who waits", layout(d.panel(ash)), own)
	expect.Equal(t, "the controls of one who must switch", layout(d.panel(misty)), foes)
	d.tap(misty, "Kakuna")
	expect.Equal(t, "the controls of one who cannot switch", layout(d.panel(misty)), foes)
	d.turn("Tackle", "Harden")
	expect.Equal(t, "the result's controls", layout(d.panel(ash)), [][]string{{"Review"}, {"Info", "Team", "Log", "Rematch"}})
}

func TestATurnIsOneTapOnTheSamePanel(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		d := stalemate(w)
		d.turn("Iron Defense", "String Shot")
		for _, m := range []*message{d.Current(d.card), d.panel(ash), d.panel(misty)} {
			expect.Says(t, pictured(m), "Turn 2", "Iron Defense", "String Shot", "+2 Def")
		}
		expect.Equal(t, "messages that Ash sees", len(w.Ash.Messages()), 3) // The card, the ping and the panel.
	})
}

func TestAChoiceCanBeChangedUntilTheOtherSideHasChosen(t *testing.T) {
	d := stalemate(commandtest.New(t))
	first := d.tap(ash, "Iron Defense")
	expect.Whispers(t, first, "chose **Iron Defense**")
	expect.Equal(t, "its style", first.Rows[0].Components[1].Style, int(discordgo.SuccessButton))
	expect.Says(t, d.Current(d.card), "**ash** has chosen", "**misty** is choosing")

	expect.Whispers(t, d.tap(ash, "Silcoon"), "chose **Silcoon**")
	d.tap(misty, "Harden")
	card := d.Current(d.card)
	expect.Says(t, card, "Turn 2", "Silcoon")
	expect.Hides(t, card, "Iron Defense")
}

func TestALockedMoveIsTheOnlyChoice(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Dragonite", "Outrage", "Roost"), set("Snorlax", "Tackle")),
		team(set("Steelix", "Harden"), set("Onix", "Harden")))
	d.turn("Outrage", "Harden")
	expect.Says(t, d.panel(ash), "locked into Outrage")
	expectChoices(t, d.panel(ash), "Outrage")
	expect.Hides(t, d.panel(misty), "locked", "ampag")
	expect.Hides(t, d.Current(d.card), "locked", "ampag")
}

func TestAChoiceItemSaysWhyOtherMovesAreDisabled(t *testing.T) {
	banded := set("Tauros", "Tackle", "Earthquake")
	banded.Item = "Choice Band"
	d := staged(commandtest.New(t), team(banded, set("Snorlax", "Tackle")), team(set("Steelix", "Harden"), set("Onix", "Harden")))
	d.turn("Tackle", "Harden")
	expect.Says(t, d.panel(ash), "Choice Band locks")
	expectChoices(t, d.panel(ash), "Tackle", "Snorlax")
	expect.Hides(t, d.panel(misty), "Choice Band")
}

func TestAFaintAsksOneSideWhoComesOut(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Tauros", "Tackle"), set("Snorlax", "Tackle"), set("Eevee", "Tackle")),
		team(weakling("Metapod"), set("Onix", "Harden"), set("Steelix", "Harden")))
	d.turn("Tackle", "Harden")
	expect.Says(t, d.panel(misty), "Metapod has fainted", "Choose who")
	expectChoices(t, d.panel(misty), "Onix", "Steelix")
	expect.Says(t, d.panel(ash), "Your foe is choosing")
	expectChoices(t, d.panel(ash))
	expect.Says(t, d.Current(d.card), "**misty** is choosing who")
	expect.Hides(t, d.Current(d.card), "**ash** is choosing")

	d.tap(misty, "Onix")
	expectChoices(t, d.panel(ash), "Tackle", "Snorlax", "Eevee")
	expectChoices(t, d.panel(misty), "Harden", "Steelix")
	expect.Says(t, pictured(d.panel(misty)), "2 of 3 left")
}

func TestUTurnStopsTheTurnAndKeepsTheOtherMoveSecret(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Ninjask", "U-turn"), set("Snorlax", "Tackle")),
		team(set("Steelix", "Iron Head"), set("Onix", "Harden")))
	d.turn("U-turn", "Iron Head")
	expect.Says(t, d.panel(ash), "Ninjask is switching out")
	expectChoices(t, d.panel(ash), "Snorlax")
	expectChoices(t, d.panel(misty))
	for _, m := range []*message{d.panel(ash), d.Current(d.card), d.Brock.Press(d.card.Latest(), "Log")} {
		expect.Hides(t, m, "Iron Head", "Turn 2")
	}

	d.tap(ash, "Snorlax")
	expect.Says(t, d.Current(d.card), "U-turn", "Snorlax", "Iron Head", "Turn 2")
}

func TestAfterADoubleFaintBothChooseUnseen(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Electrode", "Explosion"), set("Snorlax", "Tackle"), set("Eevee", "Tackle")),
		team(weakling("Metapod"), set("Onix", "Harden"), set("Steelix", "Harden")))
	d.turn("Explosion", "Harden")
	expect.Says(t, d.panel(ash), "Both have fainted")
	expect.Says(t, d.panel(misty), "Both have fainted")
	expectChoices(t, d.panel(ash), "Snorlax", "Eevee")

	d.tap(ash, "Snorlax")
	d.tap(ash, "Eevee")
	expect.Hides(t, d.panel(misty), "Snorlax", "Eevee")
	expect.Hides(t, d.Current(d.card), "Snorlax", "Eevee")
	d.tap(misty, "Onix")
	expect.Says(t, d.Current(d.card), "Eevee", "Onix", "Turn 2")
	expect.Hides(t, d.Current(d.card), "Snorlax")
}

func TestStruggleIsOfferedWhenNoMoveCanBeUsed(t *testing.T) {
	d := staged(commandtest.New(t),
		team(set("Metapod", "Harden", "Iron Defense", "String Shot", "Protect"), set("Snorlax", "Tackle")),
		team(set("Crobat", "Taunt"), set("Onix", "Harden")))
	d.turn("Harden", "Taunt")
	expect.Says(t, d.panel(ash), "only Struggle", "keeps it from using Harden")
	expectChoices(t, d.panel(ash), "Struggle", "Snorlax")

	expect.Says(t, d.tap(ash, "Struggle"), "chose **Struggle**")
	d.tap(misty, "Taunt")
	expect.Says(t, d.Current(d.card), "Struggle")
}

func TestStruggleIsOfferedWhenPPRunsOut(t *testing.T) {
	d := staged(commandtest.New(t), team(set("Chansey", "Soft-Boiled")), team(set("Kakuna", "Harden")))
	for left := 8; left > 0; left-- {
		expect.Equal(t, "the label tells of PP", strings.HasSuffix(d.panel(ash).Buttons()[0], fmt.Sprint(left, " PP")), left <= 3)
		d.turn("Soft-Boiled", "Harden")
	}
	expect.Says(t, d.panel(ash), "only Struggle")
	expect.Hides(t, d.panel(ash), "or switch")
	expectChoices(t, d.panel(ash), "Struggle")
	expect.Says(t, d.tap(ash, "Info"), "Soft-Boiled", "0/8 PP")
}

func TestForfeitAsksOnce(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	d.tap(misty, "String Shot")
	expect.Whispers(t, d.tap(misty, "Forfeit"), "Forfeit this battle?", "**ash** wins")
	expect.Hides(t, d.Current(d.card), "orfeit")
	expect.Says(t, d.tap(misty, "Back"), "chose **String Shot**")

	question := d.tap(misty, "Forfeit")
	d.tap(ash, "Harden") // The answer is as good a turn later.
	expect.Whispers(t, w.Misty.Press(question, "Forfeit"), "ash wins", "**misty** forfeited")
	expect.Announces(t, d.Current(d.card), "ash wins")
	expect.Says(t, d.panel(ash), "ash wins")

	expect.Says(t, w.Misty.Press(question, "Forfeit"), "ash wins")
	expect.Equal(t, "Misty's record", tally(w, w.Misty), store.Tally{Losses: 1})
}

func TestOldButtonsShowTheResultOnceTheBattleIsOver(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	card, panel := d.Current(d.card), d.panel(ash)
	sets := d.tap(ash, "Team")
	question := d.tap(ash, "Forfeit")
	d.forfeit(misty)
	for _, old := range []*message{card, panel, sets, question} {
		for _, label := range old.Buttons() {
			if paging := label == "◀ Previous" || label == "Next ▶"; paging && old == sets {
				continue // They are disabled at the ends of a team, and Foe has the same route.
			}
			if old != card || label == "Fight" {
				expect.Whispers(t, w.Ash.Press(old, label), "ash wins")
			}
		}
	}
	d.expectOneResult()
}

func TestOnlyThePlayersHavePanels(t *testing.T) {
	w := commandtest.New(t)
	d := stalemate(w)
	expect.Whispers(t, w.Brock.Press(d.Current(d.card), "Fight"), "between **ash** and **misty**")
	for _, row := range d.panel(ash).Rows {
		for _, button := range row.Components {
			expect.Whispers(t, w.Brock.Posted(w.Brock.PressID(d.card, idOf(button))), "between **ash** and **misty**")
		}
	}
	expect.Hides(t, d.Current(d.card), "has chosen")
}

func TestAChoiceThatIsNotOnOfferChangesNothing(t *testing.T) {
	w := commandtest.New(t)
	for _, d := range []*duel{stalemate(w), practise(w, w.Ash, options{"size": 1})} {
		panel := d.panel(ash)
		moves := slices.IndexFunc(layout(panel), func(row []string) bool { return row[0] != "Tera" })
		id := panel.Rows[moves].Components[0].CustomID
		for _, choice := range []string{"0", "5", "11", "129", "255"} {
			response := w.Ash.Posted(w.Ash.PressID(panel, path.Dir(id)+"/"+choice))
			expect.Equal(t, "the panel after choice "+choice, response.Embeds, panel.Embeds)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	w := commandtest.New(t)
	const nick = "@everyone **[x](http://a.b)"
	d := begin(w, w.Ash.Nicknamed(nick), w.Misty.Nicknamed(nick), nil)
	shown := []*message{d.Current(d.card), d.panel(ash), w.Brock.Press(d.card, "Log"), d.tap(ash, "Forfeit"), d.tap(ash, "Forfeit")}
	for _, m := range shown {
		expect.Hides(t, m, "**[x]", "[x](http")
		expect.Says(t, pictured(m), w.Misty.Tag())
		expect.Equal(t, "pinged", m.Pinged, nil)
	}
}
