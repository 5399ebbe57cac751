package commands_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

// gamesWithPanels start a game between Ash and Misty and give its card, by the label that opens its panel.
var gamesWithPanels = map[string]func(*commandtest.World) *fakediscord.Message{
	"Fight": func(w *commandtest.World) *fakediscord.Message {
		return w.Misty.Press(w.Ash.Run("battle", options{"format": "live"}), "Accept")
	},
	"My cards": func(w *commandtest.World) *fakediscord.Message {
		return w.Ash.Press(w.Misty.Press(w.Ash.Run("poker table", nil), "Join"), "Start")
	},
	"My hand": (*commandtest.World).PokerTable,
}

// The world fails any test in which a secret lands on a public message.
func TestADeferredPanelThatIsLostNeverLandsOnTheCard(t *testing.T) {
	t.Parallel()
	mishaps := map[string]fakediscord.Mishap{
		"503":         {Status: http.StatusServiceUnavailable},
		"long 429":    {Status: http.StatusTooManyRequests, RetryAfter: time.Hour},
		"lost answer": {Status: http.StatusBadGateway, Lands: true},
	}
	for label, start := range gamesWithPanels {
		for name, mishap := range mishaps {
			t.Run(label+"/"+name, func(t *testing.T) {
				w := commandtest.New(t)
				card := w.Current(start(w))
				lost := make(chan struct{}, 8)
				w.Discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
					if !call.IsFollowUp() {
						return fakediscord.Mishap{}
					}
					lost <- struct{}{}
					return mishap
				})
				w.Ash.Slow().Press(card, label)
				<-lost
				w.Restart()
				w.Discord.Intercept(nil)
				w.Log.Take()

				panel := w.Ash.Press(w.Current(card), label)
				expect.Equal(t, "a secret on the next panel", panel.HoldsSecret(), true)
				expect.Equal(t, "a secret on the card", w.Current(card).HoldsSecret(), false)
			})
		}
	}
}

// The response seems to have landed, since Discord says that there is one. That one is the earlier deferral.
func TestAnUnconfirmedResponseIsNotTakenForAPanel(t *testing.T) {
	w := commandtest.New(t)
	card := w.Current(gamesWithPanels["My cards"](w))
	var attempts atomic.Int32
	w.Discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
		if !call.IsResponse() || attempts.Add(1) > 1 {
			return fakediscord.Mishap{}
		}
		deferral := strings.NewReader(`{"type":6}`)
		id := strings.TrimPrefix(call.Token, "interaction-token-")
		if answer, err := http.Post(w.Discord.URL+"/api/v10/interactions/"+id+"/"+call.Token+"/callback", "application/json", deferral); err == nil {
			answer.Body.Close()
		}
		return fakediscord.Mishap{Status: http.StatusServiceUnavailable}
	})
	w.Ash.Press(card, "My cards")
	w.ExpectedRejections = 1
	w.Restart()
	expect.Equal(t, "a secret on the card", w.Current(card).HoldsSecret(), false)
}
