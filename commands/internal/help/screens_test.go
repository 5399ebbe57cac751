package help_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
)

func TestHelpFitsAPhone(t *testing.T) {
	w := commandtest.New(t)
	start := w.Ash.Run("help", nil)
	expect.FitsAPhone(t, "help", start)
	expect.FitsAPhone(t, "help-basics", w.Ash.Press(start, "How to play"))
	expect.FitsAPhone(t, "help-commands", w.Ash.Press(w.Ash.Run("help", nil), "Commands"))
}
