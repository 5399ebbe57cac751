package game_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestOnesOwnProfileLeadsBackToTheGamesInThisServer(t *testing.T) {
	w := commandtest.New(t)
	const resume = "Resume poker game with misty"
	resumes := func(m commandtest.Member, given options) (count int) {
		for _, label := range m.Run("profile", given).Buttons() {
			if strings.HasPrefix(label, resume) {
				count++
			}
		}
		return count
	}
	w.Ash.Run("poker play", options{"opponent": w.Brock})
	table := w.PokerTable()
	expect.Equal(t, "Ash's own", resumes(w.Ash, nil), 1)
	expect.Equal(t, "as Brock sees it", resumes(w.Brock, options{"member": w.Ash}), 0)
	expect.Equal(t, "in another server", resumes(w.Ash.In("7"), nil), 0)

	hand := w.Ash.Press(w.Ash.Run("profile", nil), resume)
	expect.Equal(t, "cards", commandtest.CardsIn(hand), commandtest.CardsIn(w.Ash.Press(table, "My hand")))
	w.Wait(10 * time.Minute)
	expect.Equal(t, "once it is over", resumes(w.Ash, nil), 0)

	for range 6 {
		w.Ash.Press(w.Misty.Run("poker play", nil), "Accept")
	}
	expect.Equal(t, "of six, as many as fill a row", resumes(w.Ash, nil), 5)
	labels := w.Ash.Run("profile", nil).Buttons()
	expect.Equal(t, "told apart", slices.Contains(labels, resume) && slices.Contains(labels, resume+" (5)"), true)
	expect.Announces(t, w.Ash.Run("battle", options{"format": "live"}), "challenge") // Each kind has its own limit.
}

func TestTwoGamesResumedFromOneMessageEachGetTheirOwn(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Press(w.Misty.Run("poker play", nil), "Accept")
	w.Ash.Press(w.Brock.Run("poker play", nil), "Accept")
	profile := w.Ash.Run("profile", nil)
	first := w.Ash.Press(profile, "Resume poker game with misty")
	second := w.Ash.Press(profile, "Resume poker game with brock")
	if first.ID == second.ID {
		t.Error("two games share one panel")
	}
	expect.Equal(t, "the profile", w.Current(profile).Text(), profile.Text())
}
