package tournament_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

const roundTime = 10 * time.Second

// playOut waits for as many rounds as the largest bracket has, and returns its card.
func playOut(w *commandtest.World, card *fakediscord.Message) *fakediscord.Message {
	for range 7 {
		w.Wait(roundTime)
	}
	return card.Latest()
}

// signUp opens a tournament that Ash wins against so many others.
func signUp(w *commandtest.World, others int, given options) *fakediscord.Message {
	card := w.Ash.Fill(w.Ash.Run("tournament", given), "Join", fields{"lineup": "4 1 1"})
	for n := range others {
		card = w.Member(fmt.Sprint("trainer", n)).Fill(card, "Join", fields{"lineup": "0 1 0"})
	}
	return card
}

func lastMessage(w *commandtest.World) *fakediscord.Message {
	w.Settle()
	messages := w.Brock.Messages()
	return messages[len(messages)-1]
}

func expectAshIsCrowned(w *commandtest.World) {
	w.T.Helper()
	crowning := lastMessage(w)
	expect.Announces(w.T, crowning, "is the champion")
	expect.Equal(w.T, "pinged", crowning.Pinged, []string{w.Ash.ID})
}

func TestRoundsAreRevealedOneByOne(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Press(signUp(w, 7, nil), "Start")
	expect.Equal(t, "pinged at the start", len(lastMessage(w).Pinged), 8)

	for fought, round := range []string{"Quarter-final", "Semi-final", "Final"} {
		expect.Announces(t, w.Current(card), round)
		expect.Hides(t, card.Latest(), "wins")
		export, _ := w.Ash.Export()
		expect.Equal(t, "battles in the export", len(export.Battles), fought)
		expect.Equal(t, "trophies", len(export.Trophies), 0)
		for _, seat := range export.Games[0].Seats {
			expect.Equal(t, "the export has the pick of "+seat.Name, seat.Pick != nil, seat.ID == w.Ash.ID)
		}
		w.Wait(roundTime - time.Second)
		expect.Announces(t, card.Latest(), round)
		w.RestartAfter(time.Hour)
		w.Wait(roundTime)
	}
	expect.Announces(t, card.Latest(), "ash wins the tournament")
	expectAshIsCrowned(w)
	w.Restart()
	expect.Equal(t, "public messages", len(w.Brock.Messages()), 3)
	export, _ := w.Ash.Export()
	expect.Equal(t, "trophies", len(export.Trophies), 1)
	expect.Says(t, w.Misty.Run("profile", options{"member": w.Ash}), "🏆 Classic tournament of 8")
	expect.Hides(t, w.Ash.In("7").Run("profile", nil), "Trophies")
}

func TestATournamentStartsAtItsTime(t *testing.T) {
	w := commandtest.New(t)
	card := signUp(w, 2, options{"start": "2d"})
	expect.Says(t, card, fmt.Sprintf("It starts <t:%d:R>", w.Now().Add(48*time.Hour).Unix()))
	short := w.Misty.Run("tournament", options{"start": "1h"})
	w.Misty.Fill(short, "Join", fields{"lineup": "1 1 1"})

	w.Wait(48*time.Hour - time.Second)
	expect.Says(t, card.Latest(), "sign-ups")
	expect.Says(t, short.Latest(), "Too few had joined")
	w.Wait(time.Second)
	expect.Says(t, card.Latest(), "Semi-final")
	expect.Announces(t, lastMessage(w), "has begun")
	expect.Says(t, playOut(w, card), "ash wins")
	expectAshIsCrowned(w)

	expect.Whispers(t, w.Ash.Run("tournament", options{"start": "8pm"}), "zone")
	expect.Whispers(t, w.Ash.Run("tournament", options{"start": "32d"}), "31 days")
	expect.Whispers(t, w.Ash.Run("tournament", options{"start": "0m"}), "nobody time")
}

// flakyMessenger fails every new message while it is down.
type flakyMessenger struct {
	commands.Messenger
	down *atomic.Bool
}

func (m flakyMessenger) Post(ctx context.Context, to commands.Address, reply commands.Reply) (string, error) {
	if m.down.Load() {
		return "", errors.New("the line is down")
	}
	return m.Messenger.Post(ctx, to, reply)
}

func TestTheChampionIsAnnouncedAfterARestart(t *testing.T) {
	var down atomic.Bool
	w := commandtest.Config{WrapMessenger: func(m commands.Messenger) commands.Messenger { return flakyMessenger{m, &down} }}.New(t)
	card := w.Ash.Press(signUp(w, 2, nil), "Start")
	w.Settle()
	down.Store(true)
	playOut(w, card)
	expect.Announces(t, lastMessage(w), "has begun")
	if logged := w.Log.Take(); !strings.Contains(logged, "the line is down") {
		t.Errorf("the log is %q", logged)
	}
	down.Store(false)
	w.Restart()
	expectAshIsCrowned(w)
}

func TestErasureMidwayGivesWalkovers(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Press(signUp(w, 3, nil), "Start")
	w.Wait(roundTime)
	w.Erase(w.Ash)
	result := playOut(w, card)
	expect.Announces(t, result, "🏆 trainer", "no runner-up")
	expect.Equal(t, "logs", len(result.Rows[0].Components[0].Options), 2)
	expect.Equal(t, "pinged", len(lastMessage(w).Pinged), 1)
}

func TestABannedEntrantFightsNoMoreRounds(t *testing.T) {
	for fought := range 2 {
		t.Run(fmt.Sprint("after round ", fought), func(t *testing.T) {
			w := commandtest.New(t)
			card := w.Ash.Press(signUp(w, 3, nil), "Start")
			w.Wait(time.Duration(fought) * roundTime)
			w.Brock.AsManager().Run("moderate ban", options{"member": w.Ash})
			result := playOut(w, card)
			expect.Announces(t, result, "🏆 trainer")
			expect.Hides(t, result, "**ash** is the runner-up")
			export, _ := w.Ash.Export()
			expect.Equal(t, "battles and trophies", []int{len(export.Battles), len(export.Trophies)}, []int{fought, 0})
		})
	}
}

// With three, the one who has a bye is the last left in.
func TestATournamentThatAllHaveLeftHasNoChampion(t *testing.T) {
	for _, others := range []int{2, 3} {
		t.Run(fmt.Sprint(others+1, " entrants"), func(t *testing.T) {
			var line commandtest.Line
			w := commandtest.Config{WrapMessenger: line.Wrap}.New(t)
			card := w.Ash.Press(signUp(w, others, nil), "Start")
			line.Deaf.Store(true) // This stops the clock, whose tick would crown the last to be banned.
			w.Erase(w.Ash)
			for n := range others {
				w.Brock.AsManager().Run("moderate ban", options{"member": w.Member(fmt.Sprint("trainer", n))})
			}
			line.Deaf.Store(false)
			expect.Announces(t, playOut(w, card), "abandoned")
			expect.Hides(t, lastMessage(w), "champion!")
		})
	}
}

func TestTournament(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("4 1 1")
	card := w.Ash.Run("tournament", nil)
	card, confirmation := w.Ash.FollowUp(card, "Join")
	expect.Whispers(t, confirmation, "4 Charmander")
	card = w.Misty.Fill(card, "Join", fields{"lineup": "0 1 0"})
	expect.Whispers(t, w.Ash.Press(card, "Start"), "at least 3")
	card = w.Brock.Fill(card, "Pick a team", fields{"lineup": "0 2 0"})
	expect.Says(t, w.Misty.Press(card, "Leave"), "2 of 128", "ash, brock")
	card = w.Misty.Fill(card, "Join", fields{"lineup": "0 0 1"})
	expect.Hides(t, card, "Charmander", "Squirtle")
	if _, text := w.Brock.Export(); strings.Contains(text, "4 1 1") || !strings.Contains(text, "0 2 0") {
		t.Errorf("an export has the wrong picks:\n%s", text)
	}
	expect.Whispers(t, w.Misty.Press(card, "Start"), "Only its host")
	expect.Whispers(t, w.Misty.Press(card, "Cancel"), "Only its host")
	w.Restart()

	result := playOut(w, w.Ash.Press(card, "Start"))
	expect.Announces(t, result, "ash wins the tournament", "3 entrants")
	expect.Equal(t, "the bracket after a second Start", w.Ash.Press(card, "Start").Rows, result.Rows)
	w.Restart()
	expect.Whispers(t, w.Brock.Choose(result, result.Rows[0].Components[0].Options[0].Value), "ash wins", "tournament, unrated")
	export, _ := w.Ash.Export()
	expect.Equal(t, "rated records", len(export.Records), 0)

	open := w.Ash.Run("tournament", nil)
	w.Ash.Press(open, "Join")
	w.Erase(w.Ash)
	expect.Says(t, w.Misty.Press(card, "Join"), "A former member wins")
	expect.Whispers(t, w.Misty.Press(open, "Join"), "cancelled")
	open = w.Misty.Run("tournament", nil)
	w.Wait(25 * time.Hour)
	expect.Whispers(t, w.Misty.Press(open, "Join"), "lapsed")
}

func TestAFullTournament(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("tournament", options{"format": "open", "mode": "rotating"})
	for n := range league.MaxEntrants {
		entrant := w.Member(fmt.Sprint("trainer", n))
		entrant.Nick = strings.Repeat("_", n%31) + "x"
		card = entrant.Fill(card, "Join", fields{"lineup": fmt.Sprintf("#%d #%d", 1+n, 100+n)})
	}
	expect.Whispers(t, w.Ash.Press(card, "Join"), "is full")
	result := playOut(w, w.Ash.Press(card, "Start"))
	expect.Equal(t, "battles on the card", len(result.Rows[0].Components[0].Options), 25)
	logs := map[string]bool{}
	for _, list := range pagesOf(w.Misty, w.Misty.Press(w.Misty.Press(result, "Standings"), "Battles")) {
		battles := list.Rows[0].Components[0].Options
		expect.Whispers(t, w.Misty.Choose(list, battles[0].Value), "Round 1")
		for _, battle := range battles {
			logs[battle.Value] = true
		}
	}
	expect.Equal(t, "logs", len(logs), league.MaxEntrants-1)
}

// Every entrant of a classic event has come, so every place earns.
func TestClassicEventsUnderEverySystem(t *testing.T) {
	t.Parallel()
	for system, battles := range map[string]int{"knockout": 2 * 3, "swiss": 2 * 4, "round-robin": 2 * 5} {
		t.Run(system, func(t *testing.T) {
			w := commandtest.New(t)
			card := w.Ash.Press(signUp(w, 5, options{"system": system, "best_of": 3, "name": "Friday *Cup*"}), "Start")
			result := playOut(w, card)
			expect.Announces(t, result, `ash wins Friday \*Cup\*`, "best of 3")
			expectAshIsCrowned(w)
			export, _ := w.Ash.Export()
			if got := len(export.Battles); got != battles && (system != "knockout" || got != battles-2) { // Ash may have had a bye.
				t.Errorf("ash fought %d battles, want %d", got, battles)
			}
			board := w.Misty.Run("leaderboard", options{"game": "events"})
			expect.Says(t, board, "ash", "trainer0", "trainer1", "trainer2", "trainer3", "trainer4")
		})
	}
}

func TestEntrantsAreSeededByRating(t *testing.T) {
	w := commandtest.New(t)
	w.Misty.Beat(w.Brock)
	card := signUp(w, 0, nil)
	for _, m := range []member{w.Brock, w.Misty} {
		m.Fill(card, "Pick a team", fields{"lineup": "1 1 1"})
	}
	expect.Says(t, w.Ash.Press(card, "Start"), "misty has a bye", "ash vs `2` brock")
}

func TestSignUpsLapse(t *testing.T) {
	w := commandtest.New(t)
	card := w.Ash.Run("tournament", nil)
	w.Misty.Team("2 3 1")
	w.Misty.Press(card, "Join")
	w.Wait(48 * time.Hour)
	expect.Announces(t, card.Latest(), "Sign-ups lapsed", "`/tournament`")
	expect.Equal(t, "buttons", card.Latest().Buttons(), nil)
	expect.Whispers(t, w.Ash.Press(card, "Start"), "lapsed")

	w.Wait(2 * time.Hour)
	if err := w.Store.DeleteExpired(w.Now()); err != nil {
		t.Fatal(err)
	}
	expect.Whispers(t, w.Ash.Press(card, "Start"), "no longer have it")
}
