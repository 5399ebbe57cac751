package holdem

import (
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func cards(t *testing.T, text string) poker.Hand {
	t.Helper()
	var h poker.Hand
	if err := h.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return h
}

func stacksOf(h *hand) []Chips {
	var stacks []Chips
	for _, p := range h.players {
		stacks = append(stacks, p.stack)
	}
	return stacks
}
