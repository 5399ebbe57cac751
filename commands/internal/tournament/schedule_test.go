package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestWhoeverDoesNotCheckInIsLeftOut(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 4, options{"start": "2h", "name": "@everyone's Cup"})
	expect.Says(t, tr.Current(tr.card), fmt.Sprintf("It starts <t:%d:R>", tr.Now().Add(2*time.Hour).Unix()), "check in 15 minutes before")
	tr.Wait(105*time.Minute - time.Second)
	expect.Equal(t, "messages before the reminder", len(tr.publicMessages()), 1)
	tr.Wait(time.Second)
	reminder := tr.lastPing()
	expect.Equal(t, "reminded", len(reminder.Pinged), 4)

	expect.Whispers(t, tr.entrants[0].Press(reminder, "Check in"), "You are checked in")
	tr.Restart()
	tr.entrants[1].Press(tr.Current(tr.card), "Check in")
	expect.Whispers(t, tr.Ash.Press(tr.card, "Start"), "2 have checked in")
	tr.entrants = append(tr.entrants, tr.Misty)
	expect.Says(t, tr.Misty.Press(tr.card, "Join"), "3 checked in", "misty ✅")
	tr.Wait(15 * time.Minute)
	expect.Says(t, tr.Current(tr.card), "Semi-final", "3 entrants", "2 did not check in")
	expect.Hides(t, tr.card.Latest(), tr.entrants[2].Name, tr.entrants[3].Name)
	expect.Whispers(t, tr.entrants[2].Press(tr.card.Latest(), "Play my match"), "is between")
}

func TestToJoinJustBeforeTheStartIsToCheckIn(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 3, options{"start": "10m"})
	tr.Wait(10 * time.Minute)
	expect.Announces(t, tr.lastPing(), "your match is waiting")
}

func TestAnOutageLeavesNobodyOut(t *testing.T) {
	t.Parallel()
	t.Run("over the whole check-in", func(t *testing.T) {
		tr := openSignUps(commandtest.New(t), 3, options{"start": "30m"})
		must(t, tr.Store.DeleteExpired(tr.Now().Add(3*time.Hour)))
		tr.RestartAfter(3 * time.Hour)
		tr.Wait(9 * time.Minute)
		for _, entrant := range tr.entrants {
			entrant.Press(tr.lastPing(), "Check in")
		}
		tr.Wait(time.Minute)
		expect.Announces(t, tr.lastPing(), "your match is waiting")
	})
	t.Run("at its end", func(t *testing.T) {
		tr := openSignUps(commandtest.New(t), 3, options{"start": "30m"})
		tr.Wait(15 * time.Minute)
		tr.RestartAfter(14 * time.Minute)
		tr.Wait(time.Minute)
		expect.Says(t, tr.Current(tr.card), "3 entrants")
	})
}

func TestTheCardShowsTheMomentThatItUnderstood(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, w.Ash.Run("tournament", options{"start": "saturday 8pm"}), "zone")
	expect.Whispers(t, w.Ash.Run("tournament", options{"start": "2001-01-02 20:00 UTC"}), "has passed")
	expect.Whispers(t, w.Ash.Run("tournament", options{"repeat": "weekly"}), "needs its time")
	expect.Says(t, w.Ash.Run("tournament", options{"start": "saturday 20:00 America/Sao_Paulo"}), `That is Saturday 20:00 in America/Sao\_Paulo`)
	w.Brock.AsManager().Run("settings", options{"time_zone": "Europe/Paris"})
	expect.Says(t, w.Ash.Run("tournament", options{"start": "saturday 8pm"}), "That is Saturday 20:00 in Europe/Paris")
}

func (tr *tournamentRun) signUpCards() []*message {
	return slices.DeleteFunc(tr.publicMessages(), func(m *message) bool { return !slices.Contains(m.Buttons(), "Join") })
}

// New York's clocks change on the second Sunday of March.
func TestAWeeklyEventKeepsItsLocalHour(t *testing.T) {
	w := commandtest.New(t)
	w.Wait(time.Date(w.Now().Year()+1, time.March, 1, 0, 0, 0, 0, time.UTC).Sub(w.Now()))
	tr := &tournamentRun{World: w}
	w.Ash.Run("tournament", options{"start": "saturday 8pm America/New_York", "repeat": "weekly", "name": "Saturday Cup", "system": "round-robin"})
	for _, m := range []member{w.Ash, w.Misty, w.Brock} {
		m.Team("2 3 1")
	}
	hours := map[int]bool{}
	for range 3 {
		cards := tr.signUpCards()
		expect.Equal(t, "open sign-ups", len(cards), 1)
		expect.Says(t, cards[0], "Saturday Cup", "round robin", "0 of 32", `Saturday 20:00 in America/New\_York, every week`)
		for _, m := range []member{w.Ash, w.Misty, w.Brock} {
			m.Press(cards[0], "Join")
		}
		start := roomByID(w, newestRoom(w, w.Ash)).Due
		hours[start.UTC().Hour()] = true
		w.RestartAfter(start.Sub(w.Now()))
		expect.Says(t, playOut(w, cards[0]), "wins Saturday Cup")
	}
	expect.Equal(t, "hours by UTC", hours, map[int]bool{0: true, 1: true})

	skipped := tr.signUpCards()[0]
	question := w.Ash.Press(skipped, "Cancel")
	w.Ash.Press(question, "Skip this week")
	expect.Whispers(t, w.Ash.Press(question, "Skip this week"), "was cancelled")
	expect.Says(t, tr.Current(skipped), "cancelled", "Next week's sign-ups")
	expect.Equal(t, "sign-ups after a week is skipped", len(tr.signUpCards()), 1)

	last := tr.signUpCards()[0]
	expect.Whispers(t, w.Misty.Press(last, "Cancel"), "Only its host")
	w.Ash.Press(w.Ash.Press(last, "Cancel"), "End the series")
	expect.Says(t, tr.Current(last), "The weekly series has ended")
	w.Wait(8 * day)
	expect.Equal(t, "sign-ups after a cancellation", len(tr.signUpCards()), 0)
}

func TestAWeeklyEventThatNobodyComesToStops(t *testing.T) {
	tr := openSignUps(commandtest.New(t), 1, options{"start": "1h", "repeat": "weekly"})
	for range 6 {
		tr.Wait(7 * day)
		tr.Wait(10 * time.Minute)
	}
	lapsed := slices.DeleteFunc(tr.publicMessages(), func(m *message) bool { return !strings.Contains(m.Text(), "Sign-ups lapsed") })
	expect.Equal(t, "weeks", len(lapsed), 4)
	expect.Says(t, lapsed[0], "Next week's sign-ups")
	expect.Says(t, lapsed[3], "The weekly series has ended")
	expect.Equal(t, "open sign-ups", len(tr.signUpCards()), 0)
}

func TestAWeeklyEventEndsWithItsHost(t *testing.T) {
	t.Parallel()
	for name, remove := range map[string]func(*tournamentRun){
		"erased": func(tr *tournamentRun) { tr.Erase(tr.Ash) },
		"banned": func(tr *tournamentRun) { tr.ban(tr.Ash) },
	} {
		t.Run(name, func(t *testing.T) {
			tr := openSignUps(commandtest.New(t), 3, options{"start": "1h", "repeat": "weekly"}).start()
			remove(tr)
			tr.Wait(timeToCome)
			expect.Says(t, tr.Current(tr.card), "abandoned")
			expect.Equal(t, "open sign-ups", len(tr.signUpCards()), 0)
		})
	}
}

func TestManagersChooseWhoMayHost(t *testing.T) {
	w := commandtest.New(t)
	role := w.Role("Organisers", w.Misty)
	w.Owner().Run("settings", options{"hosts": role})
	for _, format := range []string{"classic", "live"} {
		refusal := w.Ash.Run("tournament", options{"format": format})
		expect.Whispers(t, refusal, "<@&"+role.ID+">")
		expect.Equal(t, "pinged", len(refusal.Pinged), 0)
		expect.Announces(t, w.Misty.Run("tournament", options{"format": format}), "sign-ups")
		expect.Announces(t, w.Brock.AsManager().Run("tournament", options{"format": format}), "sign-ups")
	}
}
