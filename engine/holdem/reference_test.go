package holdem

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/reference"
)

// referenceHand is a hand in PokerKit's notation. Its players run from the left of the button.
type referenceHand struct {
	ID        string   `json:"id"`
	Antes     []Chips  `json:"antes"`
	Blinds    []Chips  `json:"blinds_or_straddles"`
	Starting  []Chips  `json:"starting_stacks"`
	Actions   []string `json:"actions"`
	Finishing []Chips  `json:"finishing_stacks"`
}

func TestReferenceHoldem(t *testing.T) {
	data, err := os.ReadFile(reference.Path(t, "poker/holdem_hands.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	count := 0
	for decoder.More() {
		var ref referenceHand
		if err := decoder.Decode(&ref); err != nil {
			t.Fatal(err)
		}
		t.Run(ref.ID, ref.replay)
		count++
	}
	if count == 0 {
		t.Fatal("the reference has no hands")
	}
	t.Logf("replayed %d hands", count)
}

func (ref referenceHand) replay(t *testing.T) {
	blinds := Blinds{Small: ref.Blinds[0], Big: ref.Blinds[1], Ante: slices.Max(ref.Antes)}
	h := newHand(ref.Starting, len(ref.Starting)-1, blinds, ref.cards(t))
	boardSize := 0
	for _, line := range ref.Actions {
		words := strings.Fields(line)
		var action Action
		switch words[1] {
		case "dh", "sm":
			continue
		case "db":
			boardSize += len(cards(t, words[2]))
			continue
		case "f":
			action = Action{Kind: Fold}
		case "cc":
			action = Action{Kind: Call}
		case "cbr":
			action = Action{Kind: Raise, To: Chips(number(t, words[2]))}
		default:
			t.Fatalf("%q is not understood", line)
		}
		if got := h.street.boardSize(); got != boardSize {
			t.Fatalf("%q: the board has %d cards, want %d", line, got, boardSize)
		}
		if err := h.act(number(t, words[0][1:])-1, action); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
	}
	if !h.over() || h.street.boardSize() != boardSize {
		t.Fatalf("ended with seat %d to act and %d board cards, want %d cards", h.turn, h.street.boardSize(), boardSize)
	}
	if got := stacksOf(h); !slices.Equal(got, ref.Finishing) {
		t.Errorf("stacks are %v, want %v", got, ref.Finishing)
	}
}

// cards returns the deal in the order that newHand takes. Unused cards fill a board that was not dealt out.
func (ref referenceHand) cards(t *testing.T) poker.Hand {
	t.Helper()
	var board poker.Hand
	holes := make([]poker.Hand, len(ref.Starting))
	for _, line := range ref.Actions {
		switch words := strings.Fields(line); words[1] {
		case "dh":
			holes[number(t, words[2][1:])-1] = cards(t, words[3])
		case "db":
			board = append(board, cards(t, words[2])...)
		}
	}
	dealt := slices.Concat(holes...)
	for _, c := range poker.Deck() {
		if len(board) < boardCards && !slices.Contains(board, c) && !slices.Contains(dealt, c) {
			board = append(board, c)
		}
	}
	return append(board, dealt...)
}
