package commands_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestAMemberTakesTheirOwnInstallAnywhere(t *testing.T) {
	w := commandtest.New(t)
	expect.Equal(t, "commands", strings.Join(w.Router.UserInstall(), " "), "poker pokedex pokelist calc help")
	for _, ash := range []commandtest.Member{w.Ash.In("77"), w.Ash.InDM()} {
		ash.UserInstall = true
		card := ash.LookUp("pikachu")
		expect.Announces(t, card, "Pikachu #25")
		expect.Says(t, ash.Press(card, "Matchups"), "Weak to")
		expect.Says(t, ash.Run("pokelist", nil), "Bulbasaur")
		expect.Says(t, ash.Run("poker compare", fakediscord.Options{"hand1": "As Ah Kd", "hand2": "Qs Js 9d"}), "Hand 1")
		sums := ash.Run("calc", fakediscord.Options{"query": "garchomp earthquake vs heatran"})
		expect.Says(t, ash.Press(sums, "Crit"), "on a critical hit")
		expect.Says(t, ash.Run("help", nil), "Welcome")

		expect.Whispers(t, ash.Run("poker play", nil), "only in a server that has added me", "client_id="+fakediscord.AppID)
		if _, err := ash.Command("battle", nil); err == nil {
			t.Error("/battle is offered where the bot is not")
		}
	}
}
