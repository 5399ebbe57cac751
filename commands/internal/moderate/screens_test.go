package moderate_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestPickersFitAPhone(t *testing.T) {
	w := commandtest.New(t)
	w.Ash, w.Misty = w.Ash.Nicknamed(strings.Repeat("龍", 32)), w.Misty.Nicknamed(strings.Repeat("W", 32))
	for range 25 {
		w.Ash.Beat(w.Misty)
	}
	liveBattle(w)
	expect.FitsAPhone(t, "moderate-void-list", manager(w).Run("moderate void", nil))
	expect.FitsAPhone(t, "moderate-void", askToVoid(w))
	expect.FitsAPhone(t, "moderate-end-list", manager(w).Run("moderate end", nil))
	expect.FitsAPhone(t, "moderate-end", askToEnd(w))
}
