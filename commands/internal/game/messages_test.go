package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

// onBothTransports runs a test on the gateway, and over HTTP interactions.
func onBothTransports(t *testing.T, test func(*testing.T, *commandtest.World)) {
	for name, cfg := range map[string]commandtest.Config{"gateway": {}, "http": {OverHTTP: true}} {
		t.Run(name, func(t *testing.T) { test(t, cfg.New(t)) })
	}
}

func expectShowdown(t *testing.T, card *fakediscord.Message) {
	t.Helper()
	expect.Equal(t, "cards at the showdown", len(commandtest.CardsIn(card)), 10)
}

func TestATimeOutEditsEveryMessageByItsToken(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		w.Discord.SetPermissions(w.Ash.ChannelID, 0)
		table := w.PokerTable()
		panels := []*fakediscord.Message{w.Ash.Press(table, "My hand"), w.Misty.Press(table, "My hand")}
		w.Wait(10 * time.Minute)
		for _, message := range append(panels, table) {
			expectShowdown(t, message.Latest())
		}
	})
}

func TestACardThatOutlivesItsTokenIsEditedThroughTheChannel(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		w.Ash.Team("2 3 1")
		response := w.Ash.Run("battle", nil)
		followUp := w.Misty.Run("battle", options{"lineup": "1 0 0"})
		w.Wait(time.Hour)
		for _, card := range []*fakediscord.Message{response, followUp} {
			expect.Announces(t, card.Latest(), "Challenge expired", "`/battle`")
			expect.Equal(t, "buttons", card.Latest().Buttons(), nil)
		}
	})
}

func TestAnExpiredCardThatCannotBeReachedIsLeft(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		challenge := w.Ash.Run("poker play", nil)
		w.Discord.SetPermissions(w.Ash.ChannelID, 0)
		w.ExpectedRejections = 1
		w.Wait(time.Hour)
		expect.Equal(t, "public messages", len(w.Brock.Messages()), 1)
		expect.Whispers(t, w.Misty.Press(challenge.Latest(), "Accept"), "expired")
	})
}

func TestAGameGoesOnInANewCardIfItsOwnIsDeleted(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		table := w.PokerTable()
		hand := w.Ash.Press(table, "My hand")
		w.Settle()
		if err := table.Delete(); err != nil {
			t.Fatal(err)
		}
		w.ExpectedRejections = 2 // One edit by token and one through the channel.
		w.Ash.Press(hand, "Stand")
		w.Settle()
		public := w.Brock.Messages()
		replacement := public[len(public)-1]
		expect.Announces(t, replacement, "ash** stood")

		w.Misty.Press(w.Misty.Press(replacement, "My hand"), "Stand")
		expectShowdown(t, w.Current(replacement))
		expect.Equal(t, "public messages", len(w.Brock.Messages()), len(public))
	})
}

func TestADismissedPanelStopsNothing(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		table := w.PokerTable()
		hand := w.Ash.Press(w.Ash.Press(table, "My hand"), "Stand")
		w.Settle()
		if err := w.Ash.Dismiss(hand); err != nil {
			t.Fatal(err)
		}
		w.ExpectedRejections = 1
		w.Misty.Press(w.Misty.Press(table, "My hand"), "Stand")
		expectShowdown(t, w.Current(table))
		expectShowdown(t, w.Ash.Press(table, "My hand"))
	})
}

func TestDowntimeCountsAgainstNobody(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		table := w.PokerTable()
		w.Wait(9 * time.Minute)
		w.RestartAfter(3 * time.Hour)
		deadline := fmt.Sprintf("<t:%d:R>", w.Now().Add(10*time.Minute).Unix())
		expect.Says(t, table.Latest(), "is thinking", deadline)
		w.Wait(9 * time.Minute)
		expect.Says(t, table.Latest(), "is thinking")
		w.Wait(time.Minute)
		expectShowdown(t, table.Latest())
	})
}

func TestNoTokenIsExportedOrKeptOnceItHasExpired(t *testing.T) {
	w := commandtest.New(t)
	table := w.PokerTable()
	w.Ash.Press(table, "My hand")
	tokens := func() (found []string) {
		err := w.Store.View(func(tx *store.Tx) error {
			for _, id := range tx.DueRooms(w.Now().AddDate(1, 0, 0)) {
				room, _ := tx.Room(id)
				found = append(found, room.Messages.Card.Token.Secret, room.Messages.Spare.Secret)
				for _, panel := range room.Messages.Panels {
					found = append(found, panel.Token.Secret)
				}
			}
			return nil
		})
		expect.Equal(t, "error", err, nil)
		return slices.DeleteFunc(found, func(token string) bool { return token == "" })
	}

	w.Settle()
	kept := tokens()
	expect.Equal(t, "tokens kept", len(kept), 2)
	_, export := w.Ash.Export()
	for _, token := range kept {
		expect.Equal(t, "the export has a token", strings.Contains(export, token), false)
	}
	w.Wait(15 * time.Minute)
	expect.Equal(t, "tokens left", len(tokens()), 0)
}
