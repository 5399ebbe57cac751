package league_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func TestGymsFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	ash := w.Ash.Nicknamed(strings.Repeat("ミ", 32))
	for _, format := range formats {
		for place := range league.Leaders(format) {
			err := w.Store.Update(func(tx *store.Tx) error {
				var user store.User
				user.In(format).Badges = place
				tx.PutUser(ash.ID, user)
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
			gym := ash.Run("gym", options{"format": format.String()})
			expect.FitsAPhone(t, fmt.Sprint("gym-", format, place), gym)
			expect.FitsAPhone(t, fmt.Sprint("gym-result-", format, place), ash.Fill(gym, "Pick a team", fields{"lineup": "random"}))
		}
	}
}

func TestThePuzzleFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	ash := w.Ash.Nicknamed(strings.Repeat("ミ", 32))
	for day := range 2 {
		p := league.Daily(league.DayOf(w.Now()))
		expect.FitsAPhone(t, fmt.Sprint("daily-", day), ash.Run("daily", nil))
		for try, answer := range wrongAnswers(p)[:league.Tries] {
			expect.FitsAPhone(t, fmt.Sprint("daily-miss-", day, try), ash.Run("daily", options{"lineup": answer}))
		}
		solver := w.Misty.Nicknamed(ash.Nick)
		expect.FitsAPhone(t, fmt.Sprint("daily-solved-", day), solver.Run("daily", options{"lineup": p.Solution.String()}))
		w.Wait(24 * time.Hour)
	}
}
