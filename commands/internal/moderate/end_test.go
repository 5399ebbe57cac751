package moderate_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestAManagerPressesAnyonesButtons(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	expect.Whispers(t, w.Brock.Press(challenge, "Withdraw"), "is between")
	expect.Whispers(t, manager(w).Press(challenge, "Decline"), "is between")
	expect.Announces(t, manager(w).Press(challenge, "Withdraw"), "A manager withdrew **ash**'s challenge")
	expect.Whispers(t, w.Misty.Press(challenge, "Accept"), "A manager has called that battle off")
	expect.Announces(t, manager(w).Press(manager(w).Run("poker play", nil), "Withdraw"), "**oak** withdrew")

	expect.Announces(t, manager(w).Press(signUps(w, "classic"), "Cancel"), "Tournament cancelled", "A manager cancelled it")
	expect.Hides(t, w.Ash.AsManager().Press(signUps(w, "classic"), "Cancel"), "manager")

	table := w.Misty.Press(w.Ash.Run("poker table", nil), "Join")
	expect.Whispers(t, w.Misty.Press(table, "Start"), "or a manager can start it")
	started := manager(w).Press(table, "Start")
	w.Settle()
	seen := w.Brock.Messages()
	ping := seen[len(seen)-1]
	expect.Announces(t, started, "A manager started this hold'em table")
	expect.Equal(t, "pinged", ping.Pinged, []string{w.Ash.ID, w.Misty.ID})
}

func TestEndingEachKindOfGame(t *testing.T) {
	for name, start := range map[string]func(*commandtest.World) *message{
		"live battle":      liveBattle,
		"poker game":       (*commandtest.World).PokerTable,
		"hold'em table":    holdemTable,
		"tournament":       func(w *commandtest.World) *message { return w.Ash.Press(signUps(w, "classic"), "Start") },
		"tournament, live": func(w *commandtest.World) *message { return w.Ash.Press(signUps(w, "live"), "Start") },
	} {
		t.Run(name, func(t *testing.T) {
			noun, _, _ := strings.Cut(name, ",")
			w := commandtest.New(t)
			card := start(w)
			shown := []*message{card}
			for _, label := range []string{"Fight", "My hand", "My cards"} {
				if slices.Contains(card.Buttons(), label) {
					shown = append(shown, w.Ash.Press(card, label))
				}
			}
			question := askToEnd(w)
			expect.Whispers(t, question, "End this "+noun+"?", "**ash** against **misty**")
			expect.Whispers(t, manager(w).Press(question, "End it"), "I have ended that "+noun)
			expect.Whispers(t, manager(w).Press(question, "End it"), "ended already")

			for _, m := range shown {
				expect.Says(t, w.Current(m), "A manager ended it, so it counts for nobody")
				// A slow phone still shows the old buttons. None may be a fault, or bring the game back.
				for _, label := range m.Buttons() {
					w.Ash.Must(w.Ash.PressID(m, buttonID(m, label)))
				}
			}
			w.Wait(30 * time.Minute)
			expect.Says(t, card.Latest(), "A manager ended it")
			for _, player := range []member{w.Ash, w.Misty, w.Brock} {
				export, _ := player.Export()
				expect.Equal(t, "records, trophies and battles", len(export.Records)+len(export.Trophies)+len(export.Battles), 0)
			}
		})
	}
}

func TestEndingALobbyStopsNoGameThatHasBegunSince(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("poker play", nil)
	question := askToEnd(w)
	expect.Whispers(t, question, "**ash** is waiting for players", "has not begun")
	expect.Whispers(t, manager(w).Press(question, "Leave it"), "Nothing has changed")
	w.Misty.Press(challenge, "Accept")
	refusal := manager(w).Press(question, "End it")
	expect.Whispers(t, refusal, "has begun since I asked")
	expect.Whispers(t, manager(w).Press(refusal, "End it anyway…"), "stops at once")

	card := signUps(w, "live")
	manager(w).Press(askToEnd(w), "End it")
	expect.Announces(t, w.Current(card), "Tournament cancelled", "A manager cancelled it")
}

// startBout has everyone come to their match, and returns the card of the one battle that begins.
func startBout(w *commandtest.World, bracket *message) *message {
	for _, m := range []member{w.Ash, w.Misty, w.Brock} {
		m.Press(bracket, "Play my match")
	}
	w.Settle()
	battles := slices.DeleteFunc(manager(w).Messages(), func(m *message) bool { return !strings.Contains(m.Text(), "Turn 1") })
	return battles[len(battles)-1]
}

func TestEndingABoutAndThenItsTournament(t *testing.T) {
	w := commandtest.New(t)
	bracket := w.Ash.Press(signUps(w, "live"), "Start")
	first := startBout(w, bracket)
	question := askToEnd(w)
	expect.Whispers(t, question, "the pair will play again")
	manager(w).Press(question, "End it")
	expect.Says(t, w.Current(first), "A manager ended it")
	expect.Says(t, w.Current(bracket), "⏳")

	second := startBout(w, bracket)
	manager(w).Press(manager(w).Run("moderate end", options{"game": "tournament"}), "End it")
	expect.Says(t, w.Current(bracket), "Tournament ended")
	expect.Says(t, w.Current(second), "Live battle ended")
	expect.Equal(t, "open games", len(suggested(manager(w), "end", nil)), 0)
}
