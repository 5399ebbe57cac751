package battle_test

import (
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

func putUser(w *commandtest.World, m commandtest.Member, user store.User) {
	w.T.Helper()
	if err := w.Store.Update(func(tx *store.Tx) error { tx.PutUser(m.ID, user); return nil }); err != nil {
		w.T.Fatal(err)
	}
}

func TestAWaitingChallengeOffersTheBot(t *testing.T) {
	w := commandtest.New(t)
	w.Misty.Team("0 0 1")
	card := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0", "mode": "rotating"})
	expect.Equal(t, "buttons", card.Buttons(), []string{"Accept", "Pick a team", "Decline", "Play the bot", "Withdraw"})

	expect.Whispers(t, w.Ash.Press(card, "Play the bot"), "practice", "Rotating mode", "**ash**\n-# 1 Charmander")
	expect.Whispers(t, w.Misty.Press(card, "Play the bot"), "practice", "**misty**\n-# 1 Squirtle")
	offer := w.Brock.Press(card, "Play the bot")
	expect.Whispers(t, offer, "no team yet")
	expect.Whispers(t, w.Brock.Press(offer, "Use a ready team"), "practice", "Rotating mode")

	expect.Announces(t, w.Misty.Press(w.Current(card), "Accept"), "misty wins")
	expect.Whispers(t, w.Ash.Press(card, "Play the bot"), "already accepted")
}

func TestAWaitingPokerChallengeOffersTheBot(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("poker play", options{"cards": 3})
	hand := w.Ash.Press(card, "Play the bot")
	expect.Whispers(t, hand, "Your hand")
	expect.Equal(t, "cards", len(commandtest.CardsIn(hand)), 3)
	expect.Whispers(t, w.Ash.Press(hand, "Stand"), "Unrated")
	expect.Announces(t, w.Current(card), "Poker challenge")
	expect.Announces(t, w.Misty.Press(card, "Accept"), "is thinking")
}

func TestBareCommandsFollowTheLastFormat(t *testing.T) {
	w := commandtest.New(t)
	follows := func(battleSays, gymSays string) {
		t.Helper()
		for _, card := range []string{w.Ash.Run("battle", nil).Text(), w.Ash.Posted(w.Ash.UserCommand(shortcut, w.Brock.Member)).Text()} {
			if !strings.Contains(card, battleSays) {
				t.Errorf("missing %q in:\n%s", battleSays, card)
			}
		}
		expect.Says(t, w.Ash.Run("gym", nil), gymSays)
		w.Wait(2 * time.Hour) // A member may have only a few challenges waiting.
	}
	putUser(w, w.Ash, store.User{LastFormat: store.FormatLive})
	follows("Live battle", "· live")
	expect.Says(t, w.Ash.Run("battle", options{"mode": "rotating"}), "no team yet in the classic format")
	expect.Says(t, w.Ash.Run("battle", options{"lineup": "1 0 0"}), "Classic format")

	w.Ash.Team("random")
	follows("Open format", "· open")
	w.Ash.Team("2 3 1")
	follows("Classic format", "· classic")
	w.Ash.Press(w.Misty.Run("battle", options{"lineup": "mew"}), "Accept")
	follows("Open format", "· open")
	w.Ash.Press(w.Ash.Run("gym", options{"format": "classic"}), "Challenge")
	follows("Classic format", "· classic")

	export, _ := w.Ash.Export()
	expect.Equal(t, "the exported format", export.Saved.LastFormat, store.FormatClassic)
	w.Erase(w.Ash)
}

func TestAOneOffTeamDoesNotHideTheSavedOne(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	w.Ash.Run("battle", options{"opponent": w.Discord.Bot(), "lineup": "mew"})
	expect.Announces(t, w.Ash.Run("battle", nil), "Classic format")
}

func TestMembersWithNoLastFormatAreServedFromWhatTheyHave(t *testing.T) {
	team, err := battle.ClassicTeam(2, 3, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	classic := store.Trainer{Entry: battle.Entry{Team: team}}
	for name, test := range map[string]struct {
		saved       store.User
		battle, gym string
	}{
		"nothing":         {store.User{}, "no team yet", "· classic"},
		"a live team":     {store.User{Live: store.LiveTrainer{Team: []string{"Garchomp"}}}, "Live battle", "· live"},
		"live badges":     {store.User{Live: store.LiveTrainer{Badges: 8}}, "Live battle", "8 of 8"},
		"a team, too":     {store.User{Classic: classic, Live: store.LiveTrainer{Badges: 8}}, "Classic format", "8 of 8"},
		"the open badges": {store.User{Classic: classic, Open: store.Trainer{Badges: 2}}, "Classic format", "· open"},
	} {
		t.Run(name, func(t *testing.T) {
			w := commandtest.New(t)
			putUser(w, w.Ash, test.saved)
			expect.Says(t, w.Ash.Run("gym", nil), test.gym)
			expect.Says(t, w.Ash.Run("battle", nil), test.battle)
		})
	}
}

func TestASavedLiveTeamIsBroughtByABareBattle(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	w.Misty.Team("2 3 1")
	w.Ash.Run("team", options{"lineup": "garchomp, gengar", "format": "live"})
	expect.Says(t, w.Ash.Run("gym", nil), "· live")
	expect.Whispers(t, w.Ash.Posted(w.Ash.UserCommand(shortcut, w.Discord.Bot())), "Garchomp")

	card := w.Ash.Run("battle", nil)
	expect.Announces(t, card, "Live battle")
	expect.Hides(t, card, "Garchomp", "Gengar")
	expect.Whispers(t, w.Ash.Press(card, "Play the bot"), "Garchomp")
	w.Misty.Press(card, "Accept")
	expect.Says(t, w.Misty.Run("battle", nil), "Live battle")

	w.Ash.Team("2 3 1")
	expect.Says(t, w.Ash.Run("battle", nil), "Classic format")
	w.Ash.Press(w.Ash.Run("gym", options{"format": "live"}), "Challenge")
	expect.Says(t, w.Ash.Run("gym", nil), "· live")
}

func TestMineMeansTheLiveTeamWithNoFormatGiven(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.Run("battle", options{"lineup": "mine"}), "no live team yet")
	w.Ash.Run("team", options{"lineup": "garchomp, gengar", "format": "live"})
	w.Ash.Team("2 3 1")
	expect.Announces(t, w.Ash.Run("battle", options{"lineup": "mine"}), "Live battle", "2 against 2")
	expect.Announces(t, w.Ash.Run("battle", options{"lineup": "mine", "size": 1}), "Live battle", "1 against 1")
	expect.Whispers(t, w.Ash.Run("battle", options{"lineup": "Mine", "opponent": w.Discord.Bot()}), "Your **Garchomp**")
}
