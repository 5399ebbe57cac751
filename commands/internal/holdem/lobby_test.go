package holdem_test

import (
	"slices"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestALobbyGathersAndStarts(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		card := w.Ash.Run("poker table", nil)
		expect.Announces(t, card, "**ash** hosts no-limit hold'em", "1 of 6 places taken", "`/poker rules`")
		expect.Equal(t, "buttons", card.Buttons(), []string{"Join", "Add a bot", "Leave", "Start", "Cancel"})
		expect.Whispers(t, w.Ash.Press(card, "Start"), "at least 2, and this has 1")
		expect.Whispers(t, w.Misty.Press(card, "Leave"), "You have not joined")

		w.Misty.Press(card, "Join")
		expect.Says(t, w.Misty.Press(card, "Join"), "2 of 6")
		expect.Says(t, w.Brock.Press(card, "Join"), "3 of 6", "ash, misty, brock")
		expect.Says(t, w.Misty.Press(card, "Leave"), "2 of 6", "ash, brock")
		expect.Whispers(t, w.Brock.Press(card, "Start"), "Only its host, **ash**")

		started := w.Ash.Press(card, "Start")
		w.Settle()
		notice := newest(w.Misty, false)
		expect.Announces(t, started, "hand 1")
		expect.Whispers(t, w.Misty.Press(started, "Info"), "`1` **ash**", "`2` **brock**")
		expect.Equal(t, "the card is the lobby's message", started.ID, card.ID)
		expect.Equal(t, "pinged", notice.Pinged, []string{w.Brock.ID})
		expect.Whispers(t, w.Brock.Press(notice, "My cards"), "hand 1")

		expect.Whispers(t, w.Misty.Press(card, "Join"), "too late")
		for _, late := range []string{"Start", "Add a bot", "Leave", "Cancel"} {
			expect.Equal(t, "the card after "+late, w.Ash.Press(card, late).Text(), started.Text())
		}
	})
}

func TestSeatsAndBots(t *testing.T) {
	w := commandtest.New(t)
	open := func(given options) *message { return w.Ash.Run("poker table", given) }
	expect.Says(t, open(options{"seats": 8}), "1 of 8")
	expect.Says(t, open(options{"bots": 2}), "3 of 6", "ash, Meowth (bot), Chansey (bot)")
	expect.Says(t, open(options{"bots": 7}), "8 of 8")
	expect.Whispers(t, open(options{"seats": 3, "bots": 3}), "`bots:2`", "`seats:4`")
	expect.Whispers(t, w.Misty.Press(open(options{"seats": 2, "bots": 1}), "Join"), "full, with 2")
}

func TestTheHostAddsAndRemovesBots(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("poker table", options{"seats": 4, "bots": 1})
	w.Misty.Press(card, "Join")
	expect.Whispers(t, w.Misty.Press(card, "Add a bot"), "Only its host")
	expect.Whispers(t, w.Misty.Press(card, "Remove a bot"), "Only its host")

	w.Ash.Press(card, "Add a bot")
	full := w.Ash.Press(card, "Add a bot")
	expect.Says(t, full, "4 of 4", "ash, Meowth (bot), misty, Chansey (bot)")
	expect.Equal(t, "Add a bot is offered", slices.Contains(full.Buttons(), "Add a bot"), false)

	for range 2 {
		w.Ash.Press(card, "Remove a bot")
	}
	empty := w.Ash.Press(card, "Remove a bot")
	expect.Says(t, empty, "2 of 4", "ash, misty")
	expect.Equal(t, "Remove a bot is offered", slices.Contains(empty.Buttons(), "Remove a bot"), false)
}

func TestBotsCannotPlayAlone(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("poker table", options{"seats": 3, "bots": 2})
	w.Ash.Press(card, "Leave")
	expect.Whispers(t, w.Ash.Press(card, "Start"), "No member has a seat")
}

func TestALobbyLapsesOrIsCancelled(t *testing.T) {
	w := commandtest.New(t)
	lapsing, cancelled := gather(0, w.Ash, w.Misty), gather(0, w.Ash, w.Misty)
	expect.Whispers(t, w.Misty.Press(cancelled, "Cancel"), "Only its host")
	expect.Announces(t, w.Ash.Press(cancelled, "Cancel"), "cancelled")

	w.Wait(30 * time.Minute)
	expect.Says(t, w.Current(lapsing), "lapsed")
	refusal := w.Ash.Press(lapsing, "Start")
	expect.Whispers(t, refusal, "lapsed", "`/poker table`")
	expect.Announces(t, w.Ash.Press(refusal, "Host a hold'em table"), "1 of 6")
}

func TestAMemberIsAtThreeTablesAtMost(t *testing.T) {
	w := commandtest.New(t)
	hosted, joined := gather(0, w.Ash, w.Member("gary")), gather(0, w.Member("may"), w.Ash)
	first := begin(w, 0, w.Ash, w.Misty, w.Brock)
	begin(w, 0, w.Ash, w.Member("dawn"))
	begin(w, 0, w.Ash, w.Member("iris"))

	refusal := w.Ash.Run("poker table", nil)
	expect.Whispers(t, refusal, "You are playing 3 hold'em tables")
	expect.Whispers(t, w.Ash.Press(refusal, "Resume hold'em table with iris"), "hand 1")
	expect.Whispers(t, w.Ash.Press(w.Misty.Run("poker table", nil), "Join"), "You are playing 3")
	expect.Whispers(t, w.Ash.Press(hosted, "Start"), "You are playing 3")
	expect.Whispers(t, w.Member("may").Press(joined, "Start"), "**ash** is playing 3")

	// A table that goes on without him does not count.
	first.leave(ash)
	expect.Equal(t, "the first is over", first.over(), false)
	expect.Announces(t, w.Ash.Press(hosted, "Start"), "hand 1")
}

func TestRematchOpensOneLobbyOnTheSameTerms(t *testing.T) {
	w := commandtest.New(t)
	lobby := w.Ash.Run("poker table", options{"seats": 5})
	w.Ash.Press(w.Misty.Press(lobby, "Join"), "Add a bot")
	tb := start(w, lobby, w.Ash, w.Misty)
	tb.leave(misty)
	tb.leave(ash)

	expect.Whispers(t, w.Brock.Press(tb.current(), "Rematch"), "is between")
	again := w.Misty.Press(tb.panel(misty), "Rematch")
	expect.Announces(t, again, "**misty** hosts", "2 of 5", "misty, Meowth (bot)")
	pointer := w.Ash.Press(tb.current(), "Rematch")
	expect.Whispers(t, pointer, "**misty** has already opened another")
	w.Ash.Press(pointer, "Join")
	expect.Says(t, w.Current(again), "3 of 5")
	expect.Says(t, w.Misty.Press(w.Misty.Press(again, "Start"), "Info"), "hand 1", "`3` **ash**")
}

func TestSettingsTurnTablesOff(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	manager := w.Brock.AsManager()
	manager.Run("settings", options{"poker": false})
	expect.Whispers(t, w.Ash.Run("poker table", nil), "off")

	expect.Says(t, tb.play("All in", "Call"), "ash wins") // A table in play is finished.
	expect.Whispers(t, w.Ash.Press(tb.current(), "Rematch"), "off")
	manager.Run("settings", options{"poker": true})
	expect.Announces(t, w.Ash.Press(tb.current(), "Rematch"), "1 of 2")
}

func TestRulesTeachTheTableAsItIs(t *testing.T) {
	w := commandtest.New(t)
	rules := w.Ash.Run("poker rules", nil)
	expect.Says(t, rules, "`/poker table`", "blinds", "flop", "river", "best five", "Royal flush")
	card := headsUp(w).current()
	for _, button := range []string{"Fold", "Call", "Raise", "All in", "My cards"} {
		expect.Says(t, rules, "**"+button+"**")
		labelOf(t, card, button)
	}
}

func TestOpenLobbiesStopWhenPokerIsTurnedOff(t *testing.T) {
	w := commandtest.New(t)
	lobby := w.Misty.Press(w.Ash.Run("poker table", nil), "Join")
	challenge := w.Ash.Run("poker play", nil)
	manager := w.Brock.AsManager()

	manager.Run("settings", options{"poker": false})
	expect.Whispers(t, w.Brock.Press(lobby, "Join"), "Poker is off")
	expect.Whispers(t, w.Ash.Press(lobby, "Start"), "Poker is off")
	expect.Whispers(t, w.Misty.Press(challenge, "Accept"), "Poker is off")
	expect.Says(t, w.Misty.Press(lobby, "Leave"), "1 of 6")

	manager.Run("settings", options{"poker": true})
	w.Misty.Press(lobby, "Join")
	expect.Says(t, w.Ash.Press(lobby, "Start"), "hand 1")
}
