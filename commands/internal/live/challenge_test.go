package live_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

func TestANewcomersFirstCommandIsABattleOfThree(t *testing.T) {
	onBothTransports(t, func(t *testing.T, w *commandtest.World) {
		offer := challenge(w.Ash, nil)
		expect.Announces(t, offer, "3 against 3")
		expect.Equal(t, "buttons", offer.Buttons(), []string{"Accept", "Play the bot", "Withdraw"})

		card, ping := w.Misty.FollowUp(offer, "Accept")
		expect.Equal(t, "pinged", ping.Pinged, []string{w.Ash.ID})
		expect.Whispers(t, w.Ash.Press(ping, "Fight"), "Turn 1")
		d := join(w, w.Ash, w.Misty, card)
		expect.Equal(t, "team sizes", []int{len(d.species(ash)), len(d.species(misty))}, []int{3, 3})
		d.playOut(seeded(4), func() {})
		d.expectOneResult()
		expect.Equal(t, "public messages", len(d.publicMessages()), 2)
	})
}

func TestEverySize(t *testing.T) {
	w := commandtest.New(t)
	for size := 1; size <= live.MaxTeam; size++ {
		d := begin(w, w.Ash, w.Misty, options{"size": size})
		expect.Equal(t, "full teams", strings.Count(pictured(d.Current(d.card)).Text(), fmt.Sprint(size, " of ", size, " left")), 2)
		for side := range live.Nobody {
			expect.Equal(t, "team size", len(d.species(side)), size)
			for _, benched := range d.species(side)[1:] {
				labelOf(t, d.panel(side), benched)
			}
		}
		d.forfeit(ash)
		expect.Says(t, w.Misty.Run("profile", nil), fmt.Sprint(size, " against ", size))
	}
	for _, size := range []int{0, live.MaxTeam + 1} {
		if _, err := w.Ash.Command("battle", options{"format": "live", "size": size}); err == nil {
			t.Errorf("Discord offers size %d", size)
		}
	}
}

func TestOptionsSayWhichFormatIsMeant(t *testing.T) {
	w := commandtest.New(t)
	saveTeam(w.Ash, "garchomp")
	w.Ash.Team("2 3 1")
	expect.Hides(t, w.Ash.Run("battle", nil), "Live")
	expect.Announces(t, w.Ash.Run("battle", options{"size": 2}), "Live", "2 against 2")
	expect.Whispers(t, w.Ash.Run("battle", options{"size": 2, "format": "classic"}), "`size` is only", "`format:live`")
	expect.Whispers(t, challenge(w.Ash, options{"order": "hp"}), "no `order`")
}

func TestWhomOneMayChallenge(t *testing.T) {
	w := commandtest.New(t)
	refusal := challenge(w.Ash, options{"opponent": w.Ash, "size": 5})
	expect.Whispers(t, refusal, "yourself")
	expect.Announces(t, w.Ash.Press(refusal, "Challenge anyone"), "5 against 5")

	named := challenge(w.Ash, options{"opponent": w.Misty})
	expect.Equal(t, "pinged", named.Pinged, []string{w.Misty.ID})
	expect.Whispers(t, w.Brock.Press(named, "Accept"), "between **ash** and **misty**")
	expect.Whispers(t, w.Ash.Press(named, "Accept"), "your own")
	expect.Announces(t, w.Misty.Press(named, "Decline"), "declined")

	w.Misty.Run("privacy challenges", options{"allow": false})
	expect.Whispers(t, challenge(w.Ash, options{"opponent": w.Misty}), "does not take challenges")
}

func TestAChallengeLapsesAfterTenMinutes(t *testing.T) {
	w := commandtest.New(t)
	card := challenge(w.Ash, nil)
	w.Wait(10*time.Minute - time.Second)
	expect.Hides(t, card.Latest(), "expired")
	w.Wait(time.Second)
	expect.Says(t, card.Latest(), "expired")
	expect.Announces(t, w.Misty.Press(w.Misty.Press(card, "Accept"), "New challenge"), "3 against 3")
}

func TestAMemberPlaysAtMostFiveBattlesAtOnce(t *testing.T) {
	w := commandtest.New(t)
	own, others := challenge(w.Ash, nil), challenge(w.Brock, nil)
	first := begin(w, w.Ash, w.Misty, nil)
	for size := 1; size <= 3; size++ {
		practise(w, w.Ash, options{"size": size})
	}
	practise(w, w.Ash.In("7"), nil)

	refusal := challenge(w.Ash, nil)
	expect.Whispers(t, refusal, "5 live battles", "limit", "Other servers have 1")
	expect.Equal(t, "ways back", len(refusal.Buttons()), 4)
	expect.Whispers(t, challenge(w.Ash, options{"difficulty": "hard"}), "limit")
	expect.Whispers(t, w.Ash.Press(others, "Accept"), "limit")
	expect.Whispers(t, w.Brock.Press(own, "Accept"), "**ash** is playing 5")
	expect.Whispers(t, challenge(w.Ash, options{"size": 2, "difficulty": "normal"}), "that you left")

	first.panels[ash] = w.Ash.Press(refusal, "Resume live battle with misty")
	expect.Says(t, first.forfeit(ash), "misty wins")
	expect.Announces(t, w.Brock.Press(own, "Accept"), "Turn 1")
}

func TestHelpAndClassicResultsLeadToALiveBattle(t *testing.T) {
	w := commandtest.New(t)
	lesson := w.Ash.Run("help", options{"topic": "live"})
	expect.Equal(t, "lines", strings.Count(lesson.Embeds[0].Description, "\n")+1, 5)
	expect.Announces(t, w.Ash.Press(lesson, "Challenge anyone"), "3 against 3")
	expect.Whispers(t, w.Ash.Press(lesson, "Practise with me"), "Turn 1")

	for _, start := range []*message{w.Brock.Run("help", nil), w.Ash.Beat(w.Misty)} {
		expect.Whispers(t, w.Brock.Press(start, "Try a live battle"), "**Fight**")
		expect.Equal(t, "the message that led there", start.Latest().Text(), start.Text())
	}
}
