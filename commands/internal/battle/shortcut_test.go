package battle_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

const shortcut = "Challenge to a battle"

func TestChallengingFromAMembersMenu(t *testing.T) {
	for name, cfg := range map[string]commandtest.Config{"gateway": {}, "HTTP": {OverHTTP: true}} {
		t.Run(name, func(t *testing.T) {
			w := cfg.New(t)
			challenge := func(target fakediscord.Member) *fakediscord.Message {
				return w.Ash.Posted(w.Ash.UserCommand(shortcut, target))
			}
			expect.Whispers(t, challenge(w.Misty.Member), "no team yet")
			w.Ash.Team("1 0 0")
			w.Misty.Team("0 1 0")

			card := challenge(w.Misty.Nicknamed("Mist").Member)
			expect.Announces(t, card, "**ash** challenges **Mist**")
			expect.Equal(t, "pinged", card.Pinged, []string{w.Misty.ID})
			expect.Announces(t, w.Misty.Press(card, "Accept"), "ash wins")

			expect.Whispers(t, challenge(w.Discord.Bot()), "practice, unrated")
			expect.Whispers(t, challenge(w.Ash.Member), "can't challenge yourself")
			w.Brock.AsManager().Run("settings", fakediscord.Options{"allow": fakediscord.Channel{ID: "5", Name: "arena"}})
			expect.Whispers(t, challenge(w.Misty.Member), "I play only in")
		})
	}
}

func TestTheMenuEntryNeedsTheBotInTheServer(t *testing.T) {
	w := commandtest.New(t)
	ownInstall := w.Ash.In("77")
	ownInstall.UserInstall = true
	for _, ash := range []commandtest.Member{ownInstall, w.Ash.InDM()} {
		if _, err := ash.UserCommand(shortcut, w.Misty.Member); err == nil {
			t.Errorf("it is offered in %q", ash.GuildID)
		}
	}
}
